/* The hazards, each drawn as what it does, in their order of depth. */
#pragma once

#include "scenes/fight/view_state.h"

void hazards_draw(const FightView *view, const World *world, const Lens *lens);
void hazards_tick(FightView *view, const World *world);
