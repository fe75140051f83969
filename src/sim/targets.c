/* Who goes for whom. */
#include "sim/sim.h"

#define ALLY_SIGHT 640.0f
#define NEBULA_HUNTING 330.0f /* a player in a nebula is lost to enemies further off than this */

Ship *foe_nearest(Sim *sim, Team team, Vec2 point, float reach, int except)
{
    Team foes = team == TEAM_ALLY ? TEAM_ENEMY : TEAM_ALLY;
    Rect view = world_view(sim->world);
    GridSearch near = grid_search(&sim->grid, point, reach);
    Ship *nearest = NULL;
    for (Ship *ship; (ship = grid_next(&near, sim->world));) {
        if (ship->team != foes || ship->serial == except || !vec_within(ship->pos, point, reach) ||
            ship->hidden || !ship_is_vulnerable(sim->mission, ship) || !rect_contains(view, ship->pos) ||
            walls_hide(&sim->mission->terrain, point, ship->pos))
            continue;
        nearest = ship;
        reach = vec_distance(ship->pos, point);
    }
    return nearest;
}

static const Ship *nearest_of_group(const World *world, int group, const Ship *hunter)
{
    const Ship *nearest = NULL;
    FOR_EACH_SHIP (ship, world)
        if (ship->group == group && ship != hunter && !ship->arriving &&
            (!nearest || vec_distance(ship->pos, hunter->pos) < vec_distance(nearest->pos, hunter->pos)))
            nearest = ship;
    return nearest;
}

void ship_choose_target(Sim *sim, Ship *ship)
{
    const Ship *target =
        ship->attack_group > GROUP_PLAYER ? nearest_of_group(sim->world, ship->attack_group, ship) : NULL;
    if (!target && ship->team == TEAM_ALLY)
        target = foe_nearest(sim, TEAM_ALLY, ship->pos, ALLY_SIGHT, 0);
    ship->target = target ? ship_handle(sim->world, target) : (Handle){0};
}

Target ship_target(const Sim *sim, const Ship *ship)
{
    const Ship *chosen = ship_find(sim->world, ship->target);
    if (chosen)
        return (Target){true, false, chosen->pos, chosen->vel};
    /* The newest lure is the last. Bosses, elites and parts ignore lures. */
    for (int i = sim->lure_count - 1; i >= 0 && ship->team == TEAM_ENEMY; i--)
        if (vec_within(ship->pos, sim->lures[i].pos, sim->lures[i].radius) &&
            !ship_is_mighty(sim->mission, ship))
            return (Target){true, false, sim->lures[i].pos};
    const Player *player = ship->team == TEAM_ALLY ? NULL : player_nearest(sim->world, ship->pos);
    if (!player)
        return (Target){.pos = sim->world->view};
    bool lost = sim->has_nebula && ship->part == NONE && !ship_is(sim->mission, ship, TRAIT_BOSS) &&
                !vec_within(player->pos, ship->pos, NEBULA_HUNTING) && sim->world->fighting == 0 &&
                nebula_covers(sim->world, sim->mission, player->pos);
    return (Target){!lost, true, player->pos, vec_limit(player->vel, PLAYER_SPEED)};
}
