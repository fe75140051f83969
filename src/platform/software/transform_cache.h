/* Keeps recent transforms as blits, so that drawing one again is a plain blend.
 *
 * Blits are written one after another round a ring of fixed size, each over the oldest. So memory is bounded
 * and never fragments, nothing is ever freed, and a blit still in use is simply made again once a lap. */
#pragma once

#include "platform/software/transform.h"

typedef struct TransformCache TransformCache;

TransformCache *transform_cache_create(const Kernels *kernels, size_t bytes);
void transform_cache_destroy(TransformCache *cache);
/* The transform as a blit with its pivot at 0, 0, valid until the next call. NULL for one that is better
 * drawn directly: too large to keep, or large and not seen before. */
const Blit *transform_cache_find(TransformCache *cache, const Image *image, TransformKey key);
/* The same, but NULL unless it is there already. */
const Blit *transform_cache_peek(TransformCache *cache, TransformKey key);
