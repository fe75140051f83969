/* The panel at the top of the screen: a boss's name and health, which unfolds to show a name card. It keeps
 * to the edge, because the fight that a card announces has already begun. */
#pragma once

#include "scenes/hud/state.h"

/* Returns how far down the screen it reaches. */
float hud_draw_boss(const Hud *hud);
