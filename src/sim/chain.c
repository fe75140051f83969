/* The chain of kills and eaten shots, and the score that it multiplies. */
#include "sim/sim.h"

enum { HOLD_TICKS = TICKS_PER_SECOND, LONGEST_CHAIN = 99999, MOST_SCORE = 999999999 };

static const int CHAIN_FOR[MOST_MULTIPLIER + 1] = {0, 0, 10, 25, 50, 110, 200, 330, 520, 800};

int chain_for_multiplier(int multiplier)
{
    return CHAIN_FOR[multiplier];
}

int world_multiplier(const World *world)
{
    int multiplier = 1;
    while (multiplier < MOST_MULTIPLIER && world->chain >= CHAIN_FOR[multiplier + 1])
        multiplier++;
    return multiplier;
}

int chain_add(Sim *sim, Vec2 pos, int links, int points)
{
    World *world = sim->world;
    Gains *gains = &world->gains;
    int before = world_multiplier(world);
    world->chain = min_int(world->chain + links, LONGEST_CHAIN);
    world->chain_ticks = CHAIN_TICKS;
    int multiplier = world_multiplier(world);
    if (multiplier > before)
        EMIT(sim, EVENT_MULTIPLIER, pos, .amount = multiplier);
    gains->best_chain = max_int(gains->best_chain, world->chain);
    gains->plain_score = min_int(gains->plain_score + points, MOST_SCORE);
    gains->score = min_int(gains->score + points * multiplier, MOST_SCORE);
    return points * multiplier;
}

/* Only so many of a ship's shots score, so that leaving it alive is no farm. */
bool chain_add_shot(Sim *sim, const Shot *shot)
{
    Ship *source = ship_get(sim, shot->source);
    bool scores = source ? source->scored_shots > 0 : !shot->scoreless;
    if (source)
        count_down(&source->scored_shots);
    chain_add(sim, shot->pos, scores, scores ? SHOT_SCORE : 0);
    return scores;
}

void chain_hold(Sim *sim)
{
    sim->world->chain_ticks = max_int(sim->world->chain_ticks, HOLD_TICKS);
}

void chain_break(Sim *sim, Vec2 pos, int kept)
{
    int before = world_multiplier(sim->world);
    sim->world->chain = kept;
    if (world_multiplier(sim->world) < before)
        EMIT(sim, EVENT_CHAIN_LOST, pos, .amount = before);
}

static bool has_target_in_view(const Sim *sim)
{
    Rect view = world_view(sim->world);
    FOR_EACH_SHIP (ship, sim->world)
        if (ship->team == TEAM_ENEMY && rect_contains(view, ship->pos) && ship_is_target(sim->mission, ship))
            return true;
    return false;
}

/* The clock stands still while there is nothing to shoot, so a quiet beat costs no chain. */
void chain_step(Sim *sim)
{
    World *world = sim->world;
    if (world->chain == 0 || world->focus.ticks > 0 || world->outcome != OUTCOME_FLYING ||
        !has_target_in_view(sim))
        return;
    count_down(&world->chain_ticks);
    if (world->chain_ticks == 0)
        chain_break(sim, world->players[0].pos, 0);
}
