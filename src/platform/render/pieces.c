#include "platform/render/pieces.h"

#include <stdlib.h>

#include "base/process.h"

/* As shares of the image's width and height. Each piece is what lies nearer to its site than to another. */
static const Vec2 SITES[IMAGE_PIECES] = {{0.46f, 0.27f}, {0.56f, 0.7f},  {0.2f, 0.36f},
                                         {0.79f, 0.33f}, {0.27f, 0.72f}, {0.83f, 0.64f}};
static const Color HEAT = HEX(0xFF7A1C), WHITE_HEAT = HEX(0xFFE9A8);

static Vec2 site_of(const Image *image, int index)
{
    return vec(roundf(SITES[index].x * image->width), roundf(SITES[index].y * image->height));
}

Vec2 image_piece_centre(const Image *image, int piece)
{
    return vec_sub(site_of(image, piece - 1), vec(image->pivot_x, image->pivot_y));
}

/* Straight runs between -1 and 1. */
static float zigzag(float x)
{
    return 4 * fabsf(x - floorf(x) - 0.5f) - 1;
}

static float raggedness(float along, float tooth)
{
    return tooth * (0.16f * zigzag(along / tooth) + 0.05f * zigzag(along / (0.31f * tooth)));
}

/* A straight border of a piece. */
typedef struct Border {
    Vec2 middle, inward;
} Border;

/* How far inside all the borders a point is; below 0 outside. */
static float depth_within(const Border *borders, Vec2 point)
{
    float depth = INFINITY;
    FOR_EACH (border, borders, IMAGE_PIECES - 1)
        depth = min_float(depth, vec_dot(vec_sub(point, border->middle), border->inward));
    return depth;
}

static Pixel scorched(Pixel pixel, float heat)
{
    Pixel glow = pixel_scale(pixel_of(color_mix(HEAT, WHITE_HEAT, 3 * heat - 2)), pixel >> 24);
    uint32_t share = (uint32_t)(254 * heat);
    return pixel_scale(pixel, 254 - share) + pixel_scale(glow, share);
}

static Image *cut_piece(const Image *image, int index)
{
    Vec2 site = site_of(image, index);
    Border borders[IMAGE_PIECES - 1];
    for (int i = 0; i < IMAGE_PIECES - 1; i++) {
        Vec2 other = site_of(image, i + (i >= index));
        borders[i] = (Border){vec_lerp(site, other, 0.5f), vec_toward(other, site)};
    }
    float size = (float)max_int(image->width, image->height), tooth = 4 + size / 7, rim = 2 + size / 90;
    Pixel *pixels = allocate((size_t)image->width * (size_t)image->height + 1, sizeof(Pixel));
    for (int y = 0; y < image->height; y++) {
        const Pixel *from = image_row(image, y);
        Pixel *to = pixels + (ptrdiff_t)y * image->width;
        float shift = raggedness(y, tooth);
        for (int x = image->spans[y].left, end = image->spans[y].right; x < end;) {
            float depth = depth_within(borders, vec(x + shift, y + raggedness(x, tooth)));
            /* A step changes the depth by less than 2, so this many pixels are on the same side of the rim.
             */
            int run_end = min_int(x + max_int((int)(max_float(-depth, depth - rim) / 2), 1), end);
            for (; x < run_end; x++)
                if (depth > 0)
                    to[x] = depth > rim ? from[x] : pixel_fade(scorched(from[x], 1 - depth / rim), depth);
        }
    }
    Image *piece =
        image_copy((Bitmap){pixels, image->width, image->height, image->width, (int)site.x, (int)site.y});
    free(pixels);
    return piece;
}

Image *image_piece(Image *image, int piece)
{
    if (!image->pieces[piece - 1])
        image->pieces[piece - 1] = cut_piece(image, piece - 1);
    return image->pieces[piece - 1];
}
