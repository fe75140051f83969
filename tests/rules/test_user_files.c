/* The settings, the profile, and flights outside a campaign. */
#include <stdlib.h>
#include <unistd.h>

#include "sandbox.h"

#include "storage/custom_missions.h"

static const char SMALL_MISSION[] =
    "{\"name\": \"Radish\", \"title\": \"Mine\", \"reward\": 500,"
    " \"objectives\": {\"wait\": {\"kind\": \"survive\", \"seconds\": 1, \"text\": \"Wait\"}},"
    " \"scripts\": {\"main\": [{\"begin\": \"wait\"}, {\"until\": {\"done\": \"wait\"}}]}}";

TEST(settings_and_bindings_survive_a_restart)
{
    Game *game = sandbox_open();
    assert_true(game->settings.autosave);
    sandbox_put(game, "config.json", "{\"theirs\": 1}");
    game->settings.radio_speed = 50;
    game->settings.damage_taken = 25;
    settings_bind(&game->settings, "gun", "key:X");
    settings_bind(&game->settings, "pounce", "key:Y");
    settings_bind(&game->settings, "pounce", "key:Z");
    settings_bind(&game->settings, "gun", NULL);
    game = sandbox_reopen(game);
    assert_int_equal(settings_input(&game->settings).radio_patience, 100);
    assert_int_equal(settings_input(&game->settings).damage_relief, 75);
    assert_string_equal(settings_binding(&game->settings, "pounce"), "key:Z");
    assert_null(settings_binding(&game->settings, "gun"));
    sandbox_expect(game, "config.json", "\"theirs\"");
    sandbox_close(game);
}

TEST(a_bad_setting_falls_back_alone)
{
    Game *game = sandbox_open();
    sandbox_put(game, "config.json",
                "{\"gameSpeed\": 5, \"shake\": 10, \"autosave\": \"no\", \"bindings\": {\"up\": 1, \"down\": "
                "\"key:K\"}}");
    game = sandbox_reopen(game);
    assert_int_equal(game->settings.game_speed, 100);
    assert_int_equal(game->settings.shake, 10);
    assert_true(game->settings.autosave);
    assert_int_equal(game->settings.binding_count, 1);
    Notice notice = sandbox_notice(game);
    assert_contains(notice.message.text, "config.json: gameSpeed: must be from 50 to 100");
    assert_contains(notice.message.text, "bindings.up");
    sandbox_close(game);
}

TEST(damaged_settings_and_profiles_have_backups)
{
    Game *game = sandbox_open();
    for (int value = 1; value <= 2; value++) {
        game->settings.shake = game->profile.planets[0].ticks[RANKING_PLAIN] = value;
        assert_null(game_loss_on_quitting(game));
    }
    sandbox_put(game, "config.json", "[");
    sandbox_put(game, "profile.json", "{\"scores\": 3}");
    game = sandbox_reopen(game);
    assert_contains(sandbox_notice(game).message.text, "profile.json: scores: must be a list");
    assert_int_equal(game->settings.shake, 1);
    assert_int_equal(game->profile.planets[0].ticks[RANKING_PLAIN], 1);
    game->settings.shake = game->profile.planets[1].ticks[RANKING_PLAIN] = 3;
    assert_null(game_loss_on_quitting(game));
    sandbox_expect(game, "config.json.damaged-1", "[");
    sandbox_expect(game, "profile.json.damaged-1", "{\"scores\": 3}");
    sandbox_close(game);
}

TEST(two_copies_merge_their_profiles)
{
    Game *first = sandbox_open(), *second = sandbox_open_beside(first);
    sandbox_put(first, "profile.json", "{\"trophies\": {\"future\": {\"earned\": 5}}}");
    score_table_add(&first->profile.tables[RANKING_PLAIN], (Score){100, .date = 1});
    first->profile.planets[0].ticks[RANKING_PLAIN] = 50;
    first->profile.trophies[0].earned = 9;
    score_table_add(&second->profile.tables[RANKING_PLAIN], (Score){200, .date = 2});
    second->profile.planets[0].ticks[RANKING_PLAIN] = 70;
    assert_null(game_loss_on_quitting(first));
    assert_true(game_close(second));
    first = sandbox_reopen(first);
    assert_int_equal(first->profile.tables[RANKING_PLAIN].count, 2);
    assert_int_equal(first->profile.planets[0].ticks[RANKING_PLAIN], 50);
    assert_int_equal(profile_trophy_count(&first->profile), 1);
    sandbox_expect(first, "profile.json", "\"future\"");
    sandbox_close(first);
}

