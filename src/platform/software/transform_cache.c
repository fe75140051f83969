#include "platform/software/transform_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "base/rng.h"

enum {
    SETS = 1024,
    WAYS = 4,
    LARGEST_SHARE = 3, /* no blit may take more than one part in this many of the ring */
    /* Larger transforms are kept only when they come again: a growing blast would flush everything else. */
    LARGE_BYTES = 64 << 10,
    WIDEST = 4096,
};

typedef struct CacheEntry {
    TransformKey key;
    uint64_t position; /* what `written` was when it was stored, or first seen */
    bool stored, reused;
} CacheEntry;

struct TransformCache {
    const Kernels *kernels;
    char *ring;
    size_t capacity;
    uint64_t written; /* bytes, over all laps */
    CacheEntry entries[SETS][WAYS];
    Pixel row[WIDEST + PIXELS_OVERREAD];
};

static size_t aligned(size_t bytes)
{
    return (bytes + _Alignof(Blit) - 1) / _Alignof(Blit) * _Alignof(Blit);
}

TransformCache *transform_cache_create(const Kernels *kernels, size_t bytes)
{
    TransformCache *cache = allocate(1, sizeof *cache);
    cache->kernels = kernels;
    cache->capacity = aligned(bytes);
    cache->ring = allocate_large(cache->capacity + PIXELS_OVERREAD * sizeof(Pixel));
    return cache;
}

void transform_cache_destroy(TransformCache *cache)
{
    if (cache)
        free(cache->ring);
    free(cache);
}

static bool same_key(TransformKey a, TransformKey b)
{
    return a.serial == b.serial && a.turn == b.turn && a.length == b.length && a.breadth == b.breadth;
}

/* The entry for `key`, or else the one that it should replace. */
static CacheEntry *entry_for(TransformCache *cache, TransformKey key)
{
    uint32_t size = (uint32_t)key.length << 16 ^ (uint32_t)key.breadth;
    CacheEntry *set =
        cache->entries[hash_bits(hash_bits(key.serial << 16 ^ (uint32_t)key.turn) ^ size) % SETS];
    CacheEntry *oldest = set;
    FOR_EACH (entry, set, WAYS) {
        if (same_key(entry->key, key))
            return entry;
        if (!entry->key.serial || entry->position < oldest->position)
            oldest = entry;
    }
    return oldest;
}

static Blit *blit_at(const TransformCache *cache, uint64_t position)
{
    return (Blit *)(cache->ring + position % cache->capacity);
}

static size_t bytes_for(int height, size_t pixel_count)
{
    return aligned(sizeof(Blit) + (size_t)height * sizeof(RowSpan) + pixel_count * sizeof(Pixel));
}

/* Packs the rows' spans end to end, and returns where the blit starts. */
static uint64_t store(TransformCache *cache, const Transform *transform, size_t most_bytes)
{
    size_t room = cache->capacity - cache->written % cache->capacity;
    uint64_t position = cache->written + (room < most_bytes ? room : 0);
    Box box = transform->box;
    int height = box.bottom - box.top, count = 0;
    Blit *blit = blit_at(cache, position);
    RowSpan *spans = (RowSpan *)(blit + 1);
    Pixel *pixels = (Pixel *)(spans + height);
    *blit = (Blit){pixels, spans, box.left, box.top, height};
    transform_prefetch(transform);
    for (int y = 0; y < height; y++) {
        RowSpan span =
            transform_sample_row(cache->kernels, transform, box.top + y, box.left, box.right, cache->row);
        memcpy(pixels + count, cache->row + span.left, (size_t)(span.right - span.left) * sizeof(Pixel));
        span.offset = count - span.left;
        spans[y] = span;
        count += span.right - span.left;
    }
    cache->written = position + bytes_for(height, (size_t)count);
    return position;
}

static bool is_intact(const TransformCache *cache, uint64_t position)
{
    return cache->written - position <= cache->capacity;
}

const Blit *transform_cache_redeem(const TransformCache *cache, TransformTicket ticket)
{
    return ticket != NO_TRANSFORM_TICKET && is_intact(cache, ticket) ? blit_at(cache, ticket) : NULL;
}

/* Something that turns slowly holds each transform for a few frames, and comes to it from the one beside it.
 */
static bool is_next_to_a_recent_one(TransformCache *cache, TransformKey key)
{
    for (int step = -1; step <= 1; step += 2) {
        TransformKey beside = {key.serial, key.turn + step, key.length, key.breadth};
        const CacheEntry *entry = entry_for(cache, beside);
        if (same_key(entry->key, beside) && entry->reused)
            return true;
    }
    return false;
}

TransformTicket transform_cache_find(TransformCache *cache, const Image *image, TransformKey key)
{
    CacheEntry *entry = entry_for(cache, key);
    bool seen = same_key(entry->key, key);
    entry->reused |= seen;
    if (seen && entry->stored && is_intact(cache, entry->position))
        return entry->position;

    Transform transform = transform_of(image, key);
    int width = transform.box.right - transform.box.left, height = transform.box.bottom - transform.box.top;
    if (box_is_empty(transform.box) || width > WIDEST)
        return NO_TRANSFORM_TICKET;
    size_t bytes = bytes_for(height, (size_t)width * (size_t)height);
    if (bytes > cache->capacity / LARGEST_SHARE)
        return NO_TRANSFORM_TICKET;
    bool keep = seen || bytes <= LARGE_BYTES || is_next_to_a_recent_one(cache, key);
    *entry = (CacheEntry){key, keep ? store(cache, &transform, bytes) : cache->written, keep, seen};
    return keep ? entry->position : NO_TRANSFORM_TICKET;
}
