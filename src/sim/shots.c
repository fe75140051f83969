/* Flies every shot, and finds what it meets. A spent shot has a life of NONE until the pool is swept. */
#include "sim/sim.h"

enum { RETARGET_TICKS = 12 };
/* How many ships and shots the costly shots of one tick may look at between them. */
enum { WORK_A_TICK = 200000 };
#define HOMING_SIGHT 620.0f
#define ERASER_MARGIN 10.0f
#define SHOT_GRAVITY 1.6f
#define VIEW_SLACK 260.0f /* shots end this far outside the view, unless they are nobody's */

static void home(Sim *sim, Shot *shot, float turn)
{
    bool hunts = shot->team == TEAM_ALLY && !shot_def(sim->mission, shot)->returns;
    if (hunts && (shot->age % RETARGET_TICKS == 0 || !ship_get(sim, shot->target))) {
        Vec2 ahead = vec_along(shot->pos, vec_unit(shot->vel), HOMING_SIGHT / 4);
        const Ship *foe =
            shot->age % 3 == 0 ? foe_nearest(sim, shot->team, ahead, HOMING_SIGHT, shot->struck) : NULL;
        shot->target = foe ? ship_handle(sim->world, foe) : (Handle){0};
    }
    const Ship *ship = ship_get(sim, shot->target);
    const Player *player = hunts ? NULL : player_nearest(sim->world, shot->pos);
    if (!ship && !player)
        return;
    float wanted = vec_angle(vec_sub(ship ? ship->pos : player->pos, shot->pos));
    shot->vel = vec_polar(angle_approach(vec_angle(shot->vel), wanted, turn), vec_length(shot->vel));
}

static void steer(Sim *sim, Shot *shot, float seconds)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    if (def->homing > 0)
        home(sim, shot, def->homing * seconds);
    float curve = def->curve;
    if (def->weave != 0)
        curve += def->weave * TAU * vec_heading(TAU * (shot->age % TICKS_PER_SECOND + 0.5f) * TICK_SECONDS).x;
    if (curve != 0)
        shot->vel = vec_rotate(shot->vel, (shot->mirrored ? -curve : curve) * seconds);
    if (def->accel != 0) {
        float speed = vec_length(shot->vel);
        speed = approach(speed, def->accel > 0 ? def->top_speed : min_float(def->least_speed, speed),
                         fabsf(def->accel) * seconds);
        shot->vel = vec_scale(vec_unit(shot->vel), speed);
    }
    if (sim->has_wells && def->accel >= 0) {
        Vec2 bent =
            vec_along(shot->vel, wells_drift(sim->world, sim->mission, shot->pos), SHOT_GRAVITY * seconds);
        shot->vel = vec_scale(vec_unit(bent), vec_length(shot->vel));
    }
}

/* The whole path since the last tick is tested, so that no shot is fast enough to skip a ship. */
static Ship *first_ship_on_path(Sim *sim, const Shot *shot, Vec2 to, float *along)
{
    float radius = shot_radius(sim->mission, shot);
    Vec2 step = vec_sub(to, shot->pos);
    GridSearch near = grid_search(&sim->grid, to, radius + max_float(fabsf(step.x), fabsf(step.y)));
    Ship *first = NULL;
    for (Ship *ship; (ship = grid_next(&near, sim->world));) {
        if (ship->team == shot->team || ship->serial == shot->struck || ship->arriving ||
            !(ship_can_be_struck(sim->mission, shot->team, ship) || ship_is(sim->mission, ship, TRAIT_SOLID)))
            continue;
        float t = segment_enters_circle(shot->pos, to, ship_core_near(sim->mission, ship, to),
                                        radius + ship_def(sim->mission, ship)->radius);
        if (t >= 0 && (!first || t < *along)) {
            first = ship;
            *along = t;
        }
    }
    return first;
}

static bool meets_player(Sim *sim, Shot *shot, Vec2 to)
{
    float radius = shot_radius(sim->mission, shot);
    FOR_EACH_PLAYER (player, sim->world) {
        /* In the player's frame of reference, where only the shot moves. */
        Vec2 start = vec_add(shot->pos, vec_sub(player->pos, player->was));
        float reach =
            radius + (player->pouncing ? gulp_radius(world_pounce(sim->world, sim->mission), &sim->build)
                                       : player_radius(&sim->build));
        if (segment_enters_circle(start, to, player->pos, reach) < 0)
            continue;
        if (player->pouncing) {
            shot->life = NONE;
            player_gulp(sim, player, shot);
        } else {
            EMIT(sim, player_is_safe(sim, player) ? EVENT_ERASE : EVENT_HIT, shot->pos, .shot = shot->def,
                 .vel = shot->vel, .damage = shot->damage, .team = shot->team);
            player_hurt(sim, player, shot->damage);
            shot_spend(sim, shot);
        }
        return true;
    }
    return false;
}

static bool meets_barrier(Sim *sim, Shot *shot, Vec2 to)
{
    FOR_EACH (barrier, sim->barriers, sim->barrier_count) {
        if (segments_cross(shot->pos, to, barrier->from, barrier->to)) {
            EMIT(sim, EVENT_DEFLECT, shot->pos, .shot = shot->def, .vel = shot->vel, .team = shot->team);
            shot_spend(sim, shot);
            return true;
        }
    }
    return false;
}

