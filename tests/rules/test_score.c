/* The chain, the score that it multiplies, and the rank. */
#include "small_fight.h"

#include "content/check/check.h"
#include "content/commands.h"
#include "flight/rank.h"

#define TARGET "{'spawn': 'dummy', 'group': 'a', 'at': [300, 0]}"
#define FAR_DUMMY "{'spawn': 'dummy', 'group': 'a', 'at': [2500, 2500]}"

TEST(each_multiplier_begins_at_its_chain_and_multiplies_eaten_shots)
{
    SmallFight *fight = fight_after("");
    const World *world = fight->world;
    for (int multiplier = 2; multiplier <= MOST_MULTIPLIER; multiplier++) {
        fight_eat(fight, chain_for_multiplier(multiplier) - 1 - world->chain, NULL);
        assert_int_equal(world_multiplier(world), multiplier - 1);
        int score = world->gains.score;
        fight_eat(fight, 1, NULL);
        assert_int_equal(world->gains.score - score, SHOT_SCORE * multiplier);
        assert_int_equal(fight->events[EVENT_MULTIPLIER], multiplier - 1);
    }
    fight_eat(fight, 400, NULL);
    assert_int_equal(world_multiplier(world), MOST_MULTIPLIER);
    assert_int_equal(world->gains.plain_score, SHOT_SCORE * world->gains.gulps);
    assert_int_equal(world->gains.best_chain, world->gains.gulps);
}

TEST(a_kill_adds_to_the_chain_and_is_multiplied_in_an_endless_mission_or_not)
{
    static const char *const KEYS[] = {"", "'endless': true,"};
    FOR_EACH (keys, KEYS, COUNT_OF(KEYS)) {
        SmallFight *fight =
            fight_with_ships(*keys, "",
                             "{'spawn': 'pea', 'at': [200, 0]},"
                             "{'until': {'count': 'multiplier', 'atLeast': 4}}, {'escalate': 0}");
        fight->world->chain = chain_for_multiplier(4) - 1;
        fight_run(fight, 1);
        assert_int_equal(fight->world->wave, 0);
        fight_fire(fight, SECOND);
        assert_int_equal(fight->world->wave, 1);
        assert_true(fight->world->gains.plain_score > 0);
        assert_int_equal(fight->world->gains.score, 4 * fight->world->gains.plain_score);
    }
}

TEST(the_chain_runs_out_only_while_there_is_something_to_shoot)
{
    for (int in_view = 0; in_view < 2; in_view++) {
        SmallFight *fight = fight_after(in_view ? "{'spawn': 'dummy', 'at': [200, 200]}" : FAR_DUMMY);
        int links = chain_for_multiplier(2);
        fight_eat(fight, links, NULL);
        fight_run(fight, CHAIN_TICKS - POUNCE_TICKS - 2);
        assert_int_equal(fight->world->chain, links);
        fight_run(fight, 2);
        assert_int_equal(fight->world->chain, in_view ? 0 : links);
        assert_int_equal(fight->events[EVENT_CHAIN_LOST], in_view);
    }
}

TEST(hitting_something_sturdy_holds_the_chain_a_hurt_halves_it_and_a_death_ends_it)
{
    SmallFight *fight = fight_after(TARGET);
    fight->world->chain = 100;
    fight->controls->gun = true;
    fight_run(fight, 3 * CHAIN_TICKS);
    assert_int_equal(fight->world->chain, 100);
    fight_add_shot(fight, fight->player->pos, vec(0, 0));
    fight_run(fight, 1);
    assert_int_equal(fight->world->chain, 50);
    fight_kill_player(fight);
    assert_int_equal(fight->step, FLIGHT_REWOUND);
    assert_int_equal(fight->world->chain, 0);
}

TEST(a_ship_that_is_left_alive_stops_scoring_but_still_fills_the_belly)
{
    SmallFight *fight = fight_after(FAR_DUMMY);
    fight_eat(fight, SCORED_SHOTS - 1, fight_ship(fight, "a"));
    fight_store_and_resume(fight);
    fight->world->belly = 0;
    fight_eat(fight, 10, fight_ship(fight, "a"));
    assert_int_equal(fight->world->gains.plain_score, SHOT_SCORE * SCORED_SHOTS);
    assert_int_equal(fight->world->chain, SCORED_SHOTS);
    assert_int_equal(fight->world->belly, 10);
}

