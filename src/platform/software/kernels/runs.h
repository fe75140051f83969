/* The kernels that blend or copy runs of pixels: sprites, fills and gradients. */
#pragma once

#include "platform/software/kernels/lanes.h"

/* Known at compile time in each loop, so that a plain sprite pays for no tint. */
typedef enum PaintMode { PAINT_PLAIN, PAINT_TINTED, PAINT_FLASHED, PAINT_LIGHT } PaintMode;

typedef struct Brush {
    Unpacked tint, flash;
} Brush;

HELPER Pixels painted(Pixels source, const Brush *brush, PaintMode mode)
{
    if (mode == PAINT_PLAIN)
        return source;
    Pixels tinted = multiply(source, brush->tint);
    return mode == PAINT_FLASHED ? add_saturating(tinted, multiply(alpha_of(source), brush->flash)) : tinted;
}

/* Light has no alpha, so it leaves all that is under it. */
HELPER Pixels blend(Pixels source, Pixels under, PaintMode mode)
{
    return mode == PAINT_LIGHT ? add_saturating(source, under) : over(source, under);
}

/* Blends the first `count` lanes, of 1 to LANES. The others are made transparent and blended too, which is
 * far quicker than a loop, except in the last few pixels of the target. */
HELPER void blend_tail(const RenderTarget *target, Pixel *to, Pixels source, int count, PaintMode mode)
{
    source &= (Pixels)((Ints){LANE_NUMBERS} < count);
    if (__builtin_expect(target->end - to >= LANES, true)) {
        store(to, blend(source, load(to), mode));
        return;
    }
    Pixel spare[LANES] = {0};
    memcpy(spare, to, (size_t)count * sizeof(Pixel));
    store(spare, blend(source, load(spare), mode));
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
        store(to, blend(painted(load(from), brush, mode), load(to), mode));
    }
    __builtin_prefetch(to + ahead, 1);
    blend_tail(target, to, painted(load(from), brush, mode), count, mode);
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
    return (Brush){shares_of(paint.color), shares_of(paint.flash * pixel_pack(1, 1, 1, 0))};
}

KERNEL void kernel_blit(const RenderTarget *target, Box clip, const Blit *blit, Paint paint)
{
    Brush brush = brush_of(paint);
    if (paint.flash)
        blit_rows(*target, clip, *blit, &brush, PAINT_FLASHED);
    else if (paint.color == pixel_as_light(paint.color))
        blit_rows(*target, clip, *blit, &brush, PAINT_LIGHT);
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
    blend_tail(target, to, source, count, PAINT_PLAIN);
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
    blend_tail(target, to, (Pixels)(even >> 8 | (odd & 0xFF00)), count, PAINT_PLAIN);
}

KERNEL void kernel_copy(Pixel *to, const Pixel *from, int count, Pixel color)
{
    if (color == PIXEL_WHITE) {
        memcpy(to, from, (size_t)count * sizeof(Pixel));
        return;
    }
    Unpacked tint = shares_of(color);
    for (; count >= LANES; count -= LANES, to += LANES, from += LANES)
        store(to, multiply(load(from), tint));
    Pixels last = multiply(load(from), tint);
    memcpy(to, &last, (size_t)count * sizeof(Pixel));
}
