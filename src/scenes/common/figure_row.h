/* One of the numbers that an item would change, as a row: its name, and before → after. */
#pragma once

#include "campaign/item_figures.h"
#include "ui/ui.h"

enum { FIGURE_HEIGHT = 26 };

/* The least that its row needs. */
float figure_width(const Ui *ui, const Figure *figure);
void paint_figure(const Ui *ui, Rect row, const Figure *figure);
