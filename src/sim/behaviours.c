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

typedef struct Pilot {
    Sim *sim;
    Ship *ship;
    Quarry quarry;
    float speed, range;
} Pilot;

static void take_stance(Ship *ship, Stance stance)
{
    ship->stance = stance;
    ship->stance_ticks = 0;
}

static Vec2 head_for(const Pilot *pilot, Vec2 point)
{
    return vec_limit(vec_scale(vec_sub(point, pilot->ship->pos), 3), pilot->speed);
}

/* Guns work only in view, so a ship that fights a player stays where that player can see it. */
static Vec2 in_reach(const Pilot *pilot, Vec2 point)
{
    const World *world = pilot->sim->world;
    if (pilot->quarry.is_player)
        point = rect_clamp(rect_grow(world_view(world), -VIEW_INSET), point);
    return rect_clamp(world->arena, point);
}

/* The point at its range from the quarry, `ahead` radians further round than it is now. */
static Vec2 around_quarry(const Pilot *pilot, float ahead)
{
    float bearing = vec_angle(vec_sub(pilot->ship->pos, pilot->quarry.pos));
    return in_reach(pilot, vec_add(pilot->quarry.pos, vec_polar(bearing + ahead, pilot->range)));
}

static float sway(const Ship *ship, float turns_a_second)
{
    return vec_heading((float)(ship->age % 3600) * TICK_SECONDS * TAU * turns_a_second +
                       (float)(ship->serial % 64))
        .y;
}

static bool is_taking_aim(const Pilot *pilot)
{
    const Mission *mission = pilot->sim->mission;
    const Phase *phase = ship_phase(mission, pilot->ship);
    for (int i = 0; i < phase->gun_count; i++)
        if (mission->catalog.patterns[phase->guns[i].pattern].sight &&
            gun_warning(mission, pilot->ship, i) > 0)
            return true;
    FOR_EACH (beam, pilot->sim->world->beams, pilot->sim->world->beam_count)
        if (handle_names(beam->source, pilot->ship))
            return true;
    return false;
}

static Vec2 chase(const Pilot *pilot)
{
    Vec2 toward = vec_toward(pilot->ship->pos, pilot->quarry.pos);
    bool close = vec_within(pilot->ship->pos, pilot->quarry.pos, pilot->range);
    float veer = close ? 1.7f * pilot->ship->side : 0.6f * sway(pilot->ship, 0.6f);
    return vec_scale(vec_rotate(toward, veer), pilot->speed);
}

static Vec2 orbit(const Pilot *pilot)
{
    return is_taking_aim(pilot) ? vec(0, 0)
                                : head_for(pilot, around_quarry(pilot, 0.55f * pilot->ship->side));
}

static Vec2 keep(const Pilot *pilot)
{
    return is_taking_aim(pilot) ? vec(0, 0)
                                : head_for(pilot, around_quarry(pilot, 0.2f * sway(pilot->ship, 0.2f)));
}

static Vec2 seek(const Pilot *pilot)
{
    Ship *ship = pilot->ship;
    float turn = fabsf(ship_def(pilot->sim->mission, ship)->turn) * TICK_SECONDS;
    ship->angle = angle_approach(ship->angle, vec_angle(vec_sub(pilot->quarry.pos, ship->pos)), turn);
    return vec_polar(ship->angle, pilot->speed);
}

static Vec2 strafe(const Pilot *pilot)
{
    const float peel_off = 170;
    Ship *ship = pilot->ship;
    if (ship->stance != STANCE_RECOVER) {
        if (vec_within(ship->pos, pilot->quarry.pos, peel_off))
            take_stance(ship, STANCE_RECOVER);
        return seek(pilot);
    }
    if (ship->stance_ticks < PASS_TICKS / 3)
        ship->angle = angle_wrap(ship->angle + 3 * DEGREE * ship->side);
    if (ship->stance_ticks > 2 * PASS_TICKS)
        take_stance(ship, STANCE_ROAM);
    return vec_polar(ship->angle, pilot->speed);
}

