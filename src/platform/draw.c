/* The part of draw.h that needs no outline: pictures, rectangles and clips. The rest is in shapes.c. */
#include "platform/draw.h"

#include <assert.h>

#include "platform/render/canvas_private.h"
#include "platform/render/pieces.h"

static_assert((int)SPRITE_PIECES == IMAGE_PIECES, "one count of pieces");

/* Below this scale a bilinear filter skips pixels, and edges sparkle. */
static const float SMALLEST_FILTERED_SCALE = 0.42f;
/* Beyond these a sprite is a speck or a smear, and the sampler's arithmetic would overflow. */
static const float SMALLEST_SCALE = 1.0f / 256, LARGEST_SCALE = 256;

static float or_one(float value)
{
    return value == 0 ? 1 : value;
}

static Box sprite_bounds(const DrawCommand *command)
{
    const Image *image = command->image;
    Vec2 scale = command->scale;
    float largest = max_float(scale.x, scale.y);
    /* Room for the filter, and for the compositor's rounding of angle and scale. */
    float margin = largest + 2;
    Vec2 before = vec(image->pivot_x * scale.x, image->pivot_y * scale.y);
    Vec2 after = vec(image->width * scale.x - before.x, image->height * scale.y - before.y);
    if (command->angle != 0) {
        Vec2 heading = vec_heading(command->angle),
             half = vec(max_float(before.x, after.x), max_float(before.y, after.y));
        float reach = image->reach * largest;
        before = after = vec(min_float(fabsf(heading.x) * half.x + fabsf(heading.y) * half.y, reach),
                             min_float(fabsf(heading.y) * half.x + fabsf(heading.x) * half.y, reach));
    }
    return box_between(vec_sub(command->at, vec_add(before, vec(margin, margin))),
                       vec_add(command->at, vec_add(after, vec(margin, margin))));
}

/* A flash takes from the picture's own colours what it gives to the silhouette. */
static void set_paint(DrawCommand *command, const Sprite *sprite)
{
    Pixel color = pixel_fade(pixel_of(color_or(sprite->tint, COLOR_WHITE)), 1 - sprite->fade);
    Pixel alpha = color & PIXEL_BLACK;
    if (sprite->flash > 0) {
        command->flash = (uint8_t)(pixel_fade(alpha, sprite->flash) >> 24);
        color = pixel_fade(color, 1 - sprite->flash);
    }
    command->color = pixel_as_light(color) | (sprite->additive ? 0 : alpha);
}

static void set_image(DrawCommand *command, const DecodedPicture *decoded, const Sprite *sprite, Vec2 scale)
{
    int index = sprite->frame % decoded->frame_count;
    command->image = decoded->frames[index < 0 ? index + decoded->frame_count : index];
    if (sprite->piece)
        command->image = image_piece(command->image, sprite->piece);
    command->scale = vec_scale(scale, 1 / decoded->density);
    while (max_float(command->scale.x, command->scale.y) < SMALLEST_FILTERED_SCALE) {
        command->image = image_smaller(command->image);
        command->scale = vec_scale(command->scale, 2);
    }
}

static bool is_drawable(float scale)
{
    return scale >= SMALLEST_SCALE && scale <= LARGEST_SCALE;
}

static Vec2 place(const Canvas *canvas, Vec2 output)
{
    return canvas->whole_pixels ? vec(whole_pixels(output.x), whole_pixels(output.y)) : output;
}

void draw_sprite(Canvas *canvas, const Sprite *sprite)
{
    float size = or_one(sprite->scale) * canvas->viewport.scale;
    Vec2 scale = vec(size * or_one(sprite->stretch), size);
    if (!sprite->picture || !is_drawable(scale.x) || !is_drawable(scale.y) || !isfinite(sprite->angle))
        return;
    const DecodedPicture *decoded = picture_cache_get(&canvas->pictures, sprite->picture, size);
    DrawCommand command = {DRAW_SPRITE, .at = place(canvas, canvas_point(canvas, sprite->at)),
                           .angle = sprite->angle};
    set_paint(&command, sprite);
    if (!decoded || !(command.color || command.flash))
        return;
    set_image(&command, decoded, sprite, scale);
    command.bounds = sprite_bounds(&command);
    canvas_record(canvas, &command);
}

