#include "platform/window.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/process.h"
#include "platform/display.h"
#include "platform/host_window.h"
#include "platform/monitor.h"
#include "platform/render/backend.h"
#include "platform/render/canvas_private.h"
#include "platform/sdl_setup.h"
#include "platform/window_events.h"

static const char TITLE[] = "KIT-E: Nine Lives";

/* When vsync should be setting the pace, the limiter runs this much ahead so that the two never fight. */
static const double VSYNC_HEADROOM = 1.05;
/* Seconds between looks for input, where SDL's own wait would look a thousand times a second. */
static const double WAIT_SLICE = 1.0 / 40;
/* Seconds. No event announces a new refresh rate. */
static const double REFRESH_RATE_CHECK_INTERVAL = 2;

struct Window {
    SDL_Window *handle;
    Backend *backend;
    Canvas *canvas;
    WindowSettings settings;
    int refresh_rate;
    double refresh_rate_due; /* when to read it again */
    bool stale;              /* the screen may not show the last frame */
    bool presented_last, presented_ever;
    double frame_due;
    SDL_Surface *capture; /* of the last frame, once something has asked for it */
};

/* With `scaled`, Windows counts sizes in the desktop's units, as other systems do, and not in pixels. */
static bool start_video(bool scaled, Error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, TITLE);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* Bypassing the desktop's compositor would turn off its effects for every other window too. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, scaled ? "1" : "0");
    if (!sdl_start(SDL_INIT_VIDEO))
        return error_set(error, "cannot open a display: %s", SDL_GetError());
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (monitors_are_virtual() && !(asked && *asked))
        return error_set(error,
                         "there is no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set?)");
    SDL_StopTextInput();
    return true;
}

static void fit_to_monitor(WindowSettings *settings)
{
    bool given = settings->width > 0 && settings->height > 0;
    SDL_Point size =
        given ? (SDL_Point){settings->width, settings->height} : (SDL_Point){VIEW_WIDTH, VIEW_HEIGHT};
    size = monitor_fit_window(settings->monitor, size);
    settings->width = size.x;
    settings->height = size.y;
}

