/* How heavy the players' gun looks and sounds: a level from 0, which rises with its damage.
 * Each function returns NONE for what is not that gun's. */
#pragma once

#include "sim/query.h"

static inline int gun_level(const World *world)
{
    enum { HEAVIEST = 4 };
    return clamp_int(world->kit.tracks[TRACK_DAMAGE] - 1, 0, HEAVIEST);
}

/* For an EVENT_FIRE. */
static inline int gun_level_of_firing(const World *world, const Mission *mission, const Event *event)
{
    bool is_gun = event->player != NONE && event->pattern == mission->content->items[world->kit.gun].pattern;
    return is_gun ? gun_level(world) : NONE;
}

/* For a beam or a hit, which knows its side and its kind of shot, but not who fired. */
static inline int gun_level_of_kind(const World *world, const Mission *mission, Team team, int shot_def)
{
    bool is_gun = team == TEAM_ALLY && shot_def == item_pattern(mission, world->kit.gun)->shot;
    return is_gun ? gun_level(world) : NONE;
}

static inline int gun_level_of_shot(const World *world, const Mission *mission, const Shot *shot)
{
    return shot->by_player ? gun_level_of_kind(world, mission, shot->team, shot->def) : NONE;
}
