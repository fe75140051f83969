/* Missions that take an unlucky turn: none may hang, end wrongly, pay twice or lose count of the lives. */
#include "small_fight.h"

#define OBJECTIVE(keys) "'objectives': {'o': {'text': 'Do it', " keys "}},"
#define WAY_OUT "'routes': {'r': {'points': [[1100, 0]]}},"

static Outcome flown(SmallFight *fight)
{
    fight_autopilot(fight, 90 * SECOND);
    return fight->world->outcome;
}

TEST(a_life_that_a_script_spends_is_spent_once)
{
    for (int delay = -1; delay <= SECOND; delay += SECOND + 1) {
        SmallFight *fight = fight_after("{'wait': 10}, {'spend': 3}");
        fight_run(fight, 10 * SECOND + delay);
        fight_kill_player(fight);
        fight_run(fight, 10 * SECOND);
        assert_int_equal(fight->world->lives, 9 - 3 - 1);
    }
}

TEST(a_life_that_is_chosen_is_gained_once)
{
    SmallFight *fight = fight_after("");
    fight->world->lives = 2;
    fight_run(fight, 10 * SECOND);
    fight->world->offer[fight->world->offer_count++] = sandbox_item("life");
    fight->controls->choice = 1;
    fight_run(fight, SECOND);
    fight_kill_player(fight);
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight->events[EVENT_CHOICE], 1);
    assert_int_equal(fight->world->lives, 2 + 1 - 1);
}

TEST(a_wingmate_who_has_left_holds_no_rope_after_a_rewind)
{
    SmallFight *fight = fight_of(OBJECTIVE("'kind': 'tow', 'group': 'a', 'at': [-900, 0]"),
                                 "{'spawn': 'bomb', 'group': 'a', 'at': [0, 150]}, {'begin': 'o'}");
    fight->input.players[1].present = true;
    fight_run(fight, 10 * SECOND);
    assert_true(handle_refers_to(fight->world->players[1].tow, fight_ship(fight, "a")));
    fight->input.players[1].present = false;
    fight_kill_player(fight);
    assert_int_equal(flown(fight), OUTCOME_WON);
}

TEST(joining_does_not_fly_through_a_gate)
{
    SmallFight *fight = fight_of(WAY_OUT OBJECTIVE("'kind': 'race', 'route': 'r'"), "{'begin': 'o'}");
    fight->player->pos = fight->world->view = vec(2200, 0);
    fight->input.players[1].present = true;
    fight_run(fight, 1);
    assert_int_equal(fight->world->objectives[0].progress, 0);
}

TEST(the_players_hull_is_that_of_the_worse_off)
{
    SmallFight *fight = fight_of("", "{'until': {'hull': 'player', 'atMost': 30}}");
    fight->world->players[1].hull = 3;
    fight_run(fight, 1);
    assert_int_equal(fight->world->outcome, OUTCOME_FLYING);
    fight->input.players[1].present = true;
    fight_run(fight, 1);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
}

#define STRANDED(ship)                                                                                       \
    "{'spawn': '" ship "', 'group': 'a', 'at': [1200, 0]}, {'begin': 'o'}, {'arena': [1800, 900]}"

TEST(what_the_arena_leaves_behind_stays_within_reach)
{
    assert_int_equal(flown(fight_of(OBJECTIVE("'kind': 'rescue', 'group': 'a'"), STRANDED("pod"))),
                     OUTCOME_WON);
    assert_int_equal(
        flown(fight_of(OBJECTIVE("'kind': 'tow', 'group': 'a', 'at': [0, 0]"), STRANDED("bomb"))),
        OUTCOME_WON);
    assert_int_equal(flown(fight_of(OBJECTIVE("'kind': 'clear'"), STRANDED("pea"))), OUTCOME_WON);
}

