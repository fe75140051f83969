/* The back end for machines with no GPU: draws what has changed straight into the window's surface. */
#include <stdlib.h>

#include "platform/render/backend.h"
#include "platform/software/raster.h"
#include "platform/software/transform_cache.h"

/* The transform cache is as large as this many screenfuls, and no smaller than for the logical view. */
enum { CACHED_SCREENS = 2 };
enum { COMMANDS_AHEAD = 3 };

/* A backdrop at output size. */
typedef struct ScaledTile {
    uint32_t serial; /* of the original */
    Image *image;
} ScaledTile;

typedef struct Compositor {
    Backend backend;
    SDL_Window *window;
    const Kernels *kernels;
    SDL_Point size;
    TransformCache *transforms;
    Pixel *row;          /* as wide as the output */
    ScaledTile tiles[2]; /* the latest first. A panel may show a second backdrop over the scene's own */
    SDL_Surface *spare;  /* drawn on instead, if the window's pixels are not ours */
    RenderTarget target;
} Compositor;

static void fill_box(const Compositor *compositor, Box box, Pixel color)
{
    for (int y = box.top; y < box.bottom && box.left < box.right; y++)
        compositor->kernels->fill(&compositor->target, target_row(&compositor->target, y) + box.left,
                                  box.right - box.left, color);
}

/* Samples and blends a row at a time, and only what is inside `clip`. */
static void draw_transformed(const Compositor *compositor, const Transform *transform, int x, int y, Box clip,
                             Paint paint)
{
    Box box =
        box_intersect(transform->box, (Box){clip.left - x, clip.top - y, clip.right - x, clip.bottom - y});
    if (box_equal(box, transform->box))
        transform_prefetch(transform);
    for (int row = box.top; row < box.bottom && box.left < box.right; row++) {
        RowSpan span =
            transform_sample_row(compositor->kernels, transform, row, box.left, box.right, compositor->row);
        Blit blit = {compositor->row, &span, x + box.left, y + row, 1};
        compositor->kernels->blit(&compositor->target, clip, &blit, paint);
    }
}

static void draw_sprite_command(const Compositor *compositor, const DrawCommand *command, Box clip)
{
    const Image *image = command->image;
    int x = (int)command->at.x, y = (int)command->at.y;
    Paint paint = {command->color, command->flash};
    TransformKey key = transform_key(image, command->angle, command->scale);
    Blit plain = {image->pixels, image->spans, -image->pivot_x, -image->pivot_y, image->height};
    const Blit *found =
        transform_is_plain(image, key) ? &plain : transform_cache_find(compositor->transforms, image, key);
    if (found) {
        Blit placed = {found->pixels, found->spans, x + found->left, y + found->top, found->height};
        compositor->kernels->blit(&compositor->target, clip, &placed, paint);
    } else {
        Transform transform = transform_of(image, key);
        draw_transformed(compositor, &transform, x, y, clip, paint);
    }
}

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

static bool has_size(const Image *image, int width, int height)
{
    return image && image->width == width && image->height == height;
}

static const Image *tile_at_output_size(Compositor *compositor, const DrawCommand *command)
{
    const Image *source = command->image;
    int width = whole_pixels(source->width * command->scale.x),
        height = whole_pixels(source->height * command->scale.y);
    if (has_size(source, width, height))
        return source;
    ScaledTile *tiles = compositor->tiles;
    if (tiles[0].serial != source->serial) {
        ScaledTile older = tiles[1];
        tiles[1] = tiles[0];
        tiles[0] = older;
    }
    if (tiles[0].serial != source->serial || !has_size(tiles[0].image, width, height)) {
        image_free(tiles[0].image);
        tiles[0] = (ScaledTile){source->serial, scale_tile(compositor->kernels, source, width, height)};
    }
    return tiles[0].image;
}

static void draw_tile(Compositor *compositor, const DrawCommand *command, Box clip)
{
    const Image *image = tile_at_output_size(compositor, command);
    int left = (int)command->at.x, top = (int)command->at.y;
    for (int y = clip.top; y < clip.bottom; y++)
        compositor->kernels->copy(target_row(&compositor->target, y) + clip.left,
                                  image_row(image, y - top) + (clip.left - left), clip.right - clip.left,
                                  command->color);
}

typedef struct Drawing {
    Compositor *compositor;
    const Frame *frame;
    const DrawCommand *command;
} Drawing;

static void draw_command(Box clip, void *context)
{
    const Drawing *drawing = context;
    Compositor *compositor = drawing->compositor;
    const DrawCommand *command = drawing->command;
    switch (command->kind) {
    case DRAW_FILL:
        fill_box(compositor, clip, command->color);
        break;
    case DRAW_SPRITE:
    case DRAW_CELL:
        draw_sprite_command(compositor, command, clip);
        break;
    case DRAW_TILE:
        draw_tile(compositor, command, clip);
        break;
    case DRAW_POLYGON:
        raster_polygon(compositor->kernels, &compositor->target, clip,
                       drawing->frame->vertices + command->first_vertex, command->vertex_count);
        break;
    case DRAW_RIBBON:
        raster_ribbon(compositor->kernels, &compositor->target, clip,
                      drawing->frame->vertices + command->first_vertex, command->vertex_count);
        break;
    case DRAW_STREAK:
        raster_streak(compositor->kernels, &compositor->target, clip,
                      drawing->frame->vertices + command->first_vertex);
        break;
    }
}

