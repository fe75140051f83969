/* The window: shows a canvas, drawn at output resolution. See canvas_area for its shape.
 *
 *     while (input_poll(input) == QUIT_NONE) {
 *         for (each tick that is due) {
 *             logic();
 *             input_end_tick(input);
 *         }
 *         window_begin_frame(window);
 *         draw();
 *         window_present(window);
 *         window_pace(window);
 *     }
 *
 * It draws with the GPU where there is one and with its own compositor elsewhere. SDL_RENDER_DRIVER
 * overrides the choice, "software" meaning the compositor. */
#pragma once

#include "platform/canvas.h"
#include "platform/color.h"

typedef struct Window Window;

typedef struct WindowSettings {
    int width, height; /* when not fullscreen; 0 means the view's. Shrunk to fit the desktop */
    bool fullscreen;
    bool vsync;
    int frame_cap; /* frames a second; 0 means the display's rate */
    int monitor;   /* to open on, from 0. The first stands in for one that is gone. window_apply ignores it */
} WindowSettings;

/* NULL on failure, as when there is no display. From here on SIGINT, SIGTERM and SIGHUP ask to quit. */
Window *window_open(Canvas *canvas, const WindowSettings *settings, Error *error);
void window_close(Window *window);

/* As they are now, with any resizing or moving by the player. */
WindowSettings window_settings(const Window *window);
/* Takes effect at once. */
void window_apply(Window *window, const WindowSettings *settings);
void window_show_pointer(Window *window, bool shown);
/* Keeps the pointer inside the window, for as long as the window has the focus. */
void window_confine_pointer(Window *window, bool confined);
/* The screensaver is allowed until this blocks it. */
void window_block_screensaver(Window *window, bool blocked);
bool window_is_minimised(const Window *window);
/* Brings it back from being minimised or covered, for a question that must be seen. */
void window_raise(Window *window);
/* "software", or the name of SDL's renderer. */
const char *window_renderer_name(const Window *window);
/* The most times that any frame so far has changed texture, which ends a batch. 0 in software. */
int window_most_texture_switches(const Window *window);

void window_begin_frame(Window *window);
/* Shows what was drawn since window_begin_frame. A frame equal to the last costs next to nothing and is
 * not presented, nor is any while minimised: then it returns false. */
bool window_present(Window *window);
/* Sleeps until the next frame is due. */
void window_pace(Window *window);
/* Sleeps until there is something for input_poll, or for `seconds`. False if nothing came. */
bool window_wait(Window *window, double seconds);

/* Both read the frame last given to window_present, in output pixels, bars included. */
bool window_screenshot(Window *window, const char *png_path, Error *error);
Color window_pixel(Window *window, int x, int y);

/* Shows a message box and waits for it, if there is a display. */
void window_alert(const char *message);
