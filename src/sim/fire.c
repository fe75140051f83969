/* Turns patterns into shots, beams and launched ships. */
#include <stdlib.h>

#include "sim/sim.h"

enum {
    SCALED_FROM = 3,      /* difficulty leaves smaller counts alone */
    LAUNCH_HEADROOM = 48, /* slots kept for the script's own ships */
};
#define OUTPUT_SPACING 13.0f
#define FURTHEST_MOUNT 900.0f

int pattern_scale_count(const Sim *sim, Team team, int count)
{
    if (team != TEAM_ENEMY || count < SCALED_FROM)
        return count;
    return max_int(SCALED_FROM - 1, (int)(count * sim->difficulty->density + 0.5f));
}

static void add_beam(Sim *sim, const PatternDef *pattern, const Muzzle *muzzle, Vec2 pos, float angle)
{
    World *world = sim->world;
    if (world->beam_count == MAX_BEAMS || (!muzzle->ship && !muzzle->player))
        return;
    int life = max_int(sim->mission->catalog.shots[pattern->shot]->life, 1);
    world->beams[world->beam_count++] = (Beam){
        .def = pattern->shot,
        .team = muzzle->team,
        .player = muzzle->player ? player_number(sim, muzzle->player) : NONE,
        .source = muzzle->ship ? ship_handle(world, muzzle->ship) : (Handle){0},
        .mount = muzzle->player
                     ? vec_limit(vec_rotate(vec_sub(pos, muzzle->player->pos), -muzzle->player->aim),
                                 FURTHEST_MOUNT)
                     : muzzle->mount,
        .from = muzzle->pos,
        .to = muzzle->pos,
        .angle = angle_wrap(angle),
        .sweep = (muzzle->mirrored ? -pattern->turn : pattern->turn) / life,
        .power = muzzle->power,
        .shortening = muzzle->shortening,
    };
}

static int module_power(const Sim *sim, const Muzzle *muzzle, Effect effect)
{
    return muzzle->by_player ? (int)sim->build.amounts[effect] : 0;
}

static void add_shot(Sim *sim, const PatternDef *pattern, const Muzzle *muzzle, Vec2 pos, Vec2 vel)
{
    World *world = sim->world;
    if (world->shot_count == MAX_SHOTS)
        return;
    const ShotDef *def = sim->mission->catalog.shots[pattern->shot];
    float speed = vec_length(vel);
    bool plain = def->blast == 0 && def->burst == NONE;
    bool fused = def->fused && speed > 1 && muzzle->reach > 0;
    int life = def->life - (int)(muzzle->shortening * def->life);
    world->shots[world->shot_count++] = (Shot){
        .def = pattern->shot,
        .team = muzzle->team,
        .pos = pos,
        .vel = vel,
        .damage = def->damage * muzzle->power,
        .life = fused ? min_int(life, (int)(muzzle->reach / speed * TICKS_PER_SECOND)) : life,
        .pierce = def->pierce + (plain ? module_power(sim, muzzle, EFFECT_PIERCE) : 0),
        .bounces = def->bounces + (plain ? module_power(sim, muzzle, EFFECT_RICOCHET) : 0),
        .source = muzzle->ship ? ship_handle(world, muzzle->ship) : (Handle){0},
        .struck = muzzle->struck,
        .by_player = muzzle->by_player,
        .counts_for_accuracy = muzzle->counts_for_accuracy,
        .mirrored = muzzle->mirrored,
        .from_hit = muzzle->from_hit,
        .worthless = muzzle->worthless || (muzzle->ship && muzzle->ship->shot_catnip <= 0),
        .scoreless = muzzle->scoreless || (muzzle->ship && muzzle->ship->scored_shots <= 0),
    };
    world->costs.shots_fired += muzzle->counts_for_accuracy;
}

static bool may_launch(const Sim *sim, const PatternDef *pattern, const Muzzle *muzzle)
{
    int all = 0, siblings = 0;
    FOR_EACH_SHIP (ship, sim->world) {
        all++;
        if (ship->def == pattern->launch && (!muzzle->ship || handle_refers_to(ship->parent, muzzle->ship)))
            siblings += muzzle->ship || muzzle->player;
    }
    return all < MAX_SHIPS - LAUNCH_HEADROOM && siblings < pattern->most;
}

/* Launched ships are worth nothing, or a carrier would be a catnip farm. */
static bool launch_ship(Sim *sim, const PatternDef *pattern, const Muzzle *muzzle, Vec2 pos, Vec2 vel)
{
    if (!may_launch(sim, pattern, muzzle))
        return false;
    Ship *ship = ship_spawn(sim, pattern->launch, pos, vec_is_zero(vel) ? muzzle->angle : vec_angle(vel), 1);
    if (!ship)
        return false;
    ship->vel = vel;
    ship->catnip = ship->shot_catnip = ship->scored_shots = 0;
    if (ship->team != TEAM_NEUTRAL && muzzle->team != TEAM_NEUTRAL)
        ship->team = muzzle->team;
    if (muzzle->ship) {
        ship->parent = ship_handle(sim->world, muzzle->ship);
        ship->attack_group = muzzle->ship->attack_group;
    }
    return true;
}

