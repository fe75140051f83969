/* The browser stands between the game and the display, and looks after its refresh rate and the screensaver.
 */
#include "platform/display.h"

bool page_has_webgl(void); /* in packaging/web/imports.js */

bool display_has_gpu(void)
{
    /* A canvas that has had WebGL can never be drawn on in software. Naming the driver keeps gpu_open from
     * turning it down afterward for being emulated, which Firefox would admit to. */
    return page_has_webgl() && SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengles2");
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
