/* A view onto more widgets than fit. It follows the focus, the wheel and its own bar. */
#pragma once

#include "ui/state.h"

/* Where a view's content goes, leaving room for the focus ring and the bar. */
Rect scroll_content(Rect view);
/* The other way about: the view whose content lines up with other things in `content`. */
Rect scroll_view(Rect content);
/* What is left of `area` for content, when the bar must not stand out beyond it. */
Rect scroll_beside_bar(Rect area);

/* Widgets declared between these are placed as if nothing were scrolled. `height` is that of them all. */
void ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float height);
/* The same for `count` cells of a grid_of, which moves by whole rows. */
void ui_scroll_begin_grid(Ui *ui, Scroll *scroll, CellGrid grid, int count);
void ui_scroll_end(Ui *ui);

/* Aims at an offset, within what there is to see. */
void scroll_to(Scroll *scroll, float offset);