TEST(a_clearing_ends_at_once_though_the_player_destroyed_nothing)
{
    SmallFight *fight = fight_of(
        OBJECTIVE("'kind': 'clear'"),
        "{'spawn': 'pea', 'group': 'a', 'at': [450, 0]}, {'begin': 'o'}, {'wait': 1}, {'destroy': 'a'}");
    fight_run(fight, 2 * SECOND);
    assert_int_equal(fight->world->gains.kills, 0);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
}

TEST(a_target_may_stand_beyond_the_edge_if_it_is_in_view)
{
    SmallFight *fight =
        fight_of(OBJECTIVE("'kind': 'clear'"),
                 "{'spawn': 'pea', 'group': 'a', 'at': [450, 0]}, {'begin': 'o'}, {'arena': [400, 400]}");
    fight_run(fight, 5 * SECOND);
    assert_float_equal(fight_ship(fight, "a")->pos.x, 450, 0);
}

TEST(a_zone_that_the_arena_leaves_behind_stays_within_reach)
{
    assert_int_equal(flown(fight_of(OBJECTIVE("'kind': 'hold', 'at': [2500, 0]"),
                                    "{'begin': 'o'}, {'arena': [1800, 900]}")),
                     OUTCOME_WON);
}

TEST(an_escort_does_not_wait_where_nobody_can_follow)
{
    SmallFight *fight =
        fight_of(WAY_OUT OBJECTIVE("'kind': 'escort', 'group': 'a'"),
                 "{'arena': [1300, 900]}, {'spawn': 'ferry', 'group': 'a', 'at': [0, 100], 'route': "
                 "'r'}, {'begin': 'o'}");
    assert_int_equal(flown(fight), OUTCOME_WON);
}

TEST(a_hulk_that_nobody_need_board_is_not_left_to_be_cleared)
{
    SmallFight *fight =
        fight_of(OBJECTIVE("'kind': 'disable', 'group': 'a', 'count': 1"),
                 "{'spawn': 'pea', 'count': 2, 'group': 'a', 'at': [300, 0], 'angle': 0, 'formation': "
                 "'column', 'spacing': 30}, {'begin': 'o'}, {'until': {'count': 'enemies', 'atMost': 0}}");
    fight->controls->gun = true;
    fight_run(fight, 2 * SECOND);
    assert_int_equal(fight->events[EVENT_DISABLED], 2);
    fight->player->pos = vec(100, 0);
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
}

TEST(an_armoured_ship_can_be_disabled)
{
    assert_int_equal(flown(fight_of(OBJECTIVE("'kind': 'disable', 'group': 'a'"),
                                    "{'spawn': 'hulk', 'group': 'a', 'at': [400, 0]}, {'begin': 'o'}")),
                     OUTCOME_WON);
}

TEST(one_target_that_gets_away_does_not_excuse_those_to_come)
{
    SmallFight *fight =
        fight_with_scripts(OBJECTIVE("'kind': 'destroy', 'group': 'a', 'script': 'more'"),
                           "'more': [{'spawn': 'pea', 'group': 'a'}, {'dismiss': 'a'}, {'wait': 3}, "
                           "{'spawn': 'pea', 'group': 'a'}],",
                           "{'begin': 'o'}");
    assert_int_equal(flown(fight), OUTCOME_WON);
    assert_int_equal(fight->world->gains.kills, 1);
}

TEST(targets_may_come_from_a_script_that_is_picked_again)
{
    SmallFight *fight =
        fight_with_scripts(OBJECTIVE("'kind': 'chase', 'group': 'a', 'count': 4, 'script': 'more'"),
                           "'one': [{'spawn': 'pea', 'group': 'a'}],"
                           "'more': [{'pick': ['one']}, {'wait': 15}, {'repeat': 0}],",
                           "{'begin': 'o'}");
    assert_int_equal(flown(fight), OUTCOME_WON);
}

TEST(a_script_that_is_picked_once_brings_no_more_than_it_has_left)
{
    SmallFight *fight = fight_with_scripts(
        OBJECTIVE("'kind': 'chase', 'group': 'a', 'count': 2"),
        "'beat': [{'spawn': 'pea', 'group': 'a'}, {'begin': 'o'}, {'wait': 99}],", "{'pick': ['beat']}");
    fight_run(fight, SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_LOST);
}

