/* Pixels and boxes of pixels, as both back ends see them. */
#pragma once

#include "base/vec.h"
#include "platform/color.h"

/* 0xAARRGGBB, with the alpha premultiplied. So colour with no alpha is light: it adds to what is under it,
 * and one blend serves for both solid and additive drawing. */
typedef uint32_t Pixel;

#define PIXEL_WHITE 0xFFFFFFFFU
#define PIXEL_BLACK 0xFF000000U

static inline Pixel pixel_pack(uint32_t r, uint32_t g, uint32_t b, uint32_t a)
{
    return a << 24 | r << 16 | g << 8 | b;
}

/* Multiplies all four channels by `factor` / 255, two at a time. */
static inline Pixel pixel_scale(Pixel pixel, uint32_t factor)
{
    uint32_t even = (pixel & 0xFF00FF) * factor + 0x800080;
    uint32_t odd = (pixel >> 8 & 0xFF00FF) * factor + 0x800080;
    even += even >> 8 & 0xFF00FF;
    odd += odd >> 8 & 0xFF00FF;
    return (even >> 8 & 0xFF00FF) | (odd & 0xFF00FF00);
}

static inline Pixel pixel_of(Color color)
{
    return pixel_scale(pixel_pack(color.r, color.g, color.b, 0xFF), color.a);
}

/* `share` runs from 0 to 1. */
static inline Pixel pixel_fade(Pixel pixel, float share)
{
    return pixel_scale(pixel, (uint32_t)(clamp_float(share, 0, 1) * 255 + 0.5f));
}

static inline Pixel pixel_as_light(Pixel pixel)
{
    return pixel & ~PIXEL_BLACK;
}

/* The right and bottom edges are outside it. */
typedef struct Box {
    int left, top, right, bottom;
} Box;

static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

/* Of a box that is not empty, and lies within the output. */
static inline int box_area(Box box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

static inline bool box_equal(Box a, Box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline Box box_intersect(Box a, Box b)
{
    return (Box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                 min_int(a.bottom, b.bottom)};
}

static inline Box box_unite(Box a, Box b)
{
    if (box_is_empty(a) || box_is_empty(b))
        return box_is_empty(a) ? b : a;
    return (Box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                 max_int(a.bottom, b.bottom)};
}

/* Rounds to the nearest. Anything far off screen, NaN included, comes back as merely off screen. */
static inline int whole_pixels(float value)
{
    const int far = 1 << 20;
    return (int)((double)clamp_float(value, -far, far) + far + 0.5) - far;
}

static inline Box box_between(Vec2 low, Vec2 high)
{
    return (Box){whole_pixels(low.x), whole_pixels(low.y), whole_pixels(high.x), whole_pixels(high.y)};
}
