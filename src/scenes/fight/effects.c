#include "scenes/fight/effects.h"

#include "scenes/fight/explosions.h"

enum { FEW_GULPS = 4 }; /* past this, a feast shows only some of its catnip, so as not to bury the ship */
enum { CROWDED = 120 }; /* particles, past which a glancing blow throws only one spark */
#define SHOCK_PICTURE_RADIUS 120.0f

static void play(FightView *view, Fx fx, Vec2 at, int life, Particle more)
{
    more.picture = view->art.fx[fx];
    more.pos = at;
    more.life = life;
    particles_add(&view->particles, more);
}

static void ring(FightView *view, Vec2 at, float radius, int life, Color tint, int delay)
{
    particles_add(&view->particles, (Particle){NULL, SHAPE_RING, at, .life = life, .age = -delay,
                                               .scale = radius, .tint = tint});
}

/* `bias` is added to each one's own speed, in any direction, of up to `speed`. */
static void sparks(FightView *view, Vec2 at, int count, float speed, Vec2 bias, Color tint)
{
    for (int i = 0; i < count; i++) {
        Vec2 vel = vec_add(bias, rng_vec(&view->rng, speed / 3, speed));
        play(view, FX_SPARK, at, 12 + rng_below(&view->rng, 14),
             (Particle){.shape = SHAPE_SPRITE,
                        .vel = vel,
                        .angle = vec_angle(vel),
                        .drag = 0.07f,
                        .tint = tint,
                        .additive = true});
    }
}

static void glance(FightView *view, Vec2 at, float speed, Vec2 bias, Color tint)
{
    sparks(view, at, view->particles.count > CROWDED ? 1 : 3, speed, bias, tint);
}

static void debris(FightView *view, Vec2 at, int count, Vec2 bias, float spread, int delay)
{
    for (int i = 0; i < count; i++) {
        Particle piece = {.shape = SHAPE_SPRITE, .age = -delay, .drag = 0.025f};
        piece.vel = vec_add(bias, rng_vec(&view->rng, 60, 290));
        piece.spin = rng_between(&view->rng, -7, 7);
        Vec2 from = vec_add(at, rng_vec(&view->rng, 0, spread));
        Fx fx = FX_DEBRIS + rng_below(&view->rng, DEBRIS_KINDS);
        play(view, fx, from, 40 + rng_below(&view->rng, 35), piece);
    }
}

static void fireball(FightView *view, Vec2 at, float radius, Vec2 vel, int delay)
{
    const Explosion *size = explosion_of(radius);
    play(view, size->fireball, at, size->ticks,
         (Particle){.vel = vel,
                    .age = -delay,
                    .drag = 0.06f,
                    .scale = size->fireball == FX_BLAST_SMALL && radius > 20 ? 1.25f : 1,
                    .angle = rng_chance(&view->rng, 0.5f) ? PI : 0});
}

static void shake(FightView *view, const World *world, Vec2 at, float trauma)
{
    if (rect_contains(rect_grow(world_view(world), 200), at))
        view->trauma = max_float(view->trauma + trauma / 4, trauma);
}

/* Anywhere on a hull that is longer than it is wide. */
static Vec2 spot_on(FightView *view, const ShipDef *def, float share)
{
    Vec2 offset = rng_vec(&view->rng, 0, share * view->wreck.reach);
    return vec_add(view->wreck.pos, vec(offset.x, offset.y * def->radius / view->wreck.reach));
}

