/* The desktop of Windows, which SDL knows well enough. */
#include "platform/display.h"

#include "platform/monitor.h"

/* Direct3D is always there, but would start even for a window that is not real, and draw nothing. */
bool display_has_gpu(void)
{
    return !monitors_are_virtual();
}

int display_refresh_rate(SDL_Window *window, SDL_Point point)
{
    (void)window, (void)point;
    return 0;
}

void display_resume_screensaver(SDL_Window *window)
{
    (void)window;
}
