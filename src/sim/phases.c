/* How a ship passes from one way of fighting to the next. */
#include "sim/sim.h"

enum { SHOTS_A_LEAF = 3, MOST_LEAVES = 40, MOST_SHOWN = 160 };

void boss_forfeit_fire(Sim *sim)
{
    World *world = sim->world;
    int count = 0, paid = 0;
    FOR_EACH (shot, world->shots, world->shot_count) {
        if (shot->team != TEAM_ENEMY || shot->life == NONE || shot->caught)
            continue;
        shot->life = NONE;
        if (count++ < MOST_SHOWN)
            EMIT(sim, EVENT_FORFEIT, shot->pos, .shot = shot->def);
        if (rect_contains(world_view(world), shot->pos) && paid++ % SHOTS_A_LEAF == 0 &&
            paid < SHOTS_A_LEAF * MOST_LEAVES)
            pickups_scatter_catnip(sim, shot->pos, 1, 1, true);
    }
}

static bool has_open_part(const Sim *sim, const Ship *ship)
{
    FOR_EACH_SHIP (part, sim->world)
        if (ship_is_part_of(part, ship) && ship_is_vulnerable(sim->mission, part))
            return true;
    return false;
}

void ship_advance_phase(Sim *sim, Ship *ship)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    bool spent = ship_is(sim->mission, ship, TRAIT_ARMOURED) && !has_open_part(sim, ship);
    if (ship->phase == def->later_count) {
        if (spent && !ship->disabled)
            ship_defeat(sim, ship, true);
        return;
    }
    const Phase *next = &def->later[ship->phase];
    if (!spent && ++ship->phase_ticks < next->patience &&
        100 * ship_health(sim->world, sim->mission, ship) > next->below)
        return;
    ship->phase++;
    ship->phase_ticks = 0;
    ship_take_stance(ship, STANCE_ROAM);
    ship_reset_guns(sim, ship);
    EMIT(sim, EVENT_PHASE, ship->pos, .ship = ship->def, .radius = def->radius);
    if (ship_is_enemy_boss(sim->mission, ship))
        boss_forfeit_fire(sim);
}