TEST(launched_ships_and_the_shots_that_they_leave_behind_score_nothing)
{
    SmallFight *fight = fight_with_ships(
        "'shots': {'pod': {'life': 0.1, 'burst': 'pips'}}, 'patterns': {'lay': {'launch': 'egg', 'every': "
        "60, 'speed': 0},"
        " 'crack': {'shot': 'pod', 'speed': 0}, 'pips': {'shot': 'orb', 'count': 2, 'speed': 0}},",
        "'hen': {'like': 'dummy', 'guns': [{'pattern': 'lay', 'at': [-200, 0]}]},"
        "'egg': {'like': 'crumb', 'death': 'crack'},",
        "{'spawn': 'hen', 'at': [400, 0]}");
    fight_run(fight, 2 * SECOND);
    fight_fire(fight, SECOND);
    fight_store_and_resume(fight);
    fight_pounce(fight, SECOND);
    assert_true(fight->world->gains.kills == 1 && fight->world->gains.gulps == 2);
    assert_int_equal(fight->world->gains.score, 0);
}

TEST(every_mode_chains_and_scores_alike)
{
    Game *game = sandbox_open();
    Error error;
    for (Mode mode = MODE_CAMPAIGN; mode < MODE_COUNT; mode++) {
        if (mode == MODE_CAMPAIGN) {
            game_new(game, 1, DIFFICULTY_NORMAL);
            game_launch(game, 0);
        } else if (mode == MODE_PRACTICE) {
            game_practise(game, 0, DIFFICULTY_NORMAL);
        } else if (mode == MODE_BOSS) {
            int planet = 0;
            while (!mission_boss(game->content->missions[planet]))
                planet++;
            FORMAT(game->profile.planets[planet].boss, "%s",
                   mission_boss(game->content->missions[planet])->name);
            assert_true(game_practise_boss(game, planet, DIFFICULTY_NORMAL, &error));
        } else if (mode == MODE_CUSTOM) {
            assert_true(
                game_fly_custom(game, SOURCE_DIR "/docs/examples/first.json", DIFFICULTY_NORMAL, &error));
        } else if (mode == MODE_PACK) {
            assert_true(game_play_pack(game, SOURCE_DIR "/data/packs/rain-or-shine", DIFFICULTY_NORMAL, true,
                                       &error));
            game_launch(game, 0);
        } else if (MODE_RULES[mode].has_prowl) {
            sandbox_prowl(game, (ProwlSetup){.seed = 1, .is_rush = mode == MODE_RUSH});
            assert_true(game_auto_play(game, SKILL_AVERAGE, &error));
        } else {
            game_start_survival(game, false, DIFFICULTY_NORMAL);
        }
        assert_int_equal(game->mode, mode);
        World *world = &game->flight->world;
        world->chain = chain_for_multiplier(3) - 1;
        world->shots[world->shot_count++] =
            (Shot){.team = TEAM_ENEMY, .pos = world->players[0].pos, .life = SECOND};
        game_step(game, &(TickInput){.players = {{.pounce = true}}}, NULL);
        assert_int_equal(world->gains.score, 3 * SHOT_SCORE);
        game = sandbox_reopen(game);
    }
    sandbox_close(game);
}

enum { LOST_A_LIFE = 1, NO_BONUS = 2, LATE = 4, HURT = 8, ALL_FAULTS = 15 };

static RankResult rank_with(SmallFight *fight, int faults, int multiplier)
{
    World *world = fight->world;
    world->outcome = OUTCOME_WON;
    world->costs.lives_lost = faults & LOST_A_LIFE;
    world->objectives[0].status = faults & NO_BONUS ? STATUS_FAILED : STATUS_DONE;
    world->costs.ticks = fight->mission->par + !!(faults & LATE);
    world->costs.damage_taken = kit_half_hull(&world->kit) + !!(faults & HURT);
    world->gains.plain_score = LEAST_TO_CHAIN;
    world->gains.score = multiplier * LEAST_TO_CHAIN;
    return flight_rank(fight->flight);
}

#define BONUS "'objectives': {'o': {'kind': 'feat', 'text': 'Bonus', 'optional': true}},"

