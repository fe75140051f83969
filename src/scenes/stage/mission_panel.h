/* The panel about the mission in a stopped fight: its objectives, and the controls or why it was lost. */
#pragma once

#include "scenes/stage/stage.h"

enum { MISSION_PANEL_WIDTH = 536 };

void mission_panel_draw(const Stage *stage, const App *app, Rect box);
/* The whole page before a launch: the panel, beside the planet and the ship on its way there. */
void mission_panel_draw_opening(const Stage *stage, const App *app);
