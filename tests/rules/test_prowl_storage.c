/* Keeping a Prowl, recording its result, and what results open. Kills and disk errors are in
 * test_save_faults.c. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "sandbox.h"

#include "campaign/new_game_plus.h"
#include "prowl/deals.h"
#include "prowl/records.h"
#include "storage/game_private.h"
#include "storage/prowl_format.h"

static const ProwlSetup PLAIN = {.seed = 3, .difficulty = DIFFICULTY_NORMAL};

static Game *reopen_and_resume(Game *game)
{
    Mode mode = game->mode;
    game = sandbox_reopen(game);
    Error error;
    if (!game_resume_run(game, mode, &error))
        fail_msg("%s", error.text);
    return game;
}

/* For the caller to delete. */
static cJSON *run_as_json(const Game *game)
{
    Prowl run = game->prowl;
    run.id = 0;
    run.date = 0;
    cJSON *json = cJSON_CreateObject();
    prowl_write(&run, game->content, json);
    return json;
}

static void edit_run_file(Game *game, const char *old, const char *replacement)
{
    char *text = sandbox_get(game, "prowl.json"), *edited = text_replace(text, old, replacement);
    sandbox_put(game, "prowl.json", edited);
    free(edited);
    free(text);
}

TEST(a_run_that_is_reloaded_at_every_step_goes_as_one_that_is_not)
{
    Game *steady = sandbox_open(), *reloaded = sandbox_open();
    sandbox_prowl(steady, PLAIN);
    sandbox_prowl(reloaded, PLAIN);
    uint32_t phases = 0;
    while (prowl_system(&steady->prowl) < 2) {
        reloaded = reopen_and_resume(reloaded);
        cJSON *expected = run_as_json(steady), *found = run_as_json(reloaded);
        assert_true(cJSON_Compare(expected, found, true));
        if (steady->flight)
            assert_string_equal(steady->flight->mission->source, reloaded->flight->mission->source);
        cJSON_Delete(expected);
        cJSON_Delete(found);
        phases |= 1u << steady->prowl.phase;
        sandbox_advance(steady);
        sandbox_advance(reloaded);
    }
    assert_int_equal(phases, (1u << PROWL_WON) - 1);
    sandbox_close(steady);
    sandbox_close(reloaded);
}

TEST(a_sortie_resumes_on_its_tick_beside_the_other_runs)
{
    Game *game = sandbox_open();
    game->settings.autosave = false;
    sandbox_prowl(game, PLAIN);
    sandbox_advance_to(game, PROWL_FLYING);
    for (int tick = 0; tick < 100; tick++)
        game_step(game, &(TickInput){0}, NULL);
    sandbox_prowl(game, (ProwlSetup){.is_rush = true});
    game_start_survival(game, false, DIFFICULTY_EASY);
    game = sandbox_reopen(game);
    assert_true(game_find_run(game, MODE_SURVIVAL).found &&
                game_find_run(game, MODE_RUSH).prowl.setup.is_rush);
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    assert_int_equal(game->flight->world.tick, 100);
    sandbox_close(game);
}

TEST(a_won_run_is_recorded_with_its_build_and_opens_a_ship_and_the_heat)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    ProwlSetup wanted = {.airframe = game->content->airframe_count - 1, .heat = 1};
    assert_true(game->prowl.setup.locked[sandbox_item("arc")]);
    assert_false(prowl_setup_is_open(&wanted, game->prowl_data, &game->profile, &game->trophies));
    sandbox_advance_to(game, PROWL_WON);
    char kit[KIT_TEXT_SIZE];
    kit_describe(game->content, &game->prowl.kit, kit);
    game = sandbox_reopen(game);
    assert_false(sandbox_has(game, "prowl.json"));
    const RunRecord *record = game->profile.prowls.records;
    assert_true(game->profile.prowls.count == 1 && record->won && record->seed == PLAIN.seed &&
                record->system == 5);
    assert_string_equal(record->kit, kit);
    assert_true(sandbox_trophy(game, "prowl_nine")->earned && !sandbox_trophy(game, "prowl_warm")->earned);
    sandbox_prowl(game, wanted);
    assert_true(game->prowl.assists == 0 && !game->prowl.setup.locked[sandbox_item("arc")]);
    sandbox_close(game);
}

