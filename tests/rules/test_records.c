/* What counts toward records and trophies: assists, the autopilot, the daily run, and catching up. */
#include <stdlib.h>

#include "sandbox.h"

#include "storage/profile_format.h"

/* Wins the flight untouched, with enough kills for the trophy "groomed". */
static const Debrief *win(Game *game, int ticks)
{
    TickInput input = settings_input(&game->settings);
    game_step(game, &input, NULL);
    game->flight->world.costs.ticks = ticks;
    game->flight->world.gains = (Gains){.kills = 20, .best_gulp = 10, .score = 500};
    sandbox_end(game->flight, OUTCOME_WON);
    return game_finish(game);
}

static const Debrief *end_run(Game *game, int score, int wave)
{
    TickInput input = settings_input(&game->settings);
    game_step(game, &input, NULL);
    game->flight->world.gains.score = score;
    game->flight->world.wave = wave;
    return game_finish(game);
}

TEST(an_assisted_win_is_kept_apart_and_earns_no_empty_trophy)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    game_step(game, &(TickInput){.damage_relief = 100}, NULL);
    game = sandbox_reopen(game); /* the mark outlives a save, and turning the assist off */
    sandbox_load(game, 1);
    assert_int_equal(win(game, 100)->assists, ASSIST_DAMAGE);
    assert_false(sandbox_trophy(game, "groomed")->earned);
    assert_true(sandbox_trophy(game, "snack")->earned && sandbox_trophy(game, "cat_flap")->earned);
    assert_int_equal(game->campaign.records[0].assisted_medals, MEDAL_UNSCATHED);
    int medals = sandbox_trophy(game, "rosettes")->progress;

    game_launch(game, 0);
    assert_false(win(game, 200)->best_time);
    assert_true(sandbox_trophy(game, "groomed")->earned);
    assert_int_equal(sandbox_trophy(game, "rosettes")->progress, medals + 1);
    const int expected[RANKING_COUNT] = {[RANKING_PLAIN] = 200, [RANKING_ASSISTED] = 100};
    assert_memory_equal(game->campaign.records[0].best_ticks, expected, sizeof expected);
    assert_memory_equal(game->profile.planets[0].ticks, expected, sizeof expected);
    sandbox_close(game);
}

TEST(every_assist_ranks_a_run_apart)
{
    Game *game = sandbox_open();
    int *assists[] = {&game->settings.damage_taken, &game->settings.game_speed, &game->settings.aim_assist};
    for (int i = 0; i < COUNT_OF(assists); i++) {
        game->settings = settings_default();
        *assists[i] = 50;
        game_start_survival(game, false, DIFFICULTY_NORMAL);
        assert_int_equal(end_run(game, 900 - i, 1)->place, i + 1);
    }
    game->settings = settings_default();
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    assert_int_equal(end_run(game, 5, 1)->place, 1);
    game = sandbox_reopen(game);
    assert_int_equal(game->profile.tables[RANKING_ASSISTED].count, 3);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].count, 1);
    sandbox_close(game);
}

TEST(the_autopilot_advances_a_slot_and_earns_nothing_even_later)
{
    Game *game = sandbox_open();
    game->autopilot = true;
    game_start_survival(game, true, DIFFICULTY_NORMAL);
    assert_int_equal(end_run(game, 900, 20)->place, 0);
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    assert_true(win(game, 100)->first_win);
    game = sandbox_reopen(game);
    sandbox_load(game, 1);
    game_autosave(game);
    assert_true(game->campaign.done[0] && game->campaign.catnip > 0);
    assert_true(!game->campaign.records[0].medals && !game->campaign.records[0].best_ticks[RANKING_ASSISTED]);
    assert_memory_equal(&game->profile, &(Profile){.last_slot = 1}, sizeof(Profile));

    game_launch(game, 0);
    win(game, 100);
    assert_true(sandbox_trophy(game, "cat_flap")->earned);
    sandbox_close(game);
}

TEST(a_run_keeps_the_score_that_it_had_when_the_autopilot_took_over)
{
    Game *game = sandbox_open();
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    game_step(game, &(TickInput){0}, NULL);
    game->flight->world.gains.score = 70;
    game->autopilot = true;
    end_run(game, 900, 1);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].scores[0].score, 70);
    assert_int_equal(game->profile.tables[RANKING_ASSISTED].count, 0);
    sandbox_close(game);
}

