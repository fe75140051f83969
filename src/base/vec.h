/* Plane geometry. Angles are radians, clockwise on screen from +x; y points down.
 * The trigonometry is our own, so that it gives the same bits on every processor. */
#pragma once

#include <math.h>

#include "base/basics.h"

#define PI 3.14159265f
#define TAU (2 * PI)
#define DEGREE (PI / 180)

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef struct Rect {
    float x, y, w, h;
} Rect;

/* The unit vector at `angle`: (cos, sin). */
Vec2 vec_heading(float angle);
/* In [-PI, PI]; 0 for the zero vector. */
float vec_angle(Vec2 v);
/* The same direction, in [-PI, PI]. */
float angle_wrap(float angle);
/* Turns `angle` toward `goal` the short way, by at most `step`. */
float angle_approach(float angle, float goal, float step);
/* The point of the segment a-b that is nearest to `point`. */
Vec2 segment_nearest(Vec2 a, Vec2 b, Vec2 point);

static inline Vec2 vec(float x, float y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec_add(Vec2 a, Vec2 b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec_scale(Vec2 v, float factor)
{
    return vec(v.x * factor, v.y * factor);
}

/* from + step * times */
static inline Vec2 vec_along(Vec2 from, Vec2 step, float times)
{
    return vec_add(from, vec_scale(step, times));
}

static inline Vec2 vec_lerp(Vec2 from, Vec2 to, float t)
{
    return vec_along(from, vec_sub(to, from), t);
}

static inline float vec_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise. */
static inline Vec2 vec_perp(Vec2 v)
{
    return vec(-v.y, v.x);
}

static inline bool vec_is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

static inline float vec_length(Vec2 v)
{
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(Vec2 a, Vec2 b)
{
    return vec_length(vec_sub(a, b));
}

static inline bool vec_within(Vec2 a, Vec2 b, float distance)
{
    Vec2 gap = vec_sub(a, b);
    return vec_dot(gap, gap) <= distance * distance;
}

/* The zero vector stays zero. */
static inline Vec2 vec_unit(Vec2 v)
{
    float length = vec_length(v);
    return length > 1e-6f ? vec_scale(v, 1 / length) : vec(0, 0);
}

static inline Vec2 vec_toward(Vec2 from, Vec2 to)
{
    return vec_unit(vec_sub(to, from));
}

static inline Vec2 vec_limit(Vec2 v, float most)
{
    float length = vec_length(v);
    return length > most ? vec_scale(v, most / length) : v;
}

/* Moves `v` toward `goal` by at most `step`. */
static inline Vec2 vec_approach(Vec2 v, Vec2 goal, float step)
{
    return vec_add(v, vec_limit(vec_sub(goal, v), step));
}

/* The velocity after a bounce off the sides of a box. `inward` leads back into the box, and is 0 along an
 * axis on which nothing has left it. */
static inline Vec2 vec_bounce(Vec2 vel, Vec2 inward)
{
    return vec(inward.x == 0 ? vel.x : copysignf(vel.x, inward.x),
               inward.y == 0 ? vel.y : copysignf(vel.y, inward.y));
}

/* The velocity after a bounce off a surface that faces along the unit vector `out`. */
static inline Vec2 vec_reflect(Vec2 vel, Vec2 out)
{
    return vec_along(vel, out, -2 * min_float(vec_dot(vel, out), 0));
}

/* How far along a-b (0 to 1) it first touches the circle, or a negative number if it never does. */
static inline float segment_enters_circle(Vec2 a, Vec2 b, Vec2 centre, float radius)
{
    Vec2 span = vec_sub(b, a), gap = vec_sub(centre, a);
    float outside = vec_dot(gap, gap) - radius * radius;
    if (outside <= 0)
        return 0;
    float closing = vec_dot(gap, span), length_squared = vec_dot(span, span);
    float discriminant = closing * closing - length_squared * outside;
    if (closing <= 0 || discriminant < 0 || length_squared < 1e-6f)
        return -1;
    float t = max_float(0, (closing - sqrtf(discriminant)) / length_squared);
    return t <= 1 ? t : -1;
}

/* Whether `p` and `q` are on opposite sides of the line through `a` and `b`. */
static inline bool line_separates(Vec2 a, Vec2 b, Vec2 p, Vec2 q)
{
    Vec2 span = vec_sub(b, a);
    return (vec_cross(span, vec_sub(p, a)) > 0) != (vec_cross(span, vec_sub(q, a)) > 0);
}

static inline bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    return line_separates(a, b, c, d) && line_separates(c, d, a, b);
}

static inline Vec2 vec_polar(float angle, float length)
{
    return vec_scale(vec_heading(angle), length);
}

/* Turns `v` by the angle of the unit vector `heading`. */
static inline Vec2 vec_turn(Vec2 v, Vec2 heading)
{
    return vec(v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x);
}

static inline Vec2 vec_rotate(Vec2 v, float angle)
{
    return vec_turn(v, vec_heading(angle));
}

static inline Rect rect_around(Vec2 centre, Vec2 size)
{
    return (Rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

static inline Vec2 rect_centre(Rect r)
{
    return vec(r.x + r.w / 2, r.y + r.h / 2);
}

/* A negative margin shrinks it. */
static inline Rect rect_grow(Rect r, float margin)
{
    return (Rect){r.x - margin, r.y - margin, r.w + 2 * margin, r.h + 2 * margin};
}

static inline bool rect_contains(Rect r, Vec2 point)
{
    return point.x >= r.x && point.y >= r.y && point.x <= r.x + r.w && point.y <= r.y + r.h;
}

static inline Vec2 rect_clamp(Rect r, Vec2 point)
{
    return vec(clamp_float(point.x, r.x, r.x + r.w), clamp_float(point.y, r.y, r.y + r.h));
}

/* The smallest that holds both. */
static inline Rect rect_holding(Rect a, Rect b)
{
    float left = min_float(a.x, b.x), top = min_float(a.y, b.y);
    return (Rect){left, top, max_float(a.x + a.w, b.x + b.w) - left, max_float(a.y + a.h, b.y + b.h) - top};
}
