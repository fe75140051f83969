/* Shows the player how downloads are going. */
#pragma once

#include "app/state.h"

/* A panel while the game waits for them; otherwise a line along the top, except in play. */
void download_bar_draw(const App *app);
