/* Moves and turns a ship: by its tow rope, its route, its formation or its behaviour, in that order. */
#include "sim/sim.h"

enum { MOST_NEIGHBOURS = 8 };
#define BREAK_RANGE 330.0f /* a formation breaks up this near its target */
#define ELBOW_ROOM 1.25f
#define AVOIDANCE 320.0f
#define HURRY 1.9f /* how much faster an enemy comes from out of view */
#define FASTEST_TOW 1150.0f
#define COAST_BRAKE 260.0f

static const Player *tug_of(const Sim *sim, const Ship *ship)
{
    FOR_EACH_PLAYER (player, sim->world)
        if (handle_refers_to(player->tow, ship))
            return player;
    return NULL;
}

static void be_towed(const Sim *sim, Ship *ship, const Player *tug)
{
    const float stiffness = 7;
    float stretch = vec_distance(ship->pos, tug->pos) - TOW_ROPE - ship_def(sim->mission, ship)->radius;
    Vec2 pulled =
        vec_scale(vec_toward(ship->pos, ship_way_to(sim, ship, tug->pos)), max_float(stretch, 0) * stiffness);
    ship->vel = vec_limit(vec_lerp(ship->vel, pulled, stretch > 0 ? 0.2f : 0.04f), FASTEST_TOW);
}

static void end_route(Sim *sim, Ship *ship, const Route *route)
{
    if (route->loop) {
        ship->waypoint = 0;
        return;
    }
    if (ship->group != NONE)
        sim->world->groups[ship->group].arrived++;
    ship->route = NONE;
    ship->move = MOVE_STILL;
    if (!route->stay)
        ship_leave(sim, ship);
}

static Vec2 follow_route(Sim *sim, Ship *ship)
{
    const Route *route = &sim->mission->routes[ship->route];
    const ShipDef *def = ship_def(sim->mission, ship);
    float speed = ship_phase(sim->mission, ship)->speed * ship->pace;
    Vec2 point = vec_add(route->points[ship->waypoint], ship->offset);
    if (!(def->first.traits & TRAITS_OVER_WALLS))
        point = open_place_near(sim, point);
    /* Near enough is as near as it can turn, or it would circle the point for ever. */
    float near_enough = 20 + min_float(speed * speed / max_float(2 * def->agility, 1), 200);
    if (vec_within(ship->pos, point, near_enough) && ++ship->waypoint == route->point_count) {
        end_route(sim, ship, route);
        return vec(0, 0);
    }
    bool waits = group_is_wanted(sim, ship->group, 1U << OBJECTIVE_ESCORT) &&
                 !ship_is_near_view(sim->world, ship) && rect_contains(sim->world->arena, ship->pos);
    return waits ? vec(0, 0) : vec_scale(vec_toward(ship->pos, ship_way_to(sim, ship, point)), speed);
}

static bool holds_formation(Sim *sim, Ship *ship, Target target, Vec2 *wanted)
{
    const Ship *leader = ship_get(sim, ship->leader);
    if (!leader || ship->flash || walls_hide(&sim->mission->terrain, ship->pos, leader->pos) ||
        vec_within(leader->pos, target.pos, BREAK_RANGE)) {
        ship->leader = (Handle){0};
        return false;
    }
    Vec2 place = vec_add(leader->pos, vec_rotate(ship->offset, leader->angle));
    *wanted = vec_along(leader->vel, vec_limit(vec_sub(place, ship->pos), 100), 2.5f);
    return true;
}

/* Keeps clear of its own kind and of anything solid. */
static Vec2 avoidance(Sim *sim, const Ship *ship)
{
    float radius = ship_def(sim->mission, ship)->radius;
    GridSearch near = grid_search(&sim->grid, ship->pos, radius * ELBOW_ROOM + 30);
    Vec2 push = {0};
    int count = 0;
    for (const Ship *other; count < MOST_NEIGHBOURS && (other = grid_next(&near, sim->world));) {
        bool solid = ship_is(sim->mission, other, TRAIT_SOLID);
        if (other == ship || (!solid && (other->team != ship->team || other->part != NONE ||
                                         ship_is(sim->mission, other, TRAIT_MINOR))))
            continue;
        Vec2 away = vec_sub(ship->pos, ship_core_near(sim->mission, other, ship->pos));
        float room = (radius + ship_def(sim->mission, other)->radius) * ELBOW_ROOM + (solid ? 24 : 0);
        float crowding = 1 - vec_length(away) / room;
        if (crowding <= 0)
            continue;
        Vec2 out = vec_is_zero(away) ? vec_heading((float)(ship->serial % 7)) : vec_unit(away);
        if (solid)
            out = vec_along(vec_scale(out, 2), vec_perp(out), (float)ship->side);
        push = vec_along(push, out, 2 * crowding);
        count++;
    }
    return vec_scale(push, AVOIDANCE);
}

