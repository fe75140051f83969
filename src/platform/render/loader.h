/* Decodes pictures on a thread of its own, in the order asked. */
#pragma once

#include "platform/render/decode.h"

typedef struct Loader Loader;

/* One request. Its owner reads `decoded` and `error` only after loader_wait or a true loader_is_done. */
typedef struct Load {
    const char *name;
    DecodedPicture *decoded; /* NULL on failure */
    Error error;
    /* The loader's own: */
    bool full_size;
    enum { LOAD_QUEUED, LOAD_RUNNING, LOAD_DONE } state;
    struct Load *next;
} Load;

/* `gfx_dir` must outlive it. */
Loader *loader_create(const char *gfx_dir);
/* No load may be outstanding. */
void loader_destroy(Loader *loader);

Load *loader_start(Loader *loader, const char *name, bool full_size);
bool loader_is_done(Loader *loader, const Load *load);
/* A load that has not begun is done on the calling thread, so it waits behind no other. */
void loader_wait(Loader *loader, Load *load);
/* Decodes on the calling thread too, until nothing is left in the queue. */
void loader_help(Loader *loader);
/* Takes the load off the queue, with no decoded. False if it is being decoded at this moment. */
bool loader_cancel(Loader *loader, Load *load);
bool loader_is_busy(Loader *loader);
