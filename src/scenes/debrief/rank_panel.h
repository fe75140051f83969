/* The debrief's panel with the rank, the marks that made it, and the build that earned it. */
#pragma once

#include "scenes/debrief/report.h"

float rank_panel_height(const Report *report, const App *app, float width);
/* `ticks` counts from the start of the debrief. */
void rank_panel_tick(const Debrief *debrief, const Ui *ui, int ticks);
void rank_panel_draw(const Report *report, const App *app, Rect box, float ticks);
