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
#include "base/vec.h"

typedef struct Canvas Canvas;

/* `data_dir` holds gfx/ and fonts/. It sets environment variables, so start no thread before it. */
Canvas *canvas_create(const char *data_dir);
/* Close its window first. */
void canvas_destroy(Canvas *canvas);

/* A window of any shape from 5:4 to a little over 21:9 is filled. One beyond those has bars. */
enum { WIDEST_AREA = 1728, TALLEST_AREA = 1024 };

/* All that the window shows, in logical pixels. The view, VIEW_WIDTH by VIEW_HEIGHT from 0, 0, is in the
 * middle of it, so in a window that is not 16:9 it starts below zero. */
Rect canvas_area(const Canvas *canvas);
/* What canvas_area is on an overlay of that size. */
Rect canvas_area_at(const Canvas *canvas, float size);
/* Until its end, all is drawn `size` times as large, about the middle, and at that opacity. canvas_area
 * shrinks to match. A new overlay replaces the last. */
void canvas_begin_overlay(Canvas *canvas, float size, float opacity);
void canvas_end_overlay(Canvas *canvas);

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
