/* The ways in which ships fly. Each returns the velocity that the ship wants. */
#include "sim/sim.h"

enum {
    AIM_FREEZE = 16, /* a charge stops tracking this long before it starts */
    RAM_PAUSE = 30,
    RECOVER_TICKS = 50,
    DUEL_CIRCLING = 260,
    BLINK_PAUSE = 130,
    PASS_TICKS = 45,
    WANDER_TICKS = 200,
};
#define VIEW_INSET 70.0f
#define BODYGUARD_GAP 110.0f
#define FLEE_RANGE 430.0f
#define THIEF_SIGHT 900.0f

static Vec2 head_for(const Steering *steering, Vec2 point)
{
    return vec_limit(vec_scale(vec_sub(point, steering->ship->pos), 3), steering->speed);
}

/* Guns work only in view, so a ship that fights a player stays where that player can see it. */
static Vec2 in_reach(const Steering *steering, Vec2 point)
{
    const World *world = steering->sim->world;
    if (steering->target.is_player)
        point = rect_clamp(rect_grow(world_view(world), -VIEW_INSET), point);
    return rect_clamp(world->arena, point);
}

/* The point at its range from the target, `ahead` radians further round than it is now. */
static Vec2 around_target(const Steering *steering, float ahead)
{
    float bearing = vec_angle(vec_sub(steering->ship->pos, steering->target.pos));
    return in_reach(steering, vec_add(steering->target.pos, vec_polar(bearing + ahead, steering->range)));
}

static float sway(const Ship *ship, float turns_a_second)
{
    return vec_heading((float)(ship->age % 3600) * TICK_SECONDS * TAU * turns_a_second +
                       (float)(ship->serial % 64))
        .y;
}

static bool is_taking_aim(const Steering *steering)
{
    const Mission *mission = steering->sim->mission;
    const Phase *phase = ship_phase(mission, steering->ship);
    for (int i = 0; i < phase->gun_count; i++)
        if (ship_gun_pattern(mission, steering->ship, i)->sight &&
            gun_warning(mission, steering->ship, i) > 0)
            return true;
    FOR_EACH (beam, steering->sim->world->beams, steering->sim->world->beam_count)
        if (handle_refers_to(beam->source, steering->ship))
            return true;
    return false;
}

static Vec2 chase(const Steering *steering)
{
    Vec2 toward = vec_toward(steering->ship->pos, steering->target.pos);
    bool close = vec_within(steering->ship->pos, steering->target.pos, steering->range);
    float veer = close ? 1.7f * steering->ship->side : 0.6f * sway(steering->ship, 0.6f);
    return vec_scale(vec_rotate(toward, veer), steering->speed);
}

static Vec2 orbit(const Steering *steering)
{
    return is_taking_aim(steering)
               ? vec(0, 0)
               : head_for(steering, around_target(steering, 0.55f * steering->ship->side));
}

static Vec2 keep(const Steering *steering)
{
    return is_taking_aim(steering)
               ? vec(0, 0)
               : head_for(steering, around_target(steering, 0.2f * sway(steering->ship, 0.2f)));
}

static Vec2 seek(const Steering *steering)
{
    Ship *ship = steering->ship;
    float turn = fabsf(ship_def(steering->sim->mission, ship)->turn) * TICK_SECONDS;
    ship->angle = angle_approach(ship->angle, vec_angle(vec_sub(steering->target.pos, ship->pos)), turn);
    return vec_polar(ship->angle, steering->speed);
}

static Vec2 strafe(const Steering *steering)
{
    const float peel_off = 170;
    Ship *ship = steering->ship;
    if (ship->stance != STANCE_RECOVER) {
        if (vec_within(ship->pos, steering->target.pos, peel_off))
            ship_take_stance(ship, STANCE_RECOVER);
        return seek(steering);
    }
    if (ship->stance_ticks < PASS_TICKS / 3)
        ship->angle = angle_wrap(ship->angle + 3 * DEGREE * ship->side);
    if (ship->stance_ticks > 2 * PASS_TICKS)
        ship_take_stance(ship, STANCE_ROAM);
    return vec_polar(ship->angle, steering->speed);
}

