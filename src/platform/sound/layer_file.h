/* A layer's file: a chain of short Ogg streams, one for each piece, which together end where the track's loop
 * does. SDL_mixer streams only one file, but it can decode a short one at any time.
 * tools/assets/scores/pieces.py is the writer. */
#pragma once

#include "base/error.h"
#include "platform/sound/layers.h"

enum { LAYER_MOST_PIECES = 128 };

typedef struct LayerFile {
    char *bytes; /* NULL while closed */
    int count;
    /* Where each piece begins, and then where the last one ends. */
    struct {
        int byte, frame;
    } cuts[LAYER_MOST_PIECES + 1];
    int loop_start;
} LayerFile;

/* Fails unless the layer was cut for a track that loops between these frames. */
bool layer_file_open(LayerFile *file, const char *path, int loop_start, int loop_end, Error *error);
void layer_file_close(LayerFile *file);
/* Decodes the piece that plays at `time`. The device must be open. */
bool layer_file_decode(const LayerFile *file, int64_t time, LayerPiece *piece, Error *error);
