/* The markers lead to whatever is holding the mission up, and the autopilot goes there. */
#include "small_fight.h"

#define ROUTES                                                                                               \
    "'routes': {'short': {'points': [[300, 0]], 'stay': true},"                                              \
    "           'long': {'points': [[-2600, 0]], 'stay': true}},"
#define HOME "'home': {'kind': 'defend', 'text': 'Keep it', 'group': 'home'}"

enum { AMPLE = 60 * SECOND };

/* One ferry has arrived beside the player, and the other waits out of view. */
static SmallFight *split_convoy(void)
{
    SmallFight *fight =
        fight_of(ROUTES "'objectives': {'o': {'kind': 'escort', 'text': 'Both', 'group': 'a'}},",
                 "{'spawn': 'ferry', 'group': 'a', 'at': [150, 0], 'route': 'short'},"
                 "{'spawn': 'ferry', 'group': 'a', 'at': [-2200, 0], 'route': 'long'},"
                 "{'begin': 'o'}");
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight->world->objectives[0].progress, 1);
    assert_int_equal(fight->world->objectives[0].goal, 2);
    return fight;
}

static Markers markers_of(const SmallFight *fight)
{
    Markers markers;
    markers_find(&markers, fight->world, fight->mission);
    return markers;
}

TEST(an_escort_that_has_arrived_gives_up_its_marker_to_one_that_has_not)
{
    Markers markers = markers_of(split_convoy());
    assert_int_equal(markers.count, 1);
    assert_int_equal(markers.items[0].kind, MARKER_PROTECT);
    assert_float_equal(markers.items[0].pos.x, -2200, 1);
}

TEST(the_player_is_told_that_a_straggler_waits)
{
    assert_true(split_convoy()->world->objectives[0].away);
}

TEST(a_runaway_has_the_rest_of_its_route_to_go_and_one_on_a_loop_never_escapes)
{
    SmallFight *fight =
        fight_of("'routes': {'away': {'points': [[600, 0], [600, 900]]}, 'round': {'points': [[0, 900], [0, "
                 "300]], 'loop': true}},",
                 "{'spawn': 'hauler', 'group': 'a', 'at': [200, 0], 'route': 'away', 'instant': true},"
                 "{'spawn': 'hauler', 'group': 'b', 'at': [0, 300], 'route': 'round', 'instant': true}");
    fight_run(fight, 2);
    assert_float_equal(group_escape_distance(fight->world, fight->mission, fight_ship(fight, "a")->group),
                       400 + 900, 5);
    assert_true(isinf(group_escape_distance(fight->world, fight->mission, fight_ship(fight, "b")->group)));
}

TEST(escorts_that_have_yet_to_set_out_are_all_marked)
{
    SmallFight *fight =
        fight_of("'objectives': {'o': {'kind': 'escort', 'text': 'Both', 'group': 'a'}},",
                 "{'spawn': 'ferry', 'count': 2, 'group': 'a', 'at': [300, 0]}, {'begin': 'o'}");
    fight_run(fight, SECOND);
    assert_int_equal(markers_of(fight).count, 2);
}

TEST(the_autopilot_goes_back_for_a_straggler)
{
    SmallFight *fight = split_convoy();
    fight_autopilot(fight, AMPLE);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
    assert_int_equal(fight->world->objectives[0].progress, 2);
}

/* A beacon beside the player is to be kept until the win, which depends on something far away. */
static SmallFight *errand_from_home(const char *objective, const char *ship)
{
    char keys[600], script[600];
    return fight_of(FORMAT(keys, ROUTES "'objectives': {" HOME ", 'o': {'text': 'Go', %s}},", objective),
                    FORMAT(script,
                           "{'spawn': 'beacon', 'group': 'home', 'at': [150, 0]},"
                           "{'spawn': %s, 'group': 'a', 'at': [-2200, 0]}, {'begin': 'home'}, {'begin': 'o'}",
                           ship));
}

TEST(the_autopilot_leaves_a_quiet_ward_for_whatever_the_win_waits_on)
{
    static const struct {
        const char *objective, *ship;
    } ERRANDS[] = {
        {"'kind': 'escort', 'group': 'a'", "'ferry', 'route': 'long'"},
        {"'kind': 'defend', 'group': 'a', 'seconds': 5", "'beacon'"},
        {"'kind': 'destroy', 'group': 'a'", "'pea'"},
        {"'kind': 'rescue', 'group': 'a'", "'pod'"},
        {"'kind': 'hold', 'near': 'a', 'seconds': 2", "'beacon'"},
    };
    for (int i = 0; i < COUNT_OF(ERRANDS); i++) {
        SmallFight *fight = errand_from_home(ERRANDS[i].objective, ERRANDS[i].ship);
        fight_autopilot(fight, AMPLE);
        if (fight->world->outcome != OUTCOME_WON)
            fail_msg("%s was not won", ERRANDS[i].objective);
    }
}

TEST(the_autopilot_stays_by_a_ward_while_it_has_an_enemy_in_view)
{
    SmallFight *fight =
        fight_of(ROUTES "'objectives': {" HOME ", 'o': {'kind': 'hold', 'text': 'Go', 'at': [-2200, 0]}},",
                 "{'spawn': 'beacon', 'group': 'home', 'at': [150, 0]},"
                 "{'spawn': 'dummy', 'at': [300, 100]}, {'wait': 1}, {'begin': 'home'}, {'begin': 'o'}");
    fight_autopilot(fight, 15 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_FLYING);
    assert_true(vec_within(fight->player->pos, fight_ship(fight, "home")->pos, VIEW_HEIGHT / 2.0f));
}

TEST(the_autopilot_pounces_out_of_a_wedge_of_barriers)
{
    SmallFight *fight = fight_of(
        "'objectives': {'o': {'kind': 'destroy', 'text': 'Go', 'group': 'a'}},",
        "{'hazard': 'barrier', 'at': [-62, -900], 'span': [0, 1800]}, {'hazard': 'barrier', 'at': [68, -16], "
        "'span': [-260, 600]}, {'spawn': 'pea', 'group': 'a', 'at': [-192, 584]}, {'begin': 'o'}");
    fight_autopilot(fight, 15 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_escort_that_has_arrived_gives_up_its_marker_to_one_that_has_not),
        cmocka_unit_test(the_player_is_told_that_a_straggler_waits),
        cmocka_unit_test(a_runaway_has_the_rest_of_its_route_to_go_and_one_on_a_loop_never_escapes),
        cmocka_unit_test(escorts_that_have_yet_to_set_out_are_all_marked),
        cmocka_unit_test(the_autopilot_goes_back_for_a_straggler),
        cmocka_unit_test(the_autopilot_leaves_a_quiet_ward_for_whatever_the_win_waits_on),
        cmocka_unit_test(the_autopilot_pounces_out_of_a_wedge_of_barriers),
        cmocka_unit_test(the_autopilot_stays_by_a_ward_while_it_has_an_enemy_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
