/* A system's nebula and stars, behind a menu. */
#pragma once

#include "app/app.h"
#include "platform/picture.h"

void sky_preload(App *app, int system);
/* `ticks` drifts the stars. */
void sky_draw(const App *app, int system, float ticks);
/* Darker, to go behind rows of text, and still, so that the app can sleep. */
void sky_draw_quiet(const App *app, int system);
/* At full light, with a backdrop that need not be a system's. */
void sky_draw_still(const App *app, Picture *backdrop);
