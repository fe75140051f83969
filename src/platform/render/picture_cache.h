/* Every picture that has been named, and which of them are in memory. The private half of picture.h. */
#pragma once

#include "base/arena.h"
#include "base/worker.h"
#include "platform/picture.h"
#include "platform/render/decode.h"

enum { PICTURE_BUCKETS = 1024 };

/* How far a halved picture may be enlarged before the detail it lost would show. */
#define MAX_HALVED_SCALE 1.2f

typedef struct PictureCache {
    Path folder;
    AssetList pack; /* looked in before the folder */
    Worker *decoder;
    Error *error;      /* the canvas's, for the first failure */
    bool full_size;    /* the window is large enough, or has the GPU, for every picture's full detail */
    bool releasing;    /* some picture is, so that most frames need not look through them all */
    int awaited_count; /* of the pictures whose files are being downloaded */
    bool missed;       /* one of those has been needed since the frame began */
    Arena handles;     /* every Picture and its name */
    Picture *buckets[PICTURE_BUCKETS];
    Picture *all;
} PictureCache;

void picture_cache_open(PictureCache *cache, const char *data_dir, Error *error);
void picture_cache_close(PictureCache *cache);
/* Waits for the picture if it must; NULL if it cannot be loaded, or is not downloaded yet. `scale`, in output
 * pixels to the logical one, says how large it will be drawn, so that more detail can be fetched for later
 * frames. */
const DecodedPicture *picture_cache_get(PictureCache *cache, Picture *picture, float scale);
/* Takes in the pictures that have been downloaded or decoded. True if that freed images, which earlier frames
 * may use. */
bool picture_cache_collect(PictureCache *cache);
/* Carries out pictures_release. */
void picture_cache_sweep(PictureCache *cache);
/* Frees all pixels now. */
void picture_cache_empty(PictureCache *cache);
size_t picture_cache_bytes(const PictureCache *cache);
