/* Fodder, how crowds arrive, and the ways in which they fly. */
#include "small_fight.h"

#define MIDGE "'midge': {'like': 'crumb', 'contact': 0, 'speed': 200, 'range': 150, 'facing': 'heading'},"

static SmallFight *crowd(const char *move, const char *keys)
{
    char commands[300];
    SmallFight *fight = fight_with_ships(
        "", MIDGE,
        FORMAT(commands, "{'wait': 0.1}, {'spawn': 'midge', 'group': 'a', 'move': '%s', %s}", move, keys));
    while (!fight_ship(fight, "a"))
        fight_run(fight, 1);
    return fight;
}

static bool in_view(const SmallFight *fight, const Ship *ship)
{
    return rect_contains(world_view(fight->world), ship->pos);
}

TEST(fodder_dies_of_any_hit_or_pounce_and_a_touch_earns_nothing)
{
    SmallFight *fight = fight_after("{'spawn': 'crumb', 'at': [200, 0], 'toughness': 100}");
    fight_fire(fight, SECOND);
    assert_true(fight->world->gains.fodder_kills == 1 && fight->world->gains.score > 0);

    fight =
        fight_after("{'spawn': 'crumb', 'at': [120, 45]}, {'spawn': 'dummy', 'group': 'a', 'at': [120, 0]}");
    fight_pounce(fight, SECOND);
    assert_true(fight->world->gains.fodder_kills == 1 && fight->world->chain == 1);
    assert_float_equal(fight_harm(fight, "a"), 0, 0);

    fight = fight_after("{'spawn': 'crumb', 'at': [5, 0]}");
    fight_run(fight, 1);
    assert_true(fight->events[EVENT_HURT] == 1 && fight->world->fodder == 0);
    assert_true(fight->world->gains.kills == 0 && fight->world->gains.score == 0);
}

