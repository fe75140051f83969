#include "platform/software/painting.h"

#include <stdlib.h>

#include "platform/software/raster.h"

enum { STROKES_AHEAD = 3, COMMAND_COST = 600 }; /* the second is in pixels */

/* ---- Preparing ---- */

static Image *scale_tile(const Kernels *kernels, const Image *source, int width, int height)
{
    const float one = 1 << 16;
    Vec2 step = vec(one * source->width / width, one * source->height / height);
    Image *image = image_create(width, height);
    /* Each row overruns into the next, which is written after it. */
    for (int y = 0; y < height; y++) {
        SamplePath path = {(int32_t)((step.x - one) / 2), (int32_t)(step.y * (y + 0.5f) - one / 2),
                           (int32_t)(step.x + 0.5f), 0};
        kernels->sample(image_row(image, y), source, path, width);
    }
    return image;
}

static bool has_size(const Image *image, const DrawCommand *tile)
{
    return image && image->width == whole_pixels(tile->image->width * tile->scale.x) &&
           image->height == whole_pixels(tile->image->height * tile->scale.y);
}

/* NULL unless it has that size already, or has been scaled to it. */
static const Image *tile_at_output_size(const Painting *painting, const DrawCommand *command)
{
    if (has_size(command->image, command))
        return command->image;
    FOR_EACH (tile, painting->tiles, COUNT_OF(painting->tiles))
        if (tile->serial == command->image->serial && has_size(tile->image, command))
            return tile->image;
    return NULL;
}

static void prepare_tile(Painting *painting, const DrawCommand *command)
{
    const Image *source = command->image;
    ScaledTile *tiles = painting->tiles;
    if (has_size(source, command))
        return;
    if (tiles[0].serial != source->serial) {
        ScaledTile older = tiles[1];
        tiles[1] = tiles[0];
        tiles[0] = older;
    }
    if (tile_at_output_size(painting, command))
        return;
    image_free(tiles[0].image);
    tiles[0] = (ScaledTile){source->serial, scale_tile(painting->kernels, source,
                                                       whole_pixels(source->width * command->scale.x),
                                                       whole_pixels(source->height * command->scale.y))};
}

static bool is_sprite(const DrawCommand *command)
{
    return command->kind == DRAW_SPRITE || command->kind == DRAW_CELL;
}

static Stroke prepare_stroke(Painting *painting, const DrawCommand *command)
{
    Stroke stroke = {command, .ticket = NO_TRANSFORM_TICKET};
    if (command->kind == DRAW_TILE)
        prepare_tile(painting, command);
    if (!is_sprite(command))
        return stroke;
    stroke.key = transform_key(command->image, command->angle, command->scale);
    stroke.is_plain = transform_is_plain(command->image, stroke.key);
    if (!stroke.is_plain)
        stroke.ticket =
            transform_cache_find(painting->transforms, command->image, stroke.key, box_area(command->bounds));
    return stroke;
}

int64_t painting_prepare(Painting *painting)
{
    int64_t work = 0;
    painting->stroke_count = 0;
    FOR_EACH (command, painting->frame->commands, painting->frame->command_count) {
        Box box = command->bounds;
        if (!dirty_cells_touch(painting->dirty, box))
            continue;
        painting->strokes = array_make_room(painting->strokes, painting->stroke_count,
                                            &painting->stroke_capacity, sizeof(Stroke));
        painting->strokes[painting->stroke_count++] = prepare_stroke(painting, command);
        work += COMMAND_COST + box_area(box);
    }
    return work;
}

void painting_free(Painting *painting)
{
    free(painting->strokes);
    FOR_EACH (tile, painting->tiles, COUNT_OF(painting->tiles))
        image_free(tile->image);
}

/* ---- Drawing ---- */

/* One band, as it is being drawn. */
typedef struct Band {
    const Painting *painting;
    const Kernels *kernels;
    RenderTarget target; /* which ends with the band */
    Pixel *row;
    const Stroke *stroke;
} Band;

static void fill_box(const Band *band, Box box, Pixel color)
{
    for (int y = box.top; y < box.bottom && box.left < box.right; y++)
        band->kernels->fill(&band->target, target_row(&band->target, y) + box.left, box.right - box.left,
                            color);
}

/* Samples and blends a row at a time, and only what is inside `clip`. */
static void draw_transformed(const Band *band, const Transform *transform, int x, int y, Box clip,
                             Paint paint)
{
    Box box =
        box_intersect(transform->box, (Box){clip.left - x, clip.top - y, clip.right - x, clip.bottom - y});
    if (box_equal(box, transform->box))
        transform_prefetch(transform);
    for (int row = box.top; row < box.bottom && box.left < box.right; row++) {
        RowSpan span = transform_sample_row(band->kernels, transform, row, box.left, box.right, band->row);
        Blit blit = {band->row, &span, x + box.left, y + row, 1};
        band->kernels->blit(&band->target, clip, &blit, paint);
    }
}