/* Winds up along `dash`, dashes, and recovers. */
static Vec2 charge(const Steering *steering)
{
    Ship *ship = steering->ship;
    if (ship->stance == STANCE_WIND_UP) {
        if (ship->stance_ticks < RAM_WIND_UP - AIM_FREEZE)
            ship->dash = vec_toward(ship->pos, steering->target.pos);
        if (ship->stance_ticks < RAM_WIND_UP)
            return vec_scale(ship->dash, -40);
        ship_take_stance(ship, STANCE_DASH);
        ship->vel = vec_scale(ship->dash, DASH_SPEED);
        EMIT(steering->sim, EVENT_DASH, ship->pos, .ship = ship->def, .heading = ship->dash);
    }
    if (ship->stance == STANCE_DASH && ship->stance_ticks < DASH_TICKS)
        return ship->vel;
    if (ship->stance == STANCE_DASH) {
        ship_take_stance(ship, STANCE_RECOVER);
        ship->vel = vec_limit(ship->vel, steering->speed);
        ship->side = -ship->side;
    } else if (ship->stance_ticks > RECOVER_TICKS) {
        ship_take_stance(ship, STANCE_ROAM);
    }
    return vec(0, 0);
}

static Vec2 charge_after(const Steering *steering, int ticks, Vec2 meanwhile)
{
    Ship *ship = steering->ship;
    if (ship->stance != STANCE_ROAM)
        return charge(steering);
    if (ship->stance_ticks > ticks + ship->serial * 13 % 40 && steering->target.found &&
        !is_taking_aim(steering) && vec_within(ship->pos, steering->target.pos, 1.3f * steering->range) &&
        rect_contains(world_view(steering->sim->world), ship->pos)) {
        ship_take_stance(ship, STANCE_WIND_UP);
        ship->dash = vec_toward(ship->pos, steering->target.pos);
        ship->revealed = RAM_WIND_UP + DASH_TICKS + RECOVER_TICKS;
        EMIT(steering->sim, EVENT_WARN, ship->pos, .pattern = NONE);
    }
    return meanwhile;
}

static Vec2 ram(const Steering *steering)
{
    return charge_after(steering, RAM_PAUSE, keep(steering));
}

static Vec2 duel(const Steering *steering)
{
    return charge_after(steering, DUEL_CIRCLING, orbit(steering));
}

static Vec2 somewhere_near_target(const Steering *steering)
{
    Vec2 offset = rng_vec(&steering->sim->world->rng, 0.8f * steering->range, 1.3f * steering->range);
    return open_place_near(steering->sim, in_reach(steering, vec_add(steering->target.pos, offset)));
}

static Vec2 wander(const Steering *steering)
{
    Ship *ship = steering->ship;
    if (ship->stance != STANCE_RECOVER || ship->stance_ticks > WANDER_TICKS ||
        vec_within(ship->pos, ship->destination, 40)) {
        ship->destination = somewhere_near_target(steering);
        ship_take_stance(ship, STANCE_RECOVER);
    }
    return head_for(steering, ship->destination);
}

static Vec2 blink(const Steering *steering)
{
    Ship *ship = steering->ship;
    if (ship->stance != STANCE_WIND_UP && ship->stance_ticks > BLINK_PAUSE + ship->serial * 13 % 40 &&
        !is_taking_aim(steering)) {
        ship->destination = somewhere_near_target(steering);
        ship_take_stance(ship, STANCE_WIND_UP);
    } else if (ship->stance == STANCE_WIND_UP && ship->stance_ticks > BLINK_WIND_UP) {
        EMIT(steering->sim, EVENT_BLINK, ship->pos, .ship = ship->def, .to = ship->destination);
        ship->pos = ship->was = ship->destination;
        ship_take_stance(ship, STANCE_ROAM);
    }
    return vec_scale(keep(steering), 0.3f);
}

/* The nearest friend worth looking after; a hurt one counts as nearer. */
static const Ship *find_friend(const Steering *steering)
{
    const Mission *mission = steering->sim->mission;
    const Ship *friend = NULL;
    float least = VIEW_WIDTH;
    FOR_EACH_SHIP (ship, steering->sim->world) {
        Move move = ship_move(mission, ship);
        if (ship->team != steering->ship->team || move == MOVE_SUPPORT || move == MOVE_GUARD ||
            ship->disabled || ship_is(mission, ship, TRAIT_MINOR | TRAIT_ARMOURED))
            continue;
        float distance =
            vec_distance(ship->pos, steering->ship->pos) * (ship->hull < ship->max_hull ? 0.4f : 1);
        if (distance < least) {
            least = distance;
            friend = ship;
        }
    }
    return friend;
}

/* Stands on the line from a friend to the target: in front for a positive `gap`, or behind. */
static Vec2 stand_by_friend(const Steering *steering, float gap)
{
    const Ship *friend = find_friend(steering);
    if (!friend)
        return keep(steering);
    gap += copysignf(ship_def(steering->sim->mission, friend)->radius, gap);
    Vec2 wanted =
        head_for(steering, vec_along(friend->pos, vec_toward(friend->pos, steering->target.pos), gap));
    /* On the way there it goes round the target, not through it. */
    Vec2 away = vec_sub(steering->ship->pos, steering->target.pos);
    float crowding = max_float(0, 1 - vec_length(away) / (1.5f * BODYGUARD_GAP));
    return vec_along(wanted, vec_rotate(vec_unit(away), 0.6f * steering->ship->side),
                     3 * crowding * steering->speed);
}

