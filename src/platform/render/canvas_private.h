/* The inside of a canvas: what its drawing functions share, and what a window does with it. */
#pragma once

#include "platform/canvas.h"
#include "platform/render/dirty_cells.h"
#include "platform/render/font.h"
#include "platform/render/picture_cache.h"

enum { CLIP_DEPTH = 16 };

/* Where the logical view lies in the output. */
typedef struct Viewport {
    Box box;     /* all that is drawn on: the view, and what the window shows round it */
    Vec2 origin; /* of the view */
    float scale; /* output pixels to the logical one */
} Viewport;

struct Canvas {
    Path data_dir;
    Error error; /* the first failure that has not been taken */
    PictureCache pictures;
    Fonts fonts;
    Viewport viewport;
    Viewport plain_viewport;   /* as it is with no overlay */
    float fade;                /* of the overlay */
    bool whole_pixels;         /* the back end cannot place images between pixels */
    Vec2 backdrop_at;          /* where its first tile last was */
    Frame frame;               /* being drawn */
    Frame shown;               /* the one before; with no commands if its images may be gone */
    Fingerprints fingerprints; /* of the frame that is shown */
    Box clips[CLIP_DEPTH];
    int clip_depth;
    uint32_t last_serial;
};

Viewport viewport_fit(int width, int height);

/* Says what the next frame will be drawn on. */
void canvas_fit(Canvas *canvas, int width, int height, bool accelerated);
void canvas_begin(Canvas *canvas);
/* Makes the frame the `shown` one, and says how it differs from the last. */
DirtyCells canvas_end(Canvas *canvas);
/* Frees every image, and so every texture: a renderer must outlive its textures. */
void canvas_drop_images(Canvas *canvas);

/* Clips the command, and records it if any of it is left. */
void canvas_record(Canvas *canvas, DrawCommand *command);
/* The same for a command with vertices, which are copied. */
void canvas_record_vertices(Canvas *canvas, DrawCommand *command, const Vertex *vertices, int count);
/* The same for a command that lies within its vertices, and has nothing else. */
void canvas_record_mesh(Canvas *canvas, DrawKind kind, const Vertex *vertices, int count);
/* Forgets what is about to be hidden, when the next commands will cover all that is in the clip. */
void canvas_cover(Canvas *canvas);

static inline Box canvas_clip(const Canvas *canvas)
{
    return canvas->clips[canvas->clip_depth];
}

/* From logical to output pixels. */
static inline Vec2 canvas_point(const Canvas *canvas, Vec2 point)
{
    return vec_along(canvas->viewport.origin, point, canvas->viewport.scale);
}

static inline Box canvas_box(const Canvas *canvas, Rect rect)
{
    return box_between(canvas_point(canvas, vec(rect.x, rect.y)),
                       canvas_point(canvas, vec(rect.x + rect.w, rect.y + rect.h)));
}
