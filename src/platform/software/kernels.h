/* The compositor's inner loops. They are written once, in kernels/, and built for each vector width. */
#pragma once

#include "platform/render/image.h"

enum { CACHE_LINE = 64 / sizeof(Pixel) };

/* Where the compositor draws. */
typedef struct RenderTarget {
    Pixel *pixels;
    int pitch;
    const Pixel *end; /* of the memory: before it, a kernel may rewrite pixels past its run unchanged */
} RenderTarget;

/* A source is multiplied by `color`, and its silhouette added at the strength `flash`. */
typedef struct Paint {
    Pixel color;
    uint8_t flash;
} Paint;

/* Rows of pixels with their spans, placed by their top left corner. */
typedef struct Blit {
    const Pixel *pixels;
    const RowSpan *spans;
    int left, top, height;
} Blit;

/* Blue, green, red and alpha, each from 0 to 255. */
typedef float Channels __attribute__((vector_size(4 * sizeof(float))));

/* A straight line across an image, in 16.16 fixed point, where whole numbers are the centres of pixels. */
typedef struct SamplePath {
    int32_t x, y, step_x, step_y;
} SamplePath;

/* A line of light that fades to nothing at its sides. Its width and colour change evenly along it. */
typedef struct Streak {
    Vec2 from, along; /* the second is of length 1 */
    float length;
    float half_widths[2];
    Pixel colors[2];
} Streak;

enum { ROUND_BANDS = 3 };

/* A shape that is the same all the way round, in bands from the radius `inner` out to `outer`. */
typedef struct Round {
    Vec2 centre;
    float inner, outer;
    Pixel color;
    float strength; /* the share of that colour at `inner` */
    float widths[ROUND_BANDS];
    float slopes[ROUND_BANDS]; /* by how much the share changes with each pixel outward */
} Round;

typedef struct Kernels {
    /* These five blend over what is there. */
    void (*blit)(const RenderTarget *target, Box clip, const Blit *blit, Paint paint);
    void (*fill)(const RenderTarget *target, Pixel *to, int count, Pixel color);
    void (*shade)(const RenderTarget *target, Pixel *to, int count, Channels first, Channels step);
    void (*streak)(const RenderTarget *target, Box clip, const Streak *streak);
    void (*round)(const RenderTarget *target, Box clip, const Round *round);
    /* Replaces what is there with `from` times `color`. */
    void (*copy)(Pixel *to, const Pixel *from, int count, Pixel color);
    /* Bilinear. May write up to PIXELS_OVERREAD more than `count`. */
    void (*sample)(Pixel *to, const Image *image, SamplePath path, int count);
} Kernels;

/* Four pixels at a time, on any processor. */
const Kernels *kernels_portable(void);
/* The widest that this processor can run. */
const Kernels *kernels_best(void);

static inline Pixel *target_row(const RenderTarget *target, int y)
{
    return target->pixels + (ptrdiff_t)y * target->pitch;
}
