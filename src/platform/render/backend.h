/* What turns a frame's commands into pixels in a window. There are two: the GPU's and the compositor. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "platform/render/dirty_cells.h"

typedef struct Backend Backend;

struct Backend {
    const char *name;
    bool accelerated;
    /* Of the output, in pixels. Called at the start of each frame. */
    SDL_Point (*measure)(Backend *backend);
    void (*present)(Backend *backend, const Frame *frame, const DirtyCells *dirty);
    /* A new RGB24 surface showing `frame`, or NULL. `on_screen` says that the window shows it now. */
    SDL_Surface *(*capture)(Backend *backend, const Frame *frame, bool on_screen);
    void (*set_vsync)(Backend *backend, bool vsync); /* NULL if it has none */
    void (*destroy)(Backend *backend);
    int most_texture_switches; /* in any one frame so far */
};

/* Whether to try gpu_open. It loads no driver to find out. */
bool gpu_is_wanted(void);
/* NULL on failure, and when the GPU turns out to be emulated and was not asked for. */
Backend *gpu_open(SDL_Window *window, bool vsync);
Backend *compositor_open(SDL_Window *window, Error *error);
