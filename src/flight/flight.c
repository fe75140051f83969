#include "flight/flight.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/translate.h"
#include "sim/query.h"

enum { RETURN_SHIELD = 2 * TICKS_PER_SECOND, RETRY_LIVES = 2 };

const char *const MEDAL_NAMES[] = {"bonus", "unscathed", "par", NULL};

Flight *flight_start(const Mission *mission, const Launch *launch)
{
    Flight *flight = allocate(1, sizeof *flight);
    Problems problems = {0};
    flight->mission = mission_parse(mission->content, mission->source, strlen(mission->source), &problems);
    assert(flight->mission);
    world_start(&flight->world, flight->mission, launch);
    world_copy(&flight->checkpoint, &flight->world);
    flight_forget_past(flight);
    return flight;
}

void flight_free(Flight *flight)
{
    if (flight)
        mission_free(flight->mission);
    free(flight);
}

static World *keyframe(Flight *flight, int age_order)
{
    return &flight->keyframes[(flight->oldest_keyframe + age_order) % KEYFRAMES];
}

static void keep_keyframe(Flight *flight)
{
    if (flight->keyframe_count == KEYFRAMES)
        flight->oldest_keyframe = (flight->oldest_keyframe + 1) % KEYFRAMES;
    else
        flight->keyframe_count++;
    world_copy(keyframe(flight, flight->keyframe_count - 1), &flight->world);
}

void flight_forget_past(Flight *flight)
{
    flight->keyframe_count = 0;
    keep_keyframe(flight);
}

/* Goes back to an earlier world. What was spent stays spent, and every player comes back fit to fight. */
static void go_back(Flight *flight, const World *earlier)
{
    World *world = &flight->world;
    Costs costs = world->costs;
    Player wingmate = world->players[1];
    world_copy(world, earlier);
    world->costs = costs;
    if (wingmate.present && !world->players[1].present)
        world->players[1].pos = world->players[1].was = world->players[0].pos;
    world->players[1].present = wingmate.present;
    if (!wingmate.present)
        world->players[1].tow = (Handle){0};
    FOR_EACH (player, world->players, MAX_PLAYERS) {
        player->down = false;
        player->revive = 0;
        player->hull = max_int(player->hull, kit_half_hull(&world->kit));
        player->shield = RETURN_SHIELD;
    }
    world->chain = 0;
}

static void rewind_time(Flight *flight, int lives, Events *events)
{
    World *world = &flight->world;
    int now = world->tick;
    int chosen = 0;
    while (chosen + 1 < flight->keyframe_count &&
           now - keyframe(flight, chosen + 1)->tick >= REWIND_TICKS - KEYFRAME_TICKS / 2)
        chosen++;
    go_back(flight, keyframe(flight, chosen));
    world->lives = lives - 1;
    flight_forget_past(flight);
    events_add(events, (Event){EVENT_REWIND, world->players[0].pos, .ticks = now - world->tick});
}

FlightStep flight_step(Flight *flight, const TickInput *input, Events *events)
{
    World *world = &flight->world;
    if (world_is_over(world))
        return FLIGHT_OVER;
    int lives = world->lives;
    bool was_stopped = world->offer_count > 0 || world->cutscene != NONE;
    world_step(world, flight->mission, input, events);
    if (world->outcome == OUTCOME_DOWN && lives > 0) {
        rewind_time(flight, lives, events);
        return FLIGHT_REWOUND;
    }
    if (world->outcome == OUTCOME_DOWN)
        world->outcome = OUTCOME_LOST;
    if (world->outcome != OUTCOME_FLYING)
        return world_is_over(world) ? FLIGHT_OVER : FLIGHT_FLEW;
    /* A rewind never crosses a checkpoint, so a finished beat is never played again. */
    if (world->checkpoints > flight->checkpoint.checkpoints) {
        world_copy(&flight->checkpoint, world);
        flight_forget_past(flight);
        events_add(events, (Event){EVENT_CHECKPOINT, .pos = world->view});
        return FLIGHT_CHECKPOINT;
    }
    /* Nor does it cross a choice, a cutscene, or a life that was given away, which would then be counted
     * twice. */
    if (world->lives != lives || was_stopped)
        flight_forget_past(flight);
    else if (world->tick - keyframe(flight, flight->keyframe_count - 1)->tick >= KEYFRAME_TICKS)
        keep_keyframe(flight);
    return FLIGHT_FLEW;
}