TEST(only_a_faultless_win_is_an_s)
{
    SmallFight *fight = fight_with_ships(BONUS, "", "{'begin': 'o'}");
    assert_int_equal(flight_rank(fight->flight).rank, RANK_NONE);
    assert_int_equal(rank_with(fight, 0, FINE_MULTIPLIER).rank, RANK_S);
    assert_int_equal(rank_with(fight, 0, FINE_MULTIPLIER - 1).rank, RANK_A);
    for (int fault = 1; fault < ALL_FAULTS; fault *= 2)
        assert_int_equal(rank_with(fight, fault, FINE_MULTIPLIER).rank, RANK_A);
    assert_int_equal(rank_with(fight, LATE, FAIR_MULTIPLIER - 1).rank, RANK_B);
    assert_int_equal(rank_with(fight, ALL_FAULTS, FINE_MULTIPLIER).rank, RANK_B);
    assert_int_equal(rank_with(fight, ALL_FAULTS, FAIR_MULTIPLIER).rank, RANK_C);
}

TEST(the_marks_say_what_was_missed_and_how_many_more_earn_the_next_rank)
{
    static const int WANTED[MARK_COUNT + 1] = {2, 1, 2, 1, 2, 1, 0};
    SmallFight *fight = fight_with_ships(BONUS, "", "{'begin': 'o'}");
    for (int faults = 0; faults <= ALL_FAULTS; faults++)
        for (int multiplier = 1; multiplier <= MOST_MULTIPLIER; multiplier++) {
            RankResult result = rank_with(fight, faults, multiplier);
            const Mark *marks = result.marks;
            int met = 0;
            FOR_EACH (mark, marks, MARK_COUNT)
                met += mark->met;
            assert_int_equal(result.wanted, WANTED[met]);
            assert_int_equal(marks[MARK_LIVES].met, !(faults & LOST_A_LIFE));
            assert_int_equal(marks[MARK_DAMAGE].met, !(faults & HURT));
            assert_int_equal(marks[MARK_OPTIONAL].result, !(faults & NO_BONUS));
            assert_int_equal(marks[MARK_PAR].result - marks[MARK_PAR].target, !!(faults & LATE));
            assert_int_equal(marks[MARK_FINE_CHAIN].result, 10 * multiplier);
        }
}

TEST(a_quiet_mission_and_a_secret_that_never_began_cost_no_rank)
{
    SmallFight *fight =
        fight_of("'objectives': {'o': {'kind': 'feat', 'text': 'B', 'optional': true, 'secret': true}},",
                 "{'spawn': 'pea', 'at': [200, 0]}, {'until': {'count': 'kills'}}");
    fight_fire(fight, SECOND);
    assert_int_equal(flight_rank(fight->flight).rank, RANK_S);
}

TEST(an_endless_mission_is_ranked_by_its_score)
{
    static const int CASES[][3] = {
        {0, RANK_C, 10}, {9, RANK_C, 10}, {10, RANK_B, 20}, {29, RANK_A, 30}, {30, RANK_S, 0}};
    SmallFight *fight = fight_with_ships("'endless': true, 'rankB': 10, 'rankA': 20, 'rankS': 30,", "", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        fight->world->gains.score = CASES[i][0];
        RankResult result = flight_rank(fight->flight);
        assert_int_equal(result.rank, CASES[i][1]);
        assert_int_equal(result.wanted, CASES[i][2]);
    }
}

TEST(rank_scores_out_of_order_are_reported)
{
    SmallFight *fight = fight_with_ships("'endless': true, 'rankB': 30, 'rankA': 20, 'rankS': 10,", "", "");
    Problems problems = {0};
    mission_check(fight->mission, &problems);
    Error all = problems_join(&problems);
    assert_contains(all.text, "rankB: is above rankA, which is 20");
    assert_contains(all.text, "rankA: is above rankS, which is 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_multiplier_begins_at_its_chain_and_multiplies_eaten_shots),
        cmocka_unit_test(a_kill_adds_to_the_chain_and_is_multiplied_in_an_endless_mission_or_not),
        cmocka_unit_test(the_chain_runs_out_only_while_there_is_something_to_shoot),
        cmocka_unit_test(hitting_something_sturdy_holds_the_chain_a_hurt_halves_it_and_a_death_ends_it),
        cmocka_unit_test(a_ship_that_is_left_alive_stops_scoring_but_still_fills_the_belly),
        cmocka_unit_test(launched_ships_and_the_shots_that_they_leave_behind_score_nothing),
        cmocka_unit_test(every_mode_chains_and_scores_alike),
        cmocka_unit_test(only_a_faultless_win_is_an_s),
        cmocka_unit_test(the_marks_say_what_was_missed_and_how_many_more_earn_the_next_rank),
        cmocka_unit_test(a_quiet_mission_and_a_secret_that_never_began_cost_no_rank),
        cmocka_unit_test(an_endless_mission_is_ranked_by_its_score),
        cmocka_unit_test(rank_scores_out_of_order_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
