/* The ways in which crowds fly. Each figure depends on little but a ship's age and place, so that ships which
 * set out alike stay in file or in step with no leader to lose. Each returns the velocity that the ship
 * wants. */
#include "sim/sim.h"

enum { CLOSING_TICKS = 420, SIDESTEP_TICKS = 14, SIDESTEP_REST = 70 };
#define WEAVE_LENGTH 520.0f
#define WEAVE_WIDTH 75.0f /* to each side */
#define WEAVE_LEAD 40.0f  /* how far along the wave a ship looks */
#define LOOP_RADIUS 200.0f
#define SHY_RADIUS 190.0f /* a shoal parts round a player */
#define RING_FOLLOWING 0.008f
#define SIDESTEP_SPEED 560.0f

/* From -1 to 1, and back, in `period` ticks. */
static float wave(int ticks, int period)
{
    return vec_heading(TAU * (float)(ticks % period) / (float)period).x;
}

/* The wave stands still and the ships pass along it, so that a file of them snakes. */
static Vec2 stream(const Steering *steering)
{
    Ship *ship = steering->ship;
    if (ship->stance_ticks <= 1)
        ship->offset = ship->pos;
    Vec2 across = vec_perp(ship->dash);
    float along = vec_dot(vec_sub(ship->pos, ship->destination), ship->dash) + WEAVE_LEAD;
    float aside = WEAVE_WIDTH * ship->side * vec_heading(angle_wrap(TAU * along / WEAVE_LENGTH)).y -
                  vec_dot(vec_sub(ship->pos, ship->offset), across);
    return vec_scale(vec_unit(vec_along(ship->dash, across, aside / WEAVE_LEAD)), steering->speed);
}

/* In, once round a loop, and out. Each starts its loop abreast of where the middle of the view was when it
 * set out, so that a file goes round nose to tail. */
static Vec2 swoop(const Steering *steering)
{
    Ship *ship = steering->ship;
    if (ship->stance == STANCE_ROAM && ship->stance_ticks <= 1)
        ship->offset = steering->sim->world->view;
    if (ship->stance == STANCE_ROAM && vec_dot(vec_sub(ship->pos, ship->offset), ship->dash) >= 0)
        ship_take_stance(ship, STANCE_RECOVER);
    float flown =
        ship->stance == STANCE_ROAM ? 0 : steering->speed * ship->pace * ship->stance_ticks * TICK_SECONDS;
    return vec_scale(vec_rotate(ship->dash, min_float(flown / LOOP_RADIUS, TAU) * ship->side),
                     steering->speed);
}

static Vec2 march(const Steering *steering)
{
    return vec_scale(steering->ship->dash, steering->speed);
}

/* Ships that arrived together chase the same point round the view, each a little behind the next. */
static Vec2 shoal(const Steering *steering)
{
    const World *world = steering->sim->world;
    const Ship *ship = steering->ship;
    int clock = world->tick + (int)(hash_bits((uint32_t)(int)ship->destination.x) % 4096) + 4096 -
                3 * (ship->serial % 24);
    Rect view = world_view(world);
    Vec2 lure =
        vec_add(world->view, vec(0.38f * view.w * wave(clock, 640), 0.33f * view.h * wave(clock, 410)));
    Vec2 wanted = vec_scale(vec_toward(ship->pos, lure), steering->speed);
    Vec2 away = vec_sub(ship->pos, steering->target.pos);
    float fright = steering->target.found ? max_float(0, 1 - vec_length(away) / SHY_RADIUS) : 0;
    return vec_along(wanted, vec_unit(away), 4 * fright * steering->speed);
}

/* The ring turns, drifts after its target, and closes from where it arrived to its range. */
static Vec2 encircle(const Steering *steering)
{
    Ship *ship = steering->ship;
    ship->destination = vec_lerp(ship->destination, steering->target.pos, RING_FOLLOWING);
    if (ship->stance_ticks <= 1)
        ship->offset = vec_sub(ship->pos, ship->destination);
    float from = vec_length(ship->offset), closed = min_float((float)ship->stance_ticks / CLOSING_TICKS, 1);
    float turned = steering->speed / max_float(from, 50) * (float)(ship->stance_ticks % 36000) * TICK_SECONDS;
    Vec2 place = vec_add(ship->destination,
                         vec_polar(vec_angle(ship->offset) + turned, lerp(from, steering->range, closed)));
    return vec_limit(vec_scale(vec_sub(place, ship->pos), 6), 3 * steering->speed);
}

static bool is_under_fire(const Steering *steering)
{
    FOR_EACH_PLAYER (player, steering->sim->world) {
        Vec2 gap = vec_sub(steering->ship->pos, player->pos), aim = vec_heading(player->aim);
        if (player->gun_wait > 0 && vec_dot(gap, aim) > 0 && fabsf(vec_cross(aim, gap)) < 46)
            return true;
    }
    return false;
}

/* Closes in, and skips aside once when a gun bears on it; then it needs a rest. */
static Vec2 dodge(const Steering *steering)
{
    Ship *ship = steering->ship;
    Vec2 toward = vec_toward(ship->pos, steering->target.pos);
    if (ship->stance == STANCE_RECOVER && ship->stance_ticks > SIDESTEP_REST)
        ship->stance = STANCE_ROAM;
    if (ship->stance == STANCE_ROAM && is_under_fire(steering)) {
        ship_take_stance(ship, STANCE_RECOVER);
        ship->side = -ship->side;
    }
    if (ship->stance == STANCE_RECOVER && ship->stance_ticks < SIDESTEP_TICKS)
        return vec_scale(vec_perp(toward), SIDESTEP_SPEED * ship->side);
    bool close = vec_within(ship->pos, steering->target.pos, steering->range);
    return vec_scale(vec_rotate(toward, close ? 1.9f * ship->side : 0), steering->speed);
}

static Vec2 bounce(const Steering *steering)
{
    Ship *ship = steering->ship;
    Rect room = rect_grow(world_view(steering->sim->world), -ship_def(steering->sim->mission, ship)->radius);
    Vec2 inward = vec_sub(rect_clamp(room, ship->pos), ship->pos);
    ship->dash = vec_bounce(ship->dash, inward);
    /* One that flies along the edge, outside it, would never come back. */
    if (!vec_is_zero(inward) && vec_dot(ship->dash, vec_unit(inward)) < 0.25f)
        ship->dash = vec_unit(vec_along(ship->dash, vec_unit(inward), 0.05f));
    return vec_scale(ship->dash, steering->speed);
}

Vec2 crowd_steer(const Steering *steering, Move move)
{
    static Vec2 (*const FIGURES[MOVE_COUNT])(const Steering *) = {
        [MOVE_STREAM] = stream,     [MOVE_SWOOP] = swoop, [MOVE_MARCH] = march,   [MOVE_SHOAL] = shoal,
        [MOVE_ENCIRCLE] = encircle, [MOVE_DODGE] = dodge, [MOVE_BOUNCE] = bounce,
    };
    return FIGURES[move](steering);
}
