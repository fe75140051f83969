/* The desktop of Windows, which SDL knows well enough. */
#include "platform/desktop.h"

#include "platform/monitor.h"

/* Direct3D is always there, but would start even for a window that is not real, and draw nothing. */
bool desktop_has_gpu(void)
{
    return !monitors_are_virtual();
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
