#include "scenes/fight/effects.h"

#include "scenes/fight/eating_art.h"
#include "scenes/fight/explosions.h"
#include "scenes/fight/gun_level.h"
#include "scenes/fight/module_art.h"
#include "scenes/fight/spray.h"
#include "scenes/fight/wreck.h"

#define WIDE_BLAST 180.0f
#define GREAT_BLAST 240.0f

static void pop(FightView *view, const Event *event, Color ink, Vec2 drift)
{
    spray_pop(view, event->pos, 46, ink);
    spray_flash(view, event->pos, 0.75f, 6, COLOR_WHITE);
    spray_sparks(view, event->pos, 14, 720, drift, ink);
    spray_embers(view, event->pos, 9, 230, drift, ink);
    spray_shock(view, event->pos, 120, ink);
}

static void crumble(FightView *view, const Event *event, float size, Vec2 drift)
{
    for (int i = 0; i < min_int((int)(size / 7), 14); i++)
        spray_picture(view, FX_SMOKE, event->pos, 40,
                      (Particle){.vel = rng_vec(&view->rng, 40, 4 * size), .drag = 0.05f, .scale = 1.5f});
    spray_sparks(view, event->pos, 6, 360, drift, INK_GOLD);
}

static void show_death(FightView *view, const World *world, const Event *event)
{
    const ShipDef *def = view->mission->catalog.ships[event->ship];
    float size = ship_size(def);
    Vec2 drift = vec_limit(vec_scale(event->vel, 0.4f), 160);
    Color ink = spray_ink(view, event->ship);
    bool rubble = event->team == TEAM_NEUTRAL;
    if (def->first.traits & TRAIT_FODDER) {
        pop(view, event, ink, drift);
        spray_shake(view, world, event->pos, 0.2f);
        return;
    }
    spray_shake(view, world, event->pos, clamp_float(size / 75, 0.3f, 0.7f));
    if (ship_leaves_wreck(def)) {
        wreck_begin(view, world, event);
        return;
    }
    Sprite hull = {art_of_look(&view->art, event->ship, event->serial)->whole, event->pos,
                   vec_angle(event->heading), def->scale};
    spray_pieces(view, hull, drift, rubble ? 170 : 220 + 3 * size);
    spray_fireball(view, event->pos, death_blast(def), drift, 0);
    if (rubble) {
        crumble(view, event, size, drift);
        return;
    }
    spray_sparks(view, event->pos, (int)(size / 1.5f), 900, drift, ink);
    spray_sparks(view, event->pos, (int)(size / 4), 420, drift, INK_GOLD);
    spray_embers(view, event->pos, 10, 300, drift, ink);
    spray_embers(view, event->pos, 8, 260, drift, INK_FIRE);
    spray_pop(view, event->pos, 3 * size, ink);
    spray_shock(view, event->pos, 6.5f * size, INK_FIRE);
}