static Vec2 support(const Steering *steering)
{
    return stand_by_friend(steering, -0.8f * BODYGUARD_GAP);
}

static Vec2 guard(const Steering *steering)
{
    return stand_by_friend(steering, BODYGUARD_GAP);
}

static Vec2 flee(const Steering *steering)
{
    const Ship *ship = steering->ship;
    Vec2 away = vec_toward(steering->target.pos, ship->pos);
    Vec2 inside = rect_clamp(rect_grow(steering->sim->world->arena, -200), ship->pos);
    Vec2 heading = vec_along(vec_rotate(away, 0.7f * sway(ship, 0.25f)), vec_sub(inside, ship->pos), 0.008f);
    if (vec_within(ship->pos, steering->target.pos, FLEE_RANGE))
        return vec_scale(vec_unit(heading), steering->speed);
    return vec_scale(vec_perp(away), 0.4f * steering->speed * ship->side);
}

static void take_pickup(Sim *sim, Ship *thief, Pickup *pickup)
{
    if (pickup->kind == PICKUP_CARGO) {
        thief->carry = PICKUP_CARGO;
        thief->loot_group = pickup->group;
        pickup->group = NONE;
    } else {
        thief->catnip += pickup->amount;
        sim->world->loot += pickup->amount;
    }
    EMIT(sim, EVENT_HITCH, pickup->pos, .ship = thief->def);
    pickup_remove(sim, pickup);
}

static Vec2 steal(const Steering *steering)
{
    World *world = steering->sim->world;
    Ship *ship = steering->ship;
    if (ship->carry != NONE)
        return flee(steering);
    Pickup *prize = NULL;
    float least = THIEF_SIGHT;
    FOR_EACH (pickup, world->pickups, world->pickup_count) {
        float distance = vec_distance(pickup->pos, ship->pos) * (pickup->kind == PICKUP_CARGO ? 0.3f : 1);
        if ((pickup->kind == PICKUP_CARGO || pickup->kind == PICKUP_CATNIP) && distance < least) {
            least = distance;
            prize = pickup;
        }
    }
    if (!prize)
        return orbit(steering);
    Vec2 wanted = head_for(steering, prize->pos);
    if (vec_within(prize->pos, ship->pos, 40))
        take_pickup(steering->sim, ship, prize);
    return wanted;
}

static Vec2 wing(const Steering *steering)
{
    const Ship *ship = steering->ship;
    const Player *leader = player_nearest(steering->sim->world, ship->pos);
    if (!leader)
        return vec(0, 0);
    if (steering->target.found && steering->range > 0 && vec_within(ship->pos, leader->pos, FLEE_RANGE))
        return orbit(steering);
    /* With no range it is a drone, which circles its owner. */
    float bearing = steering->range > 0 ? leader->aim + 2.3f * ship->side
                                        : (float)(ship->age % 3600) / 30 + ship->serial % 8;
    Vec2 place = vec_add(leader->pos, vec_polar(bearing, steering->range > 0 ? 130 : 80));
    return vec_along(head_for(steering, place), vec_limit(leader->vel, PLAYER_SPEED), 0.7f);
}

Vec2 behaviour_steer(Sim *sim, Ship *ship, Target target)
{
    static Vec2 (*const BEHAVIOURS[MOVE_COUNT])(const Steering *) = {
        [MOVE_CHASE] = chase, [MOVE_ORBIT] = orbit,   [MOVE_STRAFE] = strafe,   [MOVE_KEEP] = keep,
        [MOVE_RAM] = ram,     [MOVE_WANDER] = wander, [MOVE_SUPPORT] = support, [MOVE_GUARD] = guard,
        [MOVE_BLINK] = blink, [MOVE_STEAL] = steal,   [MOVE_FLEE] = flee,       [MOVE_SEEK] = seek,
        [MOVE_DUEL] = duel,   [MOVE_WING] = wing,
    };
    const Phase *phase = ship_phase(sim->mission, ship);
    ship->stance_ticks += ship_clock_runs(sim, ship);
    Move move = ship_move(sim->mission, ship);
    Steering steering = {sim, ship, target, phase->speed, phase->range};
    return BEHAVIOURS[move] ? BEHAVIOURS[move](&steering) : crowd_steer(&steering, move);
}
