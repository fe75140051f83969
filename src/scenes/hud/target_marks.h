/* The diamonds round what is to be shot.  */
#pragma once

#include "scenes/hud/state.h"

enum { FEW_ENEMIES = 4 };

/* A mark goes once its target has been in plain view for a while. Call it on each tick. */
void hud_follow_targets(Hud *hud);
void hud_draw_targets(const Hud *hud, const Lens *lens, const Markers *markers);
Color marker_ink(const Hud *hud, const Marker *marker);
/* One of many ships to be cleared, which get no marks until few are left. */
bool marker_is_one_of_a_crowd(const Hud *hud, const Marker *marker);
