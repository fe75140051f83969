/* All that is fitted to the ship, at a glance. */
#pragma once

#include "app/app.h"

/* The items flow through the box with their names, or as pictures alone if the names would not fit. */
void paint_fitted_kit(const App *app, const Kit *kit, Rect box);
/* Of a strip of that width: one row if all the names fit in that, or else two. */
float fitted_kit_height(const App *app, const Kit *kit, float width);
/* The same items as widgets, each of which says what it does while it is looked at. Its note lies over the
 * widgets that were declared before, so declare these last. A step right out of them leads to the widget
 * `onward`, unless that is NULL. */
void fitted_kit_menu(App *app, const Kit *kit, Rect box, const char *onward);
