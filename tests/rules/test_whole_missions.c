/* The campaign's own missions, flown to the end in the ways that --simulate does not try. */
#include "sandbox.h"

#include "campaign/boss_practice.h"
#include "content/commands.h"

enum { SEED = 3, MOST_RETRIES = 3, MOST_TICKS = 12 * 60 * TICKS_PER_SECOND, BOSSES = 10 };

/* For the caller to free. */
static Flight *win(const Mission *mission, int players)
{
    Launch launch = launch_for_practice(mission, NULL, DIFFICULTY_NORMAL, SEED);
    Flight *flight = flight_start(mission, &launch);
    const World *world = &flight->world;
    Autopilot pilots[MAX_PLAYERS] = {autopilot_make(SKILL_EXPERT, 0, SEED),
                                     autopilot_make(SKILL_EXPERT, 1, SEED)};
    while (world->outcome != OUTCOME_WON && world->costs.ticks < MOST_TICKS) {
        TickInput input = {0};
        for (int number = 0; number < players; number++)
            input.players[number] = autopilot_fly(&pilots[number], world, flight->mission);
        if (flight_step(flight, &input, NULL) != FLIGHT_OVER)
            continue;
        if (world->costs.retries == MOST_RETRIES)
            fail_msg("%s: %s", mission->name, flight_loss_reason(flight));
        flight_retry(flight);
    }
    if (world->outcome != OUTCOME_WON)
        fail_msg("%s never ends with %d flying", mission->name, players);
    assert_int_equal(world->players[1].present, players == MAX_PLAYERS);
    return flight;
}

static bool has_destroyed(const Flight *flight, const ShipDef *boss)
{
    FOR_EACH (sighting, flight->world.gains.sightings, flight->world.gains.sighting_count)
        if (strcmp(flight->mission->catalog.ships[sighting->ship]->name, boss->name) == 0)
            return sighting->kills > 0;
    return false;
}

static void practise(const Mission *mission, const ShipDef *boss)
{
    Error error;
    Mission *practice = boss_practice_make(mission, boss, &error);
    if (!practice) {
        fail_msg("%s", error.text);
        return;
    }
    Flight *flight = win(practice, 1);
    assert_true(has_destroyed(flight, boss));
    flight_free(flight);
    mission_free(practice);
}

TEST(two_players_win_every_mission_and_each_boss_that_they_beat_can_be_practised)
{
    const Content *content = sandbox_content();
    int bosses = 0;
    FOR_EACH (mission, content->missions, content->mission_count) {
        Flight *flight = win(*mission, MAX_PLAYERS);
        const ShipDef *boss = mission_boss(*mission);
        assert_true(!boss || has_destroyed(flight, boss));
        if (boss)
            practise(*mission, boss);
        bosses += boss != NULL;
        flight_free(flight);
    }
    assert_int_equal(bosses, BOSSES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_win_every_mission_and_each_boss_that_they_beat_can_be_practised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