/* `no_room` is set when a ship is refused, so that the rest of the pattern need not count the ships again. */
static void fire_one(Sim *sim, const PatternDef *pattern, const Muzzle *muzzle, Vec2 pos, float angle,
                     float speed, bool *no_room)
{
    Rng *rng = &sim->world->rng;
    if (pattern->jitter > 0)
        angle += rng_between(rng, -pattern->jitter, pattern->jitter);
    if (pattern->speed_jitter > 0)
        speed += rng_between(rng, -pattern->speed_jitter, pattern->speed_jitter);
    if (*no_room)
        return;
    Vec2 vel = vec_polar(angle, speed * (muzzle->team == TEAM_ENEMY ? sim->difficulty->shot_speed : 1));
    pos = pattern->radius > 0 ? vec_add(pos, vec_polar(angle, pattern->radius)) : pos;
    if (pattern->launch != NONE)
        *no_room = !launch_ship(sim, pattern, muzzle, pos, vel);
    else if (pattern->shot != NONE && sim->mission->catalog.shots[pattern->shot]->length > 0)
        add_beam(sim, pattern, muzzle, pos, angle);
    else if (pattern->shot != NONE)
        add_shot(sim, pattern, muzzle, pos, vel);
}

/* The first of the places that are left out. A drifting hole starts on the aim, and goes round a ring
 * or to and fro along a row. */
static int find_hole(Sim *sim, const PatternDef *pattern, int count, int burst)
{
    int last = max_int(count - pattern->hole, 0);
    if (pattern->hole == 0 || pattern->hole_drift < 0)
        return pattern->hole > 0 ? rng_below(&sim->world->rng, last + 1) : 0;
    int moved = (int)(pattern->hole_drift * burst);
    if (pattern_is_ring(pattern))
        return (moved + count - pattern->hole / 2 % count) % count;
    return last == 0 ? 0 : last - abs((last / 2 + moved) % (2 * last) - last);
}

/* One row, fan or ring of shots. */
static void fire_row(Sim *sim, const PatternDef *pattern, const Muzzle *muzzle, float angle, float speed,
                     int count, int hole, bool *no_room)
{
    float width = pattern->width + (muzzle->count ? OUTPUT_SPACING * (count - pattern->count) : 0);
    Vec2 across = vec_perp(vec_heading(angle));
    for (int i = 0; i < count; i++) {
        if ((i - hole + count) % count < pattern->hole)
            continue;
        float along = pattern_is_ring(pattern) ? (float)i / count : (i + 0.5f) / count;
        float swell = pattern->petals > 0 ? fabsf(vec_heading(PI * pattern->petals * along).y) : 0;
        fire_one(sim, pattern, muzzle, vec_along(muzzle->pos, across, pattern_across(width, i, count)),
                 angle + pattern_offset(pattern, i, count), speed * (1 + pattern->bulge * swell), no_room);
    }
}

bool pattern_fire(Sim *sim, int index, const Muzzle *muzzle, int burst)
{
    const PatternDef *pattern = sim->mission->catalog.patterns[index];
    if (muzzle->team == TEAM_ENEMY && pattern->shot != NONE &&
        !rect_contains(world_view(sim->world), muzzle->pos))
        return false;
    int last_serial = sim->world->last_serial;
    int count = muzzle->count ? muzzle->count : pattern->count;
    if (!pattern->sight)
        count = pattern_scale_count(sim, muzzle->team, count);
    int hole = find_hole(sim, pattern, count, burst);
    float swing = pattern->turn * burst + pattern->sway * vec_heading(TAU * burst / pattern->sway_bursts).y;
    bool no_room = false;
    Muzzle copy = *muzzle;
    int rows = pattern_size(pattern) / pattern->count;
    for (int row = 0; row < rows && (row == 0 || sim->world->shot_count < MAX_SHOTS); row++) {
        int arm = row % pattern->arms, layer = row / pattern->arms % pattern->layers;
        copy.mirrored = row >= pattern->arms * pattern->layers;
        float angle =
            muzzle->angle + pattern->angle + (copy.mirrored ? -swing : swing) + TAU * arm / pattern->arms;
        fire_row(sim, pattern, &copy, angle,
                 pattern->speed + pattern->speed_step * burst + pattern->layer_step * layer, count, hole,
                 &no_room);
    }
    if (pattern->launch != NONE && sim->world->last_serial == last_serial)
        return false;
    if (!muzzle->quiet)
        EMIT(sim, EVENT_FIRE, muzzle->pos, .pattern = index,
             .heading = vec_heading(muzzle->angle + pattern->angle + swing), .team = muzzle->team,
             .player = muzzle->player ? player_number(sim, muzzle->player) : NONE);
    return true;
}
