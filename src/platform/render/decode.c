#include "platform/render/decode.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/media.h"
#include "base/utf8.h"
#include "platform/asset_name.h"

enum {
    AUTHORED_DENSITY = 2,
    LONGEST_SIDE = 16384, /* of a frame: the sampler's 16.16 coordinates must not overflow */
    /* Above these, halving is worth it. A halved picture is a little softer once it is turned, which
     * portraits never are and effects do not show. */
    LARGE_AREA = 128 << 10,
    LARGE_SOFT_AREA = 48 << 10,
};

static bool is_in(const char *name, const char *folder)
{
    return strncmp(name, folder, strlen(folder)) == 0;
}

bool decode_find_file(const char *gfx_dir, const char *name, Path *path)
{
    static const char *const EXTENSIONS[] = {"png", "webp", "jpg"};
    if (!asset_name_is_valid(name))
        return false;
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++)
        if (file_exists(FORMAT(path->text, "%s/%s.%s", gfx_dir, name, EXTENSIONS[i])))
            return true;
    return false;
}

static DecodedPicture *decoded_picture_create(Vec2 size, float density, int frame_count)
{
    DecodedPicture *decoded = allocate(1, sizeof(DecodedPicture) + (size_t)frame_count * sizeof(Image *));
    *decoded = (DecodedPicture){.size = size, .density = density, .frame_count = frame_count};
    return decoded;
}

static const uint8_t *surface_row(const SDL_Surface *surface, int y)
{
    return (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

/* From an RGB24 surface. */
static DecodedPicture *make_tile(const SDL_Surface *surface)
{
    Image *image = image_create(surface->w, surface->h);
    image->pivot_x = image->width / 2;
    image->pivot_y = image->height / 2;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *rgb = surface_row(surface, y);
        Pixel *row = image_row(image, y);
        int last = image->width - 1;
        /* Four bytes at a time is quicker, but at the end of a row one too many. */
        for (int x = 0; x < last; x++, rgb += 3) {
            uint32_t rgbx;
            memcpy(&rgbx, rgb, sizeof rgbx);
            row[x] = PIXEL_BLACK | SDL_SwapBE32(rgbx) >> 8;
        }
        row[last] = pixel_pack(rgb[0], rgb[1], rgb[2], 0xFF);
    }
    image_finish_tile(image);
    DecodedPicture *decoded = decoded_picture_create(vec(surface->w, surface->h), 1, 1);
    decoded->frames[0] = image;
    return decoded;
}

/* Turns RGBA32 into Pixels where it lies. */
static void premultiply(SDL_Surface *surface)
{
    Pixel *pixel = surface->pixels;
    for (Pixel *end = pixel + (ptrdiff_t)surface->w * surface->h; pixel < end; pixel++) {
        uint32_t rgba = SDL_SwapBE32(*pixel), alpha = rgba & 0xFF;
        Pixel solid = PIXEL_BLACK | rgba >> 8;
        *pixel = alpha == 0 ? 0 : alpha == 0xFF ? solid : pixel_scale(solid, alpha);
    }
}

/* A frame at a time: a long strip is stored with a palette, and would be four times the size as Pixels. */
static DecodedPicture *make_frames(SDL_Surface *strip, int count, float density, bool halved)
{
    int width = strip->w / count, height = strip->h;

    Vec2 size = vec_scale(vec(width, height), 1 / density);
    DecodedPicture *decoded = decoded_picture_create(size, halved ? density / 2 : density, count);
    decoded->halved = halved;
    Pixel *pixels = allocate((size_t)width * (size_t)height, sizeof(Pixel));
    SDL_Surface *one = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32,
                                                          width * (int)sizeof(Pixel), SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(strip, SDL_BLENDMODE_NONE);
    for (int i = 0; i < count; i++) {
        SDL_FillRect(one, NULL, 0);
        SDL_BlitSurface(strip, &(SDL_Rect){i * width, 0, width, height}, one, NULL);
        premultiply(one);
        Bitmap frame = {pixels, width, height, width, width / 2, height / 2};
        decoded->frames[i] = halved ? image_halve(frame) : image_copy(frame);
    }
    SDL_FreeSurface(one);
    free(pixels);
    return decoded;
}

/* Leaves it in the file's own format unless `format` is set. */
static SDL_Surface *decode(const char *bytes, size_t size, Uint32 format, Error *error)
{
    SDL_Surface *surface = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), true);
    if (surface && format && surface->format->format != format) {
        SDL_Surface *original = surface;
        surface = SDL_ConvertSurfaceFormat(original, format, 0);
        SDL_FreeSurface(original);
    }
    if (!surface)
        error_set(error, "is not a readable picture (%s)", SDL_GetError());
    return surface;
}

static DecodedPicture *make_picture(const char *bytes, size_t size, const char *name, bool full_size,
                                    Error *error)
{
    bool tile = is_in(name, "backdrops/");
    SDL_Surface *surface = decode(bytes, size, tile ? SDL_PIXELFORMAT_RGB24 : 0, error);
    if (!surface)
        return NULL;
    bool is_strip = is_in(name, "fx/") || is_in(name, "terrain/");
    int count = is_strip && surface->w % surface->h == 0 ? surface->w / surface->h : 1;
    int large = is_in(name, "fx/") || is_in(name, "portraits/") || is_in(name, "busts/") ? LARGE_SOFT_AREA
                                                                                         : LARGE_AREA;
    int density = is_in(name, "scenery/") ? 1 : AUTHORED_DENSITY;
    bool halved = !full_size && density > 1 && (int64_t)surface->w * surface->h > large;
    DecodedPicture *decoded = NULL;
    if (max_int(surface->w / count, surface->h) > LONGEST_SIDE)
        error_set(error, "is larger than the limit of %d pixels a side", LONGEST_SIDE);
    else
        decoded = tile ? make_tile(surface) : make_frames(surface, count, (float)density, halved);
    SDL_FreeSurface(surface);
    return decoded;
}

/* Frees the bytes, which are NULL if they could not be read. */
static DecodedPicture *finish_reading(const char *path, char *bytes, size_t size, const char *name,
                                      bool full_size, Error *error)
{
    DecodedPicture *decoded = bytes ? make_picture(bytes, size, name, full_size, error) : NULL;
    free(bytes);
    if (!decoded)
        error_prefix(error, path);
    return decoded;
}

DecodedPicture *decode_picture(const char *gfx_dir, const char *name, bool full_size, Error *error)
{
    Path path;
    if (!decode_find_file(gfx_dir, name, &path)) {
        error_set(error, "%s/%s: there is no such picture (.png, .webp or .jpg)", gfx_dir, name);
        return NULL;
    }
    size_t size = 0;
    char *bytes = file_read(path.text, &size, error);
    return finish_reading(path.text, bytes, size, name, full_size, error);
}

/* The file may have changed since its pack was scanned, so it is measured again. */
DecodedPicture *decode_pack_picture(const char *path, const char *name, bool full_size, Error *error)
{
    size_t size = 0;
    char *bytes = media_read(MEDIA_PICTURE, path, &size, NULL, error);
    return finish_reading(path, bytes, size, name, full_size, error);
}

void decoded_picture_destroy(DecodedPicture *decoded)
{
    for (int i = 0; decoded && i < decoded->frame_count; i++)
        image_free(decoded->frames[i]);
    free(decoded);
}

size_t decoded_picture_bytes(const DecodedPicture *decoded)
{
    size_t bytes = 0;
    for (int i = 0; decoded && i < decoded->frame_count; i++)
        bytes += image_bytes(decoded->frames[i]);
    return bytes;
}
