/* Says what a gift gives and takes. */
#pragma once

#include "app/app.h"

/* In one line: its gains in green, and its costs in orange. */
void paint_gift(const App *app, Rect line, const Gift *gift);
