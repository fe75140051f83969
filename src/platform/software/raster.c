#include "platform/software/raster.h"

/* One side of a polygon, followed downward from its top corner. */
typedef struct Side {
    int corner, direction; /* the lower end of the current edge, and which way round leads on */
    int end;               /* the first row below that edge */
    Vec2 from;
    float slope;
    Channels color, color_slope;
} Side;

static Channels channels_of(Pixel pixel)
{
    return (Channels){pixel & 0xFF, pixel >> 8 & 0xFF, pixel >> 16 & 0xFF, pixel >> 24};
}

static Pixel pixel_from(Channels channels)
{
    channels += 0.5f;
    return pixel_pack((int)channels[2], (int)channels[1], (int)channels[0], (int)channels[3]);
}

/* Moves on to the edge that crosses row `y`, which must be above the polygon's lowest corner. */
static void follow(Side *side, const Vertex *corners, int count, int y)
{
    const Vertex *from, *to;
    do {
        from = &corners[side->corner];
        side->corner += side->direction;
        side->corner = side->corner < 0 ? count - 1 : side->corner == count ? 0 : side->corner;
        to = &corners[side->corner];
        side->end = whole_pixels(to->at.y);
    } while (side->end <= y);
    float per_row = 1 / (to->at.y - from->at.y);
    side->from = from->at;
    side->slope = (to->at.x - from->at.x) * per_row;
    side->color = channels_of(from->color);
    side->color_slope = (channels_of(to->color) - side->color) * per_row;
}

static bool is_level(Channels step)
{
    return step[0] == 0 && step[1] == 0 && step[2] == 0 && step[3] == 0;
}

static void fill_row(const Kernels *kernels, const RenderTarget *target, Box clip, int y, const Side *a,
                     const Side *b)
{
    float a_down = y + 0.5f - a->from.y, b_down = y + 0.5f - b->from.y;
    float a_x = a->from.x + a->slope * a_down, b_x = b->from.x + b->slope * b_down;
    int left = (int)(clamp_float(min_float(a_x, b_x), clip.left, clip.right) + 0.5f);
    int right = (int)(clamp_float(max_float(a_x, b_x), clip.left, clip.right) + 0.5f);
    if (left >= right)
        return;
    Channels a_color = a->color + a->color_slope * a_down, b_color = b->color + b->color_slope * b_down;
    Pixel *to = target_row(target, y) + left;
    if (is_level(b_color - a_color)) {
        kernels->fill(target, to, right - left, pixel_from(a_color));
        return;
    }
    float per_column = 1 / (b_x - a_x);
    float share = clamp_float((left + 0.5f - a_x) * per_column, 0, 1);
    Channels first = a_color + (b_color - a_color) * share;
    if (right - left == 1)
        kernels->fill(target, to, 1, pixel_from(first));
    else
        kernels->shade(target, to, right - left, first, (b_color - a_color) * per_column);
}

void raster_polygon(const Kernels *kernels, const RenderTarget *target, Box clip, const Vertex *corners,
                    int count)
{
    int highest = 0;
    Vec2 low = corners[0].at, high = low;
    for (int i = 1; i < count; i++) {
        Vec2 at = corners[i].at;
        highest = at.y < low.y ? i : highest;
        low = vec(min_float(low.x, at.x), min_float(low.y, at.y));
        high = vec(max_float(high.x, at.x), max_float(high.y, at.y));
    }
    Box box = box_intersect(box_between(low, high), clip);
    if (box_is_empty(box))
        return;
    Side a = {highest, 1}, b = {highest, -1};
    for (int y = box.top; y < box.bottom; y++) {
        if (y >= a.end)
            follow(&a, corners, count, y);
        if (y >= b.end)
            follow(&b, corners, count, y);
        fill_row(kernels, target, box, y, &a, &b);
    }
}

/* A bit for each side of the box that the point is beyond. */
static int outside(Box box, Vec2 at)
{
    return (at.x <= box.left) | (at.x >= box.right) << 1 | (at.y <= box.top) << 2 | (at.y >= box.bottom) << 3;
}

void raster_ribbon(const Kernels *kernels, const RenderTarget *target, Box clip, const Vertex *vertices,
                   int count)
{
    /* Only the changed parts of a frame are drawn, so most pieces of a long ribbon are outside the clip. */
    int behind = outside(clip, vertices[0].at) & outside(clip, vertices[1].at);
    for (const Vertex *pair = vertices; pair + 4 <= vertices + count; pair += 2) {
        int ahead = outside(clip, pair[2].at) & outside(clip, pair[3].at);
        if (!(behind & ahead))
            raster_polygon(kernels, target, clip, (const Vertex[]){pair[0], pair[1], pair[3], pair[2]}, 4);
        behind = ahead;
    }
}

void raster_streak(const Kernels *kernels, const RenderTarget *target, Box clip, const Vertex *vertices)
{
    const float shortest = 0.01f;
    const Vertex *side = vertices, *middle = vertices + 2;
    float length = vec_distance(middle[0].at, middle[1].at);
    if (!(length > shortest && isfinite(length)))
        return;
    Streak streak = {middle[0].at,
                     vec_scale(vec_sub(middle[1].at, middle[0].at), 1 / length),
                     length,
                     {vec_distance(side[0].at, middle[0].at), vec_distance(side[1].at, middle[1].at)},
                     {middle[0].color, middle[1].color}};
    kernels->streak(target, clip, &streak);
}

static float channel_sum(Pixel pixel)
{
    Channels channels = channels_of(pixel);
    return channels[0] + channels[1] + channels[2] + channels[3];
}

void raster_round(const Kernels *kernels, const RenderTarget *target, Box clip, Vec2 centre,
                  const Vertex *vertices)
{
    const float narrowest = 1.0f / 64;
    Round round = {centre, vertices[0].at.x - centre.x, vertices[ROUND_VERTICES - 1].at.x - centre.x};
    FOR_EACH (vertex, vertices, ROUND_VERTICES)
        round.color = vertex->color > round.color ? vertex->color : round.color;
    if (!round.color)
        return;
    float whole = channel_sum(round.color);
    round.strength = channel_sum(vertices[0].color) / whole;
    float reached = round.strength;
    for (int i = 0; i < ROUND_BANDS; i++) {
        round.widths[i] = vertices[i + 1].at.x - vertices[i].at.x;
        round.slopes[i] =
            (channel_sum(vertices[i + 1].color) / whole - reached) / max_float(round.widths[i], narrowest);
        reached += round.slopes[i] * round.widths[i];
    }
    kernels->round(target, clip, &round);
}
