/* Shots with a pulse, which stay in the fight and work on it: fields, satellites, parasites and lures. */
#include "sim/sim.h"

#define LURE_RADIUS 700.0f
#define GRIP 0.7f /* how much of a ship's radius a clinging shot roams over */

void lasting_shots_gather(Sim *sim)
{
    FOR_EACH (shot, sim->world->shots, sim->world->shot_count) {
        if (shot->team != TEAM_ALLY)
            continue;
        const ShotDef *def = shot_def(sim->mission, shot);
        if (def->lures && sim->lure_count < MOST_AREAS)
            sim->lures[sim->lure_count++] = (Area){shot->pos, LURE_RADIUS};
        if (def->slows && sim->slowing_count < MOST_AREAS)
            sim->slowings[sim->slowing_count++] = (Area){shot->pos, def->radius};
    }
}

bool shot_is_slowed(const Sim *sim, const Shot *shot)
{
    FOR_EACH (area, sim->slowings, shot->team == TEAM_ENEMY ? sim->slowing_count : 0)
        if (vec_within(shot->pos, area->pos, area->radius))
            return true;
    return false;
}

Vec2 lasting_shot_place(Sim *sim, const Shot *shot, Vec2 to)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    const Player *player = shot_anchor(sim->world, sim->mission, shot);
    if (player)
        return vec_along(player->pos, vec_perp(vec_unit(shot->vel)),
                         def->curve < 0 ? def->orbit : -def->orbit);
    const Ship *host = def->clings ? ship_get(sim, shot->target) : NULL;
    float radius = host ? ship_def(sim->mission, host)->radius : 0;
    if (!host || !vec_within(shot->pos, host->was, radius + def->radius))
        return to;
    return vec_add(host->pos, vec_limit(vec_sub(to, host->was), GRIP * radius));
}

/* It spares what is neutral, since the player has no say in where it strikes. */
void lasting_shot_pulse(Sim *sim, Shot *shot)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    float radius = shot_radius(sim->mission, shot);
    bool strikes = radius > 0 && (def->damage > 0 || def->chill > 0);
    GridSearch near = grid_search(&sim->grid, shot->pos, radius);
    for (Ship *ship; strikes && (ship = grid_next(&near, sim->world));) {
        Vec2 core = ship_core_near(sim->mission, ship, shot->pos);
        if (ship->team == TEAM_NEUTRAL || !ship_can_be_struck(sim->mission, shot->team, ship) ||
            !vec_within(core, shot->pos, radius + ship_def(sim->mission, ship)->radius))
            continue;
        EMIT(sim, EVENT_HIT, vec_approach(core, shot->pos, ship_def(sim->mission, ship)->radius),
             .shot = shot->def, .vel = vec_sub(core, shot->pos), .damage = shot->damage, .team = shot->team);
        shot_strike(sim, shot, ship, vec_toward(shot->pos, ship->pos));
    }
    if (def->sheds != NONE)
        shot_fire(sim, shot, def->sheds);
}