static void show_blast(FightView *view, const World *world, const Event *event)
{
    const ShotDef *def = view->mission->catalog.shots[event->shot];
    Color ink = event->team == TEAM_ALLY ? INK_GOLD : INK_DANGER;
    if (def->stun > 0) {
        spray_picture(view, FX_EMP, event->pos, 22,
                      (Particle){.scale = event->radius > GREAT_BLAST ? 1.5f : 0.5f, .additive = true});
        spray_ring(view, event->pos, event->radius, 22, INK_ALLY, 0);
        spray_ring(view, event->pos, event->radius, 26, COLOR_WHITE, 4);
    } else if (ink_is_given(def->colour)) {
        ink = ink_or(def->colour, ink);
        spray_pop(view, event->pos, event->radius, ink);
        if (def->damage >= 1 && def->chill == 0)
            spray_fireball(view, event->pos, 0, vec(0, 0), 0);
        if (event->radius > WIDE_BLAST)
            spray_ring(view, event->pos, event->radius, 18, ink, 0);
    } else if (def->life == 0 && def->sound == NONE && !def->erases) {
        /* A silent touch, such as a claw's, is no explosion. */
        spray_sparks(view, event->pos, 3, 420, vec(0, 0), ink);
        return;
    } else {
        spray_fireball(view, event->pos, event->radius / 2.4f, vec(0, 0), 0);
        if (event->radius > SMALL_BLAST)
            spray_ring(view, event->pos, event->radius, 16, ink, 0);
        for (int i = 0; event->radius > GREAT_BLAST && i < 10; i++)
            spray_fireball(view, vec_add(event->pos, vec_polar(TAU * i / 10, 0.4f * event->radius)),
                           MEDIUM_BLAST, vec_polar(TAU * i / 10, 2 * event->radius), 3);
    }
    spray_sparks(view, event->pos, (int)(event->radius / 10), 5 * event->radius, vec(0, 0),
                 def->stun > 0 ? INK_ALLY : ink);
    spray_shock(view, event->pos, min_float(1.5f * event->radius, 570), def->stun > 0 ? INK_ALLY : ink);
    spray_shake(view, world, event->pos,
                min_float(event->radius / 300, 0.9f) * min_float(def->damage / 3 + (def->stun > 0), 1));
}

static void show_fire(FightView *view, const World *world, const Event *event)
{
    const PatternDef *pattern = view->mission->catalog.patterns[event->pattern];
    if (pattern->sound == NONE || pattern->speed == 0)
        return;
    if (event->team != TEAM_ALLY) {
        spray_flash(view, event->pos, pattern_size(pattern) >= FEAST ? 2 : 0.75f, 7, INK_DANGER);
        return;
    }
    bool own = event->player != NONE;
    int level = max_int(gun_level_of_firing(world, view->mission, event), 0);
    Vec2 vel = own ? world->players[event->player].vel : vec(0, 0);
    Color ink = pattern->shot == NONE ? INK_GOLD
                                      : ink_or(view->mission->catalog.shots[pattern->shot]->colour, INK_GOLD);
    spray_picture(
        view, FX_MUZZLE, event->pos, 5,
        (Particle){
            .vel = vel, .scale = 1 + 0.25f * level, .angle = vec_angle(event->heading), .additive = true});
    if (!own)
        return;
    float weight = min_float(pattern->every / 12.0f, 2) * (1 + 0.2f * level);
    spray_sparks(view, event->pos, (int)(weight * level / 2), 200, vec_along(vel, event->heading, 520), ink);
    view->players[event->player].recoil = max_float(view->players[event->player].recoil, weight);
    view->trauma = max_float(view->trauma, min_float(0.16f + 0.07f * weight, 0.4f));
}

static void show_hit(FightView *view, const World *world, const Event *event)
{
    bool friendly = event->shot != NONE && event->team == TEAM_ALLY;
    int level = friendly ? max_int(gun_level_of_kind(world, view->mission, event->team, event->shot), 0) : 0;
    Color ink = friendly ? ink_or(view->mission->catalog.shots[event->shot]->colour, INK_GOLD) : INK_GOLD;
    spray_picture(view, FX_IMPACT, event->pos, 9, (Particle){.scale = 1 + 0.25f * level, .additive = true});
    spray_sparks(view, event->pos, 3 + level / 2, 320 + 40 * level, vec_scale(vec_unit(event->vel), -160),
                 ink);
}

/* Space falls in toward where a boss is about to be. */
static void show_entrance(FightView *view, const Event *event)
{
    enum { SPARKS = 120, FALL_TICKS = 20 };
    for (int i = 0; i < SPARKS; i++) {
        Vec2 out = rng_vec(&view->rng, event->radius + 150, event->radius + 520);
        particles_add(&view->particles, (Particle){NULL, SHAPE_SPARK, vec_add(event->pos, out),
                                                   vec_scale(out, -0.9f * TICKS_PER_SECOND / FALL_TICKS),
                                                   FALL_TICKS, -i * (ARRIVAL_TICKS - FALL_TICKS / 2) / SPARKS,
                                                   9, .tint = i % 3 ? INK_WARP : INK_GREEBLE});
    }
    if (rect_contains(view->shown, event->pos))
        dust_blow(&view->dust, (Gust){event->pos, 700, -800, .ink = INK_WARP});
}

