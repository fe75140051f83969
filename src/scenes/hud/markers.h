/* Where things are: markers on objectives, and arrows at the edge for what is out of view. */
#pragma once

#include "scenes/hud/state.h"

void hud_draw_markers(const Hud *hud, const Lens *lens, const Markers *markers);
