#include "platform/software/pose_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "base/rng.h"

enum {
    SETS = 1024,
    WAYS = 4,
    LARGEST_SHARE = 3, /* no stamp may take more than one part in this many of the ring */
    /* Larger poses are kept only when they come again: a growing blast would flush everything else. */
    LARGE_BYTES = 64 << 10,
    WIDEST = 4096,
};

typedef struct Entry {
    PoseKey key;
    uint64_t position; /* what `written` was when it was stored, or first seen */
    bool stored, reused;
} Entry;

struct PoseCache {
    const Kernels *kernels;
    char *ring;
    size_t capacity;
    uint64_t written; /* bytes, over all laps */
    Entry entries[SETS][WAYS];
    Pixel row[WIDEST + PIXELS_OVERREAD];
};

static size_t aligned(size_t bytes)
{
    return (bytes + _Alignof(Stamp) - 1) / _Alignof(Stamp) * _Alignof(Stamp);
}

PoseCache *pose_cache_create(const Kernels *kernels, size_t bytes)
{
    PoseCache *cache = allocate(1, sizeof *cache);
    cache->kernels = kernels;
    cache->capacity = aligned(bytes);
    cache->ring = allocate_large(cache->capacity + PIXELS_OVERREAD * sizeof(Pixel));
    return cache;
}

void pose_cache_destroy(PoseCache *cache)
{
    if (cache)
        free(cache->ring);
    free(cache);
}

static bool same_key(PoseKey a, PoseKey b)
{
    return a.serial == b.serial && a.turn == b.turn && a.length == b.length && a.breadth == b.breadth;
}

/* The entry for `key`, or else the one that it should replace. */
static Entry *entry_for(PoseCache *cache, PoseKey key)
{
    uint32_t size = (uint32_t)key.length << 16 ^ (uint32_t)key.breadth;
    Entry *set = cache->entries[hash_bits(hash_bits(key.serial << 16 ^ (uint32_t)key.turn) ^ size) % SETS];
    Entry *oldest = set;
    FOR_EACH (entry, set, WAYS) {
        if (same_key(entry->key, key))
            return entry;
        if (!entry->key.serial || entry->position < oldest->position)
            oldest = entry;
    }
    return oldest;
}

static Stamp *stamp_at(const PoseCache *cache, uint64_t position)
{
    return (Stamp *)(cache->ring + position % cache->capacity);
}

static size_t bytes_for(int height, size_t pixel_count)
{
    return aligned(sizeof(Stamp) + (size_t)height * sizeof(Span) + pixel_count * sizeof(Pixel));
}

/* Packs the rows' spans end to end, and returns where the stamp starts. */
static uint64_t store(PoseCache *cache, const Pose *pose, size_t most_bytes)
{
    size_t room = cache->capacity - cache->written % cache->capacity;
    uint64_t position = cache->written + (room < most_bytes ? room : 0);
    Box box = pose->box;
    int height = box.bottom - box.top, count = 0;
    Stamp *stamp = stamp_at(cache, position);
    Span *spans = (Span *)(stamp + 1);
    Pixel *pixels = (Pixel *)(spans + height);
    *stamp = (Stamp){pixels, spans, box.left, box.top, height};
    pose_warm(pose);
    for (int y = 0; y < height; y++) {
        Span span = pose_sample_row(cache->kernels, pose, box.top + y, box.left, box.right, cache->row);
        memcpy(pixels + count, cache->row + span.left, (size_t)(span.right - span.left) * sizeof(Pixel));
        span.offset = count - span.left;
        spans[y] = span;
        count += span.right - span.left;
    }
    cache->written = position + bytes_for(height, (size_t)count);
    return position;
}

static const Stamp *stamp_of(const PoseCache *cache, const Entry *entry, PoseKey key)
{
    bool there =
        same_key(entry->key, key) && entry->stored && cache->written - entry->position <= cache->capacity;
    return there ? stamp_at(cache, entry->position) : NULL;
}

const Stamp *pose_cache_peek(PoseCache *cache, PoseKey key)
{
    return stamp_of(cache, entry_for(cache, key), key);
}

/* Something that turns slowly holds each pose for a few frames, and comes to it from the one beside it. */
static bool is_next_to_a_recent_one(PoseCache *cache, PoseKey key)
{
    for (int step = -1; step <= 1; step += 2) {
        PoseKey beside = {key.serial, key.turn + step, key.length, key.breadth};
        const Entry *entry = entry_for(cache, beside);
        if (same_key(entry->key, beside) && entry->reused)
            return true;
    }
    return false;
}

const Stamp *pose_cache_find(PoseCache *cache, const Image *image, PoseKey key)
{
    Entry *entry = entry_for(cache, key);
    bool seen = same_key(entry->key, key);
    entry->reused |= seen;
    const Stamp *stamp = stamp_of(cache, entry, key);
    if (stamp)
        return stamp;

    Pose pose = pose_of(image, key);
    int width = pose.box.right - pose.box.left, height = pose.box.bottom - pose.box.top;
    if (box_is_empty(pose.box) || width > WIDEST)
        return NULL;
    size_t bytes = bytes_for(height, (size_t)width * (size_t)height);
    if (bytes > cache->capacity / LARGEST_SHARE)
        return NULL;
    bool keep = seen || bytes <= LARGE_BYTES || is_next_to_a_recent_one(cache, key);
    *entry = (Entry){key, keep ? store(cache, &pose, bytes) : cache->written, keep, seen};
    return keep ? stamp_at(cache, entry->position) : NULL;
}