TEST(cargo_that_is_carried_off_still_counts_toward_all)
{
    SmallFight *fight =
        fight_of(WAY_OUT OBJECTIVE("'kind': 'collect', 'group': 'g'"),
                 "{'spawn': 'courier', 'at': [900, 0], 'route': 'r', 'carry': 'cargo', 'cargo': 'g'},"
                 "{'drop': 'cargo', 'group': 'g', 'at': [-1500, 0]}, {'begin': 'o'}");
    fight_run(fight, 5 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_LOST);
}

TEST(only_cargo_joins_a_group)
{
    SmallFight *fight =
        fight_of(OBJECTIVE("'kind': 'collect', 'group': 'g'"),
                 "{'drop': 'cargo', 'group': 'g', 'at': [900, 0]}, {'drop': 'hull', 'group': 'g', 'at': "
                 "[900, 0]}, {'begin': 'o'}");
    fight_run(fight, 1);
    assert_int_equal(fight->world->objectives[0].goal, 1);
}

TEST(each_step_of_a_counter_adds_its_bonus)
{
    SmallFight *fight =
        fight_of(OBJECTIVE("'kind': 'destroy', 'group': 'a', 'count': 9, 'limit': 10, 'bonus': 5"),
                 "{'spawn': 'pea', 'count': 3, 'group': 'a'}, {'begin': 'o'}, {'wait': 1}, {'destroy': "
                 "'a'}, {'wait': 99}, {'spawn': 'pea', 'count': 6, 'group': 'a'}");
    fight_run(fight, 2 * SECOND);
    assert_int_equal(fight->world->objectives[0].clock, (10 + 3 * 5 - 2) * SECOND);
}

TEST(what_a_ship_launches_is_no_endless_meal)
{
    SmallFight *fight = fight_after("{'spawn': 'spool', 'at': [300, 0]}");
    for (int lap = 0; lap < 60; lap++) {
        fight_run(fight, SECOND);
        fight->player->shield = 2 * SECOND;
        FOR_EACH_SHIP (mine, fight->world) {
            if (!mine->parent.serial)
                continue;
            fight_add_shot(fight, mine->pos, vec(0, 0));
            fight->world->shots[fight->world->shot_count - 1].team = TEAM_ALLY;
            fight->player->pos = vec_add(mine->pos, vec(45, 0));
            fight->player->pouncing = 5;
            fight_run(fight, 5);
        }
    }
    assert_true(fight->world->gains.gulps > 50);
    assert_int_equal(fight->world->gains.catnip, 0);
    assert_int_equal(fight->world->gains.score, 0);
}

TEST(a_tick_has_room_for_only_so_many_commands)
{
    enum { SCRIPTS = 8, COMMANDS = 100 };
    char text[20000] = "{'name': 'Busy', 'scripts': {'main': [{'repeat': 0}]";
    for (int i = 0; i < SCRIPTS * COMMANDS; i++) {
        char opening[32];
        size_t used = strlen(text);
        utf8_format(text + used, sizeof text - used, "%s{'escalate': 0}%s%s",
                    i % COMMANDS ? "," : FORMAT(opening, ", 's%d': [", i), (i + 1) % COMMANDS ? "" : "]",
                    i + 1 < SCRIPTS * COMMANDS ? "" : "}}");
    }
    Mission *mission = fight_compile(text, &(Problems){0});
    Launch launch = launch_for_practice(mission, NULL, DIFFICULTY_NORMAL, 1);
    Flight *flight = flight_start(mission, &launch);
    FOR_EACH (thread, flight->world.scripts, mission->script_count)
        thread->running = true;
    flight_step(flight, &(TickInput){0}, NULL);
    assert_int_equal(flight->world.wave, 500 + 3);
    flight_step(flight, &(TickInput){0}, NULL);
    assert_int_equal(flight->world.wave, SCRIPTS * COMMANDS);
    flight_free(flight);
    mission_free(mission);
}

