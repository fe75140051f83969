/* One large texture that holds the sprites and glyphs in use, so that the GPU can draw them in one batch.
 *
 * An image is copied in when it is first drawn. Nothing is taken out one by one: when the atlas is full it is
 * cleared, and fills again with whatever is still being drawn. */
#pragma once

#include <SDL.h>

#include "platform/render/image.h"

enum {
    ATLAS_SIDE = 4096, /* or less, if the GPU has a lower limit */
    ATLAS_COLUMN = 8,  /* images start at multiples of this many pixels across */
    /* A white patch lies round this pixel, both ways, so that plain shapes need no change of texture. */
    ATLAS_WHITE = ATLAS_COLUMN / 2,
};

typedef struct Atlas {
    SDL_Texture *texture;
    int side;
    uint32_t generation;                    /* changes when it is cleared; never 0 */
    int heights[ATLAS_SIDE / ATLAS_COLUMN]; /* how far down each column is filled */
} Atlas;

/* Forgets every image. Call it on a new atlas too, once it has its `texture` and `side`. */
void atlas_clear(Atlas *atlas);
/* Whether the image is small enough to go in. */
bool atlas_accepts(const Atlas *atlas, const Image *image);
/* Copies the image in with its border, unless it is there already, and sets its `atlas_place`. False if there
 * is no room. */
bool atlas_add(Atlas *atlas, Image *image);
