/* The score and its chain, in the top right corner. */
#pragma once

#include "scenes/hud/state.h"

enum { SCORE_HEIGHT = 52, MULTIPLIER_TICKS = 24 };

void hud_draw_score(const Hud *hud);
