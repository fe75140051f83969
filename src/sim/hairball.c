/* The belly, and the Hairball that comes up from it: it rolls to and fro across the view, draws in the
 * enemy's fire, grinds what it meets, and bursts into catnip. */
#include "sim/sim.h"

enum {
    GRIND_INTERVAL = 6,
    SHOTS_A_CATNIP = 14,
    MOST_SHOWN = MAX_EVENTS / 4, /* swallowed shots of one tick, which leaves room for the other events */
    VICTORY_LAP = 45, /* the most that is left of it after a win, so that its catnip is collected */
    MOST_LEAVES = 28,
    FULL_GROWN = 90, /* shots eaten */
    HEAVE_SHIELD = HEAVE_TICKS + 30,
};
#define SPEED 560.0f
#define LEAST_RADIUS 72.0f
#define MOST_RADIUS 128.0f
#define PULL_REACH 250.0f /* beyond its own radius */
#define PULL_SPEED 1100.0f
#define PULL_ACCEL 3600.0f
#define PULL_SWIRL 0.55f /* radians off the straight way in */
#define FODDER_PULL 420.0f
#define GRIND_DAMAGE 2.6f
#define BURST_RADIUS 420.0f
#define BURST_DAMAGE 9.0f

float hairball_radius(const Hairball *hairball)
{
    return lerp(LEAST_RADIUS, MOST_RADIUS, sqrtf(min_float((float)hairball->eaten / FULL_GROWN, 1)));
}

void belly_feed(Sim *sim, const Player *player, int shots)
{
    World *world = sim->world;
    if (world->belly >= BELLY_FULL)
        return;
    world->belly = min_int(world->belly + shots, BELLY_FULL);
    if (world->belly == BELLY_FULL)
        EMIT(sim, EVENT_BELLY_FULL, player->pos, .player = player_number(sim, player));
}

void hairball_release(Sim *sim, Player *player)
{
    World *world = sim->world;
    int number = player_number(sim, player);
    if (!hairball_is_ready(world)) {
        EMIT(sim, EVENT_BELLY_EMPTY, player->pos, .player = number);
        return;
    }
    world->belly = 0;
    world->gains.hairballs++;
    world->hairball = (Hairball){HAIRBALL_TICKS, number, player->pos, player->pos};
    player->shield = max_int(player->shield, HEAVE_SHIELD);
    EMIT(sim, EVENT_HEAVE, player->pos, .player = number);
}

/* It stays at the ship's nose, so the player can go on aiming. */
static void heave(Sim *sim, Hairball *ball)
{
    const Player *player = &sim->world->players[ball->player];
    Vec2 heading = vec_heading(player->aim);
    ball->pos = vec_along(player->pos, heading, 2 * PLAYER_BULK);
    ball->vel = vec_scale(heading, SPEED);
    if (!hairball_is_heaving(ball))
        EMIT(sim, EVENT_HAIRBALL, ball->pos, .heading = heading, .player = ball->player);
}

static void roll(Sim *sim, Hairball *ball)
{
    Rect room = rect_grow(world_view(sim->world), -hairball_radius(ball));
    ball->pos = vec_along(ball->pos, ball->vel, TICK_SECONDS);
    Vec2 inward = vec_sub(rect_clamp(room, ball->pos), ball->pos);
    Vec2 bounced = vec_bounce(ball->vel, inward);
    if (!vec_within(bounced, ball->vel, 1))
        EMIT(sim, EVENT_HAIRBALL_BOUNCE, ball->pos, .heading = vec_unit(inward));
    ball->vel = bounced;
    ball->pos = vec_along(ball->pos, inward, 0.2f);
}

/* `before` is how many it had eaten when the tick began. */
static void swallow(Sim *sim, Hairball *ball, Shot *shot, int before)
{
    shot->life = NONE;
    ball->eaten++;
    ball->scored += chain_add_shot(sim, shot);
    if (ball->eaten - before <= MOST_SHOWN)
        EMIT(sim, EVENT_SWALLOW, shot->pos, .shot = shot->def, .eaten = ball->eaten);
}

