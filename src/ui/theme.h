/* The look of every menu: colours, spacing, type and timing. Sizes are logical pixels. */
#pragma once

#include "base/vec.h"
#include "platform/color.h"

static const Color THEME_NIGHT = HEX(0x080C18); /* bars, wells and veils */
static const Color THEME_PANEL = HEX(0x0E1526);
static const Color THEME_RAISED = HEX(0x18233C); /* whatever can be pressed */
static const Color THEME_LIT = HEX(0x263659);    /* and has the focus */
static const Color THEME_LINE = HEX(0x33456B);
static const Color THEME_TEXT = HEX(0xEAF0FA);
static const Color THEME_DIM = HEX(0x93A3C0);
static const Color THEME_FAINT = HEX(0x5C6D92); /* disabled, locked or unearned */
static const Color THEME_ACCENT = HEX(0xFF9F3A);
static const Color THEME_ACCENT_LIT = HEX(0xFFC170);
static const Color THEME_ON_ACCENT = HEX(0x1C1205);

/* These carry a meaning, which a shape or a word always repeats. */
static const Color THEME_CATNIP = HEX(0x7DF0B4); /* also: better, done */
static const Color THEME_ALLY = HEX(0x6DB8FF);
static const Color THEME_GOLD = HEX(0xFFD866);
static const Color THEME_ALERT = HEX(0xFF7A50);

#define THEME_VEIL_OPACITY 0.72f /* over whatever lies behind a menu or a dialog */

enum {
    SPACE_XS = 4,
    SPACE_S = 8,
    SPACE_M = 16,
    SPACE_L = 24,
    SPACE_XL = 32,

    RADIUS_S = 6,
    RADIUS_L = 12,

    ICON_S = 20,
    ICON_M = 24,
    ICON_L = 32,

    LINE_HEIGHT = 28, /* holds small or body text */
    HEADING_HEIGHT = 40,
    TAB_HEIGHT = 44,
    BUTTON_HEIGHT = 48,
    HEADER_HEIGHT = 64,
    FOOTER_HEIGHT = 44,
};

static const Rect VIEW_AREA = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
/* What the header and the footer leave of it, within margins. A larger window shows more sky round it. */
static const Rect PAGE_AREA = {SPACE_L, HEADER_HEIGHT + SPACE_M, VIEW_WIDTH - 2 * SPACE_L,
                               VIEW_HEIGHT - HEADER_HEIGHT - FOOTER_HEIGHT - 2 * SPACE_M};

typedef enum Type {
    TYPE_BODY,
    TYPE_SMALL,
    TYPE_TAG,     /* small and bold */
    TYPE_CAPTION, /* spaced capitals, to name a part of a panel */
    TYPE_STRONG,
    TYPE_TAB, /* grows little, since a whole bar of it has to fit */
    TYPE_MENU,
    TYPE_HEADING,
    TYPE_DISPLAY,
    TYPE_PROSE, /* the story */
    TYPE_COUNT,
} Type;

typedef struct TypeStyle {
    float size, large_size;
    bool bold;
    float spacing;
} TypeStyle;

static const TypeStyle THEME_TYPES[TYPE_COUNT] = {
    [TYPE_BODY] = {.size = 20, .large_size = 23},
    [TYPE_SMALL] = {.size = 18, .large_size = 21},
    [TYPE_TAG] = {.size = 18, .large_size = 21, .bold = true},
    [TYPE_CAPTION] = {.size = 18, .large_size = 19, .bold = true, .spacing = 1.5f},
    [TYPE_STRONG] = {.size = 20, .large_size = 23, .bold = true},
    [TYPE_TAB] = {.size = 20, .large_size = 21, .bold = true},
    [TYPE_MENU] = {.size = 24, .large_size = 27, .bold = true},
    [TYPE_HEADING] = {.size = 28, .large_size = 31, .bold = true},
    [TYPE_DISPLAY] = {.size = 44, .large_size = 46, .bold = true},
    [TYPE_PROSE] = {.size = 24, .large_size = 27},
};

enum { PRESS_TICKS = 10, PAGE_TICKS = 10, DIALOG_TICKS = 8, TOAST_SLIDE_TICKS = 12 };

/* Fast at first, then settling. `t` is clamped to [0, 1]. */
static inline float ease_out(float t)
{
    float rest = 1 - clamp_float(t, 0, 1);
    return 1 - rest * rest * rest;
}

/* Slow at both ends. `t` is from 0 to 1. */
static inline float ease_in_out(float t)
{
    return t * t * (3 - 2 * t);
}

/* One tick of gliding toward `goal`. It arrives exactly, so that a settled screen stops changing. */
static inline float glide(float value, float goal)
{
    const float share = 0.32f, least = 0.002f;
    return approach(value, goal, max_float(fabsf(goal - value) * share, least));
}
