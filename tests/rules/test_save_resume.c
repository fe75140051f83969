/* Resuming a stored flight is the same as never having stopped. */
#include <stdlib.h>

#include "sandbox.h"

enum { TICKS_AFTER = 600 };

#define CLEAR_PAST(array, count)                                                                             \
    memset((array) + (count), 0, sizeof(array) - (size_t)(count) * sizeof(array)[0])

/* What lies past the end of a pool is not part of the world. */
static World *tidied(const World *world)
{
    World *copy = memcpy(allocate(1, sizeof *copy), world, sizeof *copy);
    CLEAR_PAST(copy->shots, copy->shot_count);
    CLEAR_PAST(copy->ships, copy->ship_count);
    CLEAR_PAST(copy->beams, copy->beam_count);
    CLEAR_PAST(copy->pickups, copy->pickup_count);
    CLEAR_PAST(copy->hazards, copy->hazard_count);
    CLEAR_PAST(copy->offer, copy->offer_count);
    CLEAR_PAST(copy->radio, copy->radio_count);
    CLEAR_PAST(copy->gains.sightings, copy->gains.sighting_count);
    CLEAR_PAST(copy->kit.modules, copy->kit.module_count);
    FOR_EACH (ship, copy->ships, copy->ship_count)
        if (!ship->serial)
            memset(ship, 0, sizeof *ship);
    return copy;
}

/* By bytes, so that a member which the snapshot's tables leave out is caught too. */
static void expect_same(const World *kept, const World *resumed, const char *mission)
{
    unsigned char *a = (unsigned char *)tidied(kept), *b = (unsigned char *)tidied(resumed);
    size_t at = 0;
    if (memcmp(a, b, sizeof(World)) != 0) {
        while (a[at] == b[at])
            at++;
        fail_msg("%s, tick %d: the worlds differ at byte %zu", mission, kept->tick, at);
    }
    free(a);
    free(b);
}

static Flight *store_and_resume(const Flight *flight)
{
    Campaign campaign = campaign_make(flight->mission->content, DIFFICULTY_NORMAL, 0);
    return save_and_read_back(&campaign, flight, NULL).flight;
}

static void step(Flight *flight, const TickInput *input)
{
    if (flight_step(flight, input, NULL) == FLIGHT_OVER && flight->world.outcome == OUTCOME_LOST)
        flight_retry(flight);
}

/* `resumed` may be NULL. */
static void fly(Flight *kept, Flight *resumed, Autopilot *pilots, int pilot_count, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        TickInput input = {0};
        for (int i = 0; i < pilot_count; i++) {
            input.players[i] = autopilot_fly(&pilots[i], &kept->world, kept->mission);
            input.players[i].present = true;
        }
        step(kept, &input);
        if (resumed)
            step(resumed, &input);
    }
}

/* Over the campaign, every weapon and module gets a turn. */
static void vary_kit(Kit *kit, int variety)
{
    enum { TURNS = 7 };
    const Content *content = sandbox_content();
    for (int item = variety % TURNS; item < content->item_count; item += TURNS)
        kit_fit(kit, content->items, item);
}

static void try_mission(const Mission *mission, int variety)
{
    static const int GAPS[] = {97, 1000, 1900};
    Launch launch =
        launch_for_practice(mission, NULL, (Difficulty)(variety % DIFFICULTY_COUNT), (uint32_t)variety);
    vary_kit(&launch.kit, variety);
    Flight *kept = flight_start(mission, &launch);
    Autopilot pilots[] = {autopilot_make(SKILL_AVERAGE, 0, 1), autopilot_make(SKILL_NOVICE, 1, 2)};
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        int pilot_count = (variety + i) % 3 == 0 ? 2 : 1;
        fly(kept, NULL, pilots, pilot_count, GAPS[i]);
        Flight *resumed = store_and_resume(kept);
        expect_same(&kept->world, &resumed->world, mission->name);
        flight_forget_past(kept);
        fly(kept, resumed, pilots, pilot_count, TICKS_AFTER);
        expect_same(&kept->world, &resumed->world, mission->name);
        expect_same(&kept->checkpoint, &resumed->checkpoint, mission->name);
        flight_free(resumed);
    }
    flight_free(kept);
}

TEST(every_mission_resumes_exactly)
{
    const Content *content = sandbox_content();
    for (int planet = 0; planet < content->mission_count; planet++)
        try_mission(content->missions[planet], planet);
    try_mission(content->survival, DIFFICULTY_HARD);
}

TEST(closing_in_flight_resumes_on_the_same_tick)
{
    Game *game = sandbox_open();
    game_new(game, 2, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    Autopilot pilot = autopilot_make(SKILL_AVERAGE, 0, 1);
    sandbox_fly(game->flight, &pilot, 777);
    World *before = tidied(&game->flight->world);
    game = sandbox_reopen(game);
    assert_string_equal(sandbox_slot(game, 2)->latest.mission, "Radish");
    assert_int_equal(sandbox_slot(game, 2)->latest.tick, before->tick);
    sandbox_load(game, 2);
    expect_same(before, &game->flight->world, "Radish");
    free(before);
    sandbox_close(game);
}

TEST(a_stored_flight_outlives_its_mission_file)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    Autopilot pilot = autopilot_make(SKILL_EXPERT, 0, 1);
    sandbox_fly(game->flight, &pilot, 900);
    Path folder = game->folder;
    assert_true(game_close(game));

    game =
        sandbox_open_updated(folder, "{\"name\": \"Radish\", \"scripts\": {\"main\": [{\"lose\": \"No\"}]}}");
    sandbox_load(game, 1);
    sandbox_fly(game->flight, &pilot, 10 * 60 * TICKS_PER_SECOND);
    assert_true(game_finish(game)->first_win);
    sandbox_close(game);
}

TEST(closing_on_the_defeat_screen_resumes_at_that_choice)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    sandbox_end(game->flight, OUTCOME_LOST);
    game = sandbox_reopen(game);
    sandbox_load(game, 1);
    assert_int_equal(game_step(game, &(TickInput){0}, NULL), FLIGHT_OVER);
    game_retry(game, game->flight->world.difficulty);
    assert_int_equal(game_step(game, &(TickInput){0}, NULL), FLIGHT_FLEW);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mission_resumes_exactly),
        cmocka_unit_test(closing_in_flight_resumes_on_the_same_tick),
        cmocka_unit_test(a_stored_flight_outlives_its_mission_file),
        cmocka_unit_test(closing_on_the_defeat_screen_resumes_at_that_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
