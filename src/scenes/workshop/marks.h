/* Draws what a mission's file says over its arena: routes, zones, spawn points, groups and a grid. */
#pragma once

#include "scenes/workshop/state.h"

/* Holds every arena that the mission has, and its routes. */
Rect marks_extent(const Flight *flight);
/* The fight as it looks; or from too far off for that, a plan of it. */
void marks_draw_ground(const Flight *flight, const FightView *view, const Lens *lens);
void marks_draw(const Ui *ui, const Flight *flight, const Lens *lens);
/* A cross at the point, with its coordinates and any cell of the terrain. */
void marks_draw_pointer(const Ui *ui, const Mission *mission, const Lens *lens, Vec2 point);
