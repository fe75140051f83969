/* Each kind of objective: that the autopilot can do it, that doing nothing does not, and how it fails. Then
 * the script commands, and what --check finds. */
#include "small_fight.h"

#include "content/check/check.h"

#define ROUTE "'routes': {'r': {'points': [[700, 0], [700, 600], [1900, 600]]}},"

typedef struct Case {
    const char *objective, *setup;
    MarkerKind marker;
    int goal;
} Case;

static SmallFight *attempt(const char *objective, const char *setup)
{
    char keys[600], script[900];
    return fight_of(FORMAT(keys, ROUTE "'objectives': {'o': {'text': 'Do it', %s}},", objective),
                    FORMAT(script, "%s%s {'begin': 'o'}", setup, setup[0] ? "," : ""));
}

static const Case CASES[] = {
    {"'kind': 'clear'", "{'spawn': 'pea', 'count': 3, 'at': [900, 0]}", MARKER_ATTACK, 3},
    {"'kind': 'destroy', 'group': 'a', 'count': 2",
     "{'spawn': 'stud', 'count': 3, 'group': 'a', 'at': [900, 0]}", MARKER_ATTACK, 2},
    {"'kind': 'collect', 'group': 'g'",
     "{'spawn': 'crate', 'count': 2, 'carry': 'cargo', 'cargo': 'g', 'at': [900, 0]}", MARKER_ATTACK, 2},
    {"'kind': 'rescue', 'group': 'a', 'seconds': 1",
     "{'spawn': 'pod', 'count': 3, 'group': 'a', 'at': [900, 0], 'spacing': 300}", MARKER_FETCH, 3},
    {"'kind': 'escort', 'group': 'a'", "{'spawn': 'ferry', 'group': 'a', 'at': [300, 0], 'route': 'r'}",
     MARKER_PROTECT, 1},
    {"'kind': 'defend', 'group': 'a', 'seconds': 5", "{'spawn': 'beacon', 'group': 'a', 'at': [1500, 0]}",
     MARKER_PROTECT, 5},
    {"'kind': 'race', 'route': 'r', 'limit': 3, 'bonus': 4", "", MARKER_GATE, 3},
    {"'kind': 'chase', 'group': 'a'",
     "{'spawn': 'courier', 'group': 'a', 'at': [300, 0], 'route': 'r', 'pace': 0.6}", MARKER_ATTACK, 1},
    {"'kind': 'disable', 'group': 'a'", "{'spawn': 'hauler', 'group': 'a', 'at': [300, 0], 'route': 'r'}",
     MARKER_ATTACK, 1},
    {"'kind': 'hold', 'at': [900, 0], 'seconds': 4", "", MARKER_ZONE, 4},
    {"'kind': 'tow', 'group': 'a', 'at': [-900, 0]",
     "{'spawn': 'bomb', 'count': 2, 'group': 'a', 'at': [600, 0]}", MARKER_FETCH, 2},
};

TEST(each_kind_has_a_counter_and_a_marker_and_needs_a_pilot)
{
    FOR_EACH (test, CASES, COUNT_OF(CASES)) {
        SmallFight *fight = attempt(test->objective, test->setup);
        fight_run(fight, 1);
        Markers markers;
        markers_find(&markers, fight->world, fight->mission);
        assert_true(markers.count > 0);
        assert_int_equal(markers.items[0].kind, test->marker);
        assert_int_equal(fight->world->objectives[0].goal, test->goal);
        fight_run(fight, 60 * SECOND);
        if (fight->world->outcome == OUTCOME_WON)
            fail_msg("%s was won by doing nothing", test->objective);

        fight = attempt(test->objective, test->setup);
        fight_autopilot(fight, 60 * SECOND);
        if (fight->world->outcome != OUTCOME_WON)
            fail_msg("%s was not won", test->objective);
        assert_int_equal(fight->world->objectives[0].progress, test->goal);
    }
}

static Outcome outcome_of(const char *objective, const char *setup)
{
    SmallFight *fight = attempt(objective, setup);
    fight_run(fight, 60 * SECOND);
    return fight->world->outcome;
}

TEST(survive_and_feat)
{
    assert_int_equal(outcome_of("'kind': 'survive', 'seconds': 59", ""), OUTCOME_WON);
    assert_int_equal(outcome_of("'kind': 'survive', 'seconds': 61", ""), OUTCOME_FLYING);
    SmallFight *fight = attempt("'kind': 'feat', 'done': {'count': 'pounces', 'atLeast': 3}", "");
    fight_autopilot(fight, 10 * SECOND);
    assert_int_equal(fight->world->objectives[0].status, STATUS_DONE);
    assert_int_equal(outcome_of("'kind': 'survive', 'seconds': 59, 'fail': {'count': 'damage'}",
                                "{'spawn': 'stud', 'at': [200, 0]}"),
                     OUTCOME_LOST);
}

