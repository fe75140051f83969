/* The menu over a paused or lost fight, and the pages that open from it. */
#pragma once

#include "scenes/stage/stage.h"

SceneId pause_menu(Stage *stage, App *app);
void pause_draw(const Stage *stage, const App *app);