/* Whatever its behaviour, a ship that has a wall between it and its business goes round that first. */
static bool goes_round_walls(const Sim *sim, Ship *ship, Target target)
{
    Move move = ship_move(sim->mission, ship);
    const Player *leader = move == MOVE_WING ? player_nearest(sim->world, ship->pos) : NULL;
    if ((!leader && !target.found) || MOVE_RULES[move].passes_by || move == MOVE_BOUNCE ||
        move == MOVE_FLEE || (move == MOVE_STEAL && ship->carry != NONE) || ship->stance == STANCE_WIND_UP ||
        ship->stance == STANCE_DASH)
        return false;
    ship_way_to(sim, ship, leader ? leader->pos : target.pos);
    return ship->detouring;
}

static Vec2 roam(Sim *sim, Ship *ship, Target target)
{
    Move move = ship_move(sim->mission, ship);
    Vec2 wanted = {0};
    if (!move_is_powered(move))
        return move == MOVE_DRIFT ? ship->vel : wanted;
    if (ship->leader.serial && holds_formation(sim, ship, target, &wanted))
        return wanted;
    bool detours = sim->mission->terrain.cells && goes_round_walls(sim, ship, target);
    if (detours) {
        wanted = vec_scale(vec_toward(ship->pos, ship->detour),
                           ship_phase(sim->mission, ship)->speed * ship->pace);
        if (move == MOVE_SEEK || move == MOVE_STRAFE)
            ship->angle = angle_approach(ship->angle, vec_angle(wanted),
                                         fabsf(ship_def(sim->mission, ship)->turn) * TICK_SECONDS);
    } else {
        wanted = vec_scale(behaviour_steer(sim, ship, target), ship->pace);
    }
    if (ship->stance == STANCE_DASH || (MOVE_RULES[move].exact && !detours))
        return wanted;
    if (ship->team == TEAM_ENEMY)
        wanted = vec_scale(wanted, sim->difficulty->speed);
    if (move != MOVE_FLEE && move != MOVE_STEAL && !rect_contains(world_view(sim->world), ship->pos))
        wanted = vec_scale(wanted, HURRY);
    Vec2 inside =
        rect_clamp(rect_grow(sim->world->arena, -ship_def(sim->mission, ship)->radius / 2), ship->pos);
    wanted = vec_along(wanted, vec_limit(vec_sub(inside, ship->pos), 120), 5);
    return ship_is(sim->mission, ship, TRAIT_ARMOURED) ? wanted : vec_add(wanted, avoidance(sim, ship));
}

static void turn(const Sim *sim, Ship *ship, Target target, float seconds)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    Move move = ship_move(sim->mission, ship);
    Facing facing = def->facing;
    bool travelling =
        ship->route != NONE || ship->stance == STANCE_DASH || (!target.found && ship->part == NONE);
    if (facing == FACE_TARGET && travelling)
        facing = FACE_HEADING;
    bool steers_itself =
        ship->route == NONE && !ship->leader.serial && (move == MOVE_SEEK || move == MOVE_STRAFE);
    float step = fabsf(def->turn) * seconds;
    if (facing == FACE_SPIN)
        ship->angle = angle_wrap(ship->angle + def->turn * seconds);
    else if (facing == FACE_FIXED || steers_itself)
        return;
    else if (ship->stance == STANCE_WIND_UP && move != MOVE_BLINK)
        ship->angle = angle_approach(ship->angle, vec_angle(ship->dash), 2 * step);
    else if (facing == FACE_TARGET)
        ship->angle = angle_approach(ship->angle, vec_angle(vec_sub(target.pos, ship->pos)), step);
    else if (vec_length(ship->vel) > 10)
        ship->angle = angle_approach(ship->angle, vec_angle(ship->vel), step);
}

void ship_fly(Sim *sim, Ship *ship)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    /* An immune ship on a route is part of the set, and has to keep time with the script. */
    bool on_rails = ship->route != NONE && ship_is(sim->mission, ship, TRAIT_IMMUNE);
    float seconds = TICK_SECONDS * (on_rails ? 1 : ship_tempo(sim->world, sim->mission, ship));
    Target target = ship_target(sim, ship);
    bool adrift = ship->stunned || ship->disabled || ship->shut;
    if (!adrift)
        turn(sim, ship, target, seconds);
    if (ship->part != NONE)
        return;
    const Player *tug = tug_of(sim, ship);
    if (tug) {
        be_towed(sim, ship, tug);
    } else if (adrift) {
        ship->stance = STANCE_ROAM;
        ship->vel = vec_approach(ship->vel, vec(0, 0), COAST_BRAKE * seconds);
    } else {
        Vec2 wanted = ship->route != NONE ? follow_route(sim, ship) : roam(sim, ship, target);
        if (!ship->serial)
            return;
        ship->vel = vec_approach(ship->vel, wanted, def->agility * seconds);
    }
    ship->pos = vec_along(ship->pos, ship->vel, seconds);
    if (sim->has_wells && ship->route == NONE && !ship->disabled &&
        (tug || ship_move(sim->mission, ship) != MOVE_STILL))
        ship->pos = vec_along(ship->pos, wells_drift(sim->world, sim->mission, ship->pos),
                              seconds / max_float(def->mass, 1));
    if (ship->disabled)
        ship->pos = rect_clamp(sim->world->arena, ship->pos);
    ship_meet_walls(sim, ship);
}
