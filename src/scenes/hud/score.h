/* The score and its chain, and the count of what is being eaten. */
#pragma once

#include "scenes/hud/state.h"

enum { SCORE_HEIGHT = 52, MULTIPLIER_TICKS = 24 };

void hud_draw_score(const Hud *hud);
/* Over each ship that is eating, and on the Hairball. */
void hud_draw_meals(const Hud *hud, const Lens *lens);
