/* A cutscene: bars in place of the HUD, the speakers large on either side, and a line at a time. */
#pragma once

#include "scenes/stage/stage.h"

/* Takes the player's presses. Returns how many steps the flight is to make on this tick. */
int cutscene_page_tick(Stage *stage, App *app);
/* Also draws the bars as they leave, after it has ended. */
void cutscene_page_draw(const Stage *stage, const App *app);