static void show_boss_arrival(FightView *view, const World *world, const Event *event)
{
    const ShipDef *def = view->mission->catalog.ships[event->ship];
    float wave = min_float(380 + 2 * ship_def_reach(def), 1000);
    particles_add(&view->particles,
                  (Particle){art_of_look(&view->art, event->ship, 0)->whole, SHAPE_ECHO, event->pos,
                             .life = 24, .scale = def->scale, .angle = vec_angle(event->heading),
                             .tint = INK_WARP, .additive = true});
    spray_ring(view, event->pos, wave, 44, INK_WARP, 0);
    spray_sparks(view, event->pos, 50, 400 + wave, vec(0, 0), INK_WARP);
    spray_shock(view, event->pos, 570, INK_WARP);
    spray_shake(view, world, event->pos, 0.9f);
}

static void show_warp(FightView *view, const World *world, const Event *event)
{
    if (event->kind == EVENT_ARRIVE && event->team == TEAM_ENEMY && event->ship != NONE &&
        view->mission->catalog.ships[event->ship]->first.traits & TRAIT_BOSS)
        show_boss_arrival(view, world, event);
    float scale = clamp_float(roundf(event->radius / 22) / 2, 0.75f, 1.5f);
    Color ink = team_ink(event->team);
    spray_picture(
        view, FX_WARP, event->pos, 16,
        (Particle){.frame = WARP_FLASH_FRAME, .scale = scale, .tint = ink, .additive = true, .under = true});
    spray_picture(view, FX_WARP, event->pos, 12,
                  (Particle){.frame = WARP_FLASH_FRAME, .scale = scale / 2, .additive = true, .under = true});
    if (event->radius > SMALL_BLAST)
        spray_ring(view, event->pos, 2.5f * event->radius, 20, ink, 0);
    if (event->kind == EVENT_LEAVE && !vec_is_zero(event->heading))
        particles_add(&view->particles,
                      (Particle){NULL, SHAPE_RAY, event->pos,
                                 .end = vec_along(event->pos, event->heading, 500), .life = 12, .tint = ink});
}

static void show_jump(FightView *view, const World *world, const Event *event)
{
    particles_add(&view->particles, (Particle){view->art.players[event->player].whole, SHAPE_ECHO, event->pos,
                                               .life = 20, .angle = world->players[event->player].aim,
                                               .tint = player_ink(event->player), .additive = true});
    particles_add(&view->particles, (Particle){NULL, SHAPE_WISP, event->pos, .end = event->to, .life = 12,
                                               .scale = 16, .tint = INK_GOLD});
    spray_pop(view, event->to, world_pounce(world, view->mission)->reach, player_ink(event->player));
}