/* Winds up along `goal`, dashes, and recovers. */
static Vec2 charge(const Pilot *pilot)
{
    Ship *ship = pilot->ship;
    if (ship->stance == STANCE_WIND_UP) {
        if (ship->stance_ticks < RAM_WIND_UP - AIM_FREEZE)
            ship->goal = vec_toward(ship->pos, pilot->quarry.pos);
        if (ship->stance_ticks < RAM_WIND_UP)
            return vec_scale(ship->goal, -40);
        take_stance(ship, STANCE_DASH);
        ship->vel = vec_scale(ship->goal, DASH_SPEED);
        EMIT(pilot->sim, EVENT_DASH, ship->def, ship->pos, ship->goal);
    }
    if (ship->stance == STANCE_DASH && ship->stance_ticks < DASH_TICKS)
        return ship->vel;
    if (ship->stance == STANCE_DASH) {
        take_stance(ship, STANCE_RECOVER);
        ship->vel = vec_limit(ship->vel, pilot->speed);
        ship->side = -ship->side;
    } else if (ship->stance_ticks > RECOVER_TICKS) {
        take_stance(ship, STANCE_ROAM);
    }
    return vec(0, 0);
}

static Vec2 charge_after(const Pilot *pilot, int ticks, Vec2 meanwhile)
{
    Ship *ship = pilot->ship;
    if (ship->stance != STANCE_ROAM)
        return charge(pilot);
    if (ship->stance_ticks > ticks + ship->serial * 13 % 40 && pilot->quarry.found && !is_taking_aim(pilot) &&
        vec_within(ship->pos, pilot->quarry.pos, 1.3f * pilot->range) &&
        rect_contains(world_view(pilot->sim->world), ship->pos)) {
        take_stance(ship, STANCE_WIND_UP);
        ship->goal = vec_toward(ship->pos, pilot->quarry.pos);
        ship->revealed = RAM_WIND_UP + DASH_TICKS + RECOVER_TICKS;
        EMIT(pilot->sim, EVENT_WARN, NONE, ship->pos);
    }
    return meanwhile;
}

static Vec2 ram(const Pilot *pilot)
{
    return charge_after(pilot, RAM_PAUSE, keep(pilot));
}

static Vec2 duel(const Pilot *pilot)
{
    return charge_after(pilot, DUEL_CIRCLING, orbit(pilot));
}

static Vec2 somewhere_near_quarry(const Pilot *pilot)
{
    return in_reach(pilot, vec_add(pilot->quarry.pos, rng_vec(&pilot->sim->world->rng, 0.8f * pilot->range,
                                                              1.3f * pilot->range)));
}

static Vec2 wander(const Pilot *pilot)
{
    Ship *ship = pilot->ship;
    if (ship->stance != STANCE_RECOVER || ship->stance_ticks > WANDER_TICKS ||
        vec_within(ship->pos, ship->goal, 40)) {
        ship->goal = somewhere_near_quarry(pilot);
        take_stance(ship, STANCE_RECOVER);
    }
    return head_for(pilot, ship->goal);
}

static Vec2 blink(const Pilot *pilot)
{
    Ship *ship = pilot->ship;
    if (ship->stance != STANCE_WIND_UP && ship->stance_ticks > BLINK_PAUSE + ship->serial * 13 % 40 &&
        !is_taking_aim(pilot)) {
        ship->goal = somewhere_near_quarry(pilot);
        take_stance(ship, STANCE_WIND_UP);
    } else if (ship->stance == STANCE_WIND_UP && ship->stance_ticks > BLINK_WIND_UP) {
        EMIT(pilot->sim, EVENT_BLINK, ship->def, ship->pos, ship->goal);
        ship->pos = ship->was = ship->goal;
        take_stance(ship, STANCE_ROAM);
    }
    return vec_scale(keep(pilot), 0.3f);
}

/* The nearest friend worth looking after; a hurt one counts as nearer. */
static const Ship *find_ward(const Pilot *pilot)
{
    const Mission *mission = pilot->sim->mission;
    const Ship *ward = NULL;
    float least = VIEW_WIDTH;
    FOR_EACH_SHIP (ship, pilot->sim->world) {
        Move move = ship_move(mission, ship);
        if (ship->team != pilot->ship->team || move == MOVE_SUPPORT || move == MOVE_GUARD || ship->disabled ||
            ship_is(mission, ship, TRAIT_MINOR | TRAIT_ARMOURED))
            continue;
        float distance = vec_distance(ship->pos, pilot->ship->pos) * (ship->hull < ship->max_hull ? 0.4f : 1);
        if (distance < least) {
            least = distance;
            ward = ship;
        }
    }
    return ward;
}

