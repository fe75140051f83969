#include "scenes/fight/trails.h"

#include "scenes/fight/gun_level.h"
#include "scenes/fight/player_art.h"
#include "scenes/fight/spray.h"

enum { WAKE_TICKS = 2, FODDER_WAKE_TICKS = 5, ECHO_TICKS = 4, SHEDDING_LEVEL = 2 };
#define SMOKES_BELOW 0.45f
#define LONGEST_WAKE 80.0f
#define TAIL 30.0f

static bool is_due(const FightView *view, int interval, int serial)
{
    return (view->ticks + serial) % interval == 0;
}

static void puff(FightView *view, Fx fx, Vec2 at, float spread, float scale)
{
    Vec2 pos = vec_add(at, rng_vec(&view->rng, 0, spread));
    Particle puff = {view->art.fx[fx], SHAPE_ANIMATION, pos, rng_vec(&view->rng, 5, 45), 18, .scale = scale};
    if (fx == FX_SMOKE) {
        puff.life = 24 + rng_below(&view->rng, 18);
        puff.scale += 0.25f * rng_below(&view->rng, 2);
        puff.angle = PI / 2 * rng_below(&view->rng, 4);
        puff.tint = color_alpha(COLOR_WHITE, rng_between(&view->rng, 0.45f, 0.85f));
    }
    particles_add(&view->particles, puff);
}

/* What was flown in the last `ticks`. */
static void wake(FightView *view, Vec2 from, Vec2 to, float width, Color tint, int life, int ticks)
{
    particles_add(&view->particles, (Particle){NULL, SHAPE_WAKE, from, .end = to, .life = life, .age = -1,
                                               .scale = width, .frame = ticks, .tint = tint, .under = true});
}

static void trail_player(FightView *view, const World *world, int number)
{
    const Player *player = &world->players[number];
    Color ink = player_ink(number);
    if (player->pouncing > POUNCE_GRACE) {
        wake(view, player->was, player->pos, 48, color_alpha(ink, 0.8f), 26, 1);
        wake(view, player->was, player->pos, 14, INK_GOLD, 34, 1);
        dust_blow(&view->dust, (Gust){player->pos, 170, 200, .ink = ink});
        if (view->ticks % ECHO_TICKS == 0)
            particles_add(&view->particles,
                          (Particle){view->art.players[number].whole, SHAPE_ECHO, player->was,
                                     .life = 2 * ECHO_TICKS + 2, .angle = player->aim,
                                     .tint = color_alpha(ink, 0.55f), .additive = true, .under = true});
    }
    for (int side = 0; side < 2 && is_due(view, WAKE_TICKS, number); side++) {
        Vec2 nozzle = player_nozzle(player->was, player->aim, steady_size(view, world), side),
             *last = &view->players[number].nozzles[side];
        float haste = min_float(vec_length(player->vel) / PLAYER_SPEED, 1);
        /* After a rewind, a revival or a jump, the last is somewhere else. */
        if (haste > 0.1f && vec_within(*last, nozzle, LONGEST_WAKE))
            wake(view, *last, nozzle, 9, color_alpha(ink, 0.85f * haste), 34, WAKE_TICKS);
        *last = nozzle;
    }
    if (player->jammed && is_due(view, 4, number))
        puff(view, FX_SMOKE, vec_along(player->pos, vec_heading(player->aim), TAIL), 6, 0.5f);
    if (player->hull < SMOKES_BELOW * world->kit.tracks[TRACK_HULL] && is_due(view, 6, number))
        puff(view, FX_SMOKE, vec_along(player->pos, vec_heading(player->aim), -TAIL), 8, 0.75f);
}

static void crackle(FightView *view, Vec2 at, float radius)
{
    Vec2 from = vec_add(at, rng_vec(&view->rng, radius / 2, radius));
    Vec2 to = vec_add(at, rng_vec(&view->rng, radius / 2, radius));
    particles_add(&view->particles, (Particle){NULL, SHAPE_LIGHTNING, from, .end = to, .life = 6,
                                               .frame = view->ticks, .tint = INK_ALLY});
}

