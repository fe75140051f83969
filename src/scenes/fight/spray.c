#include "scenes/fight/spray.h"

#include "scenes/fight/explosions.h"

enum { CROWDED_PARTICLES = 900 }; /* past which there are fewer sparks, so as not to bury the fight */
#define POP_PICTURE_RADIUS 36.0f
#define LEAST_PUSHING 150.0f /* the radius of the least shock that moves debris */

Color spray_ink(const FightView *view, int ship)
{
    return ink_or(view->mission->catalog.ships[ship]->colour,
                  color_or(picture_colour(view->canvas, art_of_look(&view->art, ship, 0)->whole), INK_GOLD));
}

void spray_picture(FightView *view, Fx fx, Vec2 at, int life, Particle more)
{
    more.picture = view->art.fx[fx];
    more.pos = at;
    more.life = life;
    particles_add(&view->particles, more);
}

void spray_flash(FightView *view, Vec2 at, float scale, int life, Color tint)
{
    spray_picture(view, FX_GLOW, at, life,
                  (Particle){.shape = SHAPE_FLASH, .scale = scale, .tint = tint, .additive = true});
}

void spray_pop(FightView *view, Vec2 at, float radius, Color tint)
{
    /* A large one skips its first white frames, which would hide too much. */
    float scale = clamp_float(roundf(2 * radius / POP_PICTURE_RADIUS) / 2, 1, 5);
    bool large = scale > 1.5f;
    spray_picture(view, FX_POP, at, 20,
                  (Particle){.scale = scale,
                             .angle = PI / 2 * rng_below(&view->rng, 4),
                             .frame = large ? 2 : 0,
                             .tint = color_alpha(tint, large ? 0.8f : 1),
                             .additive = true});
}

void spray_ring(FightView *view, Vec2 at, float radius, int life, Color tint, int delay)
{
    particles_add(&view->particles, (Particle){NULL, SHAPE_RING, at, .life = life, .age = -delay,
                                               .scale = radius, .tint = tint});
}

void spray_sparks(FightView *view, Vec2 at, int count, float speed, Vec2 bias, Color tint)
{
    int life = 9 + (int)(speed / 38);
    for (int i = view->particles.count > CROWDED_PARTICLES ? (count + 2) / 3 : count; i > 0; i--) {
        Particle spark = {
            NULL,           SHAPE_SPARK, at, vec_add(bias, rng_vec(&view->rng, speed / 3, speed)),
            .drag = 0.055f, .tint = tint};
        spark.life = life + rng_below(&view->rng, life);
        spark.scale = rng_between(&view->rng, 5, 7) + speed / 300;
        particles_add(&view->particles, spark);
    }
}

void spray_embers(FightView *view, Vec2 at, int count, float speed, Vec2 bias, Color tint)
{
    if (view->particles.count > CROWDED_PARTICLES)
        return;
    spray_picture(view, FX_LAMP, at, 80,
                  (Particle){.shape = SHAPE_FLASH,
                             .vel = bias,
                             .drag = 0.04f,
                             .tint = color_alpha(tint, 0.4f),
                             .additive = true,
                             .under = true});
    for (int i = 0; i < count; i++) {
        Particle ember = {
            NULL,       SHAPE_SPARK,    at,           vec_add(bias, rng_vec(&view->rng, speed / 4, speed)),
            .scale = 5, .drag = 0.014f, .tint = tint, .under = true};
        ember.life = 70 + rng_below(&view->rng, 70);
        particles_add(&view->particles, ember);
    }
}

void spray_debris(FightView *view, Vec2 at, int count, Vec2 bias, float spread)
{
    for (int i = 0; i < count; i++) {
        Particle piece = {.shape = SHAPE_SPRITE, .drag = 0.025f, .under = true};
        piece.vel = vec_add(bias, rng_vec(&view->rng, 60, 290));
        piece.spin = rng_between(&view->rng, -7, 7);
        Vec2 from = vec_add(at, rng_vec(&view->rng, 0, spread));
        Fx fx = FX_DEBRIS + rng_below(&view->rng, DEBRIS_KINDS);
        spray_picture(view, fx, from, 40 + rng_below(&view->rng, 35), piece);
    }
}

void spray_pieces(FightView *view, Sprite whole, Vec2 bias, float speed)
{
    for (whole.piece = 1; whole.piece <= SPRITE_PIECES; whole.piece++) {
        Vec2 at = sprite_piece_place(view->canvas, &whole);
        Particle piece = {whole.picture,        SHAPE_PIECE,          at,
                          .scale = whole.scale, .angle = whole.angle, .drag = 0.04f,
                          .frame = whole.piece, .under = true};
        piece.vel = vec_along(bias, vec_toward(whole.at, at), speed * rng_between(&view->rng, 0.6f, 1.4f));
        piece.spin = rng_between(&view->rng, -7, 7);
        piece.life = (int)(rng_between(&view->rng, 55, 85) * min_float(400 / speed, 1));
        particles_add(&view->particles, piece);
    }
}

void spray_fireball(FightView *view, Vec2 at, float radius, Vec2 vel, int delay)
{
    const Explosion *size = explosion_of(radius);
    spray_picture(view, size->fireball, at, size->ticks,
                  (Particle){.vel = vel,
                             .age = -delay,
                             .drag = 0.06f,
                             .scale = size->fireball == FX_BLAST_SMALL && radius > 20 ? 1.25f : 1,
                             .angle = rng_chance(&view->rng, 0.5f) ? PI : 0});
}

void spray_shock(FightView *view, Vec2 at, float radius, Color tint)
{
    /* The dust repeats, so a distant blast would stir what is in view. */
    if (!rect_contains(rect_grow(view->shown, radius / 2), at))
        return;
    lights_add(&view->lights, (Light){at, radius, tint, 14 + (int)(radius / 16)});
    dust_blow(&view->dust, (Gust){at, 1.4f * radius, 250 + 1.5f * radius, .ink = tint});
    if (radius >= LEAST_PUSHING && view->particles.count < 2 * CROWDED_PARTICLES)
        particles_push(&view->particles, at, radius, 1.5f * radius);
}

void spray_shake(FightView *view, const World *world, Vec2 at, float trauma)
{
    if (rect_contains(rect_grow(world_view(world), 200), at))
        view->trauma = max_float(view->trauma + trauma / 4 * (view->trauma < 2 * trauma), trauma);
}

void spray_hit_stop(FightView *view, double seconds)
{
    view->tempo.hold = fmax(view->tempo.hold, seconds);
}
