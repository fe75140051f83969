#include "platform/software/transform_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "base/rng.h"

enum {
    SETS = 1024,
    WAYS = 4,
    LARGEST_SHARE = 3, /* no blit may take more than one part in this many of the ring */
    /* A larger transform is kept only once this many times its size has been drawn directly. A growing blast,
     * or scenery under a camera that is pulling back, would flush everything else and never be used again. */
    LARGE_BYTES = 64 << 10,
    TIMES_DRAWN_DIRECTLY = 2,
    WIDEST = 4096,
};

typedef struct CacheEntry {
    TransformKey key;
    TransformTicket ticket;
    uint32_t last_used; /* by the cache's count of searches */
    int drawn;          /* pixels, directly, since it was last stored */
    bool reused;
} CacheEntry;

typedef struct Ring {
    char *bytes;
    size_t capacity;
    uint64_t written; /* bytes, over all laps */
} Ring;

/* A ticket is what its ring's `written` was when it was stored, which is even, plus the ring's number. */
enum { SMALL_RING, LARGE_RING, RING_COUNT };

struct TransformCache {
    const Kernels *kernels;
    Ring rings[RING_COUNT];
    uint32_t searches;
    CacheEntry entries[SETS][WAYS];
    Pixel row[WIDEST + PIXELS_OVERREAD];
};

static size_t aligned(size_t bytes)
{
    return (bytes + _Alignof(Blit) - 1) / _Alignof(Blit) * _Alignof(Blit);
}

static Ring ring_create(size_t bytes)
{
    return (Ring){allocate_large(aligned(bytes) + PIXELS_OVERREAD * sizeof(Pixel)), aligned(bytes)};
}

TransformCache *transform_cache_create(const Kernels *kernels, size_t small_bytes, size_t large_bytes)
{
    TransformCache *cache = allocate(1, sizeof *cache);
    cache->kernels = kernels;
    cache->rings[SMALL_RING] = ring_create(small_bytes);
    cache->rings[LARGE_RING] = ring_create(large_bytes);
    return cache;
}

void transform_cache_destroy(TransformCache *cache)
{
    for (int i = 0; cache && i < RING_COUNT; i++)
        free(cache->rings[i].bytes);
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
        if (cache->searches - entry->last_used > cache->searches - oldest->last_used)
            oldest = entry;
    }
    return oldest;
}

static Blit *blit_at(const Ring *ring, uint64_t position)
{
    return (Blit *)(ring->bytes + position % ring->capacity);
}

static size_t bytes_for(int height, size_t pixel_count)
{
    return aligned(sizeof(Blit) + (size_t)height * sizeof(RowSpan) + pixel_count * sizeof(Pixel));
}

/* Packs the rows' spans end to end. */
static TransformTicket store(TransformCache *cache, int ring_number, const Transform *transform,
                             size_t most_bytes)
{
    Ring *ring = &cache->rings[ring_number];
    size_t room = ring->capacity - ring->written % ring->capacity;
    uint64_t position = ring->written + (room < most_bytes ? room : 0);
    Box box = transform->box;
    int height = box.bottom - box.top, count = 0;
    Blit *blit = blit_at(ring, position);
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
    ring->written = position + bytes_for(height, (size_t)count);
    return position + (uint64_t)ring_number;
}

const Blit *transform_cache_redeem(const TransformCache *cache, TransformTicket ticket)
{
    const Ring *ring = &cache->rings[ticket % RING_COUNT];
    uint64_t position = ticket - ticket % RING_COUNT;
    return ticket != NO_TRANSFORM_TICKET && ring->written - position <= ring->capacity
               ? blit_at(ring, position)
               : NULL;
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

TransformTicket transform_cache_find(TransformCache *cache, const Image *image, TransformKey key, int shown)
{
    CacheEntry *entry = entry_for(cache, key);
    if (same_key(entry->key, key))
        entry->reused = true;
    else
        *entry = (CacheEntry){key, NO_TRANSFORM_TICKET};
    entry->last_used = ++cache->searches;
    if (transform_cache_redeem(cache, entry->ticket))
        return entry->ticket;

    Transform transform = transform_of(image, key);
    int width = transform.box.right - transform.box.left, height = transform.box.bottom - transform.box.top;
    if (box_is_empty(transform.box) || width > WIDEST)
        return NO_TRANSFORM_TICKET;
    size_t bytes = bytes_for(height, (size_t)width * (size_t)height);
    int ring = bytes <= LARGE_BYTES ? SMALL_RING : LARGE_RING;
    if (bytes > cache->rings[ring].capacity / LARGEST_SHARE)
        return NO_TRANSFORM_TICKET;
    bool keep = ring == SMALL_RING || entry->drawn >= TIMES_DRAWN_DIRECTLY * width * height ||
                is_next_to_a_recent_one(cache, key);
    entry->drawn = keep ? 0 : entry->drawn + shown;
    entry->ticket = keep ? store(cache, ring, &transform, bytes) : NO_TRANSFORM_TICKET;
    return entry->ticket;
}