TEST(a_day_has_one_daily_run)
{
    Game *game = sandbox_open();
    game_start_survival(game, true, DIFFICULTY_NORMAL);
    Score daily = game->run;
    end_run(game, 10, 3);
    game = sandbox_reopen(game);
    game_start_survival(game, true, DIFFICULTY_NORMAL);
    bool same_day = game->run.seed == daily.seed;
    assert_true(daily.daily && game->run.daily == !same_day);
    end_run(game, 10, 3);
    assert_int_equal(sandbox_trophy(game, "routine")->progress, same_day ? 1 : 2);
    sandbox_close(game);
}

TEST(a_lost_profile_catches_up_with_a_campaign)
{
    Game *game = sandbox_open();
    sandbox_put_copy(game, "save01.json", FIXTURE("released/1.0.0/campaigns/complete.json"));
    sandbox_load(game, 1);
    game_autosave(game);

    Error error;
    Profile flown;
    cJSON *json = json_load(FIXTURE("released/1.0.0/profile.json"), &error);
    assert_true(profile_read(&flown, game->content, &game->trophies, json, &error));
    cJSON_Delete(json);
    assert_memory_equal(game->profile.planets, flown.planets, sizeof flown.planets);
    assert_true(sandbox_trophy(game, "wardrobe")->earned && sandbox_trophy(game, "home")->earned);
    sandbox_close(game);
}

TEST(two_copies_add_their_progress_up)
{
    Game *games[] = {sandbox_open(), NULL};
    games[1] = sandbox_open_beside(games[0]);
    for (int flight = 0; flight < 2 * FLIGHTS_REMEMBERED; flight++) {
        Game *game = games[flight % 5 == 0];
        game_practise(game, 0, DIFFICULTY_NORMAL);
        game->flight->world.gains.kills = 1;
        game_finish(game);
    }
    assert_true(game_close(games[1]));
    Game *game = sandbox_reopen(games[0]);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 2 * FLIGHTS_REMEMBERED);
    sandbox_close(game);
}

TEST(leaving_practice_during_the_victory_keeps_the_time)
{
    Game *game = sandbox_open();
    game_practise(game, 0, DIFFICULTY_NORMAL);
    game->flight->world.costs.ticks = 500;
    game->flight->world.outcome = OUTCOME_WON;
    game = sandbox_reopen(game);
    assert_int_equal(game->profile.planets[0].ticks[RANKING_PLAIN], 500);
    sandbox_close(game);
}

TEST(the_best_rank_is_kept_for_each_difficulty_and_assisted_ones_apart)
{
    Game *game = sandbox_open();
    game_practise(game, 0, DIFFICULTY_HARD);
    win(game, 100);
    Rank best = game->debrief.rank.rank;
    game_practise(game, 0, DIFFICULTY_HARD);
    game->flight->world.costs = (Costs){.lives_lost = 1, .damage_taken = 99};
    win(game, 100);
    assert_true(game->debrief.rank.rank < best);
    game_practise(game, 0, DIFFICULTY_EASY);
    game->flight->assists = ASSIST_AIM;
    win(game, 100);

    game = sandbox_reopen(game);
    const BestRanks *ranks = game->profile.planets[0].ranks;
    assert_memory_equal(&ranks[RANKING_PLAIN], &(BestRanks){.on[DIFFICULTY_HARD] = best}, sizeof *ranks);
    assert_memory_equal(&ranks[RANKING_ASSISTED], &(BestRanks){.on[DIFFICULTY_EASY] = best}, sizeof *ranks);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_assisted_win_is_kept_apart_and_earns_no_empty_trophy),
        cmocka_unit_test(every_assist_ranks_a_run_apart),
        cmocka_unit_test(the_autopilot_advances_a_slot_and_earns_nothing_even_later),
        cmocka_unit_test(a_run_keeps_the_score_that_it_had_when_the_autopilot_took_over),
        cmocka_unit_test(a_day_has_one_daily_run),
        cmocka_unit_test(a_lost_profile_catches_up_with_a_campaign),
        cmocka_unit_test(two_copies_add_their_progress_up),
        cmocka_unit_test(leaving_practice_during_the_victory_keeps_the_time),
        cmocka_unit_test(the_best_rank_is_kept_for_each_difficulty_and_assisted_ones_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
