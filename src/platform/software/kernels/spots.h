/* The kernels for streaks and round shapes. Those are worked out a pixel at a time, by a chain of steps so
 * long that the processor would spend most of its time waiting. So they are cut into spots, and each step is
 * done for a batch. */
#pragma once

#include "platform/software/kernels/runs.h"

enum { SPOTS = 64 }; /* in a batch */
/* In pixels. A light is soft if it fades over so many, except in the rows this near its peak. */
enum { NARROWEST_SOFT_LIGHT = 128, PEAK_ROWS = 2 * LANES };

/* Up to a vector of pixels in a row. */
typedef struct Spot {
    int x, y, count;
} Spot;

typedef struct Spots {
    int count;
    Spot items[SPOTS];
} Spots;

/* Takes what fits of the pixels from `left` to `right`, and returns the first that did not. */
HELPER int add_spots(Spots *spots, int y, int left, int right)
{
    for (; left < right && spots->count < SPOTS; left += LANES)
        spots->items[spots->count++] = (Spot){left, y, min_int(right - left, LANES)};
    return left;
}

/* From `origin` to the centres of a spot's pixels. */
HELPER Floats spot_across(Spot spot, Vec2 origin)
{
    return (Floats){LANE_NUMBERS} + (0.5f - origin.x) + __builtin_convertvector((Ints){0} + spot.x, Floats);
}

HELPER Floats spot_down(Spot spot, Vec2 origin)
{
    return (0.5f - origin.y) + __builtin_convertvector((Ints){0} + spot.y, Floats);
}

HELPER void blend_spot(const RenderTarget *target, Spot spot, Unpacked color, Halves share)
{
    blend_tail(target, target_row(target, spot.y) + spot.x, pack(scaled(color, (Unpacked){share, share})),
               spot.count, PAINT_PLAIN);
}

HELPER void prefetch_spot(const RenderTarget *target, Spot spot)
{
    __builtin_prefetch(target_row(target, spot.y) + spot.x, 1);
}

HELPER void blend_streak_spots(RenderTarget target, Streak streak, Spots *spots)
{
    Floats along[SPOTS], aside[SPOTS];
    Vec2 way = streak.along, per_length = vec_scale(way, 1 / streak.length);
    int count = spots->count;
    for (int i = 0; i < count; i++) {
        Floats across = spot_across(spots->items[i], streak.from),
               down = spot_down(spots->items[i], streak.from);
        along[i] = across * per_length.x + down * per_length.y;
        aside[i] = (Floats)((Ints)(across * way.y - down * way.x) & INT32_MAX);
        prefetch_spot(&target, spots->items[i]);
    }
    Halves blends[SPOTS], fades[SPOTS];
    for (int i = 0; i < count; i++) {
        Floats share = within(along[i], 1);
        Floats half_width = streak.half_widths[0] + (streak.half_widths[1] - streak.half_widths[0]) * share;
        Floats strength = within(WHOLE_SHARE - WHOLE_SHARE * aside[i] / half_width, WHOLE_SHARE);
        blends[i] = share_from(WHOLE_SHARE * share);
        fades[i] = share_from(strength) & (Halves)((along[i] >= 0) & (along[i] < 1));
    }
    Unpacked first = unpack(repeat(streak.colors[0])), last = unpack(repeat(streak.colors[1]));
    for (int i = 0; i < count; i++)
        blend_spot(&target, spots->items[i], mix(first, last, blends[i]), fades[i]);
    spots->count = 0;
}

/* A busy fight has thousands, a few pixels wide. Each row is then one step, where a pair of polygons would
 * need their edges followed. */
KERNEL void kernel_streak(const RenderTarget *target, Box clip, const Streak *streak)
{
    Vec2 from = streak->from, way = streak->along;
    /* A row meets it no further than `reach` from where it crosses the middle line. */
    float steepness = max_float(fabsf(way.y), 1e-7f);
    float reach = max_float(streak->half_widths[0], streak->half_widths[1]) / steepness;
    float slope = (way.y < 0 ? -way.x : way.x) / steepness;
    Spots spots;
    spots.count = 0;
    for (int y = clip.top; y < clip.bottom; y++) {
        float middle = from.x + 0.5f + slope * (y + 0.5f - from.y);
        int left = (int)clamp_float(middle - reach, clip.left, clip.right);
        int right = (int)clamp_float(middle + reach, clip.left, clip.right);
        while ((left = add_spots(&spots, y, left, right)) < right)
            blend_streak_spots(*target, *streak, &spots);
    }
    blend_streak_spots(*target, *streak, &spots);
}

