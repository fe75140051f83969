/* The diamonds round what is to be shot. They are bolder on a full screen. */
#pragma once

#include "scenes/hud/state.h"

enum { FEW_ENEMIES = 4, MARK_PULSE_TICKS = 50 };

void hud_draw_targets(const Hud *hud, const Lens *lens, const Markers *markers);
Color marker_ink(const Hud *hud, const Marker *marker);
/* One of many ships to be cleared, which get only slight marks until few are left. */
bool marker_is_one_of_a_crowd(const Hud *hud, const Marker *marker);
