/* The debrief's panel with the rank, what would have raised it, and the build that earned it. */
#pragma once

#include "app/app.h"

float rank_panel_height(const Debrief *debrief);
/* `ticks` counts from the start of the debrief. */
void rank_panel_tick(const Debrief *debrief, const Ui *ui, int ticks);
void rank_panel_draw(const Debrief *debrief, const App *app, Rect box, float ticks);