/* Stands on the line from a friend to the quarry: in front for a positive `gap`, or behind. */
static Vec2 attend(const Pilot *pilot, float gap)
{
    const Ship *ward = find_ward(pilot);
    if (!ward)
        return keep(pilot);
    gap += copysignf(ship_def(pilot->sim->mission, ward)->radius, gap);
    Vec2 wanted = head_for(pilot, vec_along(ward->pos, vec_toward(ward->pos, pilot->quarry.pos), gap));
    /* On the way there it goes round the quarry, not through it. */
    Vec2 away = vec_sub(pilot->ship->pos, pilot->quarry.pos);
    float crowding = max_float(0, 1 - vec_length(away) / (1.5f * BODYGUARD_GAP));
    return vec_along(wanted, vec_rotate(vec_unit(away), 0.6f * pilot->ship->side),
                     3 * crowding * pilot->speed);
}

static Vec2 support(const Pilot *pilot)
{
    return attend(pilot, -0.8f * BODYGUARD_GAP);
}

static Vec2 guard(const Pilot *pilot)
{
    return attend(pilot, BODYGUARD_GAP);
}

static Vec2 flee(const Pilot *pilot)
{
    const Ship *ship = pilot->ship;
    Vec2 away = vec_toward(pilot->quarry.pos, ship->pos);
    Vec2 inside = rect_clamp(rect_grow(pilot->sim->world->arena, -200), ship->pos);
    Vec2 heading = vec_along(vec_rotate(away, 0.7f * sway(ship, 0.25f)), vec_sub(inside, ship->pos), 0.008f);
    if (vec_within(ship->pos, pilot->quarry.pos, FLEE_RANGE))
        return vec_scale(vec_unit(heading), pilot->speed);
    return vec_scale(vec_perp(away), 0.4f * pilot->speed * ship->side);
}

static void pocket(Sim *sim, Ship *thief, Pickup *pickup)
{
    if (pickup->kind == PICKUP_CARGO) {
        thief->carry = PICKUP_CARGO;
        thief->loot_group = pickup->group;
        pickup->group = NONE;
    } else {
        thief->catnip += pickup->amount;
        sim->world->loot += pickup->amount;
    }
    EMIT(sim, EVENT_HITCH, thief->def, pickup->pos);
    pickup_remove(sim, pickup);
}

static Vec2 steal(const Pilot *pilot)
{
    World *world = pilot->sim->world;
    Ship *ship = pilot->ship;
    if (ship->carry != NONE)
        return flee(pilot);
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
        return orbit(pilot);
    Vec2 wanted = head_for(pilot, prize->pos);
    if (vec_within(prize->pos, ship->pos, 40))
        pocket(pilot->sim, ship, prize);
    return wanted;
}

static Vec2 wing(const Pilot *pilot)
{
    const Ship *ship = pilot->ship;
    const Player *leader = player_nearest(pilot->sim->world, ship->pos);
    if (!leader)
        return vec(0, 0);
    if (pilot->quarry.found && pilot->range > 0 && vec_within(ship->pos, leader->pos, FLEE_RANGE))
        return orbit(pilot);
    /* With no range it is a drone, which circles its owner. */
    float bearing = pilot->range > 0 ? leader->aim + 2.3f * ship->side
                                     : (float)(ship->age % 3600) / 30 + ship->serial % 8;
    Vec2 place = vec_add(leader->pos, vec_polar(bearing, pilot->range > 0 ? 130 : 80));
    return vec_along(head_for(pilot, place), vec_limit(leader->vel, PLAYER_SPEED), 0.7f);
}

Vec2 behaviour_steer(Sim *sim, Ship *ship, Quarry quarry)
{
    static Vec2 (*const BEHAVIOURS[MOVE_COUNT])(const Pilot *) = {
        [MOVE_CHASE] = chase, [MOVE_ORBIT] = orbit,   [MOVE_STRAFE] = strafe,   [MOVE_KEEP] = keep,
        [MOVE_RAM] = ram,     [MOVE_WANDER] = wander, [MOVE_SUPPORT] = support, [MOVE_GUARD] = guard,
        [MOVE_BLINK] = blink, [MOVE_STEAL] = steal,   [MOVE_FLEE] = flee,       [MOVE_SEEK] = seek,
        [MOVE_DUEL] = duel,   [MOVE_WING] = wing,
    };
    const Phase *phase = ship_phase(sim->mission, ship);
    ship->stance_ticks += clock_runs(sim, ship->team);
    return BEHAVIOURS[ship_move(sim->mission, ship)](&(Pilot){sim, ship, quarry, phase->speed, phase->range});
}
