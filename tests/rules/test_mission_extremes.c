/* Whatever numbers a mission holds, it is refused, or it flies and can be stored. */
#include <stdlib.h>

#include "small_fight.h"

#include "fuzz/exercise.h"
#include "fuzz/mutate.h"

TEST(a_mutated_mission_is_refused_or_flies)
{
    enum { ROUNDS = 150 };
    Error error;
    cJSON *original = json_load(FIXTURE("missions/crowded.json"), &error);
    assert_non_null(original);
    Rng rng = {17};
    int flown = 0;
    for (int round = 0; round < ROUNDS; round++) {
        cJSON *json = cJSON_Duplicate(original, true);
        for (int changes = round == 0 ? 0 : 1 + rng_below(&rng, 2); changes > 0; changes--)
            mutate_tree(json, &rng);
        char *text = cJSON_PrintUnformatted(json);
        flown += exercise_mission(sandbox_content(), text, strlen(text), 2 * SECOND);
        assert_true(flown > 0);
        free(text);
        cJSON_Delete(json);
    }
    assert_in_range(flown, ROUNDS / 10, ROUNDS - 1);
    cJSON_Delete(original);
}

TEST(patterns_at_the_ends_of_their_ranges_fire_shots_that_can_be_stored)
{
    static const char *const PATTERNS[] = {
        ("'speed': 5000, 'speedStep': 200, 'speedJitter': 1000, 'layers': 6, 'layerStep': 200, 'petals': 1, "
         "'bulge': 2"),
        "'speed': 0, 'speedStep': -200, 'layers': 6, 'layerStep': -200, 'petals': 24, 'bulge': -0.9",
        "'count': 3, 'hole': 36, 'holeDrift': 36, 'spread': 360",
        "'count': 3, 'hole': 3, 'holeDrift': 36",
        "'count': 72, 'hole': 36, 'holeDrift': 36, 'width': 2000, 'radius': 500, 'arms': 5",
        "'arms': 12, 'mirrored': true, 'turn': 720, 'sway': -180, 'swayBursts': 2, 'speed': 0",
    };
    FOR_EACH (pattern, PATTERNS, COUNT_OF(PATTERNS)) {
        char keys[400];
        FORMAT(
            keys,
            "'shots': {'s': {'life': 0.2, 'weave': 90, 'accel': -1, 'leastSpeed': 5000}},"
            "'patterns': {'p': {'shot': 's', 'aim': 'fixed', 'bursts': 100, 'gap': 0.02, 'every': 60, %s}},",
            *pattern);
        SmallFight *fight = fight_with_ships(keys, "'gun': {'like': 'dummy', 'guns': [{'pattern': 'p'}]},",
                                             "{'spawn': 'gun', 'group': 'a', 'at': [-500, 200]}");
        fight->world->difficulty = DIFFICULTY_BRUTAL;
        fight->input.damage_relief = 100;
        for (int tick = 0; tick < 4 * SECOND; tick++) {
            fight_run(fight, 1);
            if (fight->events[EVENT_FIRE] % 20 == 19)
                fight_store_and_resume(fight);
        }
        assert_true(fight->events[EVENT_FIRE] >= 100);
    }
}

TEST(crowds_at_the_ends_of_their_ranges_fly_and_can_be_stored)
{
    static const char *const SHIPS[] = {"'speed': 0, 'range': 0, 'agility': 0, 'radius': 4",
                                        "'speed': 1000, 'range': 1000, 'agility': 10000, 'radius': 500"};
    static const char *const SPAWNS[] = {"'count': 200, 'formation': 'column', 'spacing': 5000, 'from': 0",
                                         "'count': 3, 'formation': 'ring', 'spacing': 0, 'near': 'player'"};
    for (int move = MOVE_STREAM; move < MOVE_COUNT; move++)
        for (int i = 0; i < 4; i++) {
            char ships[200], commands[300];
            SmallFight *fight = fight_with_ships(
                "'widestView': 1.6,",
                FORMAT(ships, "'midge': {'like': 'crumb', 'contact': 0, 'move': '%s', %s},", MOVE_NAMES[move],
                       SHIPS[i / 2]),
                FORMAT(commands,
                       "{'camera': 0, 'view': 0.75}, {'escalate': 1}, {'spawn': 'midge', 'pace': 10, %s}",
                       SPAWNS[i % 2]));
            assert_true(fight->world->fodder > 0);
            fight_run(fight, SECOND / 2);
            fight_store_and_resume(fight);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mutated_mission_is_refused_or_flies),
        cmocka_unit_test(patterns_at_the_ends_of_their_ranges_fire_shots_that_can_be_stored),
        cmocka_unit_test(crowds_at_the_ends_of_their_ranges_fly_and_can_be_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