static void draw_sprite_stroke(const Band *band, Box clip)
{
    const Stroke *stroke = band->stroke;
    const DrawCommand *command = stroke->command;
    const Image *image = command->image;
    int x = (int)command->at.x, y = (int)command->at.y;
    Paint paint = {command->color, command->flash};
    Blit plain = {image->pixels, image->spans, -image->pivot_x, -image->pivot_y, image->height};
    const Blit *found =
        stroke->is_plain ? &plain : transform_cache_redeem(band->painting->transforms, stroke->ticket);
    if (found) {
        Blit placed = {found->pixels, found->spans, x + found->left, y + found->top, found->height};
        band->kernels->blit(&band->target, clip, &placed, paint);
    } else {
        Transform transform = transform_of(image, stroke->key);
        draw_transformed(band, &transform, x, y, clip, paint);
    }
}

static void draw_tile(const Band *band, const DrawCommand *command, Box clip)
{
    const Image *image = tile_at_output_size(band->painting, command);
    int left = (int)command->at.x, top = (int)command->at.y;
    for (int y = clip.top; image && y < clip.bottom; y++)
        band->kernels->copy(target_row(&band->target, y) + clip.left,
                            image_row(image, y - top) + (clip.left - left), clip.right - clip.left,
                            command->color);
}

/* `context` is the Band. */
static void draw_stroke(Box clip, void *context)
{
    const Band *band = context;
    const DrawCommand *command = band->stroke->command;
    const Frame *frame = band->painting->frame;
    switch (command->kind) {
    case DRAW_FILL:
        fill_box(band, clip, command->color);
        break;
    case DRAW_SPRITE:
    case DRAW_CELL:
        draw_sprite_stroke(band, clip);
        break;
    case DRAW_TILE:
        draw_tile(band, command, clip);
        break;
    case DRAW_POLYGON:
        raster_polygon(band->kernels, &band->target, clip, frame->vertices + command->first_vertex,
                       command->vertex_count);
        break;
    case DRAW_RIBBON:
        raster_ribbon(band->kernels, &band->target, clip, frame->vertices + command->first_vertex,
                      command->vertex_count);
        break;
    case DRAW_STREAK:
        raster_streak(band->kernels, &band->target, clip, frame->vertices + command->first_vertex);
        break;
    case DRAW_ROUND:
        raster_round(band->kernels, &band->target, clip, command->at,
                     frame->vertices + command->first_vertex);
        break;
    }
}

static bool crosses(const Stroke *stroke, Box rows)
{
    return stroke->command->bounds.top < rows.bottom && stroke->command->bounds.bottom > rows.top;
}

/* Most sprites are so small that they take longer to fetch from memory than to blend. */
static void prefetch_sprite(const Painting *painting, const Stroke *stroke)
{
    enum { FIRST_LINES = 20 };
    /* In a crowd of one kind, looking ahead would cost more than it saves. */
    if (stroke->command->image == stroke[-1].command->image)
        return;
    const void *start = stroke->is_plain ? (const void *)stroke->command->image
                                         : transform_cache_redeem(painting->transforms, stroke->ticket);
    for (int i = 0; start && i < FIRST_LINES; i++)
        __builtin_prefetch((const Pixel *)start + i * CACHE_LINE);
}

void painting_draw_band(const Painting *painting, Box rows, Pixel *row)
{
    RenderTarget target = {painting->pixels, painting->pitch,
                           painting->pixels + (ptrdiff_t)painting->pitch * rows.bottom};
    Band band = {painting, painting->kernels, target};
    band.row = row;
    const Frame *frame = painting->frame;
    Box view = frame->view;
    const DrawCommand bars[] = {
        {DRAW_FILL, {0, 0, frame->width, view.top}, .color = PIXEL_BLACK},
        {DRAW_FILL, {0, view.bottom, frame->width, frame->height}, .color = PIXEL_BLACK},
        {DRAW_FILL, {0, 0, view.left, frame->height}, .color = PIXEL_BLACK},
        {DRAW_FILL, {view.right, 0, frame->width, frame->height}, .color = PIXEL_BLACK}};
    FOR_EACH (bar, bars, COUNT_OF(bars)) {
        Stroke stroke = {bar};
        band.stroke = &stroke;
        dirty_cells_visit(painting->dirty, box_intersect(bar->bounds, rows), draw_stroke, &band);
    }
    FOR_EACH (stroke, painting->strokes, painting->stroke_count) {
        if (stroke - painting->strokes + STROKES_AHEAD < painting->stroke_count &&
            crosses(stroke + STROKES_AHEAD, rows))
            prefetch_sprite(painting, stroke + STROKES_AHEAD);
        band.stroke = stroke;
        if (crosses(stroke, rows))
            dirty_cells_visit(painting->dirty, box_intersect(stroke->command->bounds, rows), draw_stroke,
                              &band);
    }
}