static void burst(FightView *view, const ShipDef *def, bool great)
{
    enum { EMBERS = 48, AFTERSHOCK_TICKS = 80 };
    const Wreck *wreck = &view->wreck;
    for (int i = 0; i < (great ? 8 : 0); i++) {
        Vec2 at = spot_on(view, def, 0.9f);
        fireball(view, at, 2 * MEDIUM_WRECK, vec_sub(at, wreck->pos), wreck->agony + i);
    }
    play(view, FX_BLAST_LARGE, wreck->pos, 56, (Particle){.age = -wreck->agony, .scale = great ? 2 : 1});
    for (int i = 0; i < EMBERS; i++) {
        Vec2 vel = rng_vec(&view->rng, 200, 500 + 2 * wreck->reach);
        play(view, FX_SPARK, wreck->pos, 40 + rng_below(&view->rng, 50),
             (Particle){.shape = SHAPE_SPRITE,
                        .vel = vel,
                        .age = -wreck->agony,
                        .scale = 1.5f,
                        .angle = vec_angle(vel),
                        .drag = 0.03f,
                        .tint = i % 3 ? INK_GOLD : INK_GREEBLE,
                        .additive = true});
    }
    for (int delay = 24; great && delay < AFTERSHOCK_TICKS; delay += 6)
        fireball(view, spot_on(view, def, 1.1f), SMALL_WRECK, vec(0, 0), wreck->agony + delay);
    debris(view, wreck->pos, 30, vec(0, 0), wreck->reach, wreck->agony);
    ring(view, wreck->pos, great ? 900 : 500, 50, INK_GOLD, wreck->agony);
    ring(view, wreck->pos, great ? 600 : 300, 60, INK_FIRE, wreck->agony + 6);
}

/* A boss lingers while explosions run across it, and then goes all at once. */
static void die_slowly(FightView *view, const Event *event, const ShipDef *def)
{
    float reach = ship_def_reach(def);
    bool great = reach > CAPITAL_REACH;
    view->crowded_ticks = 0; /* its end is to be seen in full light */
    view->wreck = (Wreck){.hull = art_of_boss(&view->art, event->ship)->hurt,
                          .pos = event->pos,
                          .angle = def->facing == FACE_FIXED ? 0 : vec_angle(event->vel),
                          .scale = def->scale,
                          .reach = reach,
                          .agony = great ? 110 : 45};
    for (int delay = 0; delay < view->wreck.agony; delay += 4) {
        Vec2 at = spot_on(view, def, 1);
        fireball(view, at, great && delay % 12 ? MEDIUM_WRECK : SMALL_WRECK, vec(0, 0), delay);
        debris(view, at, 2, vec(0, 0), 10, delay);
    }
    burst(view, def, great);
}

static void show_death(FightView *view, const World *world, const Event *event)
{
    const ShipDef *def = &view->mission->catalog.ships[event->ship];
    float size = def->radius + def->length / 4;
    Vec2 drift = vec_limit(vec_scale(event->vel, 0.4f), 160);
    if (def->first.traits & TRAIT_BOSS) {
        die_slowly(view, event, def);
        shake(view, world, event->pos, 1);
    }
    if (event->team == TEAM_NEUTRAL) {
        for (int i = 0; i < (int)(size / 7); i++)
            play(view, FX_SMOKE, event->pos, 40,
                 (Particle){.vel = rng_vec(&view->rng, 40, 4 * size), .drag = 0.05f, .scale = 1.5f});
        fireball(view, event->pos, size / 2, drift, 0);
    } else {
        debris(view, event->pos, min_int((int)(size / 6), 14), drift, size / 3, 0);
        fireball(view, event->pos, min_float(size, 2 * MEDIUM_WRECK), drift, 0);
    }
    sparks(view, event->pos, min_int((int)(size / 3), 24), 520, drift,
           event->team == TEAM_ENEMY ? INK_GREEBLE : INK_GOLD);
    for (int i = 1; size > SMALL_WRECK + 5 && i <= 3; i++)
        fireball(view, vec_add(event->pos, rng_vec(&view->rng, size / 2, size)), size / 2, drift, 6 * i);
    if (size > SMALL_WRECK)
        play(view, FX_SHOCK, event->pos, 22,
             (Particle){.tint = color_alpha(INK_FIRE, 0.7f), .additive = true});
    shake(view, world, event->pos, clamp_float(size / 75, 0.3f, 0.8f));
}

