/* An hour of game time on random input, random kits and every mission, with two players coming and going. */
#include "random_kits.h"
#include "small_fight.h"

#include "flight/snapshot.h"

enum { HOUR = 60 * 60 * SECOND, MOOD_TICKS = 20 };

static PlayerInput random_hands(Rng *rng, bool present)
{
    PlayerInput hands = {.present = present, .move = rng_vec(rng, 0, 1.2f)};
    hands.aim = rng_vec(rng, 0, 500);
    hands.aim_mode = (AimMode)rng_below(rng, 3);
    uint32_t buttons = rng_next(rng);
    hands.gun = buttons & 3;
    hands.secondary = buttons & 4;
    hands.pounce = buttons & 8;
    hands.cycle = buttons & 16;
    hands.hairball = buttons & 32;
    return hands;
}

/* A NaN or a value out of its range cannot be read back. */
static void expect_sound(const Flight *flight)
{
    cJSON *json = snapshot_write(flight);
    Error error;
    Flight *copy = snapshot_read(sandbox_content(), json, &error);
    if (!copy)
        fail_msg("%s, tick %d: %s", flight->mission->name, flight->world.tick, error.text);
    else
        assert_memory_equal(copy->world.groups, flight->world.groups, sizeof copy->world.groups);
    flight_free(copy);
    cJSON_Delete(json);
}

/* Random hands get nowhere, so the autopilot takes turns with them to reach the later beats. */
static void soak(const Mission *mission, Launch launch, int ticks, Rng *rng)
{
    Flight *flight = flight_start(mission, &launch);
    Autopilot pilot = autopilot_make(SKILL_EXPERT, 0, launch.seed);
    TickInput input = {0};
    bool piloted = false;
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % MOOD_TICKS == 0) {
            piloted = rng_chance(rng, 0.5f);
            bool together = input.players[1].present != rng_chance(rng, 0.03f);
            input.players[0] = random_hands(rng, true);
            input.players[1] = random_hands(rng, together);
        }
        if (piloted)
            input.players[0] = autopilot_fly(&pilot, &flight->world, flight->mission);
        if (flight_step(flight, &input, NULL) == FLIGHT_OVER)
            flight_retry(flight);
        if (tick % (20 * SECOND) == 0)
            expect_sound(flight);
    }
    expect_sound(flight);
    assert_true(flight->world.gains.catnip + flight->world.loot <= mission->loot);
    flight_free(flight);
}

TEST(an_hour_of_anything_ends_with_no_fault_and_no_nan)
{
    const Content *content = sandbox_content();
    Rng rng = {9};
    FOR_EACH (mission, content->missions, content->mission_count)
        soak(*mission, random_launch(*mission, &rng), HOUR / content->mission_count, &rng);
    soak(content->survival, random_launch(content->survival, &rng), 3 * 60 * SECOND, &rng);
}

TEST(full_builds_meet_crowds_with_no_fault_and_no_nan)
{
    const Mission *survival = sandbox_content()->survival;
    Rng rng = {3};
    for (int build = 0; build < 24; build++)
        soak(survival, full_launch(survival, &rng), 40 * SECOND, &rng);
}

/* Were a hit able to lead to another without end, the dummies would go on being harmed. */
TEST(what_a_full_build_sets_off_dies_down_and_pays_for_nothing_twice)
{
    Rng rng = {5};
    for (int build = 0; build < 60; build++) {
        SmallFight *fight =
            fight_after("{'spawn': 'dummy', 'count': 12, 'group': 'a', 'at': [260, 0], 'toughness': 100},"
                        "{'spawn': 'pea', 'count': 40, 'at': [260, 0], 'spacing': 40}");
        fight->world->kit = full_launch(fight->mission, &rng).kit;
        fight->controls->gun = fight->controls->secondary = true;
        fight_eat(fight, 20, NULL);
        fight_run(fight, 2 * SECOND);
        fight->controls->gun = fight->controls->secondary = false;
        fight->player->pos.x -= 400; /* touching them is no chain */
        fight_run(fight, 45 * SECOND);
        float harm = fight_harm(fight, "a");
        fight_run(fight, 5 * SECOND);
        if (harm == 0 || fight_harm(fight, "a") != harm)
            fail_msg("build %d did %g, and then %g", build, harm, fight_harm(fight, "a"));
        assert_true(fight->world->gains.catnip <= 40 * 3 + 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_anything_ends_with_no_fault_and_no_nan),
        cmocka_unit_test(full_builds_meet_crowds_with_no_fault_and_no_nan),
        cmocka_unit_test(what_a_full_build_sets_off_dies_down_and_pays_for_nothing_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
