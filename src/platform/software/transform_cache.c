#include "platform/software/transform_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "base/rng.h"

enum {
    SETS = 1024,
    WAYS = 4,
    /* Unless it is small, or turning slowly, a transform is kept only once this many times its size has been
     * drawn directly. A growing blast, or scenery under a camera that is pulling back, would flush the rest
     * and never be used again. */
    TIMES_DRAWN_DIRECTLY = 2,
    WIDEST = 4096,
};

/* Roughly: ships and shots; blasts and bosses; scenery. */
enum { SMALL_RING, MEDIUM_RING, LARGE_RING, RING_COUNT };

/* In screenfuls: the ring, and the largest blit that it takes. */
static const struct {
    double capacity, largest;
} RING_SIZES[RING_COUNT] = {
    [SMALL_RING] = {0.5, 0.018}, [MEDIUM_RING] = {0.45, 0.2}, [LARGE_RING] = {2, 0.7}};

typedef struct CacheEntry {
    TransformKey key;
    TransformTicket ticket;
    uint32_t last_used; /* by the cache's count of searches */
    int drawn;          /* pixels, directly, since it was last stored */
    bool reused;
} CacheEntry;

typedef struct Ring {
    char *bytes;
    size_t capacity, largest;
    uint64_t written; /* bytes, over all laps */
} Ring;

/* A ticket is what its ring's `written` was when it was stored, plus the ring's number. */
enum { ALIGNMENT = 8 };
_Static_assert((int)RING_COUNT <= ALIGNMENT && ALIGNMENT % _Alignof(Blit) == 0, "room for the ring's number");

struct TransformCache {
    const Kernels *kernels;
    Ring rings[RING_COUNT];
    uint32_t searches;
    CacheEntry entries[SETS][WAYS];
    Pixel row[WIDEST + PIXELS_OVERREAD];
};

static size_t aligned(size_t bytes)
{
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

TransformCache *transform_cache_create(const Kernels *kernels, int screen_pixels)
{
    TransformCache *cache = allocate(1, sizeof *cache);
    cache->kernels = kernels;
    double screen = (double)screen_pixels * sizeof(Pixel);
    for (int i = 0; i < RING_COUNT; i++) {
        size_t capacity = aligned((size_t)(RING_SIZES[i].capacity * screen));
        cache->rings[i] = (Ring){allocate_large(capacity + PIXELS_OVERREAD * sizeof(Pixel)), capacity,
                                 (size_t)(RING_SIZES[i].largest * screen)};
    }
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
    if (ticket == NO_TRANSFORM_TICKET)
        return NULL;
    const Ring *ring = &cache->rings[ticket % ALIGNMENT];
    uint64_t position = ticket - ticket % ALIGNMENT;
    return ring->written - position <= ring->capacity ? blit_at(ring, position) : NULL;
}

/* Something that turns slowly holds each transform for a few frames, and comes to it from the one beside it.
 */
static bool is_beside_a_reused_one(TransformCache *cache, TransformKey key)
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
    int ring = SMALL_RING;
    while (ring < RING_COUNT && bytes > cache->rings[ring].largest)
        ring++;
    if (ring == RING_COUNT)
        return NO_TRANSFORM_TICKET;
    bool keep = ring == SMALL_RING || entry->drawn >= TIMES_DRAWN_DIRECTLY * width * height ||
                is_beside_a_reused_one(cache, key);
    entry->drawn = keep ? 0 : entry->drawn + shown;
    entry->ticket = keep ? store(cache, ring, &transform, bytes) : NO_TRANSFORM_TICKET;
    return entry->ticket;
}
