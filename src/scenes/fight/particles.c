#include "scenes/fight/particles.h"

#include "scenes/fight/palette.h"
#include "ui/theme.h"

enum { ANGLE_STEPS = 32, FULL_GLARE = 50 };
#define DULLEST_LIGHT 0.3f /* what is left, with no flashes, of light that must still be seen */
#define DULLEST_BLAST 0.7f

void particles_add(Particles *particles, Particle particle)
{
    if (particles->count < MAX_PARTICLES)
        particles->items[particles->count++] = particle;
}

static bool moves(const Particle *particle)
{
    return particle->picture != NULL || particle->shape == SHAPE_SPARK;
}

void particles_push(Particles *particles, Vec2 from, float radius, float speed)
{
    FOR_EACH (particle, particles->items, particles->count)
        if (particle->drag > 0 && particle->age > 0 && vec_within(particle->pos, from, radius))
            particle->vel = vec_along(particle->vel, vec_toward(from, particle->pos),
                                      speed * (1 - vec_distance(from, particle->pos) / radius));
}

void particles_tick(Particles *particles)
{
    int kept = 0;
    FOR_EACH (particle, particles->items, particles->count) {
        if (++particle->age >= particle->life)
            continue;
        if (particle->age > 0 && moves(particle)) {
            particle->vel = vec_scale(particle->vel, 1 - particle->drag);
            particle->pos = vec_along(particle->pos, particle->vel, TICK_SECONDS);
            particle->angle += particle->spin * TICK_SECONDS;
        }
        particles->items[kept++] = *particle;
    }
    particles->count = kept;
}

static void draw_lightning(const Particle *particle, const Lens *lens, float left, bool flickers)
{
    enum { KINKS = 6 };
    const float reach = 16;
    Vec2 across = vec_perp(vec_toward(particle->pos, particle->end)), from = particle->pos;
    Rng rng = {(uint32_t)(particle->frame + (flickers ? particle->age / 3 : 0))};
    for (int i = 1; i <= KINKS; i++) {
        Vec2 to = vec_along(vec_lerp(particle->pos, particle->end, (float)i / KINKS), across,
                            i < KINKS ? rng_between(&rng, -reach, reach) : 0);
        Color glow = color_alpha(particle->tint, left), core = color_alpha(COLOR_WHITE, left);
        lens_streak(lens, (LineEnd){from, 10, glow}, (LineEnd){to, 10, glow});
        lens_streak(lens, (LineEnd){from, 3.5f, core}, (LineEnd){to, 3.5f, core});
        from = to;
    }
}

/* A white-hot front, with a glow that dies away behind it and streaks that it drags along. */
static void draw_shock(const Particle *particle, const Lens *lens, float spent, float glare)
{
    enum { GLOW_DEPTH = 5, MOST_STREAKS = 56 }; /* the first is in widths of the front */
    float left = 1 - spent, radius = particle->scale * (0.15f + 0.85f * ease_out(spent));
    float band = min_float(0.04f * radius, 9) * (0.4f + 0.6f * left);
    lens_halo(lens, particle->pos, radius, radius - GLOW_DEPTH * band,
              color_alpha(particle->tint, 0.85f * left * glare));
    Rng rng = {(uint32_t)fabsf(particle->pos.x)};
    for (int i = min_int((int)(particle->scale / 8), MOST_STREAKS); i > 0; i--) {
        Vec2 way = vec_heading(rng_angle(&rng));
        float length = band * rng_between(&rng, 4, 14);
        Color ink = color_alpha(particle->tint, 0.5f * left);
        lens_streak(lens, (LineEnd){vec_along(particle->pos, way, radius - length), 3, ink},
                    (LineEnd){vec_along(particle->pos, way, radius), 3, ink});
    }
    lens_ring(lens, particle->pos, radius, 1 + 2 * left,
              color_alpha(color_mix(particle->tint, COLOR_WHITE, 0.8f * left * glare),
                          lerp(0.5f, 1.4f, glare) * left));
}

static LineEnd wake_end(const Particle *particle, Vec2 at, int age)
{
    float left = max_float(1 - (float)age / particle->life, 0);
    return (LineEnd){at, particle->scale * (0.4f + 0.6f * left), color_alpha(particle->tint, left * left)};
}

