/* The colours of a fight. Enemy fire has pink to itself. */
#pragma once

#include "content/catalog.h"
#include "platform/color.h"

static const Color INK_PLAYER = HEX(0xFFA648);
static const Color INK_GOLD = HEX(0xFFD866);
static const Color INK_GILT = HEX(0xFFA018); /* an elite */
static const Color INK_ALLY = HEX(0x6DB8FF);
static const Color INK_GREEBLE = HEX(0xB6F03C);
static const Color INK_LAMP = HEX(0xE4FFA0);
static const Color INK_WARP = HEX(0xB98CFF);
static const Color INK_DANGER = HEX(0xFF3D86);
static const Color INK_ALARM = HEX(0xFFB4D2); /* the core of a warning: pink alone is a dark grey */
static const Color INK_CATNIP = HEX(0x7DF0B4);
static const Color INK_ROCK = HEX(0xB9AFA0);
static const Color INK_TIME = HEX(0x9FE4FF);
static const Color INK_CURRENT = HEX(0x38B4E4);
static const Color INK_FIRE = HEX(0xFF8A2A);
static const Color INK_GLARE = HEX(0xFF8418);
static const Color INK_DULL = HEX(0xA2A6BC);
static const Color INK_LARGE_ALLY = HEX(0xC6CEE0);
static const Color INK_SHUT = HEX(0x5A5A70);
static const Color INK_CHAR = HEX(0x625A6A);
static const Color INK_SHADE = HEX(0x04060E);

/* In the catalog, black means that no colour was given. */
static inline bool ink_is_given(const int colour[3])
{
    return colour[0] || colour[1] || colour[2];
}

static inline Color ink_or(const int colour[3], Color fallback)
{
    return ink_is_given(colour) ? color_of(colour) : fallback;
}

static inline Color player_ink(int number)
{
    return number == 0 ? INK_PLAYER : INK_ALLY;
}

static inline Color team_ink(Team team)
{
    return team == TEAM_ALLY ? INK_ALLY : team == TEAM_ENEMY ? INK_WARP : INK_ROCK;
}
