/* Seeded random numbers. Any state is a valid seed. Never draw twice in one expression: C does not
 * fix the order. */
#pragma once

#include "base/vec.h"

typedef struct Rng {
    uint32_t state;
} Rng;

/* Scrambles the bits of `value`: repeatable variety with no state. */
static inline uint32_t hash_bits(uint32_t value)
{
    value = (value ^ (value >> 16)) * 0x7feb352dU;
    value = (value ^ (value >> 15)) * 0x846ca68bU;
    return value ^ (value >> 16);
}

static inline uint32_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b9U;
    return hash_bits(rng->state);
}

/* From 0 to count - 1. */
static inline int rng_below(Rng *rng, int count)
{
    return (int)(((uint64_t)rng_next(rng) * (uint32_t)count) >> 32);
}

static inline float rng_between(Rng *rng, float low, float high)
{
    return lerp(low, high, (float)(rng_next(rng) >> 8) / (1 << 24));
}

static inline bool rng_chance(Rng *rng, float probability)
{
    return rng_between(rng, 0, 1) < probability;
}

static inline float rng_angle(Rng *rng)
{
    return rng_between(rng, -PI, PI);
}

/* A vector in any direction, with a length between the two given. */
static inline Vec2 rng_vec(Rng *rng, float shortest, float longest)
{
    float angle = rng_angle(rng);
    return vec_polar(angle, rng_between(rng, shortest, longest));
}