/* How far these points are outside its inner radius. */
HELPER Floats round_depth(const Round *round, Floats across, Floats down)
{
    return square_root(across * across + down * down) - round->inner;
}

HELPER Halves round_share(const Round *round, Floats depth)
{
    const float *widths = round->widths, *slopes = round->slopes;
    return share_from(WHOLE_SHARE * (round->strength + slopes[0] * within(depth, widths[0]) +
                                     (slopes[1] * within(depth - widths[0], widths[1]) +
                                      slopes[2] * within(depth - (widths[0] + widths[1]), widths[2]))));
}

HELPER void blend_round_spots(RenderTarget target, Round round, Spots *spots)
{
    Floats depths[SPOTS];
    int count = spots->count;
    for (int i = 0; i < count; i++) {
        depths[i] = round_depth(&round, spot_across(spots->items[i], round.centre),
                                spot_down(spots->items[i], round.centre));
        prefetch_spot(&target, spots->items[i]);
    }
    Halves shares[SPOTS];
    for (int i = 0; i < count; i++)
        shares[i] = round_share(&round, depths[i]);
    for (int i = 0; i < count; i++)
        blend_spot(&target, spots->items[i], unpack(repeat(round.color)), shares[i]);
    spots->count = 0;
}

/* A wide, soft light is worked out only at every LANES-th column, and shaded evenly between those. */
HELPER void blend_soft_run(RenderTarget target, Round round, int y, int left, int right)
{
    enum { STRETCH = LANES * (LANES - 1) };
    const Ints lanes = {LANE_NUMBERS};
    Unpacked color = unpack(repeat(round.color));
    Pixel *row = target_row(&target, y);
    for (int start = left / LANES * LANES; start < right; start += STRETCH) {
        Floats across = __builtin_convertvector(start + lanes * LANES, Floats) + (0.5f - round.centre.x);
        Pixel shares[LANES + 1] = {0}, steps[LANES];
        store(shares, (Pixels)round_share(
                          &round, round_depth(&round, across, spot_down((Spot){.y = y}, round.centre))));
        Ints rise = (Ints)(load(shares + 1) >> 16) - (Ints)(load(shares) >> 16);
        store(steps, (Pixels)doubled((Pixels)(rise / LANES) & 0xFFFF));
        for (int i = 0, x = start; i < LANES - 1 && x < right; i++, x += LANES) {
            Halves share = (Halves)repeat(shares[i]) + (Halves)repeat(steps[i]) * doubled((Pixels)lanes);
            Pixels light = pack(scaled(color, (Unpacked){share, share}));
            if (x >= left && x + LANES <= right)
                store(row + x, add_saturating(light, load(row + x)));
            else
                blend_tail(&target, row + x, light & (Pixels)(lanes >= left - x), min_int(right - x, LANES),
                           PAINT_LIGHT);
        }
    }
}

KERNEL void kernel_round(const RenderTarget *target, Box clip, const Round *round)
{
    bool is_wide_light =
        round->color == pixel_as_light(round->color) && round->outer - round->inner >= NARROWEST_SOFT_LIGHT;
    Spots spots;
    spots.count = 0;
    for (int y = clip.top; y < clip.bottom; y++) {
        float down = y + 0.5f - round->centre.y, middle = round->centre.x + 0.5f;
        bool is_soft = is_wide_light && fabsf(down) >= PEAK_ROWS;
        float outer = sqrtf(max_float(round->outer * round->outer - down * down, 0));
        float inner = sqrtf(max_float(round->inner * round->inner - down * down, 0));
        /* The row's runs, to each side of the hole; or just one, if it misses that. */
        const float ends[] = {-outer, inner > 0 ? -inner : outer, inner, outer};
        for (int i = 0; i < (inner > 0 ? 4 : 2); i += 2) {
            int left = (int)clamp_float(middle + ends[i], clip.left, clip.right);
            int right = (int)clamp_float(middle + ends[i + 1], clip.left, clip.right);
            if (is_soft && left < right)
                blend_soft_run(*target, *round, y, left, right);
            while (!is_soft && (left = add_spots(&spots, y, left, right)) < right)
                blend_round_spots(*target, *round, &spots);
        }
    }
    blend_round_spots(*target, *round, &spots);
}
