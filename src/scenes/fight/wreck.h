/* The end of a large ship: blasts run across it, it cracks and bursts, and its pieces are left to cool. */
#pragma once

#include "scenes/fight/view_state.h"

/* For an EVENT_DESTROYED. */
void wreck_begin(FightView *view, const World *world, const Event *event);
void wrecks_tick(FightView *view, const World *world);
void wrecks_draw_hulls(const FightView *view, const Lens *lens);
void wrecks_draw_light(const FightView *view, const Lens *lens);
