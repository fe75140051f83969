/* A picture file, decoded and cut into frames. Safe on any thread. */
#pragma once

#include "base/file.h"
#include "platform/render/image.h"

typedef struct SpriteSheet {
    Vec2 size;     /* of a frame, in logical pixels */
    float density; /* of the images: their pixels to one logical pixel */
    bool halved;   /* the file has more detail than was kept */
    int frame_count;
    Image *frames[];
} SpriteSheet;

/* Finds the file for the picture `name` in `gfx_dir`. */
bool sprite_sheet_locate(const char *gfx_dir, const char *name, Path *path);
/* Unless `in_full`, a large picture is kept at logical size, which is all that a small window shows of it
 * and a quarter of the memory. NULL on failure. */
SpriteSheet *sprite_sheet_load(const char *gfx_dir, const char *name, bool in_full, Error *error);
void sprite_sheet_destroy(SpriteSheet *sheet);
size_t sprite_sheet_bytes(const SpriteSheet *sheet);
