#include "platform/software/transform.h"

/* How far the furthest pixel moves from one transform to the next. Large things turn slowly, so steps show
 * more.
 */
static const float SCALE_STEP = 0.5f, TURN_STEP = 1.8f, LARGE_TURN_STEP = 0.7f;
static const float LARGE_REACH = 64;
/* Even a speck has this many sizes between nothing and its own. */
static const float FEWEST_SCALE_STEPS = 8;

/* A whole and even number, so that natural and half size are both exact. */
static int scale_steps(const Image *image)
{
    return 2 * (int)(max_float(image->reach / SCALE_STEP, FEWEST_SCALE_STEPS) / 2);
}

/* A multiple of four, so that quarter turns are exact. */
static int turn_steps(TransformKey key)
{
    float reach = max_int(key.length, key.breadth) * SCALE_STEP;
    return 4 * (1 + (int)(reach * (reach > LARGE_REACH ? PI / 2 / LARGE_TURN_STEP : PI / 2 / TURN_STEP)));
}

TransformKey transform_key(const Image *image, float angle, Vec2 scale)
{
    float steps = scale_steps(image);
    TransformKey key = {image->serial, 0, max_int(1, (int)(scale.x * steps + 0.5f)),
                        max_int(1, (int)(scale.y * steps + 0.5f))};
    if (angle != 0) {
        int turns = turn_steps(key);
        float share = angle * (1 / TAU);
        key.turn = (int)((share - floorf(share)) * turns + 0.5f);
        key.turn = key.turn < turns ? key.turn : 0;
    }
    return key;
}

bool transform_is_plain(const Image *image, TransformKey key)
{
    return key.turn == 0 && key.length == key.breadth && key.length == scale_steps(image);
}

static Box box_of(const Image *image, Vec2 heading, Vec2 scale)
{
    Vec2 size = vec((image->width + 1) * scale.x, (image->height + 1) * scale.y);
    Vec2 middle = vec((image->width / 2.0f - image->pivot_x) * scale.x,
                      (image->height / 2.0f - image->pivot_y) * scale.y);
    Vec2 centre = vec_turn(middle, heading);
    Vec2 half = vec((fabsf(heading.x) * size.x + fabsf(heading.y) * size.y) / 2,
                    (fabsf(heading.y) * size.x + fabsf(heading.x) * size.y) / 2);
    float reach = (image->reach + 1) * max_float(scale.x, scale.y);
    return box_intersect(box_between(vec_sub(centre, half), vec_add(centre, half)),
                         box_between(vec(-reach, -reach), vec(reach, reach)));
}

/* Where the dot product of `axis` and the position in the image is within `extent`, or near enough to it for
 * the filter to pick something up. */
static Slab slab_of(const Transform *transform, Vec2 axis, Extent extent)
{
    const float negligible = 1e-6f;
    float margin = fabsf(axis.x) + fabsf(axis.y), start = vec_dot(axis, transform->origin);
    float step = vec_dot(axis, transform->across);
    step = fabsf(step) < negligible ? negligible : step;
    float enters = (extent.least - margin - start) / step, leaves = (extent.most + margin - start) / step;
    return (Slab){min_float(enters, leaves), max_float(enters, leaves),
                  -vec_dot(axis, transform->down) / step};
}

Transform transform_of(const Image *image, TransformKey key)
{
    Vec2 scale = vec_scale(vec(key.length, key.breadth), 1.0f / scale_steps(image));
    Vec2 heading = vec_heading(TAU * key.turn / turn_steps(key));
    Transform transform = {.image = image,
                           .box = box_of(image, heading, scale),
                           .across = vec(heading.x / scale.x, -heading.y / scale.y),
                           .down = vec(heading.y / scale.x, heading.x / scale.y)};
    /* The pivot is on a corner in both, and samples are taken between centres. */
    Vec2 pivot = vec(image->pivot_x - 0.5f, image->pivot_y - 0.5f);
    transform.origin = vec_along(pivot, vec_add(transform.across, transform.down), 0.5f);
    transform.slabs[0] = slab_of(&transform, vec(1, 0), (Extent){0, image->width - 1});
    transform.slabs[1] = slab_of(&transform, vec(0, 1), (Extent){0, image->height - 1});
    transform.slabs[2] = slab_of(&transform, vec(1, 1), image->sum);
    transform.slabs[3] = slab_of(&transform, vec(1, -1), image->difference);
    return transform;
}

/* A slanting walk through memory that is not in the cache waits for each line in turn. Asked for in order,
 * the lines stream in faster. */
void transform_prefetch(const Transform *transform)
{
    const Image *image = transform->image;
    if (transform->across.y == 0)
        return;
    for (int y = 0; y < image->height; y++)
        for (int x = image->spans[y].left; x < image->spans[y].right + CACHE_LINE; x += CACHE_LINE)
            __builtin_prefetch(image_row(image, y) + min_int(x, image->width), 0, 2);
}

static int32_t fixed(float value)
{
    return (int32_t)(value * (1 << 16));
}

RowSpan transform_sample_row(const Kernels *kernels, const Transform *transform, int y, int left, int right,
                             Pixel *row)
{
    float from = left, to = right;
    FOR_EACH (slab, transform->slabs, COUNT_OF(transform->slabs)) {
        from = max_float(from, slab->left + slab->slope * y + 1);
        to = min_float(to, slab->right + slab->slope * y + 1);
    }
    if (from >= to)
        return (RowSpan){0};
    int first = (int)(from - left), end = (int)(to - left);
    Vec2 start = vec_along(vec_along(transform->origin, transform->down, y), transform->across, left + first);
    SamplePath path = {fixed(start.x), fixed(start.y), fixed(transform->across.x),
                       fixed(transform->across.y)};
    kernels->sample(row + first, transform->image, path, end - first);
    return span_trim(row, first, end);
}
