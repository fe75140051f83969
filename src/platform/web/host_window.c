/* The page decides how large its canvas is. SDL is told that size in the display's own pixels, because its
 * reckoning from CSS pixels is a pixel out at fractional ratios, which blurs the whole picture. */
#include "platform/host_window.h"

#include <assert.h>

#include "platform/monitor.h"

/* These are in packaging/web/imports.js. */
int page_canvas_width(void);
int page_canvas_height(void);
bool page_fills_screen(void);
void page_fill_screen(bool wanted);
void page_show_pixels(const void *rgba, int width, int height);

static SDL_Point canvas_size(void)
{
    return (SDL_Point){max_int(page_canvas_width(), SMALLEST_WINDOW_WIDTH),
                       max_int(page_canvas_height(), SMALLEST_WINDOW_HEIGHT)};
}

SDL_Window *host_window_create(const char *title, const WindowSettings *settings, Uint32 flags)
{
    (void)settings;
    SDL_Point size = canvas_size();
    return SDL_CreateWindow(title, 0, 0, size.x, size.y, flags);
}

void host_window_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    (void)window;
    page_fill_screen(fullscreen);
}

/* SDL would go over the pixels twice, one at a time, which takes longer than drawing them. */
void host_window_show(SDL_Window *window, SDL_Surface *drawn)
{
    const SDL_Surface *shown = SDL_GetWindowSurface(window);
    assert(drawn != shown); /* a page's surface is red first, so the compositor never draws on it */
    const uint32_t *restrict from = drawn->pixels;
    uint32_t *restrict to = shown->pixels;
    int width = drawn->w, height = drawn->h;
    if (width != shown->w || height != shown->h)
        return;
    for (int i = 0; i < width * height; i++)
        to[i] = 0xFF000000 | (from[i] & 0xFF) << 16 | (from[i] & 0xFF00) | (from[i] >> 16 & 0xFF);
    page_show_pixels(to, width, height);
}

void host_window_follow(SDL_Window *window, WindowSettings *settings)
{
    SDL_Point size, wanted = canvas_size();
    SDL_GetWindowSize(window, &size.x, &size.y);
    if (size.x != wanted.x || size.y != wanted.y)
        SDL_SetWindowSize(window, wanted.x, wanted.y);
    settings->fullscreen = page_fills_screen();
}
