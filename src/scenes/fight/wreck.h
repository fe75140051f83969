/* A boss's death: the hull shudders as light breaks out of it, and then it comes apart in slabs. */
#pragma once

#include "scenes/fight/view_state.h"

void wreck_tick(FightView *view, const World *world);
void wreck_draw_hull(const FightView *view, const Lens *lens);
void wreck_draw_light(const FightView *view, const Lens *lens);