static void show_blast(FightView *view, const World *world, const Event *event)
{
    const ShotDef *def = &view->mission->catalog.shots[event->shot];
    Color ink = event->team == TEAM_ALLY ? INK_GOLD : INK_DANGER;
    if (def->stun > 0) {
        play(view, FX_EMP, event->pos, 22, (Particle){.scale = 1.5f, .additive = true});
        ring(view, event->pos, event->radius, 22, INK_ALLY, 0);
        ring(view, event->pos, event->radius, 26, COLOR_WHITE, 4);
    } else if (def->life == 0 && def->sound == NONE && !def->erases) {
        glance(view, event->pos, 420, vec(0, 0), ink);
        return;
    } else {
        fireball(view, event->pos, event->radius / 2.4f, vec(0, 0), 0);
        if (event->radius > SMALL_WRECK)
            ring(view, event->pos, event->radius, 16, ink, 0);
        for (int i = 0; event->radius > 2 * SHOCK_PICTURE_RADIUS && i < 10; i++)
            fireball(view, vec_add(event->pos, vec_polar(TAU * i / 10, 0.4f * event->radius)), MEDIUM_WRECK,
                     vec_polar(TAU * i / 10, 2 * event->radius), 3);
    }
    sparks(view, event->pos, (int)(event->radius / 10), 5 * event->radius, vec(0, 0),
           def->stun > 0 ? INK_ALLY : ink);
    shake(view, world, event->pos, min_float(event->radius / 300, 0.9f));
}

static void show_fire(FightView *view, const World *world, const Event *event)
{
    const PatternDef *pattern = &view->mission->catalog.patterns[event->pattern];
    if (pattern->sound == NONE || pattern->speed == 0)
        return;
    if (event->team != TEAM_ALLY) {
        play(view, FX_GLOW, event->pos, 7,
             (Particle){.shape = SHAPE_SPRITE, .scale = 0.75f, .tint = INK_DANGER, .additive = true});
        return;
    }
    const Player *player = player_nearest(world, event->pos);
    bool own = player && vec_within(player->pos, event->pos, 2 * PLAYER_BULK);
    play(view, FX_MUZZLE, event->pos, 5,
         (Particle){
             .vel = own ? player->vel : vec(0, 0), .angle = vec_angle(event->heading), .additive = true});
    if (!own)
        return;
    view->recoil[player - world->players] = min_float(pattern->every / 12.0f, 2);
    view->trauma = max_float(view->trauma, min_float(0.2f + pattern->every / 200.0f, 0.4f));
}

static void show_warp(FightView *view, const Event *event)
{
    float scale = clamp_float(roundf(event->radius / 22) / 2, 0.75f, 1.5f);
    Color ink = team_ink(event->team);
    play(view, FX_WARP, event->pos, 16,
         (Particle){.frame = WARP_FLASH_FRAME, .scale = scale, .tint = ink, .additive = true, .under = true});
    play(view, FX_WARP, event->pos, 12,
         (Particle){.frame = WARP_FLASH_FRAME, .scale = scale / 2, .additive = true, .under = true});
    if (event->radius > SMALL_WRECK)
        ring(view, event->pos, 2.5f * event->radius, 20, ink, 0);
    if (event->kind == EVENT_LEAVE && !vec_is_zero(event->heading))
        particles_add(&view->particles,
                      (Particle){NULL, SHAPE_RAY, event->pos, vec_along(event->pos, event->heading, 500), 12,
                                 .tint = ink});
}

