/* The walls of a mission. */
#pragma once

#include "scenes/fight/view_state.h"

void terrain_draw(const FightView *view, const Lens *lens);
