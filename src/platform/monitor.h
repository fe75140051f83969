/* The monitors: the size of window that fits on one, and its refresh rate. Not for use outside platform/. */
#pragma once

#include <SDL.h>

#include "base/basics.h"

enum { SMALLEST_WINDOW_WIDTH = 320, SMALLEST_WINDOW_HEIGHT = 180 };

/* Whether the video driver shows nothing, as in tests. */
bool monitors_are_virtual(void);
/* Shrinks `size`, keeping its shape, until the window and its frame fit between the desktop's panels. */
SDL_Point monitor_fit_window(int monitor, SDL_Point size);
/* In hertz, of the monitor that `window` is on now; 60 if it does not say. It may wait for the display
 * server, so it is not for every frame. */
int monitor_refresh_rate(SDL_Window *window);