static void show_player_event(FightView *view, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_POUNCE:
        spray_sparks(view, event->pos, 8, 200, vec_scale(event->heading, -300), INK_PLAYER);
        if (!vec_within(event->pos, event->to, 1))
            show_jump(view, world, event);
        break;
    case EVENT_POUNCE_READY:
        spray_picture(view, FX_SHIELD, event->pos, 10,
                      (Particle){.shape = SHAPE_FLASH,
                                 .vel = world->players[event->player].vel,
                                 .tint = color_alpha(INK_PLAYER, 0.6f),
                                 .additive = true});
        break;
    case EVENT_HURT:
        spray_sparks(view, event->pos, 16, 560, vec(0, 0), COLOR_WHITE);
        spray_shock(view, event->pos, 190, INK_DANGER);
        spray_hit_stop(view, 0.04);
        spray_debris(view, event->pos, 2, vec(0, 0), 8);
        spray_shake(view, world, event->pos, 0.85f);
        break;
    case EVENT_DOWN:
        spray_debris(view, event->pos, 14, vec(0, 0), 10);
        spray_fireball(view, event->pos, 2 * MEDIUM_BLAST, vec(0, 0), 0);
        spray_pieces(
            view,
            (Sprite){view->art.players[event->player].hurt, event->pos, world->players[event->player].aim},
            vec(0, 0), 420);
        spray_ring(view, event->pos, 420, 30, INK_PLAYER, 0);
        spray_shake(view, world, event->pos, 1);
        break;
    case EVENT_PICKUP:
        spray_sparks(view, event->pos, event->pickup == PICKUP_CATNIP ? 2 : 10, 220, vec(0, 0), INK_CATNIP);
        if (event->pickup != PICKUP_CATNIP)
            spray_ring(view, event->pos, 90, 18, INK_GOLD, 0);
        break;
    case EVENT_CHOICE:
        spray_sparks(view, event->pos, 10, 220, vec(0, 0), INK_CATNIP);
        spray_ring(view, event->pos, 90, 18, INK_GOLD, 0);
        break;
    case EVENT_SHIELD_BROKEN:
    case EVENT_REVIVED:
    case EVENT_HITCH:
        spray_ring(view, event->pos, 110, 20, INK_TIME, 0);
        break;
    default:
        break;
    }
}

void effects_show(FightView *view, const World *world, const Event *event)
{
    modules_show(view, world, event);
    switch (event->kind) {
    case EVENT_FIRE:
        show_fire(view, world, event);
        break;
    case EVENT_HIT:
        show_hit(view, world, event);
        break;
    case EVENT_DEFLECT:
    case EVENT_RICOCHET:
        spray_sparks(view, event->pos, 3, 220,
                     vec_scale(vec_unit(event->vel), event->kind == EVENT_DEFLECT ? -260 : 260), INK_TIME);
        break;
    case EVENT_ERASE:
        spray_flash(view, event->pos, 0.5f, 12, COLOR_WHITE);
        break;
    case EVENT_FORFEIT:
        spray_flash(view, event->pos, 1, 26, INK_CATNIP);
        break;
    case EVENT_WALL:
        spray_sparks(view, event->pos, 2, 150, vec_scale(vec_unit(event->vel), -110),
                     event->team == TEAM_ALLY ? INK_GOLD : INK_DANGER);
        break;
    case EVENT_BLAST:
        show_blast(view, world, event);
        break;
    case EVENT_ARC:
        particles_add(&view->particles, (Particle){NULL, SHAPE_LIGHTNING, event->pos, .end = event->to,
                                                   .life = 12, .frame = view->ticks, .tint = INK_ALLY});
        break;
    case EVENT_HEAL:
    case EVENT_BLINK:
        particles_add(&view->particles,
                      (Particle){NULL, SHAPE_RAY, event->pos, .end = event->to, .life = 16,
                                 .tint = event->kind == EVENT_HEAL ? INK_GREEBLE : INK_WARP});
        spray_sparks(view, event->to, 4, 160, vec(0, 0), event->kind == EVENT_HEAL ? INK_GREEBLE : INK_WARP);
        break;
    case EVENT_ARRIVE:
    case EVENT_LEAVE:
        show_warp(view, world, event);
        break;
    case EVENT_ENTRANCE:
        show_entrance(view, event);
        break;
    case EVENT_DESTROYED:
        show_death(view, world, event);
        break;
    case EVENT_UNCLOAK:
    case EVENT_DISABLED:
        spray_ring(view, event->pos, 2 * event->radius, 18,
                   event->kind == EVENT_UNCLOAK ? INK_WARP : INK_ALLY, 0);
        break;
    case EVENT_PHASE:
        spray_ring(view, event->pos, 520, 36, INK_WARP, 0);
        spray_shock(view, event->pos, 440, INK_WARP);
        spray_shake(view, world, event->pos, 0.7f);
        spray_hit_stop(view, 0.09);
        break;
    default:
        show_player_event(view, world, event);
        eating_show(view, world, event);
    }
}