static void set_icon(const Window *window)
{
    SDL_Surface *icon = IMG_Load(path_join(window->canvas->data_dir.text, "gfx/ui/icon.png").text);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

/* The window is hidden until the GPU proves real, because the compositor would need a different one. */
static bool open_with_gpu(Window *window)
{
    window->handle = host_window_create(TITLE, &window->settings, SDL_WINDOW_HIDDEN);
    if (!window->handle)
        return false;
    window->backend = gpu_open(window->handle, window->settings.vsync);
    if (window->backend)
        SDL_ShowWindow(window->handle);
    else
        SDL_DestroyWindow(window->handle);
    return window->backend != NULL;
}

static bool open_with_compositor(Window *window, Error *error)
{
    /* On a scaled desktop, SDL 2.26 would give the window a surface that covers only its top left. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0) {
        sdl_stop(SDL_INIT_VIDEO);
        if (!start_video(false, error))
            return false;
    }
    window->handle = host_window_create(TITLE, &window->settings, 0);
    if (window->handle)
        window->backend = compositor_open(window->handle, error);
    else
        error_set(error, "cannot open a window: %s", SDL_GetError());
    return window->backend != NULL;
}

static bool open_handle(Window *window, Error *error)
{
    if (window->settings.monitor >= SDL_GetNumVideoDisplays())
        window->settings.monitor = 0;
    fit_to_monitor(&window->settings);
    return (gpu_is_wanted() && open_with_gpu(window)) || open_with_compositor(window, error);
}

Window *window_open(Canvas *canvas, const WindowSettings *settings, Error *error)
{
    Window *window = allocate(1, sizeof *window);
    *window = (Window){.canvas = canvas, .settings = *settings};
    if (!start_video(true, error) || !open_handle(window, error)) {
        window_close(window);
        return NULL;
    }
    process_catch_signals();
    SDL_Point size = window->backend->measure(window->backend);
    canvas_fit(canvas, size.x, size.y, window->backend->accelerated);
    worker_help(canvas->pictures.decoder);
    return window;
}

void window_close(Window *window)
{
    if (!window)
        return;
    canvas_drop_images(window->canvas);
    SDL_FreeSurface(window->capture);
    if (window->backend)
        window->backend->destroy(window->backend);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    sdl_stop(SDL_INIT_VIDEO);
    free(window);
}

WindowSettings window_settings(const Window *window)
{
    return window->settings;
}

void window_apply(Window *window, const WindowSettings *settings)
{
    WindowSettings old = window->settings;
    window->settings = *settings;
    window->settings.monitor = old.monitor;
    if (settings->fullscreen != old.fullscreen)
        host_window_set_fullscreen(window->handle, settings->fullscreen);
    if (settings->width != old.width || settings->height != old.height) {
        fit_to_monitor(&window->settings);
        SDL_SetWindowSize(window->handle, window->settings.width, window->settings.height);
    }
    if (settings->vsync != old.vsync && window->backend->set_vsync)
        window->backend->set_vsync(window->backend, settings->vsync);
    window->stale = true;
}

void window_show_pointer(Window *window, bool shown)
{
    (void)window; /* SDL has one pointer for all windows */
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void window_confine_pointer(Window *window, bool confined)
{
    SDL_SetWindowMouseGrab(window->handle, confined);
}

void window_block_screensaver(Window *window, bool blocked)
{
    if (blocked) {
        SDL_DisableScreenSaver();
    } else if (!SDL_IsScreenSaverEnabled()) {
        SDL_EnableScreenSaver();
        /* Where D-Bus has no screensaver service, SDL suspends the X server's and never resumes it. */
        display_resume_screensaver(window->handle);
    }
}

bool window_is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

void window_raise(Window *window)
{
    if (window_is_minimised(window))
        SDL_RestoreWindow(window->handle);
    SDL_RaiseWindow(window->handle);
}

const char *window_renderer_name(const Window *window)
{
    return window->backend->name;
}

int window_most_texture_switches(const Window *window)
{
    return window->backend->most_texture_switches;
}

bool window_has_presented(const Window *window)
{
    return window->presented_ever;
}

static void follow_monitor(Window *window)
{
    int monitor = SDL_GetWindowDisplayIndex(window->handle);
    if (monitor < 0 || monitor == window->settings.monitor)
        return;
    window->settings.monitor = monitor;
    window->refresh_rate_due = 0;
}

void window_handle_event(Window *window, const SDL_WindowEvent *event)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        if (!(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)))
            SDL_GetWindowSize(window->handle, &window->settings.width, &window->settings.height);
        window->stale = true;
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
        window->stale = true;
        break;
    case SDL_WINDOWEVENT_MOVED: /* sdl2-compat may send only this */
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        follow_monitor(window);
        break;
    default:
        break;
    }
}

static Viewport pointer_viewport(const Window *window)
{
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    return viewport_fit(width, height);
}

Vec2 window_to_view(const Window *window, SDL_Point point)
{
    Viewport viewport = pointer_viewport(window);
    return vec_scale(vec_sub(vec(point.x, point.y), viewport.origin), 1 / viewport.scale);
}

SDL_Point window_from_view(const Window *window, Vec2 at)
{
    Viewport viewport = pointer_viewport(window);
    return (SDL_Point){whole_pixels(viewport.origin.x + at.x * viewport.scale),
                       whole_pixels(viewport.origin.y + at.y * viewport.scale)};
}

void window_begin_frame(Window *window)
{
    host_window_follow(window->handle, &window->settings);
    SDL_Point size = window->backend->measure(window->backend);
    canvas_fit(window->canvas, size.x, size.y, window->backend->accelerated);
    canvas_begin(window->canvas);
}

