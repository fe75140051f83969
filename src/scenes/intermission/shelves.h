/* The shop's wall of items: where each one stands, and how it looks. */
#pragma once

#include "app/app.h"

/* Declares a tile for every item. `action` is as for ui_pick. Returns whether `*chosen` changed. */
bool shelves_menu(App *app, Rect area, int *chosen, const char *action);
/* Draws what the tiles stand on. Returns the widest gap that they leave, as the quartermaster's place. */
Rect shelves_draw(const App *app, Rect area);
