/* The players' ships, and the gauges round them, so that nobody need look away. */
#pragma once

#include "scenes/fight/view_state.h"

/* Of a ship at `at`; `side` is 0 or 1. */
Vec2 player_nozzle(Vec2 at, float aim, float size, int side);
/* What lies under them: their tow ropes, and the glow of a full belly. */
void players_draw_ground(const FightView *view, const World *world, const Lens *lens);
void players_draw(const FightView *view, const World *world, const Lens *lens);
/* The dot at which each can be hit, which nothing may cover. */
void players_draw_hearts(const FightView *view, const World *world, const Lens *lens);
