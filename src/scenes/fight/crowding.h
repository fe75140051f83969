/* Whether the screen is full. When it is, white is kept for enemy fire, the players and the objectives. */
#pragma once

#include "scenes/fight/view_state.h"

void crowding_follow(FightView *view, const World *world);
/* The same lens, with as much of the filter as the crowding calls for. */
Lens crowding_lens(const FightView *view, const Lens *lens, Color filter);
