#include "gestures.h"

#include <SDL.h>

void inject_tap(const char *name)
{
    inject_key(name, true);
    inject_key(name, false);
}

void inject_click(const Window *window, Vec2 at)
{
    inject_pointer(window, at);
    inject_button(window, at, POINTER_LEFT, true);
    inject_button(window, at, POINTER_LEFT, false);
}

void inject_focus_loss(void)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

void inject_quit(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}
