/* Missions that can never be won are reported, and their near relatives that can be won are not. */
#include "small_fight.h"

#include "content/check/check.h"

typedef struct Case {
    const char *objective; /* the keys of the objective "o", or NULL */
    const char *main, *other;
    const char *problem;
} Case;

#define MITE "{'spawn': 'mite', 'group': 'a'}"
#define PIN "{'spawn': 'pin', 'group': 'a'}"
#define FREIGHTER "{'spawn': 'freighter', 'group': 'a'}"
#define ROCKS(count)                                                                                         \
    "{'spawn': 'rock_shelter', 'group': 'r', 'at': [1400, 1400], 'spacing': 0, 'count': " #count "}"
#define CLEARED "{'until': {'cleared': 'a'}}"
#define BEGIN "{'begin': 'o'}"
#define START "{'start': 'other'}"
#define DESTROY "'kind': 'destroy', 'group': 'a'"
#define SURVIVE "'kind': 'survive', 'seconds': 1"

static const Case HOPELESS[] = {
    {NULL, CLEARED "," MITE, NULL, "scripts.main[0].until: waits for ever: no ship can have joined"},
    {NULL, CLEARED "," START, MITE, "scripts.main[0].until: waits for ever: no ship can have joined"},
    {NULL, "{'until': {'near': 'a'}}," MITE, NULL, "no ship can have joined"},
    {NULL, "{'until': {'hull': 'a', 'atMost': 50}}," MITE, NULL, "no ship can have joined"},
    {NULL, MITE ", {'until': {'destroyed': 'a', 'atLeast': 2}}," MITE, NULL,
     "main[1].until: waits for ever: too few"},
    {NULL, MITE ", {'until': {'cleared': 'a', 'atLeast': 2}}", NULL, "never more than 1"},
    {NULL, "{'until': {'count': 'kills'}}," MITE, NULL, "no ship can have been spawned"},
    {NULL, "{'until': {'count': 'wave'}}, {'escalate': 0.1}", NULL, "no \"escalate\""},
    {NULL, "{'until': {'count': 'hairballs'}}," MITE, NULL, "no ship can have been spawned"},
    {NULL, "{'until': {'count': 'chained'}}," MITE, NULL, "no ship can have been spawned"},
    {NULL, "{'until': {'count': 'belly'}}," MITE, NULL, "no ship can have been spawned"},
    {NULL, "{'until': {'count': 'multiplier', 'atLeast': 2}}," MITE, NULL, "no ship can have been spawned"},
    {NULL, MITE ", {'until': {'count': 'belly', 'atLeast': 101}}", NULL, "never has such a value"},
    {NULL, MITE ", {'until': {'count': 'multiplier', 'atLeast': 10}}", NULL, "never has such a value"},
    {NULL, MITE ", {'until': {'count': 'multiplier', 'atMost': 0}}", NULL, "never has such a value"},
    {NULL, MITE ", {'until': {'count': 'fodder'}}," PIN, NULL, "no fodder can have been spawned"},
    {NULL, PIN ", {'until': {'count': 'enemies'}}," MITE, NULL, "only fodder can have been spawned"},
    {SURVIVE, "{'until': {'done': 'o'}}," BEGIN, NULL, "that objective cannot have begun"},
    {NULL, "{'until': {'finished': 'other'}}," START, MITE, "that script cannot have ended"},
    {NULL, "{'until': {'reach': [1751, 0]}}", NULL, "that point is too far outside the arena"},
    {NULL, "{'arena': [900, 900], 'at': [0, 2000]}, {'until': {'reach': [4000, 0]}}", NULL,
     "outside the arena"},
    {"'kind': 'feat', 'done': {'reach': [0, 4000]}", BEGIN, NULL,
     "objectives.o.done: nothing can complete this"},
    {DESTROY, FREIGHTER "," BEGIN, NULL,
     "objectives.o.group: nothing can complete this: that group's ships are allies"},
    {DESTROY, BEGIN ", {'spawn': 'stud', 'team': 'ally', 'group': 'a'}, {'until': {'done': 'o'}}", NULL,
     "are allies"},
    {NULL, ROCKS(1) ", {'until': {'cleared': 'r'}}", NULL, "cannot be harmed, and never leave"},
    {NULL, ROCKS(200) "," ROCKS(56) "," MITE ", {'dismiss': 'r'}", NULL,
     "scripts.main[2].spawn: waits for ever"},
    {NULL, "{'pick': ['other']}," MITE, CLEARED, "scripts.other[0].until: waits for ever"},
    {NULL, "{'pick': ['other']}", "{'wait': 1}, {'repeat': 0}", "scripts.other[1].repeat: waits for ever"},
    {"'kind': 'clear', 'script': 'other'", BEGIN, CLEARED "," MITE,
     "objectives.o.script: nothing can complete"},
};