/* Most sprites are so small that they take longer to fetch from memory than to blend. */
static void prefetch_sprite(const Compositor *compositor, const DrawCommand *command)
{
    enum { FIRST_LINES = 20 };
    /* In a crowd of one kind, looking ahead would cost more than it saves. */
    if (command->kind != DRAW_SPRITE || command->image == command[-1].image)
        return;
    TransformKey key = transform_key(command->image, command->angle, command->scale);
    const void *start = transform_is_plain(command->image, key)
                            ? (const void *)command->image
                            : transform_cache_peek(compositor->transforms, key);
    for (int i = 0; start && i < FIRST_LINES; i++)
        __builtin_prefetch((const Pixel *)start + i * CACHE_LINE);
}

static void draw_frame(Compositor *compositor, SDL_Surface *surface, const Frame *frame,
                       const DirtyCells *dirty)
{
    int pitch = surface->pitch / (int)sizeof(Pixel);
    Pixel *pixels = surface->pixels;
    compositor->target = (RenderTarget){pixels, pitch, pixels + (ptrdiff_t)pitch * surface->h};
    Box all = {0, 0, min_int(frame->width, min_int(surface->w, compositor->size.x)),
               min_int(frame->height, surface->h)};
    Box view = frame->view;
    const DrawCommand bars[] = {
        {DRAW_FILL, {0, 0, frame->width, view.top}, .color = PIXEL_BLACK},
        {DRAW_FILL, {0, view.bottom, frame->width, frame->height}, .color = PIXEL_BLACK},
        {DRAW_FILL, {0, 0, view.left, frame->height}, .color = PIXEL_BLACK},
        {DRAW_FILL, {view.right, 0, frame->width, frame->height}, .color = PIXEL_BLACK}};
    FOR_EACH (bar, bars, COUNT_OF(bars))
        dirty_cells_visit(dirty, box_intersect(bar->bounds, all), draw_command,
                          &(Drawing){compositor, frame, bar});
    FOR_EACH (command, frame->commands, frame->command_count) {
        if (command - frame->commands + COMMANDS_AHEAD < frame->command_count)
            prefetch_sprite(compositor, command + COMMANDS_AHEAD);
        dirty_cells_visit(dirty, box_intersect(command->bounds, all), draw_command,
                          &(Drawing){compositor, frame, command});
    }
}

static bool has_our_pixels(const SDL_Surface *surface)
{
    return surface->format->format == SDL_PIXELFORMAT_RGB888 ||
           surface->format->format == SDL_PIXELFORMAT_ARGB8888;
}

static void free_buffers(Compositor *compositor)
{
    transform_cache_destroy(compositor->transforms);
    free(compositor->row);
    SDL_FreeSurface(compositor->spare);
}

static void resize(Compositor *compositor, const SDL_Surface *surface)
{
    free_buffers(compositor);
    compositor->size = (SDL_Point){surface->w, surface->h};
    size_t area = (size_t)max_int(surface->w * surface->h, VIEW_WIDTH * VIEW_HEIGHT);
    compositor->transforms =
        transform_cache_create(compositor->kernels, CACHED_SCREENS * area * sizeof(Pixel));
    compositor->row = allocate((size_t)surface->w + PIXELS_OVERREAD, sizeof(Pixel));
    compositor->spare = has_our_pixels(surface) ? NULL
                                                : SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 0,
                                                                                 SDL_PIXELFORMAT_RGB888);
}

static SDL_Point measure(Backend *backend)
{
    Compositor *compositor = (Compositor *)backend;
    const SDL_Surface *surface = SDL_GetWindowSurface(compositor->window);
    if (surface && (surface->w != compositor->size.x || surface->h != compositor->size.y))
        resize(compositor, surface);
    return compositor->size;
}

/* NULL if there is none to be had just now. */
static SDL_Surface *drawing_surface(const Compositor *compositor)
{
    SDL_Surface *surface = SDL_GetWindowSurface(compositor->window);
    return surface && !has_our_pixels(surface) ? compositor->spare : surface;
}

static void present(Backend *backend, const Frame *frame, const DirtyCells *dirty)
{
    Compositor *compositor = (Compositor *)backend;
    SDL_Surface *surface = drawing_surface(compositor);
    if (!surface)
        return;
    draw_frame(compositor, surface, frame, dirty);
    if (surface == compositor->spare)
        SDL_BlitSurface(surface, NULL, SDL_GetWindowSurface(compositor->window), NULL);
    SDL_UpdateWindowSurface(compositor->window);
}

static SDL_Surface *capture(Backend *backend, const Frame *frame, bool on_screen)
{
    Compositor *compositor = (Compositor *)backend;
    SDL_Surface *surface = drawing_surface(compositor);
    DirtyCells dirty = dirty_cells_all(frame);
    if (surface && !on_screen)
        draw_frame(compositor, surface, frame, &dirty);
    return surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB24, 0) : NULL;
}

static void destroy(Backend *backend)
{
    Compositor *compositor = (Compositor *)backend;
    free_buffers(compositor);
    FOR_EACH (tile, compositor->tiles, COUNT_OF(compositor->tiles))
        image_free(tile->image);
    free(compositor);
}

Backend *compositor_open(SDL_Window *window, Error *error)
{
    /* SDL would put the surface on screen through OpenGL, emulated if need be. Only Wayland and KMS have no
     * other way. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(driver, "wayland") != 0 && SDL_strcmp(driver, "KMSDRM") != 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface) {
        error_set(error, "cannot draw in the window: %s", SDL_GetError());
        return NULL;
    }
    Compositor *compositor = allocate(1, sizeof *compositor);
    compositor->backend = (Backend){"software", false, measure, present, capture, NULL, destroy};
    compositor->window = window;
    compositor->kernels = kernels_best();
    resize(compositor, surface);
    return &compositor->backend;
}
