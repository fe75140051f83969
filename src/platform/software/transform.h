/* An image turned and scaled, in steps too fine to see but few enough that the same transform comes again. */
#pragma once

#include "platform/software/kernels.h"

/* Names a transform. */
typedef struct TransformKey {
    uint32_t serial;
    int turn, length, breadth;
} TransformKey;

/* Two parallel lines in the output, by the columns at which they cross row 0. */
typedef struct Slab {
    float left, right;
    float slope; /* columns to the row */
} Slab;

typedef struct Transform {
    const Image *image;
    Box box;           /* the pixels that it may touch, with the pivot at 0, 0 */
    Vec2 origin;       /* where in the image the output pixel 0, 0 is */
    Vec2 across, down; /* how far one output pixel moves in the image */
    Slab slabs[4];     /* the image's octagon, outside which there is nothing to sample */
} Transform;

TransformKey transform_key(const Image *image, float angle, Vec2 scale);
/* Neither turned nor scaled: the image itself will do. */
bool transform_is_plain(const Image *image, TransformKey key);
Transform transform_of(const Image *image, TransformKey key);
/* Call it before sampling all of a transform. */
void transform_prefetch(const Transform *transform);
/* Samples row `y` between columns `left` and `right`, which share the box's origin. Column x goes to
 * row[x - left], and the span returned indexes `row`, which needs room for PIXELS_OVERREAD more. */
RowSpan transform_sample_row(const Kernels *kernels, const Transform *transform, int y, int left, int right,
                             Pixel *row);
