/* Carries out a frame's commands on the changed part of a surface, a band of rows at a time.
 *
 * All that must be made or looked up is done first, in painting_prepare. After that the bands share nothing
 * that changes, so any thread may draw any of them. */
#pragma once

#include "platform/render/dirty_cells.h"
#include "platform/software/transform_cache.h"

/* A backdrop at output size. */
typedef struct ScaledTile {
    uint32_t serial; /* of the original */
    Image *image;
} ScaledTile;

/* A command that touches something which has changed, and where its pixels come from. */
typedef struct Stroke {
    const DrawCommand *command;
    TransformKey key;
    TransformTicket ticket;
    bool is_plain; /* neither turned nor scaled */
} Stroke;

typedef struct Painting {
    /* For the owner to set: */
    const Kernels *kernels;
    TransformCache *transforms;
    const Frame *frame;
    const DirtyCells *dirty;
    Pixel *pixels;
    int pitch;

    Stroke *strokes;
    int stroke_count, stroke_capacity;
    ScaledTile tiles[2]; /* the latest first. A panel may show a second backdrop over the scene's own */
} Painting;

/* Returns roughly how much there is to draw, in pixels. */
int64_t painting_prepare(Painting *painting);
/* `row` is scratch memory for as many pixels as the band is wide, and PIXELS_OVERREAD more. */
void painting_draw_band(const Painting *painting, Box rows, Pixel *row);
/* Leaves the owner's members alone. */
void painting_free(Painting *painting);
