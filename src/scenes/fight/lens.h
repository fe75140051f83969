/* Draws things that are placed in the world. */
#pragma once

#include "platform/draw.h"

typedef struct Lens {
    Canvas *canvas;
    Rect box;    /* where on the screen */
    Vec2 centre; /* the point of the world at the middle of the box */
    float zoom;
    float blend;   /* from 0 at the tick before to 1 at the last */
    float *budget; /* the pixels that it may still cover, or NULL for no limit */
} Lens;

/* What one layer of the picture may cover. A mission can ask for hundreds of screenfuls in a frame, which
 * would take seconds without a GPU. The campaign stays well within this. */
#define LAYER_BUDGET (10.0f * VIEW_WIDTH * VIEW_HEIGHT)
#define THICK_LAYER_BUDGET (2 * LAYER_BUDGET) /* for light and smoke, which overlap deeply */
/* In pixels of a plain sprite: the cost of drawing anything at all, and of a pixel that has to be computed.
 */
#define DRAW_CALL_COST 200.0f
#define COMPUTED_PIXEL_COST 3.0f
#define ROW_COST 8.0f                        /* even a hairline costs as much as a line this wide */
#define LARGEST_CACHED_SPRITE (128.0f * 128) /* a larger one that is turned or scaled is computed */

/* The same lens, but it stops drawing once it has covered `*budget` pixels. */
static inline Lens lens_with_budget(const Lens *lens, float *budget)
{
    Lens limited = *lens;
    limited.budget = budget;
    return limited;
}

/* A lens with a budget of its own, which lasts to the end of the block. */
#define LAYER_LENS(lens) lens_with_budget(lens, &(float){LAYER_BUDGET})
#define THICK_LAYER_LENS(lens) lens_with_budget(lens, &(float){THICK_LAYER_BUDGET})

static inline bool lens_is_spent(const Lens *lens)
{
    return lens->budget && *lens->budget <= 0;
}

/* Charges for a shape that covers `pixels` of the world. False if it must be left out. */
static inline bool lens_spend(const Lens *lens, float pixels)
{
    if (lens_is_spent(lens))
        return false;
    if (lens->budget)
        *lens->budget -= DRAW_CALL_COST + pixels * lens->zoom * lens->zoom;
    return true;
}

static inline Vec2 lens_point(const Lens *lens, Vec2 point)
{
    return vec_along(rect_centre(lens->box), vec_sub(point, lens->centre), lens->zoom);
}

/* The point of the world that is drawn at a point of the screen. */
static inline Vec2 lens_pick(const Lens *lens, Vec2 point)
{
    return vec_along(lens->centre, vec_sub(point, rect_centre(lens->box)), 1 / lens->zoom);
}

/* How many steps of a lattice lie between the middle and `margin` beyond the edge, across and down. */
static inline Vec2 lens_steps(const Lens *lens, Vec2 pitch, float margin)
{
    return vec(ceilf((lens->box.w / 2 / lens->zoom + margin) / pitch.x),
               ceilf((lens->box.h / 2 / lens->zoom + margin) / pitch.y));
}

/* Whether anything within `radius` of the point shows. */
static inline bool lens_sees(const Lens *lens, Vec2 point, float radius)
{
    return rect_contains(rect_grow(lens->box, radius * lens->zoom), lens_point(lens, point));
}

/* Charges for a computed shape that lies within `radius` of the point. */
static inline bool lens_spend_on_shape(const Lens *lens, Vec2 centre, float radius, float area)
{
    float shown = lens_sees(lens, centre, radius)
                      ? min_float(area, VIEW_WIDTH * VIEW_HEIGHT / (lens->zoom * lens->zoom))
                      : 0;
    return lens_spend(lens, COMPUTED_PIXEL_COST * shown);
}

static inline bool lens_spend_on_line(const Lens *lens, Vec2 from, Vec2 to, float width)
{
    float length = fabsf(to.x - from.x) + fabsf(to.y - from.y) + width;
    return lens_spend_on_shape(lens, from, length, min_float(length, VIEW_WIDTH) * (width + ROW_COST));
}