TEST(a_run_that_asks_for_what_is_locked_earns_nothing)
{
    const ProwlSetup setups[] = {{.airframe = 1}, {.heat = 1}, {.is_rush = true}};
    FOR_EACH (setup, setups, COUNT_OF(setups)) {
        Game *game = sandbox_open();
        sandbox_prowl(game, *setup);
        sandbox_advance_to(game, PROWL_WON);
        assert_int_equal(profile_trophy_count(&game->profile) + game->profile.prowls.count +
                             game->profile.rushes.count,
                         0);
        sandbox_close(game);
    }
}

TEST(a_new_run_records_the_waiting_one_and_there_is_one_daily_a_day)
{
    Game *game = sandbox_open();
    ProwlSetup daily = prowl_daily_setup(game->content, time(NULL), DIFFICULTY_NORMAL);
    sandbox_prowl(game, daily);
    assert_true(game->prowl.setup.daily && game->prowl.assists == 0 &&
                !game->prowl.setup.locked[sandbox_item("arc")]);
    sandbox_advance_to(game, PROWL_FLYING);
    game = sandbox_reopen(game);
    sandbox_prowl(game, daily);
    assert_true(game->profile.prowls.count == 1 && game->profile.prowls.records[0].daily);
    assert_true(!game->prowl.setup.daily && game->prowl.setup.seed == daily.seed);
    assert_false(game_has_flown_daily(game, MODE_SURVIVAL));
    sandbox_close(game);
}

TEST(a_run_that_gives_way_straight_after_a_sortie_leaves_no_file_behind)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    sandbox_advance_to(game, PROWL_FLYING);
    sandbox_advance(game);
    sandbox_prowl(game, (ProwlSetup){.seed = 4});
    assert_true(sandbox_notice(game).kind < NOTICE_WARNING);
    assert_false(sandbox_has(game, "prowl.json.rival-1"));
    assert_int_equal(game->profile.prowls.count, 1);
    sandbox_close(game);
}

TEST(the_autopilot_leaves_the_players_part_in_the_table_and_earns_no_more)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    sandbox_advance_to(game, PROWL_FLYING);
    sandbox_advance(game);
    game->autopilot = true;
    assert_true(game_auto_play(game, SKILL_EXPERT, &(Error){0}));
    game = reopen_and_resume(game);
    sandbox_advance_to(game, PROWL_WON);
    assert_true(game->profile.prowls.count == 1 && game->profile.prowls.records[0].stops == 1);
    assert_false(sandbox_trophy(game, "prowl_kettle")->earned);
    sandbox_close(game);
}

TEST(a_waiting_campaign_or_run_is_not_counted_again_once_the_profile_has_forgotten_its_flight)
{
    enum { KILLS = 40 };
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    game->flight->world.gains.kills = KILLS;
    game_finish(game);
    sandbox_prowl(game, PLAIN);
    sandbox_advance_to(game, PROWL_FLYING);
    game->flight->world.gains.kills = KILLS;
    sandbox_advance(game);
    game_leave(game);
    for (uint32_t id = 1; id <= FLIGHTS_REMEMBERED; id++)
        game_add_result(game, &(Profile){.flights = {id}, .flight_count = 1});
    game = sandbox_reopen(game);
    sandbox_load(game, 1);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 2 * KILLS);
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 2 * KILLS);
    sandbox_close(game);
}

TEST(the_table_keeps_the_best_runs_once_each)
{
    RunTable table = {0};
    for (int run = 1; run <= MAX_RUN_RECORDS + 1; run++)
        assert_int_equal(run_table_add(&table, (RunRecord){run, .stops = run}), 1);
    assert_int_equal(run_table_add(&table, (RunRecord){99, .stops = 1}), 0);
    assert_int_equal(run_table_add(&table, (RunRecord){100, .won = true, .heat = 2, .assisted = true}), 1);
    assert_int_equal(run_table_add(&table, (RunRecord){101, .won = true, .heat = 1}), 1);
    assert_int_equal(run_table_add(&table, (RunRecord){102, .won = true, .score = 999}), 2);
    assert_int_equal(run_table_add(&table, (RunRecord){102, .won = true, .score = 999}), 2);
    assert_int_equal(run_table_add(&table, (RunRecord){10, .stops = 50}), 4);
    int listed = 0;
    FOR_EACH (record, table.records, table.count)
        listed += record->date == 10;
    assert_true(listed == 1 && table.count == MAX_RUN_RECORDS);
}

