/* The first page of the statistics: every counter, and charts of the campaign so far. */
#pragma once

#include "app/app.h"

/* `growth` runs from 0 to 1 as the charts fill. */
void stats_overview_draw(const App *app, Rect area, float growth);