/* Each of these waits for the window manager, and the first frame can do without them. */
static void finish_opening(const Window *window)
{
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WINDOW_WIDTH, SMALLEST_WINDOW_HEIGHT);
    set_icon(window);
}

bool window_present(Window *window)
{
    DirtyCells dirty = canvas_end(window->canvas);
    const Frame *frame = &window->canvas->shown;
    if (window->stale)
        dirty = dirty_cells_all(frame);
    if (!dirty_cells_are_none(&dirty)) {
        SDL_FreeSurface(window->capture);
        window->capture = NULL;
    }
    window->stale = window_is_minimised(window);
    window->presented_last = !window->stale && !dirty_cells_are_none(&dirty);
    if (!window->presented_last)
        return false;
    window->backend->present(window->backend, frame, &dirty);
    if (!window->presented_ever)
        finish_opening(window);
    window->presented_ever = true;
    return true;
}

static double frame_rate(const Window *window)
{
    int cap = window->settings.frame_cap, refresh = window->refresh_rate;
    bool synced = window->settings.vsync && window->backend->set_vsync && window->presented_last;
    if (cap > 0 && (cap < refresh || !window->settings.vsync))
        return cap;
    return synced ? refresh * VSYNC_HEADROOM : refresh;
}

static void follow_refresh_rate(Window *window)
{
    if (clock_now() < window->refresh_rate_due)
        return;
    window->refresh_rate = monitor_refresh_rate(window->handle);
    window->refresh_rate_due = clock_now() + REFRESH_RATE_CHECK_INTERVAL;
}

void window_pace(Window *window)
{
    follow_refresh_rate(window);
    /* Each frame is due a period after the last was due, so oversleeping does not add up. But a frame that
     * is late owes nothing: hurrying to catch up would only show as a second jolt. */
    double now = clock_now();
    window->frame_due += 1 / frame_rate(window);
    if (window->frame_due > now)
        clock_sleep_until(window->frame_due);
    else
        window->frame_due = now;
}

static bool poll_until(double end)
{
    while (clock_now() < end && !process_is_signalled()) {
        SDL_PumpEvents();
        if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1))
            break;
        clock_sleep_until(fmin(clock_now() + WAIT_SLICE, end));
    }
    return clock_now() < end;
}

bool window_wait(Window *window, double seconds)
{
    /* SDL can sleep until an event only on a real display, and only with no controller to read. It sleeps
     * through signals, which then wait out `seconds`. */
    bool can_sleep = SDL_NumJoysticks() <= 0 && !monitors_are_virtual() && !process_is_signalled();
    bool woken =
        can_sleep ? SDL_WaitEventTimeout(NULL, (int)(1000 * seconds)) : poll_until(clock_now() + seconds);
    window->frame_due = clock_now();
    return woken;
}

static SDL_Surface *captured(Window *window)
{
    if (!window->capture && window->canvas->shown.width > 0)
        window->capture = window->backend->capture(window->backend, &window->canvas->shown, !window->stale);
    return window->capture;
}

bool window_screenshot(Window *window, const char *png_path, Error *error)
{
    if (window->canvas->shown.width == 0)
        return error_set(error, "no frame has been drawn");
    if (!captured(window) || IMG_SavePNG(window->capture, png_path) != 0)
        return error_set(error, "%s", SDL_GetError());
    return true;
}

Color window_pixel(Window *window, int x, int y)
{
    const SDL_Surface *surface = captured(window);
    if (!surface || x < 0 || y < 0 || x >= surface->w || y >= surface->h)
        return (Color){0};
    const uint8_t *rgb = (const uint8_t *)surface->pixels + y * surface->pitch + 3 * x;
    return (Color){rgb[0], rgb[1], rgb[2], 0xFF};
}

void window_alert(const char *message)
{
    /* SDL would fall back on any display that it can find, where nobody may be watching. */
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (asked && (!SDL_strcasecmp(asked, "dummy") || !SDL_strcasecmp(asked, "offscreen")))
        return;
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE, message, NULL);
}
