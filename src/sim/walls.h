/* Seeing past, sliding along and finding a way round a mission's terrain. Each is the identity, or finds
 * nothing in the way, in a mission that has none. */
#pragma once

#include "content/terrain.h"

/* How near to a wall the middle of a ship comes. Anything of this size fits through any gap. */
#define WIDEST_CLEARANCE 26.0f
#define PLAYER_CLEARANCE 20.0f

/* How far along the line, from 0 to 1, it first meets a wall; or a negative number if it never does. */
float walls_meet(const Terrain *terrain, Vec2 from, Vec2 to);

static inline bool walls_hide(const Terrain *terrain, Vec2 from, Vec2 to)
{
    return walls_meet(terrain, from, to) >= 0;
}

/* The way out from the wall that a point is beside. */
Vec2 walls_normal(const Terrain *terrain, Vec2 point);
/* Where a circle that flies from an open point toward `to` ends up, sliding along what it meets. */
Vec2 walls_slide(const Terrain *terrain, Vec2 from, Vec2 to, float radius);
/* The nearest place that a ship can fly to, which is in `bounds` if any is near. */
Vec2 walls_settle(const Terrain *terrain, Vec2 point, Rect bounds);
/* Where to head for on the shortest way that stays in `bounds`: `to` itself if nothing is in between, or
 * if there is no way. */
Vec2 walls_detour(const Terrain *terrain, Vec2 from, Vec2 to, Rect bounds);
