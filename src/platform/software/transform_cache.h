/* Keeps recent transforms as blits, so that drawing one again is a plain blend.
 *
 * Blits are written one after another round a ring of fixed size, each over the oldest. So memory is bounded
 * and never fragments, nothing is ever freed, and a blit still in use is simply made again once a lap. Each
 * size of blit has its own ring, so that a storm of small ones cannot flush a large one. */
#pragma once

#include "platform/software/transform.h"

typedef struct TransformCache TransformCache;

typedef uint64_t TransformTicket;
#define NO_TRANSFORM_TICKET UINT64_MAX

TransformCache *transform_cache_create(const Kernels *kernels, int screen_pixels);
void transform_cache_destroy(TransformCache *cache);
/* Returns a ticket for the transform, having made it if need be. Returns NO_TRANSFORM_TICKET for one that is
 * better drawn directly: too large to keep, or large and not yet much used. `shown` is how many
 * of its pixels are on the screen. */
TransformTicket transform_cache_find(TransformCache *cache, const Image *image, TransformKey key, int shown);
/* The blit, with its pivot at 0, 0; or NULL for no ticket, or if later blits have been written over it. */
const Blit *transform_cache_redeem(const TransformCache *cache, TransformTicket ticket);
