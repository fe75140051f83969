#include "platform/render/image.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/process.h"

static size_t pixel_count(int width, int height)
{
    return (size_t)(width + 2) * (size_t)(height + 2) + PIXELS_OVERREAD;
}

static size_t bytes_needed(int width, int height)
{
    return sizeof(Image) + (size_t)height * sizeof(RowSpan) + pixel_count(width, height) * sizeof(Pixel);
}

Image *image_create(int width, int height)
{
    Image *image = allocate_large(bytes_needed(width, height));
    *image = (Image){.width = width, .height = height, .pitch = width + 2, .spans = (RowSpan *)(image + 1)};
    image->pixels = (Pixel *)(image->spans + height) + image->pitch + 1;
    return image;
}

void image_free(Image *image)
{
    if (!image)
        return;
    image_free(image->smaller);
    FOR_EACH (piece, image->pieces, IMAGE_PIECES)
        image_free(*piece);
    image_free(image->silhouette);
    free(image->blocks);
    if (image->texture)
        SDL_DestroyTexture(image->texture);
    free(image);
}

size_t image_bytes(const Image *image)
{
    if (!image)
        return 0;
    size_t bytes = bytes_needed(image->width, image->height) + image_bytes(image->smaller) +
                   image_bytes(image->silhouette);
    FOR_EACH (piece, image->pieces, IMAGE_PIECES)
        bytes += image_bytes(*piece);
    return bytes;
}

RowSpan span_trim(const Pixel *row, int left, int right)
{
    while (left < right && !row[left])
        left++;
    while (left < right && !row[right - 1])
        right--;
    return (RowSpan){.left = (int16_t)left, .right = (int16_t)right};
}

static void extend(Extent *extent, int least, int most)
{
    *extent = (Extent){min_int(extent->least, least), max_int(extent->most, most)};
}

void image_finish(Image *image)
{
    int beyond = image->width + image->height;
    image->sum = image->difference = (Extent){beyond, -beyond};
    image->reach = 1;
    for (int y = 0; y < image->height; y++) {
        RowSpan span = span_trim(image_row(image, y), 0, image->width);
        span.offset = y * image->pitch;
        image->spans[y] = span;
        if (span.left == span.right)
            continue;
        extend(&image->sum, span.left + y, span.right - 1 + y);
        extend(&image->difference, span.left - y, span.right - 1 - y);
        Vec2 corner = vec(max_int(image->pivot_x - span.left, span.right - image->pivot_x),
                          max_int(image->pivot_y - y, y + 1 - image->pivot_y));
        image->reach = max_float(image->reach, vec_length(corner));
    }
}

void image_finish_tile(Image *image)
{
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        row[-1] = row[image->width - 1];
        row[image->width] = row[0];
    }
    size_t row_bytes = (size_t)image->pitch * sizeof(Pixel);
    memcpy(image_row(image, -1) - 1, image_row(image, image->height - 1) - 1, row_bytes);
    memcpy(image_row(image, image->height) - 1, image_row(image, 0) - 1, row_bytes);
    image_finish(image);
}

static const Pixel *bitmap_row(Bitmap bitmap, int y)
{
    return bitmap.pixels + (ptrdiff_t)y * bitmap.pitch;
}

static Bitmap without_margins(Bitmap source)
{
    Box shown = {0};
    for (int y = 0; y < source.height; y++) {
        RowSpan span = span_trim(bitmap_row(source, y), 0, source.width);
        shown = box_unite(shown, (Box){span.left, y, span.right, y + 1});
    }
    if (box_is_empty(shown))
        shown = (Box){0};
    return (Bitmap){.pixels = bitmap_row(source, shown.top) + shown.left,
                    .width = shown.right - shown.left,
                    .height = shown.bottom - shown.top,
                    .pitch = source.pitch,
                    .pivot_x = source.pivot_x - shown.left,
                    .pivot_y = source.pivot_y - shown.top};
}

Image *image_copy(Bitmap source)
{
    source = without_margins(source);
    Image *image = image_create(source.width, source.height);
    image->pivot_x = source.pivot_x;
    image->pivot_y = source.pivot_y;
    for (int y = 0; y < source.height; y++)
        memcpy(image_row(image, y), bitmap_row(source, y), (size_t)source.width * sizeof(Pixel));
    image_finish(image);
    return image;
}

