/* The desktop of Windows, which SDL knows well enough. */
#include "platform/desktop.h"

/* Where Direct3D cannot start after all, the compositor takes over. */
bool desktop_has_gpu(void)
{
    return true;
}

int desktop_refresh_rate(SDL_Window *window, SDL_Point point)
{
    (void)window, (void)point;
    return 0;
}

void desktop_resume_screensaver(SDL_Window *window)
{
    (void)window;
}