static inline bool lens_spend_on_sprite(const Lens *lens, const Sprite *sprite)
{
    if (!lens->budget || !sprite->picture)
        return true;
    Vec2 size =
        vec_scale(picture_size(lens->canvas, sprite->picture), sprite->scale == 0 ? 1 : sprite->scale);
    float area = size.x * size.y;
    if (area > LARGEST_CACHED_SPRITE && (sprite->angle != 0 || (sprite->scale != 0 && sprite->scale != 1)))
        return lens_spend_on_shape(lens, sprite->at, (size.x + size.y) / 2, area);
    return lens_spend(lens, lens_sees(lens, sprite->at, (size.x + size.y) / 2) ? area : 0);
}

/* Where something that moved on the last tick is now drawn. */
static inline Vec2 lens_between(const Lens *lens, Vec2 was, Vec2 is)
{
    return vec_lerp(was, is, lens->blend);
}

static inline Vec2 lens_moving(const Lens *lens, Vec2 pos, Vec2 vel)
{
    return vec_along(pos, vel, (lens->blend - 1) * TICK_SECONDS);
}

static inline void lens_sprite(const Lens *lens, Sprite sprite)
{
    if (!lens_spend_on_sprite(lens, &sprite))
        return;
    sprite.at = lens_point(lens, sprite.at);
    sprite.scale = (sprite.scale == 0 ? 1 : sprite.scale) * lens->zoom;
    draw_sprite(lens->canvas, &sprite);
}

static inline void lens_line(const Lens *lens, Vec2 from, Vec2 to, float width, Color color)
{
    if (!lens_spend_on_line(lens, from, to, width))
        return;
    draw_line(lens->canvas, lens_point(lens, from), lens_point(lens, to), width * lens->zoom, color);
}

static inline void lens_beam(const Lens *lens, Vec2 from, Vec2 to, float width, Color color)
{
    const float glow_cost = 3; /* times that of a plain line */
    if (!lens_spend_on_line(lens, from, to, glow_cost * (width + ROW_COST)))
        return;
    draw_beam(lens->canvas, lens_point(lens, from), lens_point(lens, to), width * lens->zoom, color);
}

static inline LineEnd lens_end(const Lens *lens, LineEnd end)
{
    return (LineEnd){lens_point(lens, end.at), end.width * lens->zoom, end.color};
}

static inline void lens_streak(const Lens *lens, LineEnd from, LineEnd to)
{
    if (!lens_spend_on_line(lens, from.at, to.at, max_float(from.width, to.width)))
        return;
    draw_streak(lens->canvas, lens_end(lens, from), lens_end(lens, to));
}

static inline void lens_ring(const Lens *lens, Vec2 centre, float radius, float width, Color color)
{
    if (!lens_spend_on_shape(lens, centre, radius + width, TAU * radius * (width + ROW_COST)))
        return;
    draw_ring(lens->canvas, lens_point(lens, centre), radius * lens->zoom, width * lens->zoom, color);
}

static inline void lens_halo(const Lens *lens, Vec2 centre, float brightest, float gone, Color color)
{
    float outer = max_float(brightest, gone);
    if (lens_spend_on_shape(lens, centre, outer, PI * fabsf(brightest * brightest - gone * gone)))
        draw_halo(lens->canvas, lens_point(lens, centre), brightest * lens->zoom, gone * lens->zoom, color);
}

/* A share of a ring, clockwise from the top. */
static inline void lens_gauge(const Lens *lens, Vec2 centre, float radius, float width, float share,
                              Color color)
{
    if (share > 0)
        draw_arc(lens->canvas, lens_point(lens, centre), radius * lens->zoom, width * lens->zoom, -PI / 2,
                 TAU * min_float(share, 1), color);
}

/* For what is soft or fleeting, where nobody sees the steps and each new angle costs the compositor. */
static inline float coarse_angle(float angle, int steps)
{
    return roundf(angle * (float)steps / TAU) * TAU / (float)steps;
}

/* Rises and falls between 0 and 1. */
static inline float throb(int tick, int period)
{
    return 0.5f - 0.5f * vec_heading(TAU * (float)(tick % period) / (float)period).x;
}
