/* SDL's subsystems, started and stopped by whichever module needs each. Not for use outside platform/. */
#pragma once

#include <SDL.h>

#include "base/basics.h"

static inline bool system_start(Uint32 subsystem)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* window.c has its own */
    return SDL_InitSubSystem(subsystem) == 0;
}

/* The last one out shuts SDL down, so the modules can close in any order. */
static inline void system_stop(Uint32 subsystem)
{
    SDL_QuitSubSystem(subsystem);
    if (!SDL_WasInit(SDL_INIT_EVERYTHING))
        SDL_Quit();
}