/* Gives each channel sixteen bits, so that pixels can be summed whole. */
static uint64_t widen(Pixel pixel)
{
    return (pixel | (uint64_t)pixel << 24) & 0x00FF00FF00FF00FF;
}

static Pixel quarter_of(uint64_t sum)
{
    sum = (sum + 0x0002000200020002) >> 2 & 0x00FF00FF00FF00FF;
    return (Pixel)(sum | sum >> 24);
}

/* The sum of row[x] and row[x + 1], either of which may be outside the row. */
static uint64_t sum_pair(const Pixel *row, int x, int width)
{
    return (x >= 0 ? widen(row[x]) : 0) + (x + 1 < width ? widen(row[x + 1]) : 0);
}

Image *image_halve(Bitmap source)
{
    source = without_margins(source);
    /* Pairs are counted from the pivot, which so stays on the corner of a pixel. */
    int skew_x = source.pivot_x & 1, skew_y = source.pivot_y & 1;
    Image *image = image_create((source.width + skew_x + 1) / 2, (source.height + skew_y + 1) / 2);
    image->pivot_x = (source.pivot_x + skew_x) / 2;
    image->pivot_y = (source.pivot_y + skew_y) / 2;
    for (int y = 0; y < image->height && source.width > 0; y++) {
        int top = 2 * y - skew_y;
        const Pixel *upper = top >= 0 ? bitmap_row(source, top) : NULL;
        const Pixel *lower = top + 1 < source.height ? bitmap_row(source, top + 1) : NULL;
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++)
            row[x] = quarter_of((upper ? sum_pair(upper, 2 * x - skew_x, source.width) : 0) +
                                (lower ? sum_pair(lower, 2 * x - skew_x, source.width) : 0));
    }
    image_finish(image);
    return image;
}

static Bitmap bitmap_of(const Image *image)
{
    return (Bitmap){image->pixels, image->width, image->height, image->pitch, image->pivot_x, image->pivot_y};
}

Image *image_smaller(Image *image)
{
    if (!image->smaller)
        image->smaller = image_halve(bitmap_of(image));
    return image->smaller;
}

/* Samples vote, by how vivid they are, for one of six hues: the order of their three channels. */
Color image_colour(const Image *image)
{
    enum { SAMPLES = 20, ORDERS = 8, LEAST_VIVID = 40 };
    int sums[ORDERS][3] = {{0}}, votes[ORDERS] = {0}, best = 0;
    for (int i = 0; i < SAMPLES * SAMPLES && image->width > 0; i++) {
        Pixel pixel =
            image_row(image, i / SAMPLES * image->height / SAMPLES)[i % SAMPLES * image->width / SAMPLES];
        int r = (int)(pixel >> 16 & 0xFF), g = (int)(pixel >> 8 & 0xFF), b = (int)(pixel & 0xFF);
        int vividness = max_int(r, max_int(g, b)) - min_int(r, min_int(g, b)) - LEAST_VIVID;
        int hue = (r > g) + 2 * (g > b) + 4 * (b > r);
        if (vividness <= 0)
            continue;
        sums[hue][0] += r;
        sums[hue][1] += g;
        sums[hue][2] += b;
        votes[hue] += vividness;
        best = votes[hue] > votes[best] ? hue : best;
    }
    const int *sum = sums[best];
    int most = max_int(sum[0], max_int(sum[1], sum[2]));
    return most == 0 ? (Color){0}
                     : (Color){(uint8_t)(255 * sum[0] / most), (uint8_t)(255 * sum[1] / most),
                               (uint8_t)(255 * sum[2] / most), 0xFF};
}

Image *image_silhouette(Image *image)
{
    if (!image->silhouette) {
        Image *white = image->silhouette = image_copy(bitmap_of(image));
        FOR_EACH (pixel, white->pixels, white->height * white->pitch)
            *pixel = (*pixel >> 24) * pixel_pack(1, 1, 1, 1);
    }
    return image->silhouette;
}
