/* Choosing a language: by the system, in Options, in flight, and for a pack. */
#include <stdlib.h>

#include "app/translations.h"
#include "running_game.h"
#include "sample_pack.h"

static const char *code_of(const RunningGame *running)
{
    return translations_code(&running->app->translations);
}

APP_TEST(it_follows_the_system_until_options_says_otherwise)
{
    setenv("LANG", "de_AT.UTF-8", true);
    running_restart(running);
    assert_string_equal(running_label(running, "new_game"), "Neues Spiel");
    PRESS("options", "language");
    assert_string_equal(running_label(running, "language"), "Language");
    running_restart(running);
    assert_string_equal(code_of(running), "en");
    setenv("LANG", "C.UTF-8", true);
}

APP_TEST(every_language_can_be_chosen_in_flight_and_changes_nothing_in_it)
{
    running_start_campaign(running);
    running_launch(running);
    robot_wait(&running->robot, 3 * TICKS_PER_SECOND);
    running_tap(running, MENU_PAUSE);
    World *before = memcpy(allocate(1, sizeof *before), &running->game->flight->world, sizeof *before);
    const LanguageList *list = &running->app->translations.list;
    PRESS("options");
    FOR_EACH (language, list->items, list->count) {
        PRESS("language");
        assert_string_equal(code_of(running), language->name);
        assert_string_equal(robot_find(&running->robot, "language")->value, language->title);
    }
    assert_memory_equal(before, &running->game->flight->world, sizeof *before);
    free(before);
    running_tap(running, MENU_BACK);
    PRESS("resume");
    robot_wait(&running->robot, TICKS_PER_SECOND);
    assert_string_equal(running_slot(running, 1)->latest.mission, "Radish");
}

APP_TEST(a_pack_brings_its_own_words)
{
    Path pack = sample_pack_make(path_join(running->folder.text, "missions").text, "errands", "");
    sample_pack_put(&pack, "locale/de.po",
                    "msgid 'Errands'\nmsgstr 'Botengänge'\n\nmsgid 'One'\nmsgstr 'Eins'\n");
    PRESS("options", "language", "language");
    running_tap(running, MENU_BACK);
    PRESS("custom_missions");
    assert_string_equal(running_label(running, "mission"), "Botengänge");
    PRESS("fly");
    assert_string_equal(tr("One"), "Eins");
    assert_string_equal(tr("New Game"), "Neues Spiel");
    running_tap(running, MENU_BACK);
    PRESS("confirm_quit");
    assert_string_equal(tr("One"), "One");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(it_follows_the_system_until_options_says_otherwise),
        APP_ENTRY(every_language_can_be_chosen_in_flight_and_changes_nothing_in_it),
        APP_ENTRY(a_pack_brings_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