void draw_cell(Canvas *canvas, Picture *picture, int frame, Rect rect)
{
    /* All cells of a grid have one scale, though their boxes differ by a pixel. So it has some to spare. */
    const float spare = 4;
    Vec2 natural = picture_size(canvas, picture);
    float side = rect.w * canvas->viewport.scale;
    const DecodedPicture *decoded =
        natural.x > 0 ? picture_cache_get(&canvas->pictures, picture, side / natural.x) : NULL;
    if (!decoded)
        return;
    Box box = canvas_box(canvas, rect);
    bool exact =
        side == natural.x * decoded->density && box.right - box.left == side && box.bottom - box.top == side;
    float scale = (exact ? side : side + spare) / natural.x;
    DrawCommand command = {
        DRAW_CELL, box, .color = PIXEL_WHITE,
        .at = vec(whole_pixels((box.left + box.right) / 2.0f), whole_pixels((box.top + box.bottom) / 2.0f))};
    set_image(&command, decoded, &(Sprite){.frame = frame}, vec(scale, scale));
    canvas_record(canvas, &command);
}

Vec2 sprite_piece_place(Canvas *canvas, const Sprite *sprite)
{
    const DecodedPicture *decoded = picture_cache_get(&canvas->pictures, sprite->picture, 0);
    if (!decoded)
        return sprite->at;
    Vec2 centre = image_piece_centre(decoded->frames[0], sprite->piece);
    return vec_along(sprite->at, vec_rotate(centre, sprite->angle), or_one(sprite->scale) / decoded->density);
}

/* Where the first tile starts: at or before zero, by less than a tile. */
static float tile_start(float scroll, float tile)
{
    float past = isfinite(scroll) ? fmodf(scroll, tile) : 0;
    return past < 0 ? -past - tile : -past;
}

/* Each step of a backdrop has the compositor redraw everything. So it stays put until it is a whole pixel
 * out, and then steps both ways at once. */
static Vec2 place_backdrop(Canvas *canvas, Vec2 output)
{
    Vec2 error = vec_sub(output, canvas->backdrop_at);
    if (!canvas->whole_pixels || max_float(fabsf(error.x), fabsf(error.y)) >= 1)
        canvas->backdrop_at = place(canvas, output);
    return canvas->backdrop_at;
}

void draw_backdrop(Canvas *canvas, Picture *picture, Vec2 scroll, float dim)
{
    const DecodedPicture *decoded = picture ? picture_cache_get(&canvas->pictures, picture, 0) : NULL;
    if (!decoded || decoded->frames[0]->width == 0)
        return;
    canvas_cover(canvas);
    Image *image = decoded->frames[0];
    Box view = canvas->viewport.box;
    /* Tiles are a whole number of pixels across, so that they meet. */
    float zoom = canvas->viewport.scale / decoded->density;
    int width = max_int(1, whole_pixels(image->width * zoom));
    int height = max_int(1, whole_pixels(image->height * zoom));
    Vec2 scale = vec((float)width / image->width, (float)height / image->height);
    Vec2 start = vec(view.left + tile_start(scroll.x * decoded->density, image->width) * scale.x,
                     view.top + tile_start(scroll.y * decoded->density, image->height) * scale.y);
    start = place_backdrop(canvas, start);
    Pixel color = pixel_fade(PIXEL_WHITE, 1 - dim) | PIXEL_BLACK;
    for (int y = 0; start.y + y < view.bottom; y += height) {
        for (int x = 0; start.x + x < view.right; x += width) {
            Vec2 at = vec_add(start, vec(x, y));
            canvas_record(canvas, &(DrawCommand){DRAW_TILE, box_between(at, vec_add(at, vec(width, height))),
                                                 .color = color, .at = at, .scale = scale, .image = image});
        }
    }
}

static void fill(Canvas *canvas, Box box, Color color)
{
    if (color.a)
        canvas_record(canvas, &(DrawCommand){DRAW_FILL, box, .color = pixel_of(color)});
}

void draw_rect(Canvas *canvas, Rect rect, Color color)
{
    if (!(rect.w > 0 && rect.h > 0))
        return;
    /* A hairline must not round away to nothing in a small window. */
    Box box = canvas_box(canvas, rect);
    box.right = max_int(box.right, box.left + 1);
    box.bottom = max_int(box.bottom, box.top + 1);
    fill(canvas, box, color);
}

void draw_fade(Canvas *canvas, Color color)
{
    if (color.a == 0xFF)
        canvas_cover(canvas);
    fill(canvas, canvas->viewport.box, color);
}

void draw_push_clip(Canvas *canvas, Rect rect)
{
    assert(canvas->clip_depth + 1 < CLIP_DEPTH);
    Box clip = box_intersect(canvas_clip(canvas), canvas_box(canvas, rect));
    canvas->clips[++canvas->clip_depth] = clip;
}

void draw_pop_clip(Canvas *canvas)
{
    assert(canvas->clip_depth > 0);
    canvas->clip_depth--;
}
