/* The two things that SDL gets wrong on X11. */
#pragma once

#include <SDL.h>

/* In hertz, of the monitor that shows the desktop's `point`. 0 if it is unknown or `window` is not on X11. */
int x11_refresh_rate(SDL_Window *window, SDL_Point point);
/* Ends this program's suspension of the X server's screensaver, if it has one. */
void x11_resume_screensaver(SDL_Window *window);