TEST(the_score_table_keeps_the_best_ten_runs_once_each)
{
    Profile profile = {0};
    for (int run = 1; run <= 12; run++)
        assert_int_equal(score_table_add(&profile.tables[RANKING_PLAIN], (Score){run * 10, .date = run}), 1);
    assert_int_equal(score_table_add(&profile.tables[RANKING_PLAIN], (Score){30, .date = 99}), 0);
    assert_int_equal(score_table_add(&profile.tables[RANKING_PLAIN], (Score){110, .date = 11}), 2);
    assert_int_equal(score_table_add(&profile.tables[RANKING_PLAIN], (Score){500, .date = 5}), 1);
    assert_int_equal(profile.tables[RANKING_PLAIN].count, MAX_SCORES);
    assert_int_equal(profile.tables[RANKING_PLAIN].scores[MAX_SCORES - 1].score, 30);
    assert_int_equal(profile_daily_seed(86400), profile_daily_seed(2 * 86400 - 1));
    assert_int_not_equal(profile_daily_seed(86400), profile_daily_seed(86399));
}

TEST(a_survival_run_outlives_the_window_and_touches_no_slot)
{
    Game *game = sandbox_open();
    game->settings.autosave = false;
    game_start_survival(game, true, DIFFICULTY_HARD);
    for (int tick = 0; tick < 100; tick++)
        game_step(game, &(TickInput){0}, NULL);
    game->flight->world.gains.score = 4200;
    game = sandbox_reopen(game);
    Score run = game_find_run(game, MODE_SURVIVAL).score;
    Error error;
    assert_true(run.daily && run.score == 4200 && run.seed == profile_daily_seed(run.date));
    assert_true(game_resume_run(game, MODE_SURVIVAL, &error));
    assert_int_equal(game->flight->world.tick, 100);
    assert_int_equal(game_finish(game)->place, 1);
    game = sandbox_reopen(game);
    assert_false(game_find_run(game, MODE_SURVIVAL).found);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].scores[0].score, 4200);
    assert_int_equal(slot_list_newest(game_list_slots(game)), NO_SLOT);
    sandbox_close(game);
}

TEST(a_new_run_enters_the_score_of_the_one_it_replaces)
{
    Game *game = sandbox_open();
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    game->flight->world.gains.score = 7;
    game_step(game, &(TickInput){0}, NULL);
    game_leave(game);
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    assert_int_equal(game->flight->world.tick, 0);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].scores[0].score, 7);
    assert_int_equal(sandbox_notice(game).kind, NOTICE_NOTHING);
    sandbox_close(game);
}

TEST(a_second_copys_run_is_kept)
{
    Game *first = sandbox_open(), *second = sandbox_open_beside(first);
    game_start_survival(first, false, DIFFICULTY_NORMAL);
    assert_null(game_loss_on_quitting(first));
    game_start_survival(second, false, DIFFICULTY_BRUTAL);
    assert_true(game_close(second));
    game_step(first, &(TickInput){0}, NULL);
    assert_contains(game_loss_on_quitting(first), "has ended this run");
    assert_int_equal(sandbox_notice(first).kind, NOTICE_WARNING);
    sandbox_expect(first, "survival.json", "brutal");
    sandbox_expect(first, "survival.json.rival-1", "normal");
    sandbox_close(first);
}

TEST(practice_leaves_the_campaign_safe_and_writes_no_slot)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    game->campaign.catnip = 33;
    game_practise(game, 0, DIFFICULTY_EASY);
    game->flight->world.costs.ticks = 500;
    sandbox_end(game->flight, OUTCOME_WON);
    assert_int_equal(game_finish(game)->reward, 0);
    game = sandbox_reopen(game);
    assert_int_equal(game->profile.planets[0].ticks[RANKING_PLAIN], 500);
    assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, 33);
    assert_int_equal(campaign_missions_done(&sandbox_slot(game, 1)->latest.campaign), 0);
    sandbox_close(game);
}

TEST(a_restart_counts_the_flight_that_it_ends)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    game->flight->world.costs.lives_lost = 2;
    Error error;
    assert_true(game_restart(game, &error));
    const SaveSummary *saved = &sandbox_slot(game, 1)->latest;
    assert_true(saved->in_flight);
    assert_int_equal(saved->campaign.stats.counts[STAT_DEATHS], 2);
    assert_int_equal(saved->campaign.stats.counts[STAT_MISSIONS_STARTED], 2);
    sandbox_close(game);
}

static const char BOSS_MISSION[] =
    "{\"name\": \"Radish\", \"ships\": {\"big\": {\"like\": \"staple\", \"traits\": [\"boss\"]}},"
    " \"scripts\": {\"main\": [{\"wait\": 99}, {\"pick\": [\"boss\"]}],"
    "               \"boss\": [{\"spawn\": \"big\"}, {\"wait\": 99}]}}";

