/* Exhaust, smoke from damage, and the after-images of a pounce. */
#pragma once

#include "scenes/fight/view_state.h"

void trails_emit(FightView *view, const World *world);
