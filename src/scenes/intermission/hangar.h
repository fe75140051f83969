/* The ship on its hoist, which the shop shows when the firing range has nothing to show. */
#pragma once

#include "app/app.h"

void hangar_preload(App *app);
void hangar_draw(const App *app, Rect box);
