/* Keeps recent poses as stamps, so that drawing one again is a plain blend.
 *
 * Stamps are written one after another round a ring of fixed size, each over the oldest. So memory is bounded
 * and never fragments, nothing is ever freed, and a stamp still in use is simply made again once a lap. */
#pragma once

#include "platform/software/pose.h"

typedef struct PoseCache PoseCache;

PoseCache *pose_cache_create(const Kernels *kernels, size_t bytes);
void pose_cache_destroy(PoseCache *cache);
/* The pose as a stamp with its pivot at 0, 0, valid until the next call. NULL for one that is better drawn
 * directly: too large to keep, or large and not seen before. */
const Stamp *pose_cache_find(PoseCache *cache, const Image *image, PoseKey key);
/* The same, but NULL unless it is there already. */
const Stamp *pose_cache_peek(PoseCache *cache, PoseKey key);
