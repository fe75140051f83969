/* The show of eating: shots sucked into a pounce, a full belly, and the Hairball. */
#pragma once

#include "scenes/fight/view_state.h"

/* Ignores the events that are not about eating. */
void eating_show(FightView *view, const World *world, const Event *event);
void eating_tick(FightView *view, const World *world);
/* Three layers: under the large ships, under the small ones, and over them all. */
void eating_draw_ground(const FightView *view, const World *world, const Lens *lens);
void eating_draw_hairball(const FightView *view, const World *world, const Lens *lens);
void eating_draw_morsels(const FightView *view, const World *world, const Lens *lens);
