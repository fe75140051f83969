/* How ships keep out of the terrain, and find their way round it. */
#include "sim/sim.h"

enum { RETHINK_TICKS = 15 };
#define DETOUR_REACHED 24.0f
#define LEAST_CLEARANCE 12.0f

bool ship_minds_walls(const Sim *sim, const Ship *ship)
{
    return sim->mission->terrain.cells &&
           (!(ship_def(sim->mission, ship)->first.traits & TRAITS_OVER_WALLS) ||
            group_is_wanted(sim, ship->group, 1U << OBJECTIVE_TOW));
}

Vec2 open_place_near(const Sim *sim, Vec2 point)
{
    Rect arena = sim->world->arena_goal;
    return walls_settle(&sim->mission->terrain, point,
                        rect_contains(arena, point) ? arena : TERRAIN_UNBOUNDED);
}

Vec2 ship_way_to(const Sim *sim, Ship *ship, Vec2 goal)
{
    if (!ship_minds_walls(sim, ship))
        return goal;
    if ((sim->world->tick + ship->serial) % RETHINK_TICKS == 0 ||
        (ship->detouring && vec_within(ship->pos, ship->detour, DETOUR_REACHED))) {
        ship->detour = walls_detour(&sim->mission->terrain, ship->pos, goal, TERRAIN_UNBOUNDED);
        ship->detouring = !vec_within(ship->detour, goal, DETOUR_REACHED);
    }
    return ship->detouring ? ship->detour : goal;
}

/* What flies a figure or drifts bounces off. The rest slide, and circle the other way. */
static void rebound(const Sim *sim, Ship *ship, Vec2 out)
{
    Move move = ship_move(sim->mission, ship);
    float closing = max_float(-vec_dot(ship->vel, out), 0);
    bool head_on = closing > 0.7f * vec_length(ship->vel);
    bool flies_figure = MOVE_RULES[move].exact && MOVE_RULES[move].flies_in && ship->route == NONE;
    ship->vel = vec_along(ship->vel, out, flies_figure || move == MOVE_DRIFT ? 2 * closing : closing);
    if (flies_figure && vec_dot(ship->dash, out) < 0) {
        ship->dash = vec_reflect(ship->dash, out);
        ship->offset = ship->pos;
    } else if (head_on && ship->stance == STANCE_DASH) {
        ship->stance_ticks = DASH_TICKS;
    } else if (head_on && !flies_figure && closing > DETOUR_REACHED) {
        ship->side = -ship->side;
    }
}

void ship_meet_walls(const Sim *sim, Ship *ship)
{
    if (!ship_minds_walls(sim, ship) || vec_within(ship->pos, ship->was, 0))
        return;
    float radius = clamp_float(ship_def(sim->mission, ship)->radius, LEAST_CLEARANCE, WIDEST_CLEARANCE);
    Vec2 wanted = ship->pos;
    ship->pos = walls_slide(&sim->mission->terrain, ship->was, wanted, radius);
    if (!vec_within(ship->pos, wanted, 0.01f))
        rebound(sim, ship, vec_toward(wanted, ship->pos));
}

void player_meet_walls(const Sim *sim, Player *player)
{
    const Terrain *terrain = &sim->mission->terrain;
    Rect arena = sim->world->arena;
    Vec2 wanted = player->pos;
    player->pos = walls_slide(terrain, player->was, wanted, PLAYER_CLEARANCE);
    if (vec_within(player->pos, wanted, 0.01f))
        return;
    Vec2 out = vec_toward(wanted, player->pos);
    player->vel = vec_along(player->vel, out, max_float(-vec_dot(player->vel, out), 0));
    /* Caught between a wall and the arena's moving edge, it is let through to the other side. */
    if (!rect_contains(rect_grow(arena, TERRAIN_CELL), player->pos))
        player->pos = player->was = walls_settle(terrain, wanted, arena);
}

bool source_flies_over_walls(const Sim *sim, Handle source)
{
    const Ship *ship = ship_find(sim->world, source);
    if (ship && ship->part != NONE)
        ship = ship_find(sim->world, ship->parent);
    return ship && !ship_minds_walls(sim, ship);
}
