/* The browser stands between the game and the desktop, and looks after the display and the screensaver. */
#include "platform/desktop.h"

bool page_has_webgl(void); /* in packaging/web/imports.js */

bool desktop_has_gpu(void)
{
    return page_has_webgl();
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
