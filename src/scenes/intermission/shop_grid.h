/* The shop's items as tiles, grouped by category. */
#pragma once

#include "app/app.h"

/* Declares a tile for every item. `action` is as for ui_pick. Returns whether `*chosen` changed. */
bool shop_grid_menu(App *app, Rect area, int *chosen, const char *action);
/* Draws the panel and the captions. Returns the widest gap that they leave, as the quartermaster's place. */
Rect shop_grid_draw(const App *app, Rect area);
