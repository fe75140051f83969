/* The count of shots eaten, over each ship that is eating and on the Hairball. */
#pragma once

#include "scenes/hud/state.h"

void hud_draw_meals(const Hud *hud, const Lens *lens);
