#include "platform/sound/layers.h"

#include <assert.h>
#include <stdlib.h>

#include "base/vec.h"

/* Seconds for a layer to come in and to go. The music is quick to rouse and slow to calm. */
static const struct {
    float in, out;
} FADES[LAYER_KINDS] = {[LAYER_LULL] = {2.5f, 0.6f}, [LAYER_SURGE] = {0.8f, 2}};

static float wanted_weight(const MusicLayers *layers, LayerKind kind)
{
    float excess = 2 * layers->intensity - 1;
    return clamp_float(kind == LAYER_LULL ? -excess : excess, 0, 1);
}

static int64_t end_of(const LayerPiece *piece)
{
    return piece->start + piece->length;
}

static const LayerPiece *piece_at(const MusicLayer *layer, int64_t time)
{
    FOR_EACH (piece, layer->pieces, COUNT_OF(layer->pieces))
        if (piece->stereo && piece->start <= time && time < end_of(piece))
            return piece;
    return NULL;
}

/* The index of a piece that will not be heard again, or NONE. */
static int spent_piece(const MusicLayer *layer, int64_t now)
{
    for (int i = 0; i < COUNT_OF(layer->pieces); i++)
        if (!layer->pieces[i].stereo || end_of(&layer->pieces[i]) + PIECE_OVERLAP <= now)
            return i;
    return NONE;
}

int64_t layers_next_need(const MusicLayers *layers, LayerKind kind)
{
    const MusicLayer *layer = &layers->of[kind];
    if ((layer->weight == 0 && wanted_weight(layers, kind) == 0) || spent_piece(layer, layers->now) == NONE)
        return NONE;
    const LayerPiece *playing = piece_at(layer, layers->now);
    return playing ? end_of(playing) : layers->now;
}

void layers_supply(MusicLayers *layers, LayerKind kind, LayerPiece piece)
{
    MusicLayer *layer = &layers->of[kind];
    int spent = spent_piece(layer, layers->now);
    assert(spent != NONE);
    free(layer->pieces[spent].stereo);
    layer->pieces[spent] = piece;
}

void layers_reset(MusicLayers *layers)
{
    FOR_EACH (layer, layers->of, LAYER_KINDS)
        FOR_EACH (piece, layer->pieces, COUNT_OF(layer->pieces))
            free(piece->stereo);
    *layers = (MusicLayers){.intensity = layers->intensity};
}

void layers_settle(MusicLayers *layers)
{
    for (LayerKind kind = 0; kind < LAYER_KINDS; kind++)
        layers->of[kind].weight = piece_at(&layers->of[kind], layers->now) ? wanted_weight(layers, kind) : 0;
}

static float next_weight(const MusicLayers *layers, LayerKind kind, const Block *block)
{
    const MusicLayer *layer = &layers->of[kind];
    /* Looking a block ahead leaves this one in which to fade out. */
    if (!piece_at(layer, layers->now) || !piece_at(layer, layers->now + block->frames + BLOCK_FRAMES))
        return 0;
    float goal = wanted_weight(layers, kind);
    return block_ease(block, layer->weight, goal, goal > layer->weight ? FADES[kind].in : FADES[kind].out);
}

/* With a gain that moves from `from` to `to` across the block. */
static void add_piece(Block *block, const LayerPiece *piece, int64_t now, float from, float to)
{
    float slope = (to - from) / (float)block->frames;
    for (int i = 0; piece->stereo && i < block->frames; i++) {
        int64_t at = now + i - piece->start;
        if (at >= 0 && at < piece->length + PIECE_OVERLAP) {
            block->left[i] += (from + slope * (float)i) * piece->stereo[2 * at];
            block->right[i] += (from + slope * (float)i) * piece->stereo[2 * at + 1];
        }
    }
}

/* The gains of `weight` and of 1 - `weight` have the same power together, whatever it is. */
static float gain_of(float weight)
{
    return sinf(weight * PI / 2);
}

void layers_blend(MusicLayers *layers, Block *block)
{
    for (LayerKind kind = 0; kind < LAYER_KINDS; kind++) {
        MusicLayer *layer = &layers->of[kind];
        float from = layer->weight, to = next_weight(layers, kind, block);
        layer->weight = to;
        if (from == 0 && to == 0)
            continue;
        if (kind == LAYER_LULL)
            block_scale(block, gain_of(1 - from), gain_of(1 - to));
        FOR_EACH (piece, layer->pieces, COUNT_OF(layer->pieces))
            add_piece(block, piece, layers->now, gain_of(from), gain_of(to));
    }
}
