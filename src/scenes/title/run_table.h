/* The table of the best Prowls or Boss Rushes, with the build of the one that is chosen. */
#pragma once

#include "app/app.h"

/* Returns whether the player asked to fly the chosen run's seed again. */
bool run_table_menu(const RunTable *table, App *app, Rect area, int *chosen, Scroll *scroll);
void run_table_draw(const RunTable *table, const App *app, Rect area, int chosen);
