/* The backdrop, stars, landmarks and dust, each at its own depth, and the arena's edge. */
#pragma once

#include "scenes/fight/view_state.h"

void scenery_draw(const FightView *view, const World *world, const Lens *lens);
/* The mission's own pieces: those that go on its terrain, or those that scenery_draw puts under it. */
void scenery_draw_pieces(const FightView *view, const World *world, const Lens *lens, bool on_terrain);
void scenery_draw_bounds(const FightView *view, const World *world, const Lens *lens);