/* A shot of the gun that has hit nothing by now has missed. */
static void note_miss(Sim *sim, const Shot *shot)
{
    if (shot->counts_for_accuracy)
        modules_act(sim, (Occasion){TRIGGER_MISS, shot->pos, vec_angle(shot->vel), .damage = shot->damage});
}

static void spend_as_miss(Sim *sim, Shot *shot)
{
    shot_spend(sim, shot);
    note_miss(sim, shot);
}

/* One that is fired from over a wall flies on until it is clear of it. One that can bounce does. */
static bool meets_wall(Sim *sim, Shot *shot, Vec2 to)
{
    const Terrain *terrain = &sim->mission->terrain;
    float along = walls_meet(terrain, shot->pos, to);
    if (along < 0 || (source_flies_over_walls(sim, shot->source) && terrain_is_solid(terrain, shot->pos)))
        return false;
    shot->pos = vec_lerp(shot->pos, to, along);
    EMIT(sim, EVENT_WALL, shot->pos, .shot = shot->def, .vel = shot->vel, .team = shot->team);
    if (shot->bounces > 0) {
        shot->bounces--;
        shot->vel = vec_reflect(shot->vel, walls_normal(terrain, shot->pos));
        return true;
    }
    spend_as_miss(sim, shot);
    return true;
}

static bool is_back(const Sim *sim, const Shot *shot)
{
    const Player *player =
        shot_def(sim->mission, shot)->returns ? player_nearest(sim->world, shot->pos) : NULL;
    return player && vec_within(shot->pos, player->pos, 2 * PLAYER_BULK);
}

static void fly(Sim *sim, Shot *shot, Rect bounds)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    shot->slowed = sim->slowing_count > 0 && shot_is_slowed(sim, shot);
    float seconds = TICK_SECONDS * shot_tempo(sim->world, shot);
    steer(sim, shot, seconds);
    Vec2 to = vec_along(shot->pos, shot->vel, seconds);
    bool lasts = def->pulse > 0;
    if (lasts)
        to = lasting_shot_place(sim, shot, to);
    if ((def->orbit < 0 && meets_barrier(sim, shot, to)) || (!lasts && meets_wall(sim, shot, to)) ||
        (team_harms_players(shot->team) && meets_player(sim, shot, to)))
        return;
    float along = 1;
    Ship *ship = lasts ? NULL : first_ship_on_path(sim, shot, to, &along);
    shot->pos = vec_lerp(shot->pos, to, along);
    if (def->erases && def->blast == 0)
        shot_erase_near(sim, shot, shot_radius(sim->mission, shot) + ERASER_MARGIN);
    shot->age += clock_runs(sim, shot->team);
    if (lasts && clock_runs(sim, shot->team) && shot->age % def->pulse == 0)
        lasting_shot_pulse(sim, shot);
    if (ship) {
        shot_hit_ship(sim, shot, ship);
    } else if (is_back(sim, shot)) {
        shot_spend(sim, shot);
    } else if (shot->team != TEAM_NEUTRAL && !rect_contains(bounds, shot->pos)) {
        shot->life = NONE;
        note_miss(sim, shot);
    }
}

/* Whether it may look at every ship or every shot, or fire a whole pattern. */
static bool is_costly(const ShotDef *def)
{
    return def->blast > 0 || def->burst != NONE || def->jumps > 0 || def->erases || def->pulse > 0;
}

/* Roughly how many ships and shots it has looked at on this tick. */
static int work_done(const Sim *sim, const Shot *shot)
{
    enum { WORK_TO_FIRE_ONE = 4 };
    const World *world = sim->world;
    const ShotDef *def = shot_def(sim->mission, shot);
    bool ended = shot->life == NONE;
    int work = def->erases && (ended || def->blast == 0) ? world->shot_count : 0;
    if (ended)
        work += world->ship_count * (def->jumps + (def->blast > 0));
    if (ended && def->burst != NONE)
        work +=
            world->ship_count + WORK_TO_FIRE_ONE * pattern_size(sim->mission->catalog.patterns[def->burst]);
    if (def->pulse > 0 && shot->age % def->pulse == 0)
        work += world->ship_count +
                (def->sheds == NONE
                     ? 0
                     : WORK_TO_FIRE_ONE * pattern_size(sim->mission->catalog.patterns[def->sheds]));
    return work;
}

void shots_step(Sim *sim)
{
    World *world = sim->world;
    Rect bounds = rect_grow(world_view(world), VIEW_SLACK);
    /* What this tick's hits fire waits for the next, so a chain reaction is seen to spread, and ends. */
    int count = world->shot_count, work = 0;
    FOR_EACH (shot, world->shots, count) {
        /* Once the tick has had its share of work, the newer of the costly shots wait for the next. */
        if (shot->life == NONE || (work > WORK_A_TICK && is_costly(shot_def(sim->mission, shot))))
            continue;
        int last_serial = world->last_serial;
        if (shot->caught)
            shot->pos = vec_along(shot->pos, shot->vel, TICK_SECONDS);
        else if (shot_def(sim->mission, shot)->jumps > 0)
            shot_strike_lightning(sim, shot);
        else if (shot->age >= shot->life)
            spend_as_miss(sim, shot);
        else
            fly(sim, shot, bounds);
        /* A ship that a death launches may die in its turn, and launch more. */
        work += work_done(sim, shot) + MAX_SHIPS * (world->last_serial - last_serial);
    }
    int kept = 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        if (shot->life != NONE && (!shot->caught || world->hairball.ticks > 0))
            world->shots[kept++] = *shot;
    world->shot_count = kept;
}
