/* Where a desktop's window and a page's canvas differ. Not for use outside platform/. */
#pragma once

#include <SDL.h>

#include "platform/window.h"

SDL_Window *host_window_create(const char *title, const WindowSettings *settings, Uint32 flags);
void host_window_set_fullscreen(SDL_Window *window, bool fullscreen);
/* Puts `drawn` on screen. It is the window's surface, or else one of the same size in the format RGB888. */
void host_window_show(SDL_Window *window, SDL_Surface *drawn);
/* Before each frame, takes in the changes of size and of `fullscreen` that SDL does not see. */
void host_window_follow(SDL_Window *window, WindowSettings *settings);
