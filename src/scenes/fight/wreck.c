#include "scenes/fight/wreck.h"

#include "scenes/fight/explosions.h"
#include "scenes/fight/spray.h"

enum {
    SHAFTS = 11,
    SATELLITES = 7,
    GLARE_TICKS = 22,
    PARTING_TICKS = 130,
    COOLING_TICKS = 150,
    FADING_TICKS = 120,
    SLOW_MOTION_TICKS = 26
};

static bool is_boss(const Wreck *wreck)
{
    return wreck->def->first.traits & TRAIT_BOSS;
}

static float reach_of(const Wreck *wreck)
{
    return ship_def_reach(wreck->def);
}

static bool is_capital(const Wreck *wreck)
{
    return reach_of(wreck) > CAPITAL_REACH;
}

static int ticks_left(const Wreck *wreck)
{
    return wreck->def ? (is_boss(wreck) ? 30 : 10) * TICKS_PER_SECOND - wreck->age : 0;
}

/* Anywhere on a hull, which may be longer than it is wide. */
static Vec2 spot_on(FightView *view, const Wreck *wreck, float share)
{
    Vec2 offset = rng_vec(&view->rng, 0, share);
    offset = vec(offset.x * reach_of(wreck), offset.y * wreck->def->radius);
    return vec_add(wreck->pos, vec_rotate(offset, wreck->angle));
}

static void emit_blasts(FightView *view, const World *world, const Wreck *wreck)
{
    if (wreck->age % 5 != 1)
        return;
    Vec2 at = spot_on(view, wreck, 1);
    bool heavy = is_capital(wreck) && wreck->age % 15 != 1;
    spray_fireball(view, at, heavy ? MEDIUM_BLAST : SMALL_BLAST / 2, vec(0, 0), 0);
    spray_sparks(view, at, 6, 420, vec_sub(at, wreck->pos), INK_GOLD);
    spray_debris(view, at, 1, vec(0, 0), 10);
    spray_shock(view, at, heavy ? 190 : 110, INK_FIRE);
    spray_shake(view, world, at, is_boss(wreck) ? 0.45f : 0.3f);
}

static void burst(FightView *view, const World *world, const Wreck *wreck)
{
    float reach = reach_of(wreck), wave = min_float((is_boss(wreck) ? 520 : 200) + 3 * reach, 900);
    for (int i = 0; is_capital(wreck) && i < 6; i++) {
        Vec2 at = spot_on(view, wreck, 0.9f);
        spray_fireball(view, at, 2 * MEDIUM_BLAST, vec_sub(at, wreck->pos), i);
    }
    spray_picture(view, FX_BLAST_LARGE, wreck->pos, is_boss(wreck) ? 52 : 38,
                  (Particle){.scale = is_capital(wreck) ? 2 : 1});
    spray_sparks(view, wreck->pos, is_boss(wreck) ? 70 : 26, 300 + wave, vec(0, 0), INK_GOLD);
    spray_sparks(view, wreck->pos, is_boss(wreck) ? 40 : 14, 500 + wave, vec(0, 0), wreck->ink);
    spray_debris(view, wreck->pos, is_boss(wreck) ? 24 : 8, vec(0, 0), reach);
    spray_shock(view, wreck->pos, min_float(wave, 570), INK_FIRE);
    spray_ring(view, wreck->pos, wave, is_boss(wreck) ? 50 : 28,
               is_boss(wreck) && !is_capital(wreck) ? wreck->ink : INK_GOLD, 0);
    spray_shake(view, world, wreck->pos, is_boss(wreck) ? 1 : 0.75f);
    if (!is_boss(wreck))
        return;
    for (int i = 0; i < SATELLITES; i++) {
        Vec2 out = vec_heading(wreck->angle + TAU * i / SATELLITES);
        spray_fireball(view, vec_along(wreck->pos, out, reach), MEDIUM_BLAST, vec_scale(out, 520), 3 + 2 * i);
    }
    spray_embers(view, wreck->pos, 60, 420, vec(0, 0), INK_GOLD);
    spray_ring(view, wreck->pos, 0.65f * wave, 60, INK_FIRE, 6);
    if (rect_contains(world_view(world), wreck->pos))
        view->slow_ticks = SLOW_MOTION_TICKS;
}

void wreck_begin(FightView *view, const World *world, const Event *event)
{
    Wreck *wreck = view->wrecks;
    FOR_EACH (other, view->wrecks, MAX_WRECKS)
        wreck = ticks_left(other) < ticks_left(wreck) ? other : wreck;
    /* One that must give up its place goes at once. */
    if (wreck->def && wreck->age < wreck->burst_age)
        burst(view, world, wreck);
    *wreck = (Wreck){view->mission->catalog.ships[event->ship],
                     art_of_look(&view->art, event->ship, event->serial)->hurt, event->pos,
                     vec_limit(vec_scale(event->vel, 0.4f), 70), vec_angle(event->heading)};
    wreck->ink = spray_ink(view, event->ship);
    wreck->burst_age = is_boss(wreck) ? (is_capital(wreck) ? 110 : 60) : is_capital(wreck) ? 54 : 24;
    if (is_boss(wreck) && event->team == TEAM_ENEMY) {
        spray_hit_stop(view, 0.12);
        spray_ring(view, wreck->pos, 3 * reach_of(wreck), 18, COLOR_WHITE, 0);
    }
}

