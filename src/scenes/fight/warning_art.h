/* The sights, lanes and glows that come before an attack. */
#pragma once

#include "scenes/fight/view_state.h"

void ships_draw_warnings(const FightView *view, const World *world, const Lens *lens);
