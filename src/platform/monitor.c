#include "platform/monitor.h"

#include <string.h>

#include "base/vec.h"
#include "platform/display.h"

enum {
    USUAL_REFRESH_RATE = 60,
    /* Room for the borders and the title bar, whose real size is known only once the window is showing. */
    DECORATION_WIDTH = 16,
    DECORATION_HEIGHT = 64,
};

bool monitors_are_virtual(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !strcmp(driver, "offscreen") || !strcmp(driver, "dummy") || !strcmp(driver, "evdev");
}

SDL_Point monitor_fit_window(int monitor, SDL_Point size)
{
    SDL_Rect desktop;
    float scale = 1;
    if (!monitors_are_virtual() && SDL_GetDisplayUsableBounds(monitor, &desktop) == 0)
        scale = min_float(1, min_float((float)(desktop.w - DECORATION_WIDTH) / size.x,
                                       (float)(desktop.h - DECORATION_HEIGHT) / size.y));
    return (SDL_Point){max_int((int)lroundf(size.x * scale), SMALLEST_WINDOW_WIDTH),
                       max_int((int)lroundf(size.y * scale), SMALLEST_WINDOW_HEIGHT)};
}

int monitor_refresh_rate(SDL_Window *window)
{
    /* On X11, SDL keeps the rate that each monitor had when the game started. */
    SDL_Rect area;
    SDL_GetWindowPosition(window, &area.x, &area.y);
    SDL_GetWindowSize(window, &area.w, &area.h);
    int rate = display_refresh_rate(window, (SDL_Point){area.x + area.w / 2, area.y + area.h / 2});
    SDL_DisplayMode mode;
    if (rate == 0 && SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0)
        rate = mode.refresh_rate;
    return rate > 0 ? rate : USUAL_REFRESH_RATE;
}