TEST(a_decoy_is_marked_but_never_rescued)
{
    SmallFight *fight =
        fight_of("'objectives': {'o': {'text': 'Do it', 'kind': 'rescue', 'group': 'a', 'count': 1}},",
                 "{'spawn': 'fake', 'group': 'a', 'near': 'player'}, {'begin': 'o'}");
    fight_autopilot(fight, 3 * SECOND);
    Markers markers;
    markers_find(&markers, fight->world, fight->mission);
    assert_int_equal(markers.count, 1);
    assert_int_equal(fight->world->objectives[0].progress, 0);
}

#define DOOMED(ship) "{'spawn': '" ship "', 'group': 'a', 'at': [900, 0], 'route': 'r'}, {'destroy': 'a'}"
#define RUNAWAY(more) "{'spawn': 'courier', 'group': 'a', 'at': [300, 0], 'route': 'r'" more "}"

TEST(each_failure_rule)
{
    assert_int_equal(outcome_of("'kind': 'rescue', 'group': 'a'", DOOMED("pod")), OUTCOME_LOST);
    assert_int_equal(outcome_of("'kind': 'escort', 'group': 'a'", DOOMED("ferry")), OUTCOME_LOST);
    assert_int_equal(outcome_of("'kind': 'defend', 'group': 'a', 'seconds': 9", DOOMED("beacon")),
                     OUTCOME_LOST);
    assert_int_equal(outcome_of("'kind': 'tow', 'group': 'a', 'at': [0, 0]", DOOMED("kit_a")), OUTCOME_LOST);
    assert_int_equal(outcome_of("'kind': 'chase', 'group': 'a'", RUNAWAY("")), OUTCOME_LOST);
    assert_int_equal(outcome_of("'kind': 'disable', 'group': 'a'", RUNAWAY("")), OUTCOME_LOST);
    assert_int_equal(
        outcome_of("'kind': 'collect', 'group': 'g'", RUNAWAY(", 'carry': 'cargo', 'cargo': 'g'")),
        OUTCOME_LOST);
    SmallFight *fight = attempt("'kind': 'race', 'route': 'r', 'limit': 3", "");
    fight_run(fight, 4 * SECOND);
    assert_contains(flight_loss_reason(fight->flight), "Time ran out");
}

TEST(a_target_that_dies_early_leaves_or_never_comes_leaves_nothing_hanging)
{
    assert_int_equal(outcome_of("'kind': 'destroy', 'group': 'a'", DOOMED("stud")), OUTCOME_WON);
    assert_int_equal(outcome_of("'kind': 'destroy', 'group': 'a', 'count': 5", DOOMED("stud")), OUTCOME_WON);
    assert_int_equal(outcome_of("'kind': 'destroy', 'group': 'a'", RUNAWAY("")), OUTCOME_WON);
    static const char *const KINDS[] = {"clear",  "destroy", "collect", "rescue",
                                        "escort", "chase",   "disable", "tow"};
    FOR_EACH (kind, KINDS, COUNT_OF(KINDS)) {
        char objective[100];
        assert_int_not_equal(
            outcome_of(FORMAT(objective, "'kind': '%s', 'group': 'nobody', 'at': [0, 0]", *kind), ""),
            OUTCOME_FLYING);
    }
}

TEST(an_optional_objective_only_decides_a_medal)
{
    SmallFight *fight =
        attempt("'kind': 'destroy', 'group': 'a', 'optional': true", "{'spawn': 'dummy', 'group': 'a'}");
    assert_int_equal(flight_medals(fight->flight), MEDAL_UNSCATHED | MEDAL_PAR);
    fight = attempt("'kind': 'feat', 'optional': true, 'fail': {'count': 'damage'}", "");
    assert_int_equal(flight_medals(fight->flight), MEDAL_BONUS | MEDAL_UNSCATHED | MEDAL_PAR);
}

TEST(scripts_branch_repeat_pick_and_stop)
{
    SmallFight *fight = fight_with_scripts(
        "",
        "'thrice': [{'spawn': 'pea'}, {'repeat': 3}], 'barred': [{'spawn': 'stud', 'if': {'count': 'wave'}}],"
        "'ticking': [{'wait': 1}, {'spawn': 'dummy'}, {'repeat': 0}],",
        "{'pick': ['barred', 'thrice']}, {'start': 'ticking'}, {'until': {'count': 'kills'}, 'timeout': "
        "2.5}, {'stop': 'ticking'},"
        "{'lose': 'No.', 'if': {'count': 'kills'}}, {'wait': 5}, {'lose': 'Late.'}");
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight_count(fight, "pea"), 3);
    assert_int_equal(fight_count(fight, "dummy"), 2);
    assert_int_equal(fight_count(fight, "stud"), 0);
    assert_string_equal(flight_loss_reason(fight->flight), "Late.");
}

