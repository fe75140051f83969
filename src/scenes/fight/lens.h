/* Draws things that are placed in the world. */
#pragma once

#include "platform/draw.h"

typedef struct Lens {
    Canvas *canvas;
    Rect box;    /* where on the screen */
    Vec2 centre; /* the point of the world at the middle of the box */
    float zoom;
    float blend;  /* from 0 at the tick before to 1 at the last */
    Color filter; /* multiplies what is drawn through it, if set */
} Lens;

static inline Color lens_ink(const Lens *lens, Color color)
{
    return color_is_set(lens->filter) && color_is_set(color) ? color_multiply(color, lens->filter) : color;
}

static inline Vec2 lens_point(const Lens *lens, Vec2 point)
{
    return vec_along(rect_centre(lens->box), vec_sub(point, lens->centre), lens->zoom);
}

/* Whether anything within `radius` of the point shows. */
static inline bool lens_sees(const Lens *lens, Vec2 point, float radius)
{
    return rect_contains(rect_grow(lens->box, radius * lens->zoom), lens_point(lens, point));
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
    sprite.at = lens_point(lens, sprite.at);
    sprite.scale = (sprite.scale == 0 ? 1 : sprite.scale) * lens->zoom;
    sprite.tint = lens_ink(lens, color_or(sprite.tint, COLOR_WHITE));
    draw_sprite(lens->canvas, &sprite);
}

static inline void lens_line(const Lens *lens, Vec2 from, Vec2 to, float width, Color color)
{
    draw_line(lens->canvas, lens_point(lens, from), lens_point(lens, to), width * lens->zoom,
              lens_ink(lens, color));
}

static inline void lens_beam(const Lens *lens, Vec2 from, Vec2 to, float width, Color color)
{
    /* Its core is white whatever its colour, so a filter can only thin it. */
    draw_beam(lens->canvas, lens_point(lens, from), lens_point(lens, to), width * lens->zoom,
              color_alpha(color, lens_ink(lens, COLOR_WHITE).g / 255.0f));
}

static inline End lens_end(const Lens *lens, End end)
{
    return (End){lens_point(lens, end.at), end.width * lens->zoom, lens_ink(lens, end.color)};
}

static inline void lens_streak(const Lens *lens, End from, End to)
{
    draw_streak(lens->canvas, lens_end(lens, from), lens_end(lens, to));
}

static inline void lens_ring(const Lens *lens, Vec2 centre, float radius, float width, Color color)
{
    draw_ring(lens->canvas, lens_point(lens, centre), radius * lens->zoom, width * lens->zoom,
              lens_ink(lens, color));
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
