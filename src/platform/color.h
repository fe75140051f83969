/* Colours. An all-zero Color is "unset": whatever takes one says what it then uses. */
#pragma once

#include "base/basics.h"

typedef struct Color {
    uint8_t r, g, b, a; /* straight alpha */
} Color;

/* For constants and tables: static const Color ACCENT = HEX(0xFF9F3A); */
#define HEX_ALPHA(rgb, alpha)                                                                                \
    {                                                                                                        \
        (rgb) >> 16 & 0xFF, (rgb) >> 8 & 0xFF, (rgb)&0xFF, (alpha)                                           \
    }
#define HEX(rgb) HEX_ALPHA(rgb, 0xFF)

#define COLOR_WHITE ((Color){255, 255, 255, 255})
#define COLOR_BLACK ((Color){0, 0, 0, 255})
/* Invisible, but not unset. */
#define COLOR_CLEAR ((Color){255, 255, 255, 0})

/* From red, green and blue, as data files give them. */
static inline Color color_of(const int rgb[3])
{
    return (Color){(uint8_t)rgb[0], (uint8_t)rgb[1], (uint8_t)rgb[2], 0xFF};
}

static inline Color color_hex(uint32_t rgb)
{
    return (Color)HEX(rgb);
}

static inline bool color_is_set(Color color)
{
    return color.r || color.g || color.b || color.a;
}

static inline Color color_or(Color color, Color fallback)
{
    return color_is_set(color) ? color : fallback;
}

/* Multiplies the alpha by `opacity`, from 0 to 1. A set colour stays set and an unset one unset. */
static inline Color color_alpha(Color color, float opacity)
{
    if (!color_is_set(color))
        return color;
    color.a = (uint8_t)(color.a * clamp_float(opacity, 0, 1) + 0.5f);
    return color_or(color, COLOR_CLEAR);
}

static inline Color color_mix(Color from, Color to, float t)
{
    t = clamp_float(t, 0, 1);
    return (Color){(uint8_t)(lerp(from.r, to.r, t) + 0.5f), (uint8_t)(lerp(from.g, to.g, t) + 0.5f),
                   (uint8_t)(lerp(from.b, to.b, t) + 0.5f), (uint8_t)(lerp(from.a, to.a, t) + 0.5f)};
}