static void draw_wisp(const Particle *particle, const Lens *lens, float spent)
{
    LineEnd head = {vec_lerp(particle->pos, particle->end, spent), particle->scale,
                    color_alpha(particle->tint, 4 * spent * (1 - spent))};
    lens_streak(lens, (LineEnd){particle->pos}, head);
    lens_streak(lens, head, (LineEnd){particle->end});
}

static void draw_spark(const Particle *particle, const Lens *lens, float spent, float glare)
{
    const float seconds = 0.09f;
    float strength =
        lerp(min_float(0.1f + 2 * spent, 0.6f), 1, glare); /* with no flash, it comes up gently */
    Vec2 head = lens_moving(lens, particle->pos, particle->vel);
    Vec2 tail = vec_along(head, particle->vel, -min_float(seconds, (particle->age + 1) * TICK_SECONDS));
    Color hot = color_mix(particle->tint, COLOR_WHITE, (0.55f - spent) * glare);
    lens_streak(lens, (LineEnd){head, particle->scale, color_alpha(hot, strength * (2 - 2 * spent))},
                (LineEnd){vec_along(tail, vec_unit(particle->vel), -6), particle->scale / 2,
                          color_alpha(particle->tint, 0.5f * strength * (1 - spent))});
}

static void draw_picture(const Particle *particle, const Lens *lens, float spent, float glare)
{
    Sprite sprite = {
        .picture = particle->picture,
        .at = lens_moving(lens, particle->pos, particle->vel),
        .angle = coarse_angle(particle->angle, ANGLE_STEPS),
        .scale = particle->scale,
        .frame = particle->frame,
        .tint = particle->tint,
        .additive = particle->additive,
    };
    if (particle->shape == SHAPE_ANIMATION) {
        sprite.frame += (int)(spent * (picture_frames(lens->canvas, particle->picture) - particle->frame));
        sprite.fade = (1 - glare) * (particle->additive ? 1 : DULLEST_BLAST);
    } else if (particle->shape == SHAPE_PIECE) {
        sprite.piece = particle->frame;
        sprite.frame = 0;
        sprite.tint = color_mix(COLOR_WHITE, INK_CHAR, 2.2f * spent - 0.2f);
        sprite.fade = max_float(3 * spent - 2, 0);
    } else {
        float least = particle->shape == SHAPE_FLASH ? 0 : particle->additive ? DULLEST_LIGHT : 1;
        sprite.fade = 1 - lerp(least, 1, glare) * (1 - spent * spent);
        sprite.flash = particle->shape == SHAPE_ECHO ? 0.25f * (1 - spent) * glare : 0;
    }
    lens_sprite(lens, sprite);
}

void particles_draw(const Particles *particles, const Lens *lens, bool under, int flash)
{
    Lens layer = THICK_LAYER_LENS(lens);
    lens = &layer;
    float glare = min_float((float)flash / FULL_GLARE, 1);
    FOR_EACH (particle, particles->items, particles->count) {
        if (lens_is_spent(lens))
            return;
        if (particle->age < 0 || particle->under != under)
            continue;
        float spent = (float)particle->age / particle->life;
        float light = (1 - spent) * lerp(DULLEST_LIGHT, 1, glare);
        if (particle->shape == SHAPE_LIGHTNING)
            draw_lightning(particle, lens, light, glare > 0);
        else if (particle->shape == SHAPE_RAY)
            lens_beam(lens, particle->pos, particle->end, 10, color_alpha(particle->tint, light));
        else if (particle->shape == SHAPE_WAKE)
            lens_streak(lens, wake_end(particle, particle->pos, particle->age + particle->frame),
                        wake_end(particle, particle->end, particle->age));
        else if (particle->shape == SHAPE_SPARK)
            draw_spark(particle, lens, spent, glare);
        else if (particle->shape == SHAPE_WISP)
            draw_wisp(particle, lens, spent);
        else if (particle->shape == SHAPE_RING)
            draw_shock(particle, lens, spent, glare);
        else
            draw_picture(particle, lens, spent, glare);
    }
}
