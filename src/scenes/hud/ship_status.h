/* The top left of the HUD: hull, pounce, ammo, lives, catnip and power-ups. */
#pragma once

#include "scenes/hud/state.h"

enum { POWERUPS_HEIGHT = 50 }; /* their clocks, which hang under its area */

void hud_draw_ship(const Hud *hud);
Rect hud_ship_area(const Hud *hud);
