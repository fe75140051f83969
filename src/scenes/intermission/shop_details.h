/* The shop's side panel: the words and numbers of what is chosen, and a view of it on the firing range. */
#pragma once

#include "scenes/fight/demo.h"

/* `range` may be NULL while it loads. */
void item_details_draw(const App *app, int item, const Demo *range, Rect box, float blend);
void combination_details_draw(const App *app, int combination, const Demo *range, Rect box, float blend);
