/* The panel at the top of the screen: a boss's name and health, which unfolds to show a name card. It keeps
 * to the edge, because the fight that a card announces has already begun. */
#pragma once

#include "scenes/hud/state.h"

/* Call it on each tick. */
void hud_follow_boss(Hud *hud);
/* It is above the window while there is nothing to show. */
Rect hud_boss_area(const Hud *hud);
void hud_draw_boss(const Hud *hud);
