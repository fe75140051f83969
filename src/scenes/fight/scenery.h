/* The backdrop, stars, planet and dust, each at its own depth, and the arena's edge. */
#pragma once

#include "scenes/fight/view_state.h"

void scenery_draw(const FightView *view, const Lens *lens);
void scenery_draw_bounds(const FightView *view, const World *world, const Lens *lens);
