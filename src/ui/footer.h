/* The bar along the bottom: the way back, help on whatever has the focus, and the keys that work on it,
 * named for the device in use. It shows on any page that has widgets. */
#pragma once

#include "ui/state.h"

/* Puts the way back in the footer. True on a click on it, the back key or a right click. */
bool ui_back(Ui *ui, const char *label);

/* The empty bar, for a page with no widgets. Returns the room in it. */
Rect footer_paint_bar(const Ui *ui);
void footer_draw(const Ui *ui);
