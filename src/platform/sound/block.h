/* A short stretch of sound on its way through the mix, on the scale of 16-bit samples. */
#pragma once

#include "base/basics.h"

enum { MIX_RATE = 44100, BLOCK_FRAMES = 512 };

typedef struct Block {
    int frames;
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
} Block;

/* Where a gain is by the end of the block, if it takes `seconds` to cross its whole range. */
static inline float block_ease(const Block *block, float gain, float goal, float seconds)
{
    return approach(gain, goal, (float)block->frames / (seconds * MIX_RATE));
}

/* By a gain that moves from `from` to `to` across the block. */
static inline void block_scale(Block *block, float from, float to)
{
    float slope = (to - from) / (float)block->frames;
    for (int i = 0; i < block->frames; i++) {
        block->left[i] *= from + slope * (float)i;
        block->right[i] *= from + slope * (float)i;
    }
}
