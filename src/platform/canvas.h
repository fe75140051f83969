/* The canvas: what draw.h and text.h draw on, and the owner of every picture and font.
 *
 * It exists before the window does, so that the first frame's pictures decode while the window opens.
 * Preload only those, the largest first: window_open lends a hand with any that are left.
 *
 *     Canvas *canvas = canvas_create(data_dir);
 *     picture_preload(canvas, picture_find(canvas, "ui/logo"));
 *     Window *window = window_open(canvas, &settings, &error);
 *
 * Everything in platform/ is called from the main thread only. */
#pragma once

#include "base/error.h"

typedef struct Canvas Canvas;

/* `data_dir` holds gfx/ and fonts/. It sets environment variables, so start no thread before it. */
Canvas *canvas_create(const char *data_dir);
/* Close its window first. */
void canvas_destroy(Canvas *canvas);

/* A picture or font that is missing or corrupt draws nothing. This hands over the first such failure
 * since the last call, naming the file; false if there was none. */
bool canvas_take_error(Canvas *canvas, Error *error);

typedef struct CanvasStats {
    int commands;         /* in the last frame */
    size_t picture_bytes; /* decoded and in memory */
    size_t glyph_bytes;
    size_t frame_bytes; /* room for the commands of the busiest frames so far */
} CanvasStats;

CanvasStats canvas_stats(const Canvas *canvas);