TEST(fodder_neither_holds_up_a_clearing_nor_counts_toward_it)
{
    SmallFight *fight = fight_of("'objectives': {'o': {'kind': 'clear', 'text': 'Clear'}},",
                                 "{'spawn': 'crumb', 'at': [150, 0]}, {'spawn': 'pea', 'at': [300, 0]},"
                                 "{'spawn': 'crumb', 'at': [0, 300]}, {'begin': 'o'}");
    fight_fire(fight, SECOND);
    assert_true(fight->world->enemies == 1 && fight->world->fodder == 1);
    assert_true(fight->world->objectives[0].progress == 0 && fight->world->objectives[0].goal == 1);
    fight_fire(fight, 2 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
    assert_int_equal(fight_count(fight, "crumb"), 0);
}

TEST(an_objective_about_a_group_of_fodder_waits_for_it_and_ends_if_it_passes_by)
{
    static const char *const KINDS[] = {"clear", "destroy"};
    FOR_EACH (kind, KINDS, COUNT_OF(KINDS)) {
        char keys[200];
        FORMAT(keys, "'objectives': {'o': {'kind': '%s', 'text': 'Go', 'group': 'a'}},", *kind);
        SmallFight *fight =
            fight_of(keys, "{'spawn': 'crumb', 'group': 'a', 'at': [200, 0]}, {'begin': 'o'}");
        fight_run(fight, 20 * SECOND);
        assert_int_equal(fight->world->outcome, OUTCOME_FLYING);
        fight_fire(fight, SECOND);
        assert_int_equal(fight->world->outcome, OUTCOME_WON);

        fight = fight_of(keys, "{'spawn': 'crumb', 'group': 'a', 'move': 'march'}, {'begin': 'o'}");
        fight_run(fight, 20 * SECOND);
        assert_true(fight->world->outcome == OUTCOME_WON && fight->events[EVENT_DESTROYED] == 0);
    }
}

TEST(a_ship_of_a_missions_own_keeps_its_nature_when_the_game_has_fodder_of_that_name)
{
    SmallFight *fight =
        fight_with_ships("", "'pin': {'like': 'dummy'},", "{'spawn': 'pin', 'group': 'a', 'at': [200, 0]}");
    fight_store_and_resume(fight);
    fight_fire(fight, SECOND);
    assert_true(fight_harm(fight, "a") > 0 && fight->world->enemies == 1);
}

#define POP                                                                                                  \
    "'shots': {'pop': {'radius': 0, 'life': 0.1, 'blast': 90}}, 'patterns': {'pop': {'shot': 'pop', "        \
    "'speed': 0}},"
#define POPPER "'bag': {'like': 'crumb', 'backfire': 'pop'}, 'keg': {'like': 'bag', 'team': 'neutral'},"

TEST(a_backfire_runs_down_a_file_as_the_players_own_kills)
{
    SmallFight *fight =
        fight_with_ships(POP, POPPER,
                         "{'spawn': 'keg', 'at': [70, 0]}, {'spawn': 'bag', 'at': [70, 80]},"
                         "{'spawn': 'bag', 'at': [70, 160]}, {'spawn': 'bag', 'at': [70, 240]}");
    fight_fire(fight, SECOND);
    assert_int_equal(fight->world->gains.kills, 3);
    assert_int_equal(fight->events[EVENT_HURT], 0);

    fight = fight_with_ships(POP, POPPER, "{'spawn': 'bag', 'group': 'a', 'at': [70, 0]}, {'destroy': 'a'}");
    fight_run(fight, SECOND);
    assert_true(fight->events[EVENT_DESTROYED] == 1 && fight->events[EVENT_BLAST] == 0);
}

TEST(a_crowd_flies_in_from_out_of_sight_in_any_formation_from_any_side)
{
    static const char *const FORMATIONS[] = {"scatter", "line", "column", "ring"};
    FOR_EACH (formation, FORMATIONS, COUNT_OF(FORMATIONS))
        for (int from = 0; from < 360; from += 30) {
            char keys[100];
            SmallFight *fight =
                crowd("march", FORMAT(keys, "'count': 16, 'spacing': 160, 'formation': '%s', 'from': %d",
                                      *formation, from));
            Rect widest =
                rect_around(fight->world->view, vec(VIEW_HEIGHT * 21.0f / 9, VIEW_WIDTH * 3.0f / 4));
            FOR_EACH_SHIP (ship, fight->world)
                assert_false(ship->arriving || rect_contains(widest, ship->pos));
        }
}

TEST(a_crowd_that_is_placed_in_view_warps_in_like_any_other)
{
    SmallFight *fight = crowd("march", "'near': 'player', 'count': 2");
    FOR_EACH_SHIP (ship, fight->world)
        assert_int_equal(ship->arriving, ARRIVAL_TICKS);
}

/* How a ship turned, in radians, until it was gone. */
typedef struct Pass {
    float turned, leftmost, rightmost;
    int ticks_in_view;
} Pass;

static Pass watch_pass(SmallFight *fight)
{
    Pass pass = {0};
    const Ship *ship = fight_ship(fight, "a");
    float heading = vec_angle(ship->dash);
    for (int tick = 0; tick < 40 * SECOND && ship->serial; tick++, fight_run(fight, 1)) {
        if (tick == 0)
            continue;
        pass.turned += angle_wrap(vec_angle(ship->vel) - heading);
        heading = vec_angle(ship->vel);
        pass.leftmost = min_float(pass.leftmost, pass.turned);
        pass.rightmost = max_float(pass.rightmost, pass.turned);
        pass.ticks_in_view += in_view(fight, ship);
    }
    assert_true(!ship->serial && fight->events[EVENT_DESTROYED] == 0);
    assert_true(pass.ticks_in_view > SECOND);
    return pass;
}

TEST(march_goes_straight_stream_weaves_swoop_loops_once_and_each_is_then_gone)
{
    for (int from = 0; from < 360; from += 72) {
        char keys[40];
        FORMAT(keys, "'from': %d", from);
        Pass march = watch_pass(crowd("march", keys));
        assert_float_equal(march.rightmost - march.leftmost, 0, DEGREE);
        Pass stream = watch_pass(crowd("stream", keys));
        assert_true(stream.leftmost < -15 * DEGREE && stream.rightmost > 15 * DEGREE);
        assert_true(stream.rightmost - stream.leftmost < PI);
        assert_float_equal(fabsf(watch_pass(crowd("swoop", keys)).turned), TAU, 5 * DEGREE);
    }
}

TEST(a_ship_that_was_passing_by_stays_once_it_is_disabled)
{
    SmallFight *fight =
        fight_of("'objectives': {'o': {'kind': 'disable', 'text': 'Stop', 'group': 'a'}},",
                 "{'spawn': 'pea', 'group': 'a', 'move': 'march', 'at': [300, 0], 'angle': 0},"
                 "{'begin': 'o'}");
    fight_fire(fight, SECOND);
    assert_true(fight_ship(fight, "a")->disabled);
    fight->controls->move = vec(-1, 0);
    fight_run(fight, 5 * SECOND);
    assert_non_null(fight_ship(fight, "a"));
}

TEST(a_shoal_roams_the_view_together_and_keeps_off_the_player)
{
    SmallFight *fight = crowd("shoal", "'count': 12, 'spacing': 40");
    const Ship *first = fight_ship(fight, "a");
    fight_run(fight, 6 * SECOND);
    float flown = 0;
    for (int tick = 0; tick < 15 * SECOND; tick++, fight_run(fight, 1)) {
        Vec2 centre = {0};
        group_centre(fight->world, first->group, &centre);
        assert_true(rect_contains(world_view(fight->world), centre));
        flown += vec_distance(first->pos, first->was);
        float spread = 0;
        FOR_EACH_SHIP (ship, fight->world) {
            spread += vec_distance(ship->pos, centre) / fight->world->fodder;
            assert_false(vec_within(ship->pos, fight->player->pos, 30));
        }
        assert_in_range(spread, 0, 300);
    }
    assert_true(flown > VIEW_WIDTH);
}

TEST(a_ring_turns_round_the_player_and_closes_to_its_range)
{
    SmallFight *fight =
        crowd("encircle", "'count': 8, 'near': 'player', 'formation': 'ring', 'spacing': 320");
    const Ship *first = fight_ship(fight, "a");
    float turned = 0;
    for (int tick = 0; tick < 12 * SECOND; tick++, fight_run(fight, 1))
        turned += angle_wrap(vec_angle(first->pos) - vec_angle(first->was));
    assert_true(fabsf(turned) > PI);
    Vec2 centre = {0};
    group_centre(fight->world, first->group, &centre);
    assert_true(vec_within(centre, fight->player->pos, 10));
    FOR_EACH_SHIP (ship, fight->world)
        assert_float_equal(vec_distance(ship->pos, fight->player->pos), 150, 15);
}

TEST(a_ship_that_is_launched_to_encircle_stays_in_the_fight_far_from_the_arenas_middle)
{
    SmallFight *fight =
        fight_with_ships("'start': [2500, 0], 'patterns': {'hatch': {'launch': 'midge', 'speed': 0}},",
                         "'midge': {'like': 'crumb', 'contact': 0, 'move': 'encircle', 'range': 150},"
                         "'egg': {'like': 'dummy', 'death': 'hatch'},",
                         "{'spawn': 'egg', 'group': 'a', 'at': [2700, 0]}, {'destroy': 'a'}");
    assert_int_equal(fight_count(fight, "midge"), 1);
    for (int tick = 0; tick < 10 * SECOND; tick++, fight_run(fight, 1))
        FOR_EACH_SHIP (ship, fight->world)
            assert_true(in_view(fight, ship));
}

TEST(a_dodger_closes_in_and_skips_aside_from_a_gun)
{
    for (int firing = 0; firing < 2; firing++) {
        SmallFight *fight = crowd("dodge", "'at': [500, 0], 'instant': true");
        const Ship *ship = fight_ship(fight, "a");
        fight->controls->gun = firing;
        fight_run(fight, SECOND / 2);
        assert_true(ship->serial && ship->pos.x < 490);
        assert_int_equal(fabsf(ship->pos.y) > 50, firing);
    }
}

TEST(a_bouncer_stays_in_view_and_finds_its_way_back_to_it)
{
    SmallFight *fight = crowd("bounce", "'from': 40");
    const Ship *ship = fight_ship(fight, "a");
    fight_run(fight, 6 * SECOND);
    for (int tick = 0; tick < 20 * SECOND; tick++, fight_run(fight, 1))
        assert_true(in_view(fight, ship) && vec_length(ship->vel) > 0);

    /* It sets out beside the view, and parallel to its edge. */
    fight = crowd("bounce", "'at': [1000, 0], 'angle': 90");
    bool seen = false;
    for (int tick = 0; tick < 15 * SECOND; tick++, fight_run(fight, 1))
        seen |= in_view(fight, fight_ship(fight, "a"));
    assert_true(seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fodder_dies_of_any_hit_or_pounce_and_a_touch_earns_nothing),
        cmocka_unit_test(fodder_neither_holds_up_a_clearing_nor_counts_toward_it),
        cmocka_unit_test(an_objective_about_a_group_of_fodder_waits_for_it_and_ends_if_it_passes_by),
        cmocka_unit_test(a_ship_of_a_missions_own_keeps_its_nature_when_the_game_has_fodder_of_that_name),
        cmocka_unit_test(a_backfire_runs_down_a_file_as_the_players_own_kills),
        cmocka_unit_test(a_crowd_flies_in_from_out_of_sight_in_any_formation_from_any_side),
        cmocka_unit_test(a_crowd_that_is_placed_in_view_warps_in_like_any_other),
        cmocka_unit_test(march_goes_straight_stream_weaves_swoop_loops_once_and_each_is_then_gone),
        cmocka_unit_test(a_ship_that_was_passing_by_stays_once_it_is_disabled),
        cmocka_unit_test(a_shoal_roams_the_view_together_and_keeps_off_the_player),
        cmocka_unit_test(a_ring_turns_round_the_player_and_closes_to_its_range),
        cmocka_unit_test(a_ship_that_is_launched_to_encircle_stays_in_the_fight_far_from_the_arenas_middle),
        cmocka_unit_test(a_dodger_closes_in_and_skips_aside_from_a_gun),
        cmocka_unit_test(a_bouncer_stays_in_view_and_finds_its_way_back_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
