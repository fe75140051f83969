/* All that is fitted to the ship, at a glance. */
#pragma once

#include "app/app.h"

/* The items flow through the box with their names, or as pictures alone if the names would not fit. */
void paint_fitted_kit(const App *app, const Kit *kit, Rect box);
/* The same, on a panel. */
void paint_kit_panel(const App *app, const Kit *kit, Rect box);
