#include "sim/markers.h"

static void add(Markers *markers, Marker marker)
{
    if (markers->count < MAX_MARKERS)
        markers->items[markers->count++] = marker;
}

static void mark_attack(Markers *markers, const World *world, const Mission *mission, int index,
                        const Ship *ship)
{
    if (!ship_is(mission, ship, TRAIT_ARMOURED)) {
        add(markers, (Marker){MARKER_ATTACK, index, ship->pos, ship_def(mission, ship)->radius, 0, ship});
        return;
    }
    FOR_EACH_SHIP (part, world)
        if (ship_is_part_of(part, ship) && ship_is_vulnerable(mission, part))
            add(markers, (Marker){MARKER_ATTACK, index, part->pos, ship_def(mission, part)->radius, 0, part});
}

static void mark_ship(Markers *markers, const World *world, const Mission *mission, int index,
                      const Ship *ship)
{
    const ObjectiveDef *def = &mission->objectives[index];
    float radius = ship_def(mission, ship)->radius;
    float boarded = (float)ship->boarding / max_int(objective_duration(def), 1);
    bool towed = false;
    FOR_EACH_PLAYER (player, world)
        towed |= handle_refers_to(player->tow, ship);

    if (def->kind == OBJECTIVE_ESCORT || def->kind == OBJECTIVE_DEFEND)
        add(markers, (Marker){MARKER_PROTECT, index, ship->pos, radius, 0, ship});
    else if (def->kind == OBJECTIVE_RESCUE || (def->kind == OBJECTIVE_DISABLE && ship->disabled))
        add(markers, (Marker){MARKER_FETCH, index, ship->pos, objective_radius(def), boarded, ship});
    else if (def->kind == OBJECTIVE_TOW && !towed && !ship->disabled)
        add(markers, (Marker){MARKER_FETCH, index, ship->pos, radius + TOW_ROPE / 2, 0, ship});
    else if (def->kind != OBJECTIVE_TOW)
        mark_attack(markers, world, mission, index, ship);
}

static bool any_is_travelling(const World *world, int group)
{
    FOR_EACH_SHIP (ship, world)
        if (ship->group == group && ship->route != NONE)
            return true;
    return false;
}

static void mark_objective(Markers *markers, const World *world, const Mission *mission, int index)
{
    const ObjectiveDef *def = &mission->objectives[index];
    const Objective *state = &world->objectives[index];
    bool towing = false;
    FOR_EACH_PLAYER (player, world) {
        const Ship *load = ship_find(world, player->tow);
        towing |= def->kind == OBJECTIVE_TOW && load && load->group == def->group;
    }
    if (def->kind == OBJECTIVE_RACE) {
        const Route *route = &mission->routes[def->route];
        add(markers, (Marker){MARKER_GATE, index, route->points[state->progress % route->point_count],
                              objective_radius(def)});
    } else if (def->kind == OBJECTIVE_HOLD || (towing && !objective_keeps_load(def))) {
        add(markers, (Marker){MARKER_ZONE, index, state->place, objective_radius(def),
                              (float)state->held / max_int(def->duration, 1)});
    } else {
        /* A convoy waits on those that are still on the road, so those that are parked give way to them. */
        bool under_way = def->kind == OBJECTIVE_ESCORT && any_is_travelling(world, def->group);
        FOR_EACH_SHIP (ship, world)
            if (objective_concerns(mission, def, ship) && (!under_way || ship->route != NONE))
                mark_ship(markers, world, mission, index, ship);
    }
    FOR_EACH (pickup, world->pickups, def->kind == OBJECTIVE_COLLECT ? world->pickup_count : 0)
        if (pickup->group == def->group)
            add(markers, (Marker){MARKER_FETCH, index, pickup->pos, PLAYER_BULK});
}

void markers_find(Markers *markers, const World *world, const Mission *mission)
{
    markers->count = 0;
    if (world->outcome != OUTCOME_FLYING)
        return;
    for (int i = 0; i < mission->objective_count; i++)
        if (world->objectives[i].status == STATUS_ACTIVE)
            mark_objective(markers, world, mission, i);
}
