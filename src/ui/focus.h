/* Where the focus goes, judged only by where the widgets are. Each function may return NULL. */
#pragma once

#include "platform/input.h"
#include "ui/widget.h"

static inline bool is_sideways(MenuAction direction)
{
    return direction == MENU_LEFT || direction == MENU_RIGHT;
}

/* The last widget that is preferred, or else the first of all. */
const Widget *focus_default(const Layer *layer);
/* The nearest widget in `direction`, which is MENU_UP, MENU_DOWN, MENU_LEFT or MENU_RIGHT. */
const Widget *focus_neighbour(const Layer *layer, const Widget *from, MenuAction direction);
/* Where a step off the top or the bottom comes back in. */
const Widget *focus_wrap(const Layer *layer, const Widget *from, MenuAction direction);
const Widget *focus_under(const Layer *layer, Vec2 point);
