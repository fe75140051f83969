/* One frame of a picture, or one glyph, ready for either back end to draw. */
#pragma once

#include "platform/render/pixel.h"

/* The kernels read whole vectors, so this many pixels past the end of any source must be readable. */
enum { PIXELS_OVERREAD = 8 };

/* The part of a row that is not transparent. Column x is at pixels[offset + x]. */
typedef struct RowSpan {
    int offset;
    int16_t left, right;
} RowSpan;

/* The least and the most of some measure. */
typedef struct Extent {
    int least, most;
} Extent;

enum { IMAGE_PIECES = 6 };
/* Where the corner of an image's border is in the GPU's atlas, while the atlas has this generation. */
typedef struct AtlasPlace {
    uint32_t generation;
    int x, y;
} AtlasPlace;

typedef struct Image {
    int width, height, pitch;
    int pivot_x, pivot_y;
    Pixel *pixels; /* with a border one pixel wide all round, so that filtering needs no special cases */
    RowSpan *spans;
    float reach;            /* from the pivot to the furthest pixel that shows */
    Extent sum, difference; /* of x and y over the pixels that show: with the edges, an octagon round them */
    uint32_t serial;        /* tells it from an image that once had the same address; 0 until it is drawn */
    struct Image *smaller, *silhouette; /* see image_smaller and image_silhouette */
    struct Image *pieces[IMAGE_PIECES]; /* see pieces.h */
    uint8_t *blocks;                    /* see occlusion.c; NULL until that needs them */
    AtlasPlace atlas_place;
    struct SDL_Texture *texture; /* made by the GPU back end, for an image that is not in the atlas */
} Image;

/* Pixels that belong to someone else. */
typedef struct Bitmap {
    const Pixel *pixels;
    int width, height, pitch;
    int pivot_x, pivot_y;
} Bitmap;

/* Transparent. Paint it, then call image_finish or image_finish_tile. */
Image *image_create(int width, int height);
/* Finds the spans, the reach and the octagon. */
void image_finish(Image *image);
/* The same for an opaque tile, whose border repeats the opposite edge. */
void image_finish_tile(Image *image);
void image_free(Image *image);

/* Both leave out the transparent margins. */
Image *image_copy(Bitmap source);
Image *image_halve(Bitmap source);
/* The image at half size, made on first use and freed with it. */
Image *image_smaller(Image *image);
/* Its most telling colour, at full brightness; unset if it is all grey. */
Color image_colour(const Image *image);
/* Likewise the image in plain white. */
Image *image_silhouette(Image *image);
size_t image_bytes(const Image *image);

/* Narrows columns `left` to `right` of `row` to those that show. */
RowSpan span_trim(const Pixel *row, int left, int right);

static inline Pixel *image_row(const Image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->pitch;
}
