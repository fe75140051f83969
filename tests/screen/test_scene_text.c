/* All that the data has to say fits its place on the screen, at both sizes of text. */
#include "text_tour.h"

APP_TEST(usual_text_fits)
{
    text_tour(running, false);
    running_expect_all_text_fitted();
}

APP_TEST(larger_text_fits)
{
    text_tour(running, true);
    running_expect_all_text_fitted();
}

int main(void)
{
    const struct CMUnitTest tests[] = {APP_ENTRY(usual_text_fits), APP_ENTRY(larger_text_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
