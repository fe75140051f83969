/* What SDL does not know about the display, or gets wrong. Each platform has its own answers. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Whether a GPU is worth trying. It is asked before there is a window. */
bool display_has_gpu(void);
/* In hertz, of the monitor that shows the desktop's `point`. 0 if SDL's figure is the best there is. */
int display_refresh_rate(SDL_Window *window, SDL_Point point);
/* Does what SDL_EnableScreenSaver leaves undone. */
void display_resume_screensaver(SDL_Window *window);