TEST(a_script_that_spawns_without_end_only_fills_the_pool)
{
    SmallFight *fight = fight_with_scripts(
        "", "'spin': [{'repeat': 0}], 'self': [{'start': 'self'}, {'pick': ['self']}, {'repeat': 0}],",
        "{'start': 'spin'}, {'start': 'self'}, {'spawn': 'dummy', 'count': 200}, {'repeat': 0}");
    fight_run(fight, SECOND);
    assert_int_equal(fight_count(fight, "dummy"), MAX_SHIPS);
}

TEST(the_arena_moves_and_pushes_the_player)
{
    SmallFight *fight = fight_after("{'arena': [400, 400], 'at': [1000, 0], 'seconds': 2}");
    fight_run(fight, 2 * SECOND);
    assert_float_equal(fight->player->pos.x, 800, 1);
}

TEST(an_offer_waits_and_gives_one_of_three)
{
    SmallFight *fight = fight_of("", "{'offer': 3}");
    Kit before = fight->world->kit;
    fight_run(fight, 30 * SECOND);
    assert_true(fight->world->offer_count == 3 && fight->world->tick == 1);
    fight_autopilot(fight, 10 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
    assert_int_equal(fight->events[EVENT_CHOICE], 1);
    assert_memory_not_equal(&before, &fight->world->kit, sizeof before);
}

TEST(radio_lines_queue_and_the_log_keeps_the_latest)
{
    SmallFight *fight = fight_with_scripts("", "'chat': [{'say': 'Hm.', 'who': 'pip'}, {'repeat': 100}],",
                                           "{'pick': ['chat']}, {'until': {'count': 'radio', 'atMost': 0}}");
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_FLYING);
    fight_run(fight, 90 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
    assert_int_equal(fight->world->radio_count, MAX_RADIO);
}

/* "" if there is none. */
static const char *first_problem(const char *text)
{
    static Problems problems;
    problems.count = 0;
    Mission *mission = fight_compile(text, &problems);
    if (mission)
        mission_check(mission, &problems);
    mission_free(mission);
    return problems.count > 0 ? problems.kept[0].text : "";
}

static void expect_problem(const char *keys, const char *script, const char *part)
{
    char text[1200];
    assert_contains(
        first_problem(FORMAT(text, "{'name': 'Bad', %s 'scripts': {'main': [%s]}}", keys, script)), part);
}

TEST(mistakes_get_their_key_path_and_the_nearest_name)
{
    expect_problem("", "{'spwan': 'mite'}",
                   "scripts.main[0]: there is no keyword \"spwan\"; the nearest is \"spawn\"");
    expect_problem("", "{'wait': 1}, {'spawn': 'mitte'}",
                   "scripts.main[1].spawn: there is no ship \"mitte\"; the nearest is \"mite\"");
    expect_problem("", "{'spawn': 'mite', 'cuont': 2}", "the nearest is \"count\"");
    expect_problem("", "{'say': 'Hi', 'who': 'bisquit'}", "the nearest is \"biscuit\"");
    expect_problem("", "{'spawn': 'mite', 'group': 'swarm'}, {'until': {'cleared': 'swram'}}",
                   "the nearest is \"swarm\"");
    expect_problem("", "{'prompt': 'Hold {fire}'}", "there is no control \"{fire}\"");
    expect_problem("'planet': '../../etc/passwd',", "", "planet: there is no picture");
    expect_problem("'shots': {'x': {'art': 'shots/star'}},", "", "the nearest is \"fx/shot_star\"");
    expect_problem("'ships': {'x': {'like': 'mitte'}},", "", "ships.x.like");
}

TEST(check_finds_what_would_break_in_play)
{
    const char *rescue = "'objectives': {'o': {'kind': 'rescue', 'text': 'Go', 'group': 'a', 'count': 3}},";
    expect_problem(rescue, "{'spawn': 'pod', 'group': 'a', 'count': 2}, {'begin': 'o'}",
                   "nothing can complete this");
    expect_problem(rescue, "{'spawn': 'pod', 'group': 'a', 'count': 3}", "no script begins");
    expect_problem("'objectives': {'o': {'kind': 'escort', 'text': 'Go', 'group': 'a'}},",
                   "{'spawn': 'ferry', 'group': 'a'}, {'begin': 'o'}", "never given a route");
    expect_problem("'objectives': {'o': {'kind': 'race', 'text': 'Go'}},", "",
                   "objectives.o.route: is missing");
    expect_problem("'routes': {'r': {'points': [[0, 0]], 'loop': true}}, 'objectives': {'o': {'kind': "
                   "'escort', 'text': 'Go', 'group': 'a'}},",
                   "{'spawn': 'ferry', 'group': 'a', 'route': 'r'}, {'begin': 'o'}", "a route that ends");
    expect_problem(ROUTE "'objectives': {'o': {'kind': 'race', 'text': 'Go', 'route': 'r'}},",
                   "{'begin': 'o'}", "the gate at [1900, 600] is outside the arena");
    expect_problem("'objectives': {'o': {'kind': 'feat', 'text': 'Go'}},",
                   "{'begin': 'o'}, {'until': {'done': 'o'}}", "main[1].until: waits for ever");
    expect_problem("'objectives': {'o': {'kind': 'clear', 'text': 'Go', 'optional': true}},",
                   "{'begin': 'o'}, {'until': {'done': 'o'}}", "main[1].until: needs a timeout");
    expect_problem("", "{'wait': 1}, {'repeat': 0}", "cannot be won");
    expect_problem("'title': 'A title that is very much too long for the box that it goes in',", "",
                   "title: is too long");
    expect_problem("", "{'say': '\xe0\xb8\xa1', 'who': 'pip'}", "no character U+0E21");
}

TEST(check_counts_on_a_script_that_is_picked_from_a_loop)
{
    assert_string_equal(
        first_problem(
            "{'name': 'Good', 'objectives': {'o': {'kind': 'chase', 'text': 'Go', 'group': 'a', 'count': 4}},"
            "'scripts': {'one': [{'spawn': 'mite', 'group': 'a'}], 'main': [{'begin': 'o'}, {'pick': "
            "['one']}, {'repeat': 4}]}}"),
        "");
}

#define WITH_BOSS(name, script)                                                                              \
    "{'name': '" name "', 'ships': {'big': {'like': 'mite', 'traits': ['boss']}}, 'scripts': {'" script      \
    "': [{'spawn': 'big'}], 'main': [{'pick': ['" script "']}]}}"

TEST(only_a_planets_boss_needs_a_script_for_practice)
{
    assert_contains(first_problem(WITH_BOSS("Radish", "duel")), "scripts.boss: is missing");
    assert_string_equal(first_problem(WITH_BOSS("Radish", "boss")), "");
    assert_string_equal(first_problem(WITH_BOSS("Survival", "duel")), "");
}

TEST(a_mission_may_replace_one_of_the_games_ships)
{
    Problems problems = {0};
    Mission *mission = fight_compile("{'name': 'Own', 'ships': {'mite': {'like': 'mite', 'hull': 9}}, "
                                     "'scripts': {'main': [{'spawn': 'MITE'}]}}",
                                     &problems);
    assert_non_null(mission);
    const ShipDef *mite = mission->catalog.ships[mission->scripts[0].commands[0].subject];
    assert_float_equal(mite->hull, 9, 0);
    assert_int_equal(mite->first.move, MOVE_CHASE);
    mission_free(mission);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_a_counter_and_a_marker_and_needs_a_pilot),
        cmocka_unit_test(survive_and_feat),
        cmocka_unit_test(a_decoy_is_marked_but_never_rescued),
        cmocka_unit_test(each_failure_rule),
        cmocka_unit_test(a_target_that_dies_early_leaves_or_never_comes_leaves_nothing_hanging),
        cmocka_unit_test(an_optional_objective_only_decides_a_medal),
        cmocka_unit_test(scripts_branch_repeat_pick_and_stop),
        cmocka_unit_test(a_script_that_spawns_without_end_only_fills_the_pool),
        cmocka_unit_test(the_arena_moves_and_pushes_the_player),
        cmocka_unit_test(an_offer_waits_and_gives_one_of_three),
        cmocka_unit_test(radio_lines_queue_and_the_log_keeps_the_latest),
        cmocka_unit_test(mistakes_get_their_key_path_and_the_nearest_name),
        cmocka_unit_test(check_finds_what_would_break_in_play),
        cmocka_unit_test(check_counts_on_a_script_that_is_picked_from_a_loop),
        cmocka_unit_test(only_a_planets_boss_needs_a_script_for_practice),
        cmocka_unit_test(a_mission_may_replace_one_of_the_games_ships),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