TEST(a_ship_may_be_like_one_that_is_defined_later)
{
    Problems problems = {0};
    Mission *mission =
        fight_compile("{'name': 'Own', 'ships': {'a': {'like': 'b'}, 'b': {'like': 'mite', 'hull': 9}},"
                      "'scripts': {'main': [{'spawn': 'a'}]}}",
                      &problems);
    assert_non_null(mission);
    const ShipDef *ship = mission->catalog.ships[mission->scripts[0].commands[0].subject];
    assert_float_equal(ship->hull, 9, 0);
    assert_int_equal(ship->first.move, MOVE_CHASE);
    mission_free(mission);
    assert_null(fight_compile(
        "{'name': 'Own', 'ships': {'a': {'like': 'b'}, 'b': {'like': 'a'}}, 'scripts': {'main': []}}",
        &problems));
}

TEST(a_key_is_the_same_key_in_every_part_of_the_reader)
{
    static const char *const SHIPS[] = {
        "'ships ': {'a': {'like': 'mite', 'hull': 9}}",
        "'ships': null, 'Ships': {'a': {'like': 'mite', 'hull': 9}}",
        "'ships': {'a': {' like': 'mite', 'hull': 9}}",
        "'ships': {'a': {'like': 'mite ', 'hull': 9}}",
        "'ships': {'a': {'like': 'mite', 'hull ': 9}}",
    };
    FOR_EACH (ships, SHIPS, COUNT_OF(SHIPS)) {
        char text[256];
        FORMAT(text,
               "{'name': 'Own', %s, 'routes ': {'r': {'points': [[9, 9]]}}, 'scripts ': {'main': [{'spawn': "
               "'a'}]}}",
               *ships);
        Problems problems = {0};
        Mission *mission = fight_compile(text, &problems);
        assert_string_equal(problems_join(&problems).text, "");
        assert_float_equal(mission->catalog.ships[mission->scripts[0].commands[0].subject]->hull, 9, 0);
        assert_int_equal(mission->tables[TABLE_ROUTE].count, mission->route_count);
        mission_free(mission);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_life_that_a_script_spends_is_spent_once),
        cmocka_unit_test(a_life_that_is_chosen_is_gained_once),
        cmocka_unit_test(a_wingmate_who_has_left_holds_no_rope_after_a_rewind),
        cmocka_unit_test(joining_does_not_fly_through_a_gate),
        cmocka_unit_test(the_players_hull_is_that_of_the_worse_off),
        cmocka_unit_test(what_the_arena_leaves_behind_stays_within_reach),
        cmocka_unit_test(a_clearing_ends_at_once_though_the_player_destroyed_nothing),
        cmocka_unit_test(a_target_may_stand_beyond_the_edge_if_it_is_in_view),
        cmocka_unit_test(a_zone_that_the_arena_leaves_behind_stays_within_reach),
        cmocka_unit_test(an_escort_does_not_wait_where_nobody_can_follow),
        cmocka_unit_test(a_hulk_that_nobody_need_board_is_not_left_to_be_cleared),
        cmocka_unit_test(an_armoured_ship_can_be_disabled),
        cmocka_unit_test(one_target_that_gets_away_does_not_excuse_those_to_come),
        cmocka_unit_test(targets_may_come_from_a_script_that_is_picked_again),
        cmocka_unit_test(a_script_that_is_picked_once_brings_no_more_than_it_has_left),
        cmocka_unit_test(cargo_that_is_carried_off_still_counts_toward_all),
        cmocka_unit_test(only_cargo_joins_a_group),
        cmocka_unit_test(each_step_of_a_counter_adds_its_bonus),
        cmocka_unit_test(what_a_ship_launches_is_no_endless_meal),
        cmocka_unit_test(a_tick_has_room_for_only_so_many_commands),
        cmocka_unit_test(a_ship_may_be_like_one_that_is_defined_later),
        cmocka_unit_test(a_key_is_the_same_key_in_every_part_of_the_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
