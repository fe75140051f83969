#include "platform/sdl_setup.h"

#include <stdlib.h>

#include "base/process.h"

static const char APPLICATION_ID[] = "org.shooter3.KitE";

void sdl_prepare(void)
{
    /* SDL reads these from the environment only. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", APPLICATION_ID, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", APPLICATION_ID, false);
    /* Otherwise sdl2-compat counts the window's size in pixels, which halves it on a desktop scaled by two.
     */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", false);
    /* The game takes no text, and Xlib would spend ten milliseconds reading how to compose it. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", true);
    /* SDL's large blocks are the surfaces that pictures are decoded into: megabytes, needed for a moment. */
    SDL_SetMemoryFunctions(malloc_large, calloc, realloc, free);
    process_return_large_blocks();
}

bool sdl_start(Uint32 subsystem)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* the process has its own */
    return SDL_InitSubSystem(subsystem) == 0;
}

void sdl_stop(Uint32 subsystem)
{
    SDL_QuitSubSystem(subsystem);
    if (!SDL_WasInit(SDL_INIT_EVERYTHING))
        SDL_Quit();
}
