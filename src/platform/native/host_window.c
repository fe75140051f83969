#include "platform/host_window.h"

SDL_Window *host_window_create(const char *title, const WindowSettings *settings, Uint32 flags)
{
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
             (settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(settings->monitor);
    return SDL_CreateWindow(title, centred, centred, settings->width, settings->height, flags);
}

void host_window_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void host_window_show(SDL_Window *window, SDL_Surface *drawn)
{
    SDL_Surface *shown = SDL_GetWindowSurface(window);
    if (drawn != shown)
        SDL_BlitSurface(drawn, NULL, shown, NULL);
    SDL_UpdateWindowSurface(window);
}

void host_window_follow(SDL_Window *window, WindowSettings *settings)
{
    (void)window, (void)settings; /* SDL sees them all */
}
