#include "platform/canvas.h"

#include <SDL_image.h>
#include <assert.h>
#include <stdlib.h>

#include "platform/render/canvas_private.h"
#include "platform/sdl_setup.h"

Canvas *canvas_create(const char *data_dir)
{
    sdl_prepare();
    /* Keeps SDL running until the picture thread has ended. After SDL_Quit, sdl2-compat joins no threads. */
    sdl_start(SDL_INIT_EVENTS);
    /* Now, because two threads must not both be the first to load a format. */
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP);
    Canvas *canvas = allocate(1, sizeof *canvas);
    canvas->data_dir = path_extend(data_dir, "");
    picture_cache_open(&canvas->pictures, data_dir, &canvas->error);
    fonts_open(&canvas->fonts, canvas->data_dir.text, &canvas->error);
    canvas->viewport = canvas->plain_viewport = viewport_fit(VIEW_WIDTH, VIEW_HEIGHT);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    picture_cache_close(&canvas->pictures);
    fonts_close(&canvas->fonts);
    frame_free(&canvas->frame);
    frame_free(&canvas->shown);
    free(canvas);
    IMG_Quit();
    sdl_stop(SDL_INIT_EVENTS);
}

bool canvas_take_error(Canvas *canvas, Error *error)
{
    return error_take(&canvas->error, error);
}

CanvasStats canvas_stats(const Canvas *canvas)
{
    return (CanvasStats){.commands = canvas->shown.command_count,
                         .picture_bytes = picture_cache_bytes(&canvas->pictures),
                         .glyph_bytes = canvas->fonts.glyph_bytes,
                         .frame_bytes = frame_bytes(&canvas->frame) + frame_bytes(&canvas->shown)};
}

Viewport viewport_fit(int width, int height)
{
    float scale = min_float((float)max_int(width, 1) / VIEW_WIDTH, (float)max_int(height, 1) / VIEW_HEIGHT);
    int shown_width = min_int(width, whole_pixels(WIDEST_AREA * scale));
    int shown_height = min_int(height, whole_pixels(TALLEST_AREA * scale));
    int left = (width - shown_width) / 2, top = (height - shown_height) / 2;
    int view_left = (width - whole_pixels(VIEW_WIDTH * scale)) / 2;
    int view_top = (height - whole_pixels(VIEW_HEIGHT * scale)) / 2;
    return (Viewport){{left, top, left + shown_width, top + shown_height}, vec(view_left, view_top), scale};
}

static Rect area_of(Viewport viewport)
{
    Box box = viewport.box;
    return (Rect){(box.left - viewport.origin.x) / viewport.scale,
                  (box.top - viewport.origin.y) / viewport.scale, (box.right - box.left) / viewport.scale,
                  (box.bottom - box.top) / viewport.scale};
}

static Viewport magnified(Viewport viewport, float size)
{
    viewport.origin =
        vec_along(viewport.origin, vec(VIEW_WIDTH, VIEW_HEIGHT), (1 - size) * viewport.scale / 2);
    viewport.scale *= size;
    return viewport;
}

Rect canvas_area(const Canvas *canvas)
{
    return area_of(canvas->viewport);
}

Rect canvas_area_at(const Canvas *canvas, float size)
{
    return area_of(magnified(canvas->plain_viewport, size));
}

void canvas_begin_overlay(Canvas *canvas, float size, float opacity)
{
    canvas->viewport = magnified(canvas->plain_viewport, size);
    canvas->fade = 1 - opacity;
}

void canvas_end_overlay(Canvas *canvas)
{
    canvas_begin_overlay(canvas, 1, 1);
}

void canvas_fit(Canvas *canvas, int width, int height, bool accelerated)
{
    canvas->frame.width = width;
    canvas->frame.height = height;
    canvas->viewport = canvas->plain_viewport = viewport_fit(width, height);
    canvas->whole_pixels = !accelerated;
    canvas->pictures.full_size = accelerated || canvas->viewport.scale > MAX_HALVED_SCALE;
}

void canvas_begin(Canvas *canvas)
{
    bool pictures_freed = picture_cache_collect(&canvas->pictures);
    bool glyphs_freed = fonts_trim(&canvas->fonts, canvas->viewport.scale);
    if (pictures_freed || glyphs_freed)
        frame_clear(&canvas->shown);

    frame_clear(&canvas->frame);
    canvas->frame.view = canvas->clips[0] = canvas->viewport.box;
    canvas_record(canvas, &(DrawCommand){DRAW_FILL, canvas->viewport.box, .color = PIXEL_BLACK});
}

DirtyCells canvas_end(Canvas *canvas)
{
    assert(canvas->clip_depth == 0);
    Frame drawn = canvas->frame;
    canvas->frame = canvas->shown;
    canvas->shown = drawn;
    picture_cache_sweep(&canvas->pictures);
    if (canvas->frame.command_count == 0)
        canvas->fingerprints = (Fingerprints){0};
    return dirty_cells_find(&canvas->fingerprints, &canvas->shown);
}

void canvas_drop_images(Canvas *canvas)
{
    frame_clear(&canvas->frame);
    frame_clear(&canvas->shown);
    picture_cache_empty(&canvas->pictures);
    fonts_drop_glyphs(&canvas->fonts);
}

void canvas_record(Canvas *canvas, DrawCommand *command)
{
    command->clip = canvas_clip(canvas);
    command->bounds = box_intersect(command->bounds, command->clip);
    if (box_is_empty(command->bounds))
        return;
    if (command->image && !command->image->serial)
        command->image->serial = ++canvas->last_serial;
    if (canvas->fade > 0) {
        command->color = pixel_fade(command->color, 1 - canvas->fade);
        command->flash = (uint8_t)(command->flash * (1 - canvas->fade));
        for (int i = 0; i < command->vertex_count; i++) {
            Pixel *color = &canvas->frame.vertices[command->first_vertex + i].color;
            *color = pixel_fade(*color, 1 - canvas->fade);
        }
    }
    frame_add(&canvas->frame, command);
}

void canvas_record_vertices(Canvas *canvas, DrawCommand *command, const Vertex *vertices, int count)
{
    if (box_is_empty(box_intersect(command->bounds, canvas_clip(canvas))))
        return;
    command->first_vertex = frame_add_vertices(&canvas->frame, vertices, count);
    command->vertex_count = count;
    canvas_record(canvas, command);
}

void canvas_record_mesh(Canvas *canvas, DrawKind kind, const Vertex *vertices, int count)
{
    Vec2 low = vertices[0].at, high = low;
    float sum = 0;
    FOR_EACH (vertex, vertices, count) {
        low = vec(min_float(low.x, vertex->at.x), min_float(low.y, vertex->at.y));
        high = vec(max_float(high.x, vertex->at.x), max_float(high.y, vertex->at.y));
        sum += vertex->at.x + vertex->at.y;
    }
    if (isfinite(sum))
        canvas_record_vertices(canvas, &(DrawCommand){kind, box_between(low, high)}, vertices, count);
}

void canvas_cover(Canvas *canvas)
{
    if (box_equal(canvas_clip(canvas), canvas->viewport.box))
        frame_clear(&canvas->frame);
}