static const Case WINNABLE[] = {
    {NULL, MITE "," CLEARED},
    {NULL, "{'until': {'count': 'multiplier'}}"},
    {NULL, PIN ", {'until': {'count': 'fodder'}}, {'until': {'count': 'fodder', 'atMost': 0}}"},
    {NULL, "{'spawn': 'bobbin'}, {'until': {'count': 'fodder'}}"},
    {NULL, "{'hazard': 'asteroids', 'ship': 'pin', 'every': 1, 'velocity': [90, 0]}, {'until': {'count': "
           "'fodder'}}"},
    {NULL, "{'spawn': 'freighter', 'group': 'a', 'move': 'march'}," CLEARED},
    {DESTROY, PIN "," BEGIN},
    {NULL, START "," CLEARED, "{'wait': 1}," MITE},
    {NULL, "{'until': {'cleared': 'a'}, 'timeout': 1}," MITE},
    {NULL, "{'until': {'cleared': 'a'}, 'if': {'alive': 'a'}}," MITE},
    {NULL, "{'until': {'alive': 'a', 'atMost': 0}}," MITE},
    {NULL, START ", {'until': {'destroyed': 'a', 'atLeast': 2}}", MITE ", {'repeat': 2}"},
    {NULL, START "," CLEARED "," MITE, "{'stop': 'main'}"},
    {NULL, START, CLEARED "," MITE},
    {NULL, START ", {'pick': ['other']}, {'wait': 1}, {'stop': 'other'}", "{'wait': 9}, {'repeat': 0}"},
    {NULL, "{'arena': [900, 900], 'at': [4000, 0]}, {'until': {'reach': [4000, 0], 'atMost': 700}}"},
    {NULL, "{'until': {'reach': [4000, 0], 'atLeast': 9}}"},
    {DESTROY, FREIGHTER "," BEGIN ", {'dismiss': 'a'}"},
    {DESTROY, FREIGHTER "," BEGIN ", {'order': 'a', 'team': 'enemy'}"},
    {DESTROY, FREIGHTER "," BEGIN ", {'complete': 'o'}"},
    {DESTROY, BEGIN ", {'until': {'done': 'o'}}," FREIGHTER},
    {DESTROY,
     "{'spawn': 'freighter', 'group': 'a', 'at': [900, 0]}," BEGIN ", {'hazard': 'well', 'at': [900, 0]}"},
    {DESTROY, FREIGHTER ", {'begin': 'o', 'if': {'destroyed': 'a'}}"},
    {NULL, ROCKS(200) "," ROCKS(55) "," MITE},
    {NULL, START "," ROCKS(200) "," ROCKS(56) "," MITE, "{'wait': 1}, {'dismiss': 'r'}"},
};

static SmallFight *start(const Case *mission, Problems *problems)
{
    char objectives[300] = "", other[300] = "", text[1500];
    if (mission->objective)
        FORMAT(objectives, "'o': {'text': 'Do it', %s}", mission->objective);
    if (mission->other)
        FORMAT(other, "'other': [%s],", mission->other);
    Mission *checked =
        fight_compile(FORMAT(text, "{'name': 'Case', 'objectives': {%s}, 'scripts': {%s 'main': [%s]}}",
                             objectives, other, mission->main),
                      problems);
    assert_non_null(checked);
    mission_check(checked, problems);
    mission_free(checked);
    return fight_with_scripts(FORMAT(text, "'objectives': {%s},", objectives), other, mission->main);
}

TEST(a_mission_that_cannot_be_won_is_reported_but_still_flies)
{
    FOR_EACH (mission, HOPELESS, COUNT_OF(HOPELESS)) {
        Problems problems = {0};
        SmallFight *fight = start(mission, &problems);
        Error all = problems_join(&problems);
        assert_contains(all.text, mission->problem);
        fight_autopilot(fight, 20 * SECOND);
        assert_int_equal(fight->world->outcome, OUTCOME_FLYING);
    }
}

TEST(a_mission_that_can_be_won_passes)
{
    FOR_EACH (mission, WINNABLE, COUNT_OF(WINNABLE)) {
        Problems problems = {0};
        SmallFight *fight = start(mission, &problems);
        fight_autopilot(fight, 120 * SECOND);
        if (problems.count > 0 || fight->world->outcome != OUTCOME_WON)
            fail_msg("%s: %s", mission->main, problems.count ? problems.kept[0].text : "was not won");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_that_cannot_be_won_is_reported_but_still_flies),
        cmocka_unit_test(a_mission_that_can_be_won_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
