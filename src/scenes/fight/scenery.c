/* The backdrop, stars, planet and dust, each at its own depth, and the arena's edge. */
#include "scenes/fight/view.h"

#define BACKDROP_DEPTH 0.03f
#define PLANET_DEPTH 0.1f
#define BOUNDS_SIGHT 420.0f

/* Specks that repeat across the sky, moving at `depth` of the camera's speed. */
typedef struct Stratum {
    Fx fx;
    int count;
    float depth, fade;
} Stratum;

static const Stratum FAR_STARS = {FX_STAR, 46, 0.08f, 0.45f};
static const Stratum NEAR_DUST[] = {
    {FX_DOT, 26, 0.35f, 0.72f}, {FX_DOT, 14, 0.7f, 0.6f}, {FX_MOTE, 4, 0.85f, 0.1f}};

static float wrap(float value, float size)
{
    return value - size * floorf(value / size);
}

static void draw_stratum(const FightView *view, const Lens *lens, const Stratum *stratum, float dim)
{
    Rect sky = rect_grow((Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, 60);
    Rng rng = {(uint32_t)stratum->count};
    for (int i = 0; i < stratum->count; i++) {
        float x = rng_between(&rng, 0, sky.w), y = rng_between(&rng, 0, sky.h);
        float depth = stratum->depth * rng_between(&rng, 0.8f, 1.2f);
        Vec2 at = vec(sky.x + wrap(x - lens->centre.x * depth, sky.w),
                      sky.y + wrap(y - lens->centre.y * depth, sky.h));
        draw_sprite(lens->canvas,
                    &(Sprite){view->art.fx[stratum->fx], at, .frame = i, .fade = lerp(stratum->fade, 1, dim),
                              .additive = stratum->fx != FX_MOTE});
    }
}

/* Each planet hangs in a place of its own, well off the middle of the screen. */
static Vec2 planet_place(const Mission *mission, const Lens *lens)
{
    uint32_t mark = (uint32_t)mission->name[0] + (uint32_t)mission->system;
    Vec2 corner = vec(mark & 1 ? -330 : 350, mark & 2 ? 130 : -110);
    float depth = min_float(PLANET_DEPTH, 600 / max_float(mission->arena.x, mission->arena.y));
    return vec_along(vec_add(rect_centre(lens->box), corner), lens->centre, -depth);
}

void scenery_draw(const FightView *view, const Lens *lens)
{
    float dim = view->settings->backdrop_dim / 100.0f;
    draw_backdrop(lens->canvas, view->art.backdrop, vec_scale(lens->centre, BACKDROP_DEPTH), dim);
    draw_stratum(view, lens, &FAR_STARS, dim);
    draw_sprite(lens->canvas, &(Sprite){view->art.planet, planet_place(view->mission, lens),
                                        .tint = color_mix(COLOR_WHITE, COLOR_BLACK, dim)});
    FOR_EACH (stratum, NEAR_DUST, COUNT_OF(NEAR_DUST))
        draw_stratum(view, lens, stratum, dim);
}

/* A wall of haze, which shows only where a player is near it. */
static void draw_edge(const Lens *lens, Vec2 from, Vec2 to, Vec2 player)
{
    Vec2 nearest = segment_nearest(from, to, player);
    float nearness = 1 - vec_distance(nearest, player) / BOUNDS_SIGHT;
    for (int end = 0; end < 2 && nearness > 0; end++) {
        Vec2 corner = end ? to : from, far = vec_approach(nearest, corner, BOUNDS_SIGHT);
        float left = nearness * (1 - vec_distance(nearest, far) / BOUNDS_SIGHT);
        lens_streak(lens, (End){nearest, 60, color_alpha(INK_CURRENT, 0.3f * nearness)},
                    (End){far, 60, color_alpha(INK_CURRENT, 0.3f * left)});
        lens_streak(lens, (End){nearest, 4, color_alpha(INK_TIME, nearness)},
                    (End){far, 4, color_alpha(INK_TIME, left)});
    }
}

void scenery_draw_bounds(const World *world, const Lens *lens)
{
    Rect edge = rect_grow(world->arena, PLAYER_BULK + 10);
    const Vec2 corners[] = {{edge.x, edge.y},
                            {edge.x + edge.w, edge.y},
                            {edge.x + edge.w, edge.y + edge.h},
                            {edge.x, edge.y + edge.h}};
    for (int i = 0; i < 4; i++) {
        if (world->arena_ticks > 0)
            lens_line(lens, corners[i], corners[(i + 1) % 4], 2, color_alpha(INK_TIME, 0.35f));
        FOR_EACH_PLAYER (player, world)
            draw_edge(lens, corners[i], corners[(i + 1) % 4], player->pos);
    }
}
