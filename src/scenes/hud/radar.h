/* The radar, in the bottom right corner. */
#pragma once

#include "scenes/hud/state.h"

#define RADAR_RANGE 1700.0f

void hud_draw_radar(const Hud *hud, const Markers *markers);
bool radar_shows(const Hud *hud, const Ship *ship);
Rect hud_radar_area(const Hud *hud);