static void show_player_event(FightView *view, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_POUNCE:
        play(view, FX_POUNCE, vec_along(event->pos, event->heading, 50), 18,
             (Particle){.vel = vec_scale(event->heading, POUNCE_SPEED),
                        .drag = 0.07f,
                        .angle = vec_angle(event->heading),
                        .additive = true});
        sparks(view, event->pos, 8, 200, vec_scale(event->heading, -300), INK_PLAYER);
        break;
    case EVENT_POUNCE_READY:
        play(view, FX_SHIELD, event->pos, 10,
             (Particle){.shape = SHAPE_SPRITE,
                        .vel = world->players[event->player].vel,
                        .tint = color_alpha(INK_PLAYER, 0.6f),
                        .additive = true});
        break;
    case EVENT_GULP:
        play(view, FX_GULP, event->pos, 20, (Particle){.additive = true});
        if (event->catnip > 0 && (event->eaten <= FEW_GULPS || event->eaten % FEW_GULPS == 0))
            particles_add(&view->particles, (Particle){view->art.pickups[PICKUP_CATNIP], SHAPE_SPRITE,
                                                       event->pos, vec(0, -110), 38, .drag = 0.04f});
        break;
    case EVENT_HURT:
        sparks(view, event->pos, 16, 560, vec(0, 0), COLOR_WHITE);
        debris(view, event->pos, 2, vec(0, 0), 8, 0);
        shake(view, world, event->pos, 0.85f);
        break;
    case EVENT_DOWN:
        debris(view, event->pos, 14, vec(0, 0), 10, 0);
        fireball(view, event->pos, 2 * MEDIUM_WRECK, vec(0, 0), 0);
        ring(view, event->pos, 420, 30, INK_PLAYER, 0);
        shake(view, world, event->pos, 1);
        break;
    case EVENT_PICKUP:
        sparks(view, event->pos, event->pickup == PICKUP_CATNIP ? 2 : 10, 220, vec(0, 0), INK_CATNIP);
        if (event->pickup != PICKUP_CATNIP)
            ring(view, event->pos, 90, 18, INK_GOLD, 0);
        break;
    case EVENT_CHOICE:
        sparks(view, event->pos, 10, 220, vec(0, 0), INK_CATNIP);
        ring(view, event->pos, 90, 18, INK_GOLD, 0);
        break;
    case EVENT_SHIELD_BROKEN:
    case EVENT_REVIVED:
    case EVENT_HITCH:
        ring(view, event->pos, 110, 20, INK_TIME, 0);
        break;
    default:
        break;
    }
}

void effects_show(FightView *view, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_FIRE:
        show_fire(view, world, event);
        break;
    case EVENT_HIT:
        play(view, FX_IMPACT, event->pos, 9, (Particle){.additive = true});
        glance(view, event->pos, 260, vec_scale(vec_unit(event->vel), -140), INK_GOLD);
        break;
    case EVENT_DEFLECT:
    case EVENT_RICOCHET:
        glance(view, event->pos, 220,
               vec_scale(vec_unit(event->vel), event->kind == EVENT_DEFLECT ? -260 : 260), INK_TIME);
        break;
    case EVENT_ERASE:
        play(view, FX_GLOW, event->pos, 12,
             (Particle){.shape = SHAPE_SPRITE, .scale = 0.5f, .additive = true});
        break;
    case EVENT_BLAST:
        show_blast(view, world, event);
        break;
    case EVENT_ARC:
        particles_add(&view->particles, (Particle){NULL, SHAPE_LIGHTNING, event->pos, event->to, 12,
                                                   .frame = view->ticks, .tint = INK_ALLY});
        break;
    case EVENT_HEAL:
    case EVENT_BLINK:
        particles_add(&view->particles,
                      (Particle){NULL, SHAPE_RAY, event->pos, event->to, 16,
                                 .tint = event->kind == EVENT_HEAL ? INK_GREEBLE : INK_WARP});
        sparks(view, event->to, 4, 160, vec(0, 0), event->kind == EVENT_HEAL ? INK_GREEBLE : INK_WARP);
        break;
    case EVENT_ARRIVE:
    case EVENT_LEAVE:
        show_warp(view, event);
        break;
    case EVENT_DESTROYED:
        show_death(view, world, event);
        break;
    case EVENT_UNCLOAK:
    case EVENT_DISABLED:
        ring(view, event->pos, 2 * event->radius, 18, event->kind == EVENT_UNCLOAK ? INK_WARP : INK_ALLY, 0);
        break;
    case EVENT_PHASE:
        ring(view, event->pos, 520, 36, INK_WARP, 0);
        shake(view, world, event->pos, 0.7f);
        break;
    default:
        show_player_event(view, world, event);
    }
}