/* The pieces start where they were in the hull, fly apart, and then drift. */
static Sprite piece_of(const FightView *view, const Wreck *wreck, int piece)
{
    int age = max_int(wreck->age - wreck->burst_age, 0);
    float parted = ease_out((float)age / PARTING_TICKS), way = piece % 3 - 0.8f;
    Sprite sprite = {wreck->hull, wreck->pos, wreck->angle, wreck->def->scale, .piece = piece};
    sprite.at = sprite_piece_place(view->canvas, &sprite);
    sprite.at = vec_along(sprite.at, vec_toward(wreck->pos, sprite.at),
                          (1 + 0.25f * way) * ((45 + 0.2f * reach_of(wreck)) * parted + 0.04f * age));
    sprite.angle += way * parted * (is_capital(wreck) ? 0.14f : 0.9f);
    sprite.tint = color_mix(COLOR_WHITE, INK_CHAR, (float)age / COOLING_TICKS);
    sprite.fade = max_float(0, 1 - (float)ticks_left(wreck) / FADING_TICKS);
    return sprite;
}

static void smoulder(FightView *view, const Wreck *wreck)
{
    int age = wreck->age - wreck->burst_age;
    if (age % (4 + age / 40) != 0 || ticks_left(wreck) < FADING_TICKS)
        return;
    Vec2 at = piece_of(view, wreck, 1 + rng_below(&view->rng, SPRITE_PIECES)).at;
    at = vec_add(at, rng_vec(&view->rng, 0, wreck->def->radius / 3));
    spray_picture(view, FX_SMOKE, at, 50,
                  (Particle){.vel = rng_vec(&view->rng, 10, 40),
                             .scale = 1.25f,
                             .drag = 0.01f,
                             .tint = color_alpha(COLOR_WHITE, 0.55f),
                             .under = true});
    if (age < COOLING_TICKS)
        spray_picture(view, FX_FIRE, at, 20, (Particle){.under = true});
}

void wrecks_tick(FightView *view, const World *world)
{
    FOR_EACH (wreck, view->wrecks, MAX_WRECKS) {
        if (ticks_left(wreck) <= 0)
            continue;
        wreck->age++;
        wreck->pos = vec_along(wreck->pos, wreck->vel, TICK_SECONDS);
        wreck->vel = vec_scale(wreck->vel, 0.98f);
        if (wreck->age < wreck->burst_age)
            emit_blasts(view, world, wreck);
        else if (wreck->age == wreck->burst_age)
            burst(view, world, wreck);
        else
            smoulder(view, wreck);
    }
}

/* Until it bursts, its pieces are drawn over the whole one by one, so that their hot edges spread as cracks.
 */
static void draw_hull(const FightView *view, const Wreck *wreck, const Lens *lens)
{
    if (wreck->age < wreck->burst_age)
        lens_sprite(lens, (Sprite){wreck->hull, wreck->pos, wreck->angle, wreck->def->scale});
    for (int piece = 1; piece <= min_int((SPRITE_PIECES + 1) * wreck->age / wreck->burst_age, SPRITE_PIECES);
         piece++)
        lens_sprite(lens, piece_of(view, wreck, piece));
}

void wrecks_draw_hulls(const FightView *view, const Lens *lens)
{
    Lens layer = LAYER_LENS(lens);
    FOR_EACH (wreck, view->wrecks, MAX_WRECKS)
        if (ticks_left(wreck) > 0 && lens_sees(lens, wreck->pos, 2 * reach_of(wreck) + 200))
            draw_hull(view, wreck, &layer);
}

/* Slivers of light, one within another, so that it is brightest at the root and along the middle. */
static void draw_shaft(const Lens *lens, Vec2 root, float angle, float length, float strength)
{
    for (int layer = 3; layer > 0; layer--) {
        float reach = length * (0.4f + 0.2f * layer), spread = 0.03f * layer;
        const Vec2 points[] = {
            lens_point(lens, root),
            lens_point(lens, vec_add(root, vec_polar(angle - spread, 0.35f * reach))),
            lens_point(lens, vec_add(root, vec_polar(angle, reach))),
            lens_point(lens, vec_add(root, vec_polar(angle + spread, 0.35f * reach))),
        };
        draw_polygon(lens->canvas, points, COUNT_OF(points),
                     color_alpha(color_mix(COLOR_WHITE, INK_GOLD, (layer - 1) / 2.0f), strength / layer));
    }
}

static void draw_light(const Wreck *wreck, const Lens *lens, float flash)
{
    float glare = (float)max_int(wreck->age - wreck->burst_age, 0) / GLARE_TICKS;
    float strength = (1 - glare) * 0.75f * sqrtf(flash);
    Rng rng = {SHAFTS};
    for (int i = 0; i < SHAFTS; i++) {
        float grown = ease_out((wreck->age - wreck->burst_age * sqrtf((i + 0.3f) / SHAFTS)) / 10);
        float angle = 2.4f * i + 0.002f * wreck->age * (i % 2 ? 1 : -1);
        float length = (190 + reach_of(wreck)) * rng_between(&rng, 0.9f, 1.5f) * (grown + glare);
        if (grown > 0)
            draw_shaft(lens, wreck->pos, angle, length, strength);
    }
    for (int side = 0; glare > 0 && side < 2; side++)
        draw_shaft(lens, wreck->pos, side * PI, 4 * reach_of(wreck) * ease_out(2 * glare), strength);
}

void wrecks_draw_light(const FightView *view, const Lens *lens)
{
    FOR_EACH (wreck, view->wrecks, MAX_WRECKS)
        if (ticks_left(wreck) > 0 && is_boss(wreck) && wreck->age < wreck->burst_age + GLARE_TICKS)
            draw_light(wreck, lens, view_flash(view));
}