/* Whatever was going badly at the checkpoint gets a fresh chance. */
static void give_fair_start(World *world, const Mission *mission)
{
    FOR_EACH (player, world->players, MAX_PLAYERS)
        player->hull = world->kit.tracks[TRACK_HULL];
    world->ammo = max_int(world->ammo, (world->kit.tracks[TRACK_CAPACITY] + 1) / 2);
    /* One more each time, so that nobody is held at one fight for ever. */
    world->lives = max_int(world->lives, min_int(RETRY_LIVES + world->costs.retries, mission->lives));
    for (int i = 0; i < mission->objective_count; i++) {
        const ObjectiveDef *def = &mission->objectives[i];
        Objective *state = &world->objectives[i];
        if (state->status != STATUS_ACTIVE || def->optional)
            continue;
        state->clock = max_int(state->clock, def->limit);
        FOR_EACH_SHIP (ship, world)
            if (ship->group == def->group && (def->kind == OBJECTIVE_CHASE || def->kind == OBJECTIVE_DISABLE))
                ship->stunned = max_int(ship->stunned, 2 * RETURN_SHIELD);
    }
    FOR_EACH_SHIP (ship, world)
        if (ship->team == TEAM_ALLY)
            ship->hull = ship->max_hull;
}

void flight_retry(Flight *flight)
{
    World *world = &flight->world;
    go_back(flight, &flight->checkpoint);
    give_fair_start(world, flight->mission);
    /* The same dice would bring the same fate to a pilot who does the same things. */
    world->rng.state += hash_bits((uint32_t)++world->costs.retries);
    flight_forget_past(flight);
}

uint32_t flight_medals(const Flight *flight)
{
    const World *world = &flight->world;
    const Mission *mission = flight->mission;
    if (world->outcome != OUTCOME_WON)
        return 0;
    uint32_t medals = MEDAL_BONUS;
    for (int i = 0; i < mission->objective_count; i++)
        if (mission->objectives[i].optional && world->objectives[i].status != STATUS_DONE)
            medals = 0;
    return medals | (world->costs.lives_lost == 0 ? MEDAL_UNSCATHED : 0) |
           (world->costs.ticks <= mission->par ? MEDAL_PAR : 0);
}

int medals_count(uint32_t medals)
{
    return __builtin_popcount(medals);
}

const char *flight_loss_reason(const Flight *flight)
{
    static const char *const USUAL[OBJECTIVE_KINDS] = {
        [OBJECTIVE_COLLECT] = N_("The cargo is gone."),
        [OBJECTIVE_RESCUE] = N_("Too many were lost."),
        [OBJECTIVE_ESCORT] = N_("The convoy did not make it."),
        [OBJECTIVE_DEFEND] = N_("The defence did not hold."),
        [OBJECTIVE_CHASE] = N_("It got away."),
        [OBJECTIVE_DISABLE] = N_("It got away."),
        [OBJECTIVE_TOW] = N_("The load was lost."),
    };
    const World *world = &flight->world;
    if (world->lost_by.script != NONE)
        return command_at(flight->mission, world->lost_by)->line.text;
    if (world->failed == NONE)
        return N_("The KIT-E is out of lives.");
    const ObjectiveDef *def = &flight->mission->objectives[world->failed];
    if (def->failure[0])
        return def->failure;
    if (def->limit > 0 && world->objectives[world->failed].clock == 0)
        return N_("Time ran out.");
    return USUAL[def->kind] ? USUAL[def->kind] : N_("An objective was lost.");
}