/* Only the enemy's: the blast of a neutral bomb may be something that the mission needs. */
static void draw_in_fire(Sim *sim, Hairball *ball)
{
    float radius = hairball_radius(ball);
    bool bursting = ball->ticks == 0;
    int before = ball->eaten;
    FOR_EACH (shot, sim->world->shots, sim->world->shot_count) {
        if (shot->life == NONE || shot->team != TEAM_ENEMY)
            continue;
        shot->caught |= vec_within(shot->pos, ball->pos, radius + PULL_REACH) ||
                        (bursting && rect_contains(world_view(sim->world), shot->pos));
        if (!shot->caught)
            continue;
        Vec2 wanted = vec_rotate(vec_scale(vec_toward(shot->pos, ball->pos), PULL_SPEED), PULL_SWIRL);
        shot->vel = vec_approach(shot->vel, vec_along(wanted, ball->vel, 0.5f), PULL_ACCEL * TICK_SECONDS);
        if (bursting || vec_within(shot->pos, ball->pos, 0.8f * radius))
            swallow(sim, ball, shot, before);
    }
}

/* Only enemies: a rock or a crate may be something that the mission needs. */
static void hurt_enemies(Sim *sim, Vec2 pos, float radius, float damage)
{
    FOR_EACH_SHIP (ship, sim->world) {
        Vec2 core = ship_core_near(sim->mission, ship, pos);
        if (ship->team != TEAM_ENEMY || !ship_is_vulnerable(sim->mission, ship) ||
            !vec_within(core, pos, radius + ship_def(sim->mission, ship)->radius))
            continue;
        EMIT(sim, EVENT_HIT, core, .shot = NONE, .vel = vec_sub(core, pos), .damage = damage,
             .team = TEAM_ALLY);
        ship_hurt(sim, ship, damage * kit_power(&sim->world->kit), true);
    }
}

bool hairball_drags(const Sim *sim, const Ship *ship)
{
    const Hairball *ball = &sim->world->hairball;
    return ball->ticks > 0 && !hairball_is_heaving(ball) && ship->team == TEAM_ENEMY && ship->part == NONE &&
           ship_is(sim->mission, ship, TRAIT_FODDER) && ship_is_vulnerable(sim->mission, ship) &&
           vec_within(ship->pos, ball->pos, hairball_radius(ball) + PULL_REACH / 2);
}

static void draw_in_fodder(Sim *sim, const Hairball *ball)
{
    FOR_EACH_SHIP (ship, sim->world) {
        if (hairball_drags(sim, ship)) {
            ship->pos = vec_approach(ship->pos, ball->pos, FODDER_PULL * TICK_SECONDS);
            ship_meet_walls(sim, ship);
        }
    }
}

static void burst(Sim *sim, const Hairball *ball)
{
    int catnip = pickups_scatter_catnip(sim, ball->pos, (ball->scored + SHOTS_A_CATNIP - 1) / SHOTS_A_CATNIP,
                                        MOST_LEAVES, true);
    EMIT(sim, EVENT_HAIRBALL_BURST, ball->pos, .radius = BURST_RADIUS, .eaten = ball->eaten,
         .catnip = catnip);
    hurt_enemies(sim, ball->pos, BURST_RADIUS, BURST_DAMAGE);
}

void hairball_step(Sim *sim)
{
    Hairball *ball = &sim->world->hairball;
    if (ball->ticks == 0)
        return;
    bool was_heaving = hairball_is_heaving(ball);
    ball->ticks--;
    ball->was = ball->pos;
    if (was_heaving) {
        heave(sim, ball);
        return;
    }
    if (sim->world->outcome == OUTCOME_WON)
        ball->ticks = min_int(ball->ticks, VICTORY_LAP);
    roll(sim, ball);
    draw_in_fire(sim, ball);
    draw_in_fodder(sim, ball);
    modules_act(sim, (Occasion){TRIGGER_ROLLING, ball->pos, vec_angle(ball->vel)});
    if (ball->ticks == 0)
        burst(sim, ball);
    else if (ball->ticks % GRIND_INTERVAL == 0)
        hurt_enemies(sim, ball->pos, hairball_radius(ball), GRIND_DAMAGE);
}
