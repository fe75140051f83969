/* The kernel that samples an image along a line. */
#pragma once

#include "platform/software/kernels/lanes.h"

HELPER uint64_t load_pair(const Pixel *from)
{
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    return pair;
}

/* Mixes the pixel at each index with the one to its right. */
HELPER Unpacked mix_across(const Pixel *pixels, const uint32_t *index, Halves share)
{
#define PAIR(lane) load_pair(pixels + index[lane])
    Pixels low = (Pixels)(Pairs){LOW_PAIRS(PAIR)}, high = (Pixels)(Pairs){HIGH_PAIRS(PAIR)};
#undef PAIR
    return mix(unpack(__builtin_shufflevector(low, high, FIRST_OF_EACH_PAIR)),
               unpack(__builtin_shufflevector(low, high, SECOND_OF_EACH_PAIR)), share);
}

enum { ONE = 1 << 16, BATCH = 32 * LANES, LONGEST_LEVEL_STEP = 2 };

/* How far each fixed-point position is past a whole pixel. */
HELPER Halves fraction_of(Pixels positions)
{
    return doubled(positions & (ONE - 1)) >> 1;
}

HELPER Pixels clamped(Pixels positions, int32_t most)
{
    Ints value = (Ints)positions & ~((Ints)positions >> 31);
    Ints excess = value - most;
    return (Pixels)((excess & excess >> 31) + most);
}

/* A path across an image, a vector at a time. It is measured from the image's border, and held within that:
 * outside, this gives the border's colour. */
typedef struct Walk {
    const Pixel *corner;
    int pitch;
    int32_t most_x, most_y;
    Pixels x, y;
    uint32_t stride_x, stride_y;
} Walk;

HELPER void sample_slanting(Pixel *to, Walk *walk, int count)
{
    /* Indices go through memory a batch at a time: that is quicker than picking them out of a vector. */
    uint32_t index[BATCH];
    Halves across[BATCH / LANES], down[BATCH / LANES];
    for (int i = 0; i < count; i += LANES, walk->x += walk->stride_x, walk->y += walk->stride_y) {
        Pixels x = clamped(walk->x, walk->most_x), y = clamped(walk->y, walk->most_y);
        store(index + i, (y >> 16) * (uint32_t)walk->pitch + (x >> 16));
        across[i / LANES] = fraction_of(x);
        down[i / LANES] = fraction_of(y);
    }
    for (int i = 0; i < count; i += LANES)
        store(to + i, pack(mix(mix_across(walk->corner, index + i, across[i / LANES]),
                               mix_across(walk->corner + walk->pitch, index + i, across[i / LANES]),
                               down[i / LANES])));
}

/* A level path lies between the same two rows all the way, so those are mixed first. Then each vector's
 * pixels are close together. Scenery that is only scaled is most of what a heavy frame samples. */
HELPER void sample_level(Pixel *to, Walk *walk, int count)
{
    Pixel row[LONGEST_LEVEL_STEP * BATCH + 4 * LANES];
    Pixels y = clamped(walk->y, walk->most_y);
    uint32_t first = clamped(walk->x, walk->most_x)[0] >> 16;
    uint32_t last =
        clamped(walk->x + walk->stride_x * (uint32_t)((count - 1) / LANES), walk->most_x)[LANES - 1] >> 16;
    const Pixel *upper = walk->corner + (size_t)(y[0] >> 16) * (size_t)walk->pitch + first;
    Halves down = fraction_of(y);
    for (uint32_t i = 0; i < last - first + 2; i += LANES)
        store(row + i, pack(mix(unpack(load(upper + i)), unpack(load(upper + walk->pitch + i)), down)));
    for (int i = 0; i < count; i += LANES, walk->x += walk->stride_x) {
        Pixels x = clamped(walk->x, walk->most_x), offsets = (x >> 16) - (x[0] >> 16);
        const Pixel *from = row + ((x[0] >> 16) - first);
        store(to + i,
              pack(mix(unpack(pick(from, offsets)), unpack(pick(from + 1, offsets)), fraction_of(x))));
    }
}

KERNEL void kernel_sample(Pixel *to, const Image *image, SamplePath path, int count)
{
    bool is_level = path.step_y == 0 && path.step_x >= 0 && path.step_x <= LONGEST_LEVEL_STEP * ONE;
    Walk walk = {image_row(image, -1) - 1,
                 image->pitch,
                 (image->width + 1) * ONE - 1,
                 (image->height + 1) * ONE - 1,
                 (Pixels){LANE_NUMBERS} * (uint32_t)path.step_x + (uint32_t)(path.x + ONE),
                 (Pixels){LANE_NUMBERS} * (uint32_t)path.step_y + (uint32_t)(path.y + ONE),
                 (uint32_t)path.step_x * LANES,
                 (uint32_t)path.step_y * LANES};
    for (int done = 0; done < count; done += BATCH) {
        if (is_level)
            sample_level(to + done, &walk, min_int(count - done, BATCH));
        else
            sample_slanting(to + done, &walk, min_int(count - done, BATCH));
    }
}