TEST(a_run_whose_pieces_have_all_gone_can_be_finished)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    FOR_EACH (stop, game->prowl.stops, game->prowl.stop_count) {
        FORMAT(stop->subject, "old_%d", stop->depth);
        FORMAT(stop->setting, "old_place");
        FORMAT(stop->twist, "old_twist");
    }
    game_leave(game);
    edit_run_file(game, "\"lockedModules\":\t[", "\"later\": 1, \"lockedModules\": [\"old_module\", ");
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    sandbox_advance_to(game, PROWL_WON);
    sandbox_close(game);
}

TEST(a_run_that_contradicts_itself_is_damaged_and_its_backup_stands_in)
{
    static const char *const EDITS[][3] = {{"\"at\":\t-1", "\"at\": 120", "prowl.at"},
                                           {"\"phase\":\t\"map\"", "\"phase\": \"shop\"", "prowl.at"},
                                           {"\"phase\":\t\"map\"", "\"phase\": 7", "prowl.phase"},
                                           {"\"pounce\":\t\"dash\"", "\"pounce\": \"claw\"", "prowl.kit"}};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Game *game = sandbox_open();
        sandbox_prowl(game, PLAIN);
        draft_skip(&game->prowl, game->prowl_data);
        game_leave(game);
        edit_run_file(game, EDITS[i][0], EDITS[i][1]);
        assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
        assert_contains(sandbox_notice(game).message.text, EDITS[i][2]);
        assert_int_equal(game->prowl.phase, PROWL_DRAFT);
        sandbox_close(game);
    }
}

TEST(new_game_plus_keeps_the_ship_and_hardens_the_missions_in_its_save)
{
    Game *game = sandbox_open();
    Campaign finished = campaign_make(game->content, DIFFICULTY_EASY, 1);
    finished.kit = game->content->systems[game->content->system_count - 1].kit;
    finished.catnip = 777;
    FOR_EACH (done, finished.done, game->content->mission_count)
        *done = true;
    game_new_plus(game, 2, DIFFICULTY_HARD, &finished);
    game_launch(game, 0);
    game = sandbox_reopen(game);
    sandbox_load(game, 2);
    assert_true(game->campaign.loop == 1 && game->campaign.catnip == 777 &&
                campaign_missions_done(&game->campaign) == 0);
    assert_int_equal(game->campaign.kit.module_count, MOST_SOCKETS);
    assert_true(game->flight->mission->toughness > 3 * game->content->missions[0]->toughness);
    assert_true(game->flight->mission->elites > 0 && game->content->missions[0]->elites == 0);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_is_reloaded_at_every_step_goes_as_one_that_is_not),
        cmocka_unit_test(a_sortie_resumes_on_its_tick_beside_the_other_runs),
        cmocka_unit_test(a_won_run_is_recorded_with_its_build_and_opens_a_ship_and_the_heat),
        cmocka_unit_test(a_run_that_asks_for_what_is_locked_earns_nothing),
        cmocka_unit_test(a_new_run_records_the_waiting_one_and_there_is_one_daily_a_day),
        cmocka_unit_test(a_run_that_gives_way_straight_after_a_sortie_leaves_no_file_behind),
        cmocka_unit_test(the_autopilot_leaves_the_players_part_in_the_table_and_earns_no_more),
        cmocka_unit_test(
            a_waiting_campaign_or_run_is_not_counted_again_once_the_profile_has_forgotten_its_flight),
        cmocka_unit_test(the_table_keeps_the_best_runs_once_each),
        cmocka_unit_test(a_run_whose_pieces_have_all_gone_can_be_finished),
        cmocka_unit_test(a_run_that_contradicts_itself_is_damaged_and_its_backup_stands_in),
        cmocka_unit_test(new_game_plus_keeps_the_ship_and_hardens_the_missions_in_its_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