static void trail_ship(FightView *view, const World *world, const Ship *ship)
{
    const ShipDef *def = ship_def(view->mission, ship);
    if (ship->burning && is_due(view, 5, ship->serial))
        puff(view, FX_FIRE, ship->pos, def->radius * 0.7f, 0.75f);
    if (ship->chilled && is_due(view, 12, ship->serial))
        spray_picture(view, FX_SNOWFLAKE, vec_add(ship->pos, rng_vec(&view->rng, 0, def->radius)), 30,
                      (Particle){.shape = SHAPE_SPRITE, .vel = rng_vec(&view->rng, 20, 60)});
    if ((ship->stunned || (ship->disabled && ship->team == TEAM_ENEMY)) && is_due(view, 14, ship->serial))
        crackle(view, ship->pos, min_float(def->radius + 8, 80));
    if (ship_move(view->mission, ship) == MOVE_SEEK && is_due(view, 4, ship->serial))
        puff(view, FX_SMOKE, vec_along(ship->pos, vec_heading(ship->angle), -def->radius), 2, 0.5f);
    if (ship_is(view->mission, ship, TRAIT_FODDER) && is_due(view, FODDER_WAKE_TICKS, ship->serial))
        wake(view, vec_along(ship->was, ship->vel, -FODDER_WAKE_TICKS * TICK_SECONDS), ship->was, 11,
             color_alpha(ink_or(def->colour, INK_GREEBLE), 0.55f), 26, FODDER_WAKE_TICKS);
    if (ship->stance == STANCE_DASH)
        wake(view, ship->was, ship->pos, 20, INK_GREEBLE, 18, 1);
    if (ship->team == TEAM_NEUTRAL || !is_due(view, 9, ship->serial) ||
        ship_health(world, view->mission, ship) > SMOKES_BELOW)
        return;
    float spread = 0.6f * ship_def_reach(def);
    puff(view, FX_SMOKE, ship->pos, spread, 1);
    if (def->radius > 36)
        puff(view, FX_FIRE, ship->pos, spread, 1);
}

void trails_emit(FightView *view, const World *world)
{
    Rect seen = rect_grow(view_shown(view, world), 100);
    FOR_EACH_PLAYER (player, world)
        trail_player(view, world, (int)(player - world->players));
    FOR_EACH_SHIP (ship, world)
        if (!ship->hidden && !ship->arriving && rect_contains(seen, ship->pos))
            trail_ship(view, world, ship);
    FOR_EACH (shot, world->shots, world->shot_count) {
        const ShotDef *def = view->mission->catalog.shots[shot->def];
        if (shot->team != TEAM_ALLY)
            continue;
        int level = gun_level_of_shot(world, view->mission, shot);
        Color ink = ink_or(def->colour, INK_GOLD);
        if (def->pierce > 0 && shot->age > 0)
            wake(view, vec_along(shot->pos, shot->vel, -TICK_SECONDS), shot->pos, 12 + 3 * max_int(level, 0),
                 ink, 22, 1);
        else if (level != NONE && def->homing == 0 && shot->age > 0 && is_due(view, WAKE_TICKS, 0))
            wake(view, vec_along(shot->pos, shot->vel, -min_int(shot->age, WAKE_TICKS) * TICK_SECONDS),
                 shot->pos, 7 + level, color_alpha(ink, 0.55f), 18, WAKE_TICKS);
        if (def->accel > 0 && view->ticks % 2 == 0)
            puff(view, FX_SMOKE, shot->pos, 2, 0.5f);
        if (def->accel > 0 || def->homing > 0)
            wake(view, vec_along(shot->pos, shot->vel, -TICK_SECONDS), shot->pos, 6,
                 def->accel > 0 ? INK_FIRE : ink, 11 + 2 * max_int(level, 0), 1);
        if (level >= SHEDDING_LEVEL && rng_chance(&view->rng, 0.05f * level))
            spray_sparks(view, shot->pos, 1, 160, vec_scale(shot->vel, 0.12f), ink);
    }
}
