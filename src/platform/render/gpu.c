/* The back end for a real GPU. Every command becomes triangles with one blend mode and, but for backdrops and
 * huge pictures, one texture. So a frame takes a few draw calls, however its sprites are turned, scaled,
 * tinted or added. */
#include <stdlib.h>
#include <string.h>

#include "platform/display.h"
#include "platform/render/atlas.h"
#include "platform/render/backend.h"
#include "platform/render/occlusion.h"
#include "platform/render/outline.h"

enum {
    BATCH_VERTICES = 8192,
    /* A sprite that covers more pixels than this is drawn as an octagon, without its empty corners. */
    SMALLEST_TRIMMED_AREA = 48 * 48,
};

typedef struct Gpu {
    Backend backend;
    SDL_Renderer *renderer;
    Atlas atlas;
    Occlusion occlusion;
    int texture_switches; /* in this frame, counting its first texture */
    /* The batch: triangles that share a texture and a clip, and have not been sent to SDL yet. */
    SDL_Texture *texture;
    Box clip;
    SDL_Vertex vertices[BATCH_VERTICES];
    int indices[3 * BATCH_VERTICES];
    int vertex_count, index_count;
} Gpu;

static SDL_BlendMode premultiplied_blend(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

/* NULL on failure. */
static SDL_Texture *create_texture(SDL_Renderer *renderer, int width, int height)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

static void flush(Gpu *gpu)
{
    if (gpu->index_count > 0)
        SDL_RenderGeometry(gpu->renderer, gpu->texture, gpu->vertices, gpu->vertex_count, gpu->indices,
                           gpu->index_count);
    gpu->vertex_count = gpu->index_count = 0;
}

static void use_texture(Gpu *gpu, SDL_Texture *texture)
{
    if (texture == gpu->texture)
        return;
    flush(gpu);
    gpu->texture = texture;
    gpu->texture_switches++;
    gpu->backend.most_texture_switches = max_int(gpu->backend.most_texture_switches, gpu->texture_switches);
}

/* The clip in force is kept if neither it nor the command's own would cut anything off. */
static void use_clip(Gpu *gpu, const DrawCommand *command)
{
    Box bounds = command->bounds, clip = command->clip;
    Box around = {bounds.left - 1, bounds.top - 1, bounds.right + 1, bounds.bottom + 1};
    if (box_equal(clip, gpu->clip) ||
        box_equal(box_intersect(around, box_intersect(clip, gpu->clip)), around))
        return;
    flush(gpu);
    gpu->clip = clip;
    SDL_RenderSetClipRect(gpu->renderer,
                          &(SDL_Rect){clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top});
}

/* Adds the triangles of a fan, or else a strip, and returns its `count` vertices for the caller to fill. */
static SDL_Vertex *add_mesh(Gpu *gpu, int count, bool fan)
{
    if (gpu->vertex_count + count > BATCH_VERTICES)
        flush(gpu);
    int first = gpu->vertex_count, *index = gpu->indices + gpu->index_count;
    for (int i = first; i + 2 < first + count; i++) {
        *index++ = fan ? first : i;
        *index++ = i + 1;
        *index++ = i + 2;
    }
    gpu->index_count = (int)(index - gpu->indices);
    gpu->vertex_count += count;
    return gpu->vertices + first;
}

static SDL_Vertex make_vertex(Vec2 at, Pixel color, Vec2 uv)
{
    SDL_Color channels = {color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, color >> 24};
    return (SDL_Vertex){{at.x, at.y}, channels, {uv.x, uv.y}};
}

static void draw_mesh(Gpu *gpu, const Vertex *vertices, int count, bool fan)
{
    use_texture(gpu, gpu->atlas.texture);
    float white = (float)ATLAS_WHITE / gpu->atlas.side;
    SDL_Vertex *out = add_mesh(gpu, count, fan);
    for (int i = 0; i < count; i++)
        out[i] = make_vertex(vertices[i].at, vertices[i].color, vec(white, white));
}

static void draw_box(Gpu *gpu, Box box, Pixel color)
{
    const Vertex corners[] = {{vec(box.left, box.top), color},
                              {vec(box.right, box.top), color},
                              {vec(box.left, box.bottom), color},
                              {vec(box.right, box.bottom), color}};
    draw_mesh(gpu, corners, COUNT_OF(corners), false);
}

/* How many straight pieces go round it. Nobody sees the corners of a soft edge, so that gets fewer. */
static int round_steps(Vec2 centre, const Vertex *first, const Vertex *last)
{
    const float softest = 8;
    float softness = last->color ? 1 : clamp_float(last->at.x - last[-1].at.x, 1, softest);
    return outline_steps(
        max_float(first->color ? first->at.x - centre.x : 0, (last->at.x - centre.x) / softness), TAU);
}

static void draw_round(Gpu *gpu, Vec2 centre, const Vertex *vertices)
{
    const Vertex *last = vertices + ROUND_VERTICES - 1;
    Outline circle;
    outline_start(&circle, false);
    outline_add_arc(&circle, centre, 0, 0, TAU, round_steps(centre, vertices, last));
    Vertex strip[2 * OUTLINE_POINTS_MAX];
    for (const Vertex *inner = vertices; inner < last; inner++) {
        if (inner[0].at.x >= inner[1].at.x)
            continue;
        for (int i = 0; i < 2 * circle.count; i++)
            strip[i] = (Vertex){vec_along(centre, circle.points[i / 2].out, inner[i % 2].at.x - centre.x),
                                inner[i % 2].color};
        draw_mesh(gpu, strip, 2 * circle.count, false);
    }
}

static bool goes_in_atlas(const Gpu *gpu, const DrawCommand *command)
{
    return (command->kind == DRAW_SPRITE || command->kind == DRAW_CELL) &&
           atlas_accepts(&gpu->atlas, command->image);
}

/* Switches to the texture that holds the image. Returns that texture's size, and its corner as seen from the
 * image's first pixel; or an empty rectangle on failure. */
static Rect use_image(Gpu *gpu, const DrawCommand *command, Image *image)
{
    if (goes_in_atlas(gpu, command)) {
        /* Only when one frame needs more than the whole atlas. */
        while (!atlas_add(&gpu->atlas, image)) {
            flush(gpu);
            atlas_clear(&gpu->atlas);
        }
        use_texture(gpu, gpu->atlas.texture);
        return (Rect){-1 - image->atlas_place.x, -1 - image->atlas_place.y, gpu->atlas.side, gpu->atlas.side};
    }
    if (!image->texture) {
        image->texture = create_texture(gpu->renderer, image->width + 2, image->height + 2);
        SDL_UpdateTexture(image->texture, NULL, image_row(image, -1) - 1, image->pitch * (int)sizeof(Pixel));
    }
    if (!image->texture)
        return (Rect){0};
    flush(gpu);
    SDL_SetTextureBlendMode(image->texture,
                            command->kind == DRAW_TILE ? SDL_BLENDMODE_NONE : premultiplied_blend());
    use_texture(gpu, image->texture);
    return (Rect){-1, -1, image->width + 2, image->height + 2};
}

/* The filter spreads a sprite half a pixel into its border. Any further and it would pick up the next image
 * in the atlas. */
static float spread_of(const DrawCommand *command)
{
    return command->kind == DRAW_TILE ? 0 : 0.5f;
}

/* Gives the corners of the part of the image that shows, clockwise and in its own pixels, and their number.
 */
static int image_corners(const DrawCommand *command, const Image *image, Vec2 corners[8])
{
    float spread = spread_of(command);
    int width = image->width, height = image->height;
    const Vec2 box[] = {{-spread, -spread},
                        {width + spread, -spread},
                        {width + spread, height + spread},
                        {-spread, height + spread}};
    if (command->kind == DRAW_TILE ||
        width * command->scale.x * height * command->scale.y < SMALLEST_TRIMMED_AREA) {
        memcpy(corners, box, sizeof box);
        return COUNT_OF(box);
    }
    /* How far along its edges each corner of the box is empty. */
    const int empty[] = {image->sum.least, width - 1 - image->difference.most,
                         width + height - 2 - image->sum.most, height - 1 + image->difference.least};
    const Vec2 edges[] = {
        {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}; /* leading to each corner, and on from it */
    for (int i = 0; i < COUNT_OF(box); i++) {
        float cut = min_int(empty[i], min_int(width, height) / 2);
        corners[2 * i] = vec_along(box[i], edges[i], -cut);
        corners[2 * i + 1] = vec_along(box[i], edges[i + 1], cut);
    }
    return 2 * COUNT_OF(box);
}

/* An image that is being drawn, once its texture is in use. */
typedef struct Stamp {
    Gpu *gpu;
    const DrawCommand *command;
    const Image *image;
    Rect texture; /* see use_image */
    Vec2 pivot;
    Pixel color;
} Stamp;

/* `corners` are in the image's own pixels. */
static void add_polygon(const Stamp *stamp, const Vec2 *corners, int count)
{
    const DrawCommand *command = stamp->command;
    Rect texture = stamp->texture;
    Vec2 heading = command->angle == 0 ? vec(1, 0) : vec_heading(command->angle);
    SDL_Vertex *out = add_mesh(stamp->gpu, count, true);
    FOR_EACH (corner, corners, count) {
        Vec2 arm = vec((corner->x - stamp->pivot.x) * command->scale.x,
                       (corner->y - stamp->pivot.y) * command->scale.y);
        Vec2 uv = vec((corner->x - texture.x) / texture.w, (corner->y - texture.y) / texture.h);
        *out++ = make_vertex(vec_add(command->at, vec_turn(arm, heading)), stamp->color, uv);
    }
}

/* The part of an unturned image that lies within a box of the output. `context` is the Stamp. */
static void add_part(Box box, void *context)
{
    const Stamp *stamp = context;
    const DrawCommand *command = stamp->command;
    Vec2 corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    Rect shown = rect_grow((Rect){0, 0, stamp->image->width, stamp->image->height}, spread_of(command));
    FOR_EACH (corner, corners, COUNT_OF(corners))
        *corner = rect_clamp(shown, vec(stamp->pivot.x + (corner->x - command->at.x) / command->scale.x,
                                        stamp->pivot.y + (corner->y - command->at.y) / command->scale.y));
    add_polygon(stamp, corners, COUNT_OF(corners));
}

static void draw_image(Gpu *gpu, const DrawCommand *command, Image *image, Pixel color)
{
    Rect texture = image->width > 0 ? use_image(gpu, command, image) : (Rect){0};
    if (texture.w == 0)
        return;
    Vec2 pivot = command->kind == DRAW_TILE ? vec(0, 0) : vec(image->pivot_x, image->pivot_y), corners[8];
    Stamp stamp = {gpu, command, image, texture, pivot, color};
    if (occlusion_applies(command))
        occlusion_visit(&gpu->occlusion, command, add_part, &stamp);
    else if (command->kind == DRAW_CELL)
        add_part(command->bounds, &stamp);
    else
        add_polygon(&stamp, corners, image_corners(command, image, corners));
}

static void draw_command(Gpu *gpu, const Frame *frame, const DrawCommand *command)
{
    use_clip(gpu, command);
    switch (command->kind) {
    case DRAW_FILL:
        draw_box(gpu, command->bounds, command->color);
        break;
    case DRAW_SPRITE:
    case DRAW_CELL:
    case DRAW_TILE:
        draw_image(gpu, command, command->image, command->color);
        if (command->flash)
            draw_image(gpu, command, image_silhouette(command->image),
                       command->flash * pixel_pack(1, 1, 1, 0));
        break;
    case DRAW_POLYGON:
    case DRAW_RIBBON:
    case DRAW_STREAK:
        draw_mesh(gpu, frame->vertices + command->first_vertex, command->vertex_count,
                  command->kind == DRAW_POLYGON);
        break;
    case DRAW_ROUND:
        draw_round(gpu, command->at, frame->vertices + command->first_vertex);
        break;
    }
}

/* Done before any drawing, as a GPU must stall to change a texture that it is using. False if one did not
 * fit. */
static bool add_images_to_atlas(Gpu *gpu, const Frame *frame)
{
    FOR_EACH (command, frame->commands, frame->command_count) {
        if (goes_in_atlas(gpu, command) &&
            (!atlas_add(&gpu->atlas, command->image) ||
             (command->flash && !atlas_add(&gpu->atlas, image_silhouette(command->image)))))
            return false;
    }
    return true;
}

static void draw_frame(Gpu *gpu, const Frame *frame)
{
    if (!add_images_to_atlas(gpu, frame)) {
        atlas_clear(&gpu->atlas);
        add_images_to_atlas(gpu, frame);
    }
    occlusion_find(&gpu->occlusion, frame);
    gpu->texture = NULL;
    gpu->clip = (Box){0};
    gpu->texture_switches = 0;
    SDL_SetRenderDrawColor(gpu->renderer, 0, 0, 0, 0xFF);
    SDL_RenderClear(gpu->renderer);
    FOR_EACH (command, frame->commands, frame->command_count) {
        /* Clearing has drawn the black that a frame with no backdrop starts with. */
        if (command > frame->commands || command->kind != DRAW_FILL || command->color != PIXEL_BLACK)
            draw_command(gpu, frame, command);
    }
    flush(gpu);
    SDL_RenderSetClipRect(gpu->renderer, NULL);
}

static SDL_Point measure(Backend *backend)
{
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(((Gpu *)backend)->renderer, &size.x, &size.y);
    return size;
}

static void present(Backend *backend, const Frame *frame, const DirtyCells *dirty)
{
    (void)dirty; /* a swap leaves nothing of the last frame to keep */
    Gpu *gpu = (Gpu *)backend;
    draw_frame(gpu, frame);
    SDL_RenderPresent(gpu->renderer);
}

static SDL_Surface *capture(Backend *backend, const Frame *frame, bool on_screen)
{
    (void)on_screen; /* the buffer that is shown cannot be read */
    Gpu *gpu = (Gpu *)backend;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, frame->width, frame->height, 0, SDL_PIXELFORMAT_RGB24);
    if (!surface)
        return NULL;
    draw_frame(gpu, frame);
    SDL_Rect all = {0, 0, frame->width, frame->height};
    if (SDL_RenderReadPixels(gpu->renderer, &all, SDL_PIXELFORMAT_RGB24, surface->pixels, surface->pitch) ==
        0)
        return surface;
    SDL_FreeSurface(surface);
    return NULL;
}

static void set_vsync(Backend *backend, bool vsync)
{
    SDL_RenderSetVSync(((Gpu *)backend)->renderer, vsync);
}

static void destroy(Backend *backend)
{
    SDL_DestroyRenderer(((Gpu *)backend)->renderer);
    free(backend);
}

static const char *driver_asked_for(void)
{
    const char *name = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return name && *name ? name : NULL;
}

bool gpu_is_wanted(void)
{
    if (driver_asked_for())
        return SDL_strcasecmp(driver_asked_for(), "software") != 0;
    return display_has_gpu();
}

/* A machine with a GPU still gets Mesa's emulation on a remote or virtual display. */
static bool is_emulated(const SDL_RendererInfo *info)
{
    enum { GL_RENDERER_NAME = 0x1F01 };
    if (!strstr(info->name, "opengl"))
        return false;
    const char *(*get_string)(unsigned) = (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software"));
}

Backend *gpu_open(SDL_Window *window, bool vsync)
{
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); /* naming a driver would turn it off */
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!renderer)
        return NULL;
    /* sdl2-compat may return its software renderer, which accepts our blend mode but cannot draw it. */
    SDL_RendererInfo info;
    bool usable = SDL_GetRendererInfo(renderer, &info) == 0 && !(info.flags & SDL_RENDERER_SOFTWARE) &&
                  (driver_asked_for() || !is_emulated(&info));
    int side = usable && info.max_texture_width ? min_int(info.max_texture_width, ATLAS_SIDE) : ATLAS_SIDE;
    SDL_Texture *atlas = usable ? create_texture(renderer, side, side) : NULL;
    if (!atlas || SDL_SetTextureBlendMode(atlas, premultiplied_blend()) != 0) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    Gpu *gpu = allocate(1, sizeof *gpu);
    gpu->backend = (Backend){info.name, true, measure, present, capture, set_vsync, destroy};
    gpu->renderer = renderer;
    gpu->atlas = (Atlas){atlas, side};
    atlas_clear(&gpu->atlas);
    return &gpu->backend;
}
