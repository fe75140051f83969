/* The kernels, in the compilers' vector extensions. The file that includes this defines LANES, the pixels
 * in a vector, with the lists that depend on it and INSTRUCTION_SET, and gets the table KERNELS. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "platform/software/kernels.h"

#define KERNEL static INSTRUCTION_SET
#define HELPER static inline INSTRUCTION_SET __attribute__((always_inline))
#define VECTOR __attribute__((vector_size(LANES * sizeof(Pixel))))

typedef uint32_t Pixels VECTOR;
typedef int32_t Ints VECTOR;
typedef float Floats VECTOR;
typedef uint16_t Halves VECTOR; /* two channels of each pixel, with room to multiply them */
typedef uint8_t Bytes VECTOR;
typedef uint64_t Pairs VECTOR;

/* Multipliers from 0 to 256: for blue and red, and for green and alpha. */
typedef struct Factors {
    Halves even, odd;
} Factors;

/* Known at compile time in each loop, so that a plain sprite pays for no tint. */
typedef enum PaintMode { PAINT_PLAIN, PAINT_TINTED, PAINT_FLASHED } PaintMode;

typedef struct Brush {
    Factors tint, flash;
} Brush;

HELPER Pixels load(const Pixel *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

HELPER void store(Pixel *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

HELPER Pixels repeat(Pixel pixel)
{
    return (Pixels){0} + pixel;
}

/* Each lane's number, which must fit sixteen bits, in both its halves. */
HELPER Halves doubled(Pixels numbers)
{
    return (Halves)(numbers | numbers << 16);
}

/* From 0 to 255 to 0 to 256, so that dividing is a shift and full strength changes nothing. */
HELPER Halves stretched(Halves bytes)
{
    return bytes + (bytes >> 7);
}

HELPER Factors factors_of(Pixel color)
{
    Halves halves = (Halves)repeat(color);
    return (Factors){stretched(halves & 0xFF), stretched(halves >> 8)};
}

HELPER Pixels multiply(Pixels pixels, Factors by)
{
    Halves even = ((Halves)pixels & 0xFF) * by.even + 0x80, odd = ((Halves)pixels >> 8) * by.odd + 0x80;
    return (Pixels)(even >> 8 | (odd & 0xFF00));
}

HELPER Pixels add_saturating(Pixels a, Pixels b)
{
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Pixels)(sum | (Bytes)(sum < (Bytes)a));
}

HELPER Pixels over(Pixels source, Pixels under)
{
    Halves kept = 256 - stretched(doubled(source >> 24));
    return add_saturating(source, multiply(under, (Factors){kept, kept}));
}

HELPER Pixels painted(Pixels source, const Brush *brush, PaintMode mode)
{
    if (mode == PAINT_PLAIN)
        return source;
    Pixels tinted = multiply(source, brush->tint);
    if (mode == PAINT_TINTED)
        return tinted;
    Halves alpha = doubled(source >> 24);
    return add_saturating(tinted, multiply((Pixels)(alpha | alpha << 8), brush->flash));
}

/* Blends the first `count` lanes, of 1 to LANES. The others are made transparent and blended too, which is
 * far quicker than a loop, except in the last few pixels of the target. */
HELPER void blend_tail(const RenderTarget *target, Pixel *to, Pixels source, int count)
{
    source &= (Pixels)((Ints){LANE_NUMBERS} < count);
    if (__builtin_expect(target->end - to >= LANES, true)) {
        store(to, over(source, load(to)));
        return;
    }
    Pixel spare[LANES] = {0};
    memcpy(spare, to, (size_t)count * sizeof(Pixel));
    store(spare, over(source, load(spare)));
    memcpy(to, spare, (size_t)count * sizeof(Pixel));
}

enum { ROWS_AHEAD = 4 };

/* The target goes cold between frames too. From a run that ends at `end`, this leads a few rows down, unless
 * there are none. */
HELPER ptrdiff_t offset_to_prefetch(const RenderTarget *target, const Pixel *end)
{
    ptrdiff_t offset = ROWS_AHEAD * target->pitch;
    return target->end - end > offset ? offset : 0;
}

HELPER void blend_run(const RenderTarget *target, Pixel *to, const Pixel *from, int count, const Brush *brush,
                      PaintMode mode)
{
    ptrdiff_t ahead = offset_to_prefetch(target, to + count);
    for (; count > LANES; count -= LANES, to += LANES, from += LANES) {
        __builtin_prefetch(to + ahead, 1);
        store(to, over(painted(load(from), brush, mode), load(to)));
    }
    __builtin_prefetch(to + ahead, 1);
    blend_tail(target, to, painted(load(from), brush, mode), count);
}

/* The caches go cold between frames, and rows are too short for the processor to see what is coming. */
HELPER void prefetch_row(Box clip, const Blit *blit, int y)
{
    RowSpan span = blit->spans[y - blit->top];
    int right = min_int(span.right, clip.right - blit->left);
    for (int x = max_int(span.left, clip.left - blit->left); x < right; x += CACHE_LINE)
        __builtin_prefetch(blit->pixels + (span.offset + x));
}

HELPER void blit_rows(RenderTarget target, Box clip, Blit blit, const Brush *brush, PaintMode mode)
{
    int bottom = min_int(clip.bottom, blit.top + blit.height);
    int top = max_int(clip.top, blit.top);
    for (int y = top; y < min_int(top + ROWS_AHEAD, bottom); y++)
        prefetch_row(clip, &blit, y);
    for (int y = top; y < bottom; y++) {
        if (y + ROWS_AHEAD < bottom)
            prefetch_row(clip, &blit, y + ROWS_AHEAD);
        RowSpan span = blit.spans[y - blit.top];
        int left = max_int(blit.left + span.left, clip.left);
        int right = min_int(blit.left + span.right, clip.right);
        if (left < right)
            blend_run(&target, target_row(&target, y) + left, blit.pixels + (span.offset + left - blit.left),
                      right - left, brush, mode);
    }
}

HELPER Brush brush_of(Paint paint)
{
    return (Brush){factors_of(paint.color), factors_of(paint.flash * pixel_pack(1, 1, 1, 0))};
}

KERNEL void kernel_blit(const RenderTarget *target, Box clip, const Blit *blit, Paint paint)
{
    Brush brush = brush_of(paint);
    if (paint.flash)
        blit_rows(*target, clip, *blit, &brush, PAINT_FLASHED);
    else if (paint.color != PIXEL_WHITE)
        blit_rows(*target, clip, *blit, &brush, PAINT_TINTED);
    else
        blit_rows(*target, clip, *blit, &brush, PAINT_PLAIN);
}

KERNEL void kernel_fill(const RenderTarget *target, Pixel *to, int count, Pixel color)
{
    Pixels source = repeat(color);
    if (color >= PIXEL_BLACK)
        for (; count > LANES; count -= LANES, to += LANES)
            store(to, source);
    for (; count > LANES; count -= LANES, to += LANES)
        store(to, over(source, load(to)));
    blend_tail(target, to, source, count);
}

/* Two channels of each lane, in 8.8 fixed point. */
HELPER Halves fixed_pair(Floats low, Floats high)
{
    return (Halves)(((Pixels) __builtin_convertvector(256 * low, Ints) & 0xFFFF) |
                    (Pixels) __builtin_convertvector(256 * high, Ints) << 16);
}

/* The strides are rounded toward zero, so that no channel overshoots its end and wraps round. */
KERNEL void kernel_shade(const RenderTarget *target, Pixel *to, int count, Channels first, Channels step)
{
    const Floats lanes = {LANE_NUMBERS}, stride = (Floats){0} + LANES;
    first += 0.5f;
    Halves even = fixed_pair(first[0] + step[0] * lanes, first[2] + step[2] * lanes);
    Halves odd = fixed_pair(first[1] + step[1] * lanes, first[3] + step[3] * lanes);
    if (count > LANES) {
        Halves even_stride = fixed_pair(step[0] * stride, step[2] * stride);
        Halves odd_stride = fixed_pair(step[1] * stride, step[3] * stride);
        for (; count > LANES; count -= LANES, to += LANES, even += even_stride, odd += odd_stride)
            store(to, over((Pixels)(even >> 8 | (odd & 0xFF00)), load(to)));
    }
    blend_tail(target, to, (Pixels)(even >> 8 | (odd & 0xFF00)), count);
}

KERNEL void kernel_copy(Pixel *to, const Pixel *from, int count, Pixel color)
{
    if (color == PIXEL_WHITE) {
        memcpy(to, from, (size_t)count * sizeof(Pixel));
        return;
    }
    Factors tint = factors_of(color);
    for (; count >= LANES; count -= LANES, to += LANES, from += LANES)
        store(to, multiply(load(from), tint));
    Pixels last = multiply(load(from), tint);
    memcpy(to, &last, (size_t)count * sizeof(Pixel));
}

/* `share` of the way from `a` to `b`, out of 256. */
HELPER Halves mix(Halves a, Halves b, Halves share)
{
    return ((a << 8) + (b - a) * share + 0x80) >> 8;
}

/* The streak's colour at these distances along it and to its side. */
HELPER Pixels streak_at(const Streak *streak, Floats along, Floats aside)
{
    Floats share = along * (1 / streak->length);
    Floats half_width = streak->half_widths[0] + (streak->half_widths[1] - streak->half_widths[0]) * share;
    Floats strength = 1 - (Floats)((Ints)aside & INT32_MAX) / half_width;
    Ints inside = (share >= 0) & (share < 1) & (strength > 0);
    Halves blend = doubled((Pixels) __builtin_convertvector((Floats)((Ints)(256 * share) & inside), Ints));
    Halves fade = doubled((Pixels) __builtin_convertvector((Floats)((Ints)(256 * strength) & inside), Ints));
    Halves first = (Halves)repeat(streak->colors[0]), last = (Halves)repeat(streak->colors[1]);
    Halves color = mix(first & 0xFF, last & 0xFF, blend) | mix(first >> 8, last >> 8, blend) << 8;
    return multiply((Pixels)color, (Factors){fade, fade});
}

/* A busy fight has thousands, a few pixels wide. Worked out a pixel at a time, each row is one step, where a
 * pair of polygons would need their edges followed. */
KERNEL void kernel_streak(const RenderTarget *target, Box clip, const Streak *shared)
{
    const Streak streak = *shared; /* so that no store to the target seems to change it */
    Vec2 way = streak.along;
    /* A row meets it no further than `reach` from where it crosses the middle line. */
    float steepness = max_float(fabsf(way.y), 1e-4f);
    float reach = max_float(streak.half_widths[0], streak.half_widths[1]) / steepness;
    float slope = (way.y < 0 ? -way.x : way.x) / steepness;
    for (int y = clip.top; y < clip.bottom; y++) {
        float down = y + 0.5f - streak.from.y, middle = streak.from.x + slope * down;
        int left = (int)clamp_float(middle - reach + 0.5f, clip.left, clip.right);
        int right = (int)clamp_float(middle + reach + 0.5f, clip.left, clip.right);
        Pixel *row = target_row(target, y);
        ptrdiff_t ahead = offset_to_prefetch(target, row + right);
        for (int x = left; x < right; x += LANES) {
            __builtin_prefetch(row + x + ahead, 1);
            Floats across = (Floats){LANE_NUMBERS} + (x + 0.5f - streak.from.x);
            Pixels colors = streak_at(&streak, across * way.x + down * way.y, across * way.y - down * way.x);
            blend_tail(target, row + x, colors, min_int(right - x, LANES));
        }
    }
}

HELPER uint64_t load_pair(const Pixel *from)
{
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    return pair;
}

/* Mixes the pixel at each index with the one to its right, and leaves the channels apart. */
HELPER Factors mix_across(const Pixel *pixels, const uint32_t *index, Halves share)
{
#define PAIR(lane) load_pair(pixels + index[lane])
    Pixels low = (Pixels)(Pairs){LOW_PAIRS(PAIR)}, high = (Pixels)(Pairs){HIGH_PAIRS(PAIR)};
#undef PAIR
    Halves left = (Halves)__builtin_shufflevector(low, high, FIRST_OF_EACH_PAIR);
    Halves right = (Halves)__builtin_shufflevector(low, high, SECOND_OF_EACH_PAIR);
    return (Factors){mix(left & 0xFF, right & 0xFF, share), mix(left >> 8, right >> 8, share)};
}

HELPER Pixels clamped(Ints value, int32_t most)
{
    value &= ~(value >> 31);
    Ints excess = value - most;
    return (Pixels)((excess & excess >> 31) + most);
}

enum { ONE = 1 << 16, BATCH = 32 * LANES, LONGEST_LEVEL_STEP = 2 };

HELPER Pixels joined(Factors channels)
{
    return (Pixels)(channels.even | channels.odd << 8);
}

HELPER void sample_slanting(Pixel *to, const Pixel *upper, int pitch, const uint32_t *index,
                            const uint32_t *shares, int count)
{
    for (int i = 0; i < count; i += LANES) {
        Halves across = doubled(load(shares + i) & 0xFF), down = doubled(load(shares + i) >> 16);
        Factors top = mix_across(upper, index + i, across),
                bottom = mix_across(upper + pitch, index + i, across);
        store(to + i, joined((Factors){mix(top.even, bottom.even, down), mix(top.odd, bottom.odd, down)}));
    }
}

/* A level path lies between the same two rows all the way. Mixing those first leaves half as much to gather,
 * and scenery that is only scaled is most of what a heavy frame samples. */
HELPER void sample_level(Pixel *to, const Pixel *upper, int pitch, uint32_t *index, const uint32_t *shares,
                         int count)
{
    Pixel row[LONGEST_LEVEL_STEP * BATCH + 2 * LANES];
    uint32_t last = index[(count + LANES - 1) / LANES * LANES - 1], first = last < index[0] ? last : index[0];
    uint32_t length = last + index[0] - 2 * first + 2;
    Halves down = doubled(repeat(shares[0] >> 16));
    for (uint32_t i = 0; i < length; i += LANES) {
        Halves top = (Halves)load(upper + first + i), bottom = (Halves)load(upper + pitch + first + i);
        store(row + i,
              joined((Factors){mix(top & 0xFF, bottom & 0xFF, down), mix(top >> 8, bottom >> 8, down)}));
    }
    for (int i = 0; i < count; i += LANES)
        store(index + i, load(index + i) - first);
    for (int i = 0; i < count; i += LANES)
        store(to + i, joined(mix_across(row, index + i, doubled(load(shares + i) & 0xFF))));
}

KERNEL void kernel_sample(Pixel *to, const Image *image, SamplePath path, int count)
{
    bool is_level = path.step_y == 0 && abs(path.step_x) <= LONGEST_LEVEL_STEP * ONE;
    /* Measured from the border, and held within it: outside, that gives the border's colour. */
    const Pixel *upper = image_row(image, -1) - 1;
    const int32_t most_x = (image->width + 1) * ONE - 1, most_y = (image->height + 1) * ONE - 1;
    const uint32_t pitch = (uint32_t)image->pitch;
    Pixels x = (Pixels){LANE_NUMBERS} * (uint32_t)path.step_x + (uint32_t)(path.x + ONE);
    Pixels y = (Pixels){LANE_NUMBERS} * (uint32_t)path.step_y + (uint32_t)(path.y + ONE);
    /* Indices go through memory a batch at a time: that is quicker than picking them out of a vector. */
    uint32_t index[BATCH], shares[BATCH];
    for (int done = 0; done < count; done += BATCH) {
        int batch = min_int(count - done, BATCH);
        for (int i = 0; i < batch; i += LANES) {
            Pixels at_x = clamped((Ints)x, most_x), at_y = clamped((Ints)y, most_y);
            store(index + i, (at_y >> 16) * pitch + (at_x >> 16));
            store(shares + i, (at_x >> 8 & 0xFF) | (at_y & 0xFF00) << 8);
            x += (uint32_t)path.step_x * LANES;
            y += (uint32_t)path.step_y * LANES;
        }
        if (is_level)
            sample_level(to + done, upper, image->pitch, index, shares, batch);
        else
            sample_slanting(to + done, upper, image->pitch, index, shares, batch);
    }
}

static const Kernels KERNELS = {kernel_blit,   kernel_fill, kernel_shade,
                                kernel_streak, kernel_copy, kernel_sample};
