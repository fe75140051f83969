#include "base/vec.h"

float angle_wrap(float angle)
{
    if (angle >= -PI && angle <= PI)
        return angle;
    return clamp_float(angle - TAU * floorf(angle / TAU + 0.5f), -PI, PI);
}

/* The Taylor series, good to 4e-6 within a quarter turn of zero. */
static inline float sine(float angle)
{
    float x = angle_wrap(angle);
    x = copysignf(min_float(fabsf(x), PI - fabsf(x)), x);
    float xx = x * x;
    return x * (1 + xx * (-1.0f / 6 + xx * (1.0f / 120 + xx * (-1.0f / 5040 + xx * (1.0f / 362880)))));
}

Vec2 vec_heading(float angle)
{
    return vec(sine(angle + PI / 2), sine(angle));
}

/* For a ratio from 0 to 1. Turning it back by a sixteenth of a turn keeps the series short. */
static float arctangent(float ratio)
{
    const float tan_sixteenth = 0.41421356f;
    float x = (ratio - tan_sixteenth) / (1 + ratio * tan_sixteenth);
    float xx = x * x;
    return PI / 8 + x * (1 + xx * (-1.0f / 3 + xx * (1.0f / 5 + xx * (-1.0f / 7 + xx * (1.0f / 9)))));
}

float vec_angle(Vec2 v)
{
    float x = fabsf(v.x), y = fabsf(v.y);
    if (y == 0)
        return v.x < 0 ? PI : 0;
    float angle = x >= y ? arctangent(y / x) : PI / 2 - arctangent(x / y);
    return copysignf(min_float(v.x < 0 ? PI - angle : angle, PI), v.y);
}

float angle_approach(float angle, float goal, float step)
{
    return angle_wrap(angle + clamp_float(angle_wrap(goal - angle), -step, step));
}

Vec2 segment_nearest(Vec2 a, Vec2 b, Vec2 point)
{
    Vec2 span = vec_sub(b, a);
    float length_squared = vec_dot(span, span);
    if (length_squared < 1e-6f)
        return a;
    return vec_along(a, span, clamp_float(vec_dot(vec_sub(point, a), span) / length_squared, 0, 1));
}