TEST(a_boss_can_be_practised_at_once_after_it_is_beaten)
{
    Game *game = sandbox_open_updated(scratch_folder(), BOSS_MISSION);
    int boss = names_find(&game->content->missions[0]->tables[TABLE_SHIP], "big");
    Error error;
    assert_false(game_practise_boss(game, 0, DIFFICULTY_NORMAL, &error));
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    sandbox_end(game->flight, OUTCOME_WON);
    game_finish(game);

    assert_true(game_practise_boss(game, 0, DIFFICULTY_NORMAL, &error));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        assert_int_equal(game_step(game, &(TickInput){0}, NULL), FLIGHT_FLEW);
    assert_int_equal(game->flight->world.ships[0].def, boss);
    sandbox_end(game->flight, OUTCOME_WON);
    game_finish(game);
    assert_int_equal(game->profile.planets[0].boss_ticks[RANKING_PLAIN], TICKS_PER_SECOND);
    sandbox_close(game);
}

TEST(custom_missions_are_listed_broken_or_not)
{
    Game *game = sandbox_open();
    sandbox_put(game, "missions/b.JSON", SMALL_MISSION);
    sandbox_put(game, "missions/a.json", "{\"name\": 3}");
    sandbox_put(game, "missions/c.json", "[{\"wait\": 1}]");
    sandbox_put(game, "missions/notes.txt", "");
    CustomList list;
    custom_list_load(&list, game->content, game->folder.text, "en");
    assert_true(list.count == 3 || list.items[3].is_bundled);
    assert_contains(custom_list_read(&list, 0)->problem->text, "a.json: name: must be text");
    assert_string_equal(custom_list_read(&list, 1)->title, "Mine");
    assert_null(custom_list_read(&list, 1)->problem);
    assert_string_equal(custom_list_read(&list, 2)->problem->text,
                        "c.json: must be an object in curly brackets");
    custom_list_free(&list);
    sandbox_close(game);
}

TEST(a_custom_mission_reloads_and_sets_no_record)
{
    Game *game = sandbox_open();
    Path path = sandbox_path(game, "mine.json");
    Error error;
    write_text(path.text, SMALL_MISSION);
    assert_true(game_fly_custom(game, path.text, DIFFICULTY_NORMAL, &error));
    write_text(path.text, "{");
    assert_false(game_restart(game, &error));
    assert_contains(error.text, "mine.json: line 1");
    char *edited = text_replace(SMALL_MISSION, "Mine", "Edited");
    write_text(path.text, edited);
    free(edited);
    assert_true(game_restart(game, &error));
    while (game_step(game, &(TickInput){0}, NULL) != FLIGHT_OVER)
        continue;
    assert_string_equal(game->flight->mission->title, "Edited");
    game_finish(game);
    assert_int_equal(game->debrief.ending, ENDING_WON);
    assert_null(game_loss_on_quitting(game));
    assert_false(sandbox_has(game, "profile.json"));
    sandbox_close(game);
}

TEST(a_run_is_kept_until_its_score_is_in_the_profile)
{
    Game *game = sandbox_open();
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    game->flight->world.gains.score = 4200;
    game_step(game, &(TickInput){0}, NULL);
    assert_null(game_loss_on_quitting(game));

    char name[64];
    Path obstacle = sandbox_path(game, FORMAT(name, "profile.json.%ld.unfinished", (long)getpid()));
    assert_true(folder_make(obstacle.text, &(Error){0}));
    game_finish(game);
    assert_non_null(game_loss_on_quitting(game));
    sandbox_expect(game, "survival.json", "\"score\":4200");

    folder_remove(obstacle.text);
    assert_null(game_loss_on_quitting(game));
    assert_false(sandbox_has(game, "survival.json"));
    sandbox_expect(game, "profile.json", "4200");
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_and_bindings_survive_a_restart),
        cmocka_unit_test(a_bad_setting_falls_back_alone),
        cmocka_unit_test(damaged_settings_and_profiles_have_backups),
        cmocka_unit_test(two_copies_merge_their_profiles),
        cmocka_unit_test(the_score_table_keeps_the_best_ten_runs_once_each),
        cmocka_unit_test(a_survival_run_outlives_the_window_and_touches_no_slot),
        cmocka_unit_test(a_new_run_enters_the_score_of_the_one_it_replaces),
        cmocka_unit_test(a_second_copys_run_is_kept),
        cmocka_unit_test(practice_leaves_the_campaign_safe_and_writes_no_slot),
        cmocka_unit_test(a_restart_counts_the_flight_that_it_ends),
        cmocka_unit_test(a_boss_can_be_practised_at_once_after_it_is_beaten),
        cmocka_unit_test(custom_missions_are_listed_broken_or_not),
        cmocka_unit_test(a_custom_mission_reloads_and_sets_no_record),
        cmocka_unit_test(a_run_is_kept_until_its_score_is_in_the_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
