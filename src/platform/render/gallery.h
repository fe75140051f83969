/* Every picture that has been named, and which of them are in memory. The other half of picture.h. */
#pragma once

#include "platform/asset.h"
#include "platform/picture.h"
#include "platform/render/loader.h"

enum { GALLERY_BUCKETS = 1024 };

/* How far a halved picture may be enlarged before the detail it lost would show. */
#define SOFTEST_ENLARGEMENT 1.2f

typedef struct Gallery {
    Path folder;
    Loader *loader;
    Mishap *mishap;
    bool in_full;            /* the window is large enough, or has the GPU, for every picture's full detail */
    bool loading, releasing; /* some picture is, so that most frames need not look through them all */
    Picture *buckets[GALLERY_BUCKETS];
    Picture *all;
} Gallery;

void gallery_open(Gallery *gallery, const char *data_dir, Mishap *mishap);
void gallery_close(Gallery *gallery);

/* Waits for the picture if it must; NULL if it cannot be loaded. `scale`, in output pixels to the logical
 * one, says how large it will be drawn, so that more detail can be fetched for later frames. */
const SpriteSheet *gallery_sheet(Gallery *gallery, Picture *picture, float scale);
/* Takes in finished loads. True if that freed images, which earlier frames may have used. */
bool gallery_collect(Gallery *gallery);
/* Carries out pictures_release. */
void gallery_sweep(Gallery *gallery);
/* Frees all pixels now. */
void gallery_empty(Gallery *gallery);
size_t gallery_bytes(const Gallery *gallery);
