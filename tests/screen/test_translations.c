/* Every screen in each language, with large text on: all of it fits, and no letter is missing.
 * `test_translations de ru` tries only those. */
#include "app/preferences.h"
#include "app/translations.h"
#include "text_tour.h"
#include "tour.h"

static const char *code;

static void choose_language(RunningGame *running)
{
    FORMAT(running->game->settings.language, "%s", code);
    preferences_apply(running->app);
    assert_string_equal(translations_code(&running->app->translations), code);
}

static void expect_letters(Canvas *canvas, const PoFile *file)
{
    int count, missing = 0;
    const PoEntry *entries = po_entries(file, &count);
    FOR_EACH (entry, entries, count) {
        const char *form = entry->forms;
        for (int i = 0; i < entry->form_count; i++, form += strlen(form) + 1) {
            uint32_t letter = text_missing_letter(canvas, form);
            if (letter)
                print_message("No font has U+%04X: %s\n", letter, form);
            missing += letter != 0;
        }
    }
    assert_true(count > 0);
    assert_int_equal(missing, 0);
}

APP_TEST(no_letter_is_missing)
{
    choose_language(running);
    const Translations *translations = &running->app->translations;
    expect_letters(running->app->canvas, translations->own[translations->current]);
}

APP_TEST(the_menus_fit)
{
    choose_language(running);
    tour(running, DEVICE_PAD, true);
    running_expect_all_text_fitted();
}

APP_TEST(the_data_fits)
{
    choose_language(running);
    text_tour(running, true);
    running_expect_all_text_fitted();
}

static int try_language(const char *wanted)
{
    const struct CMUnitTest tests[] = {APP_ENTRY(no_letter_is_missing), APP_ENTRY(the_menus_fit),
                                       APP_ENTRY(the_data_fits)};
    code = wanted;
    print_message("Language: %s\n", code);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(int argc, char **argv)
{
    LanguageList list;
    int failures = !languages_load(&list, SOURCE_DIR, &(Error){0});
    for (int i = 1; i < (argc > 1 ? argc : list.count); i++)
        failures += try_language(argc > 1 ? argv[i] : list.items[i].name);
    languages_free(&list);
    return failures > 0;
}
