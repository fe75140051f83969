/* Exporting saves, and importing them into another user folder. */
#include <stdlib.h>

#include "sandbox.h"

/* Frees `text`. */
static Notice import(Game *game, const char *name, char *text)
{
    game_import(game, name, text, text ? strlen(text) : 0);
    free(text);
    return sandbox_notice(game);
}

static char *released(const char *name)
{
    return text_of_file(path_join(FIXTURE("released/1.0.0"), name).text);
}

TEST(an_unsaved_flight_is_exported_and_goes_to_an_empty_slot)
{
    Game *from = sandbox_open(), *to = sandbox_open();
    game_new(from, 1, DIFFICULTY_NORMAL);
    game_launch(from, 0);
    Autopilot pilot = autopilot_make(SKILL_AVERAGE, 0, 1);
    sandbox_fly(from->flight, &pilot, 100);
    game_new(to, 1, DIFFICULTY_NORMAL);
    sandbox_autosave(to, 77);

    assert_contains(import(to, "save01.json", game_export_campaign(from)).message.text, "into slot 2");
    assert_int_equal(sandbox_slot(to, 1)->latest.campaign.catnip, 77);
    assert_contains(import(to, "save01.json", game_export_slot(from, 1)).message.text, "into slot 3");
    assert_int_equal(sandbox_slot(to, 3)->latest.tick, 0);
    assert_null(game_export_slot(from, 2));
    sandbox_load(to, 2);
    assert_int_equal(to->flight->world.tick, 100);
    sandbox_close(from);
    sandbox_close(to);
}

TEST(no_slot_is_replaced)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    for (int slot = 1; slot <= SLOT_COUNT; slot++)
        sandbox_save(game, slot, slot);
    Notice notice = import(game, "mine.json", text_of_file(FIXTURE("smallest.json")));
    assert_contains(notice.message.text, "no slot is empty");
    for (int slot = 1; slot <= SLOT_COUNT; slot++)
        assert_int_equal(sandbox_slot(game, slot)->latest.campaign.catnip, slot);
    sandbox_close(game);
}

TEST(a_run_is_imported_unless_one_is_waiting)
{
    Game *from = sandbox_open(), *to = sandbox_open();
    sandbox_prowl(from, (ProwlSetup){.seed = 5});
    game_leave(from);
    assert_int_equal(import(to, "prowl (1).json", sandbox_get(from, "prowl.json")).kind, NOTICE_DONE);
    sandbox_prowl(from, (ProwlSetup){.seed = 6});
    game_leave(from);
    assert_contains(import(to, "prowl.json", sandbox_get(from, "prowl.json")).message.text, "End it first");
    assert_int_equal(game_find_run(to, MODE_PROWL).prowl.setup.seed, 5);

    assert_int_equal(import(to, "survival.json", sandbox_get(from, "prowl.json")).kind, NOTICE_FAILURE);
    assert_false(sandbox_has(to, "survival.json"));
    assert_int_equal(import(to, "survival.json", released("runs/fighting.json")).kind, NOTICE_DONE);
    assert_true(game_find_run(to, MODE_SURVIVAL).found);
    sandbox_close(from);
    sandbox_close(to);
}

static int trophies_earned(const Game *game)
{
    int count = 0;
    FOR_EACH (trophy, game->profile.trophies, game->trophies.count)
        count += trophy->earned != 0;
    return count;
}

TEST(a_profile_is_merged_and_stored)
{
    Game *game = sandbox_open();
    game->profile.trophies[game->trophies.count - 1].earned = 1;
    assert_int_equal(import(game, "profile.json", released("profile.json")).kind, NOTICE_DONE);
    game = sandbox_reopen(game);
    assert_true(game->profile.trophies[game->trophies.count - 1].earned);
    assert_true(trophies_earned(game) > 1);
    sandbox_close(game);
}

TEST(what_is_not_a_save_is_refused_with_its_reason)
{
    static const char *const FILES[][3] = {
        {"save01.json", "{\"game\": ", "line 1"},    {"save01.json", "{\"version\": 2}", "newer version"},
        {"notes.json", "{}", "game: is missing"},    {"config.json", "{}", "holds options"},
        {"saves.zip", "PK\3\4", "Unpack saves.zip"}, {"film.json", NULL, "too large"},
    };
    Game *game = sandbox_open();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        game_import(game, FILES[i][0], FILES[i][1], FILES[i][1] ? strlen(FILES[i][1]) : 0);
        assert_contains(sandbox_notice(game).message.text, FILES[i][2]);
        assert_int_equal(sandbox_slot(game, 1)->state, SAVE_EMPTY);
    }
    sandbox_close(game);
}

TEST(a_damaged_run_is_set_aside_for_an_import)
{
    Game *game = sandbox_open();
    sandbox_put(game, "survival.json", "{oops");
    assert_contains(import(game, "survival.json", released("runs/fighting.json")).message.text,
                    "survival.json.damaged-1");
    sandbox_expect(game, "survival.json.damaged-1", "{oops");
    assert_true(game_find_run(game, MODE_SURVIVAL).found);
    sandbox_close(game);
}

TEST(a_run_that_has_ended_neither_blocks_an_import_nor_is_imported)
{
    Game *game = sandbox_open();
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    sandbox_notice(game);
    char *ended = sandbox_get(game, "survival.json");
    game_finish(game);
    game_leave(game);
    sandbox_put(game, "survival.json", ended);
    Notice notice = import(game, "survival.json", ended);
    assert_contains(notice.message.text, "already ended");
    assert_int_equal(import(game, "survival.json", released("runs/fighting.json")).kind, NOTICE_DONE);
    assert_true(game_find_run(game, MODE_SURVIVAL).found);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unsaved_flight_is_exported_and_goes_to_an_empty_slot),
        cmocka_unit_test(no_slot_is_replaced),
        cmocka_unit_test(a_run_is_imported_unless_one_is_waiting),
        cmocka_unit_test(a_profile_is_merged_and_stored),
        cmocka_unit_test(what_is_not_a_save_is_refused_with_its_reason),
        cmocka_unit_test(a_damaged_run_is_set_aside_for_an_import),
        cmocka_unit_test(a_run_that_has_ended_neither_blocks_an_import_nor_is_imported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
