/* Every screen, by each device alone. */
#include "tour.h"

APP_TEST(by_keyboard_alone)
{
    tour(running, DEVICE_KEYBOARD, false);
    running_expect_all_text_fitted();
}

APP_TEST(by_mouse_alone)
{
    tour(running, DEVICE_MOUSE, false);
    running_expect_all_text_fitted();
}

APP_TEST(by_controller_alone_with_larger_text)
{
    tour(running, DEVICE_PAD, true);
    running_expect_all_text_fitted();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(by_keyboard_alone),
        APP_ENTRY(by_mouse_alone),
        APP_ENTRY(by_controller_alone_with_larger_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
