/* The objectives, with their counters and clocks, and the health of the ships that they protect. */
#pragma once

#include "scenes/hud/state.h"

Rect hud_objectives_area(const Hud *hud);
void hud_draw_objectives(const Hud *hud);
int objectives_known(const Hud *hud);
/* Every objective that the player knows of, one to a line. Before the launch, none is dimmed for waiting. */
void objectives_draw_list(const Hud *hud, Rect box, bool before_launch);
