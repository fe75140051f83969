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

typedef struct Member {
    Sim *sim;
    Ship *ship;
    Target target;
    float speed, range;
} Member;

/* From -1 to 1, and back, in `period` ticks. */
static float wave(int ticks, int period)
{
    return vec_heading(TAU * (float)(ticks % period) / (float)period).x;
}

/* The wave stands still and the ships pass along it, so that a file of them snakes. */
static Vec2 stream(const Member *member)
{
    Ship *ship = member->ship;
    if (ship->stance_ticks <= 1)
        ship->offset = ship->pos;
    Vec2 across = vec_perp(ship->dash);
    float along = vec_dot(vec_sub(ship->pos, ship->destination), ship->dash) + WEAVE_LEAD;
    float aside = WEAVE_WIDTH * ship->side * vec_heading(angle_wrap(TAU * along / WEAVE_LENGTH)).y -
                  vec_dot(vec_sub(ship->pos, ship->offset), across);
    return vec_scale(vec_unit(vec_along(ship->dash, across, aside / WEAVE_LEAD)), member->speed);
}

/* In, once round a loop, and out. Each starts its loop abreast of where the middle of the view was when it
 * set out, so that a file goes round nose to tail. */
static Vec2 swoop(const Member *member)
{
    Ship *ship = member->ship;
    if (ship->stance == STANCE_ROAM && ship->stance_ticks <= 1)
        ship->offset = member->sim->world->view;
    if (ship->stance == STANCE_ROAM && vec_dot(vec_sub(ship->pos, ship->offset), ship->dash) >= 0) {
        ship->stance = STANCE_RECOVER;
        ship->stance_ticks = 0;
    }
    float flown =
        ship->stance == STANCE_ROAM ? 0 : member->speed * ship->pace * ship->stance_ticks * TICK_SECONDS;
    return vec_scale(vec_rotate(ship->dash, min_float(flown / LOOP_RADIUS, TAU) * ship->side), member->speed);
}

static Vec2 march(const Member *member)
{
    return vec_scale(member->ship->dash, member->speed);
}

/* Ships that arrived together chase the same point round the view, each a little behind the next. */
static Vec2 shoal(const Member *member)
{
    const World *world = member->sim->world;
    const Ship *ship = member->ship;
    int clock = world->tick + (int)(hash_bits((uint32_t)(int)ship->destination.x) % 4096) + 4096 -
                3 * (ship->serial % 24);
    Rect view = world_view(world);
    Vec2 lure =
        vec_add(world->view, vec(0.38f * view.w * wave(clock, 640), 0.33f * view.h * wave(clock, 410)));
    Vec2 wanted = vec_scale(vec_toward(ship->pos, lure), member->speed);
    Vec2 away = vec_sub(ship->pos, member->target.pos);
    float fright = member->target.found ? max_float(0, 1 - vec_length(away) / SHY_RADIUS) : 0;
    return vec_along(wanted, vec_unit(away), 4 * fright * member->speed);
}

/* The ring turns, drifts after its target, and closes from where it arrived to its range. */
static Vec2 encircle(const Member *member)
{
    Ship *ship = member->ship;
    ship->destination = vec_lerp(ship->destination, member->target.pos, RING_FOLLOWING);
    if (ship->stance_ticks <= 1)
        ship->offset = vec_sub(ship->pos, ship->destination);
    float from = vec_length(ship->offset), closed = min_float((float)ship->stance_ticks / CLOSING_TICKS, 1);
    float turned = member->speed / max_float(from, 50) * (float)(ship->stance_ticks % 36000) * TICK_SECONDS;
    Vec2 place = vec_add(ship->destination,
                         vec_polar(vec_angle(ship->offset) + turned, lerp(from, member->range, closed)));
    return vec_limit(vec_scale(vec_sub(place, ship->pos), 6), 3 * member->speed);
}

static bool is_under_fire(const Member *member)
{
    FOR_EACH_PLAYER (player, member->sim->world) {
        Vec2 gap = vec_sub(member->ship->pos, player->pos), aim = vec_heading(player->aim);
        if (player->gun_wait > 0 && vec_dot(gap, aim) > 0 && fabsf(vec_cross(aim, gap)) < 46)
            return true;
    }
    return false;
}

/* Closes in, and skips aside once when a gun bears on it; then it needs a rest. */
static Vec2 dodge(const Member *member)
{
    Ship *ship = member->ship;
    Vec2 toward = vec_toward(ship->pos, member->target.pos);
    if (ship->stance == STANCE_RECOVER && ship->stance_ticks > SIDESTEP_REST)
        ship->stance = STANCE_ROAM;
    if (ship->stance == STANCE_ROAM && is_under_fire(member)) {
        ship->stance = STANCE_RECOVER;
        ship->stance_ticks = 0;
        ship->side = -ship->side;
    }
    if (ship->stance == STANCE_RECOVER && ship->stance_ticks < SIDESTEP_TICKS)
        return vec_scale(vec_perp(toward), SIDESTEP_SPEED * ship->side);
    bool close = vec_within(ship->pos, member->target.pos, member->range);
    return vec_scale(vec_rotate(toward, close ? 1.9f * ship->side : 0), member->speed);
}

static Vec2 bounce(const Member *member)
{
    Ship *ship = member->ship;
    Rect room = rect_grow(world_view(member->sim->world), -ship_def(member->sim->mission, ship)->radius);
    Vec2 inward = vec_sub(rect_clamp(room, ship->pos), ship->pos);
    ship->dash = vec_bounce(ship->dash, inward);
    /* One that flies along the edge, outside it, would never come back. */
    if (!vec_is_zero(inward) && vec_dot(ship->dash, vec_unit(inward)) < 0.25f)
        ship->dash = vec_unit(vec_along(ship->dash, vec_unit(inward), 0.05f));
    return vec_scale(ship->dash, member->speed);
}

Vec2 crowd_steer(Sim *sim, Ship *ship, Move move, Target target)
{
    static Vec2 (*const FIGURES[MOVE_COUNT])(const Member *) = {
        [MOVE_STREAM] = stream,     [MOVE_SWOOP] = swoop, [MOVE_MARCH] = march,   [MOVE_SHOAL] = shoal,
        [MOVE_ENCIRCLE] = encircle, [MOVE_DODGE] = dodge, [MOVE_BOUNCE] = bounce,
    };
    const Phase *phase = ship_phase(sim->mission, ship);
    return FIGURES[move](&(Member){sim, ship, target, phase->speed, phase->range});
}
