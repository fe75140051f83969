/* A picture file, decoded and cut into frames. Safe on any thread. */
#pragma once

#include "base/file.h"
#include "platform/render/image.h"

typedef struct DecodedPicture {
    Vec2 size;     /* of a frame, in logical pixels */
    float density; /* of the images: their pixels to one logical pixel */
    bool halved;   /* the file has more detail than was kept */
    int frame_count;
    Image *frames[];
} DecodedPicture;

/* Finds the file for the picture `name` in `gfx_dir`. */
bool decode_find_file(const char *gfx_dir, const char *name, Path *path);
/* Unless `full_size`, a large picture is kept at logical size, which is all that a small window shows of it
 * and a quarter of the memory. NULL on failure. */
DecodedPicture *decode_picture(const char *gfx_dir, const char *name, bool full_size, Error *error);
/* The same for a stranger's file, which is held to the limits of base/media.h. */
DecodedPicture *decode_pack_picture(const char *path, const char *name, bool full_size, Error *error);
void decoded_picture_destroy(DecodedPicture *decoded);
size_t decoded_picture_bytes(const DecodedPicture *decoded);
