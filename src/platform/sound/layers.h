/* Blends a track with its two layers as the intensity asks: the lull takes the track's place, and the surge
 * is added to it. A layer comes in pieces, a little ahead of time, and only while it is wanted. When one is
 * missing or late, the track plays plain.
 *
 * Times are frames since the track began, and go on counting when it loops. */
#pragma once

#include "platform/sound/block.h"

typedef enum LayerKind { LAYER_LULL, LAYER_SURGE, LAYER_KINDS } LayerKind;

/* A piece runs on for this many frames, fading out as the next one fades in. */
enum { PIECE_OVERLAP = 256 };

typedef struct LayerPiece {
    int16_t *stereo; /* `length` frames and the overlap; NULL for no piece */
    int64_t start;
    int length;
} LayerPiece;

typedef struct MusicLayer {
    LayerPiece pieces[2]; /* the one that is playing and the next, in either order */
    float weight;         /* 0 unheard to 1 in full */
} MusicLayer;

typedef struct MusicLayers {
    float intensity; /* for the owner to set */
    int64_t now;
    MusicLayer of[LAYER_KINDS];
} MusicLayers;

/* A time for which the layer now needs a piece, or NONE. */
int64_t layers_next_need(const MusicLayers *layers, LayerKind kind);
/* Takes a piece that was needed, and frees the one that it replaces. */
void layers_supply(MusicLayers *layers, LayerKind kind, LayerPiece piece);
/* Frees every piece and goes back to time 0. */
void layers_reset(MusicLayers *layers);
/* Goes to the intensity at once, for a track that is about to begin. */
void layers_settle(MusicLayers *layers);
/* `block` holds the track from `now` on, and gets the blend. The caller moves `now` on. */
void layers_blend(MusicLayers *layers, Block *block);
