/* A system's nebula and stars, behind a menu. */
#pragma once

#include "app/app.h"

void sky_preload(App *app, int system);
/* `ticks` drifts the stars. A screen that passes a constant stays still, and so lets the app sleep. */
void sky_draw(const App *app, int system, float ticks);
