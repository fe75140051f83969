/* The back end for a real GPU: every command becomes triangles for SDL's renderer. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "platform/render/backend.h"
#include "platform/render/outline.h"

enum { VERTICES_MAX = 2 * (OUTLINE_POINTS_MAX + 1) };

typedef struct Gpu {
    Backend backend;
    SDL_Renderer *renderer;
    /* The triangles of the longest polygon and ribbon. Shorter ones use the start of them. */
    int fan[3 * VERTICES_MAX], strip[3 * VERTICES_MAX];
} Gpu;

static SDL_BlendMode premultiplied_blend(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

static SDL_Vertex make_vertex(Vec2 at, Pixel color, Vec2 uv)
{
    SDL_Color channels = {color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, color >> 24};
    return (SDL_Vertex){{at.x, at.y}, channels, {uv.x, uv.y}};
}

/* `pixels` are laid out like the image's, and the texture includes their border. */
static SDL_Texture *upload(const Gpu *gpu, const Image *image, const Pixel *pixels)
{
    SDL_Texture *texture = SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, image->width + 2, image->height + 2);
    if (texture) {
        SDL_UpdateTexture(texture, NULL, pixels, image->pitch * (int)sizeof(Pixel));
        SDL_SetTextureBlendMode(texture, premultiplied_blend());
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    }
    return texture;
}

static SDL_Texture *texture_of(const Gpu *gpu, Image *image)
{
    if (!image->texture)
        image->texture = upload(gpu, image, image_row(image, -1) - 1);
    return image->texture;
}

static SDL_Texture *silhouette_of(const Gpu *gpu, Image *image)
{
    if (!image->silhouette) {
        size_t count = (size_t)image->pitch * (size_t)(image->height + 2);
        const Pixel *source = image_row(image, -1) - 1;
        Pixel *white = allocate(count, sizeof(Pixel));
        for (size_t i = 0; i < count; i++)
            white[i] = (source[i] >> 24) * pixel_pack(1, 1, 1, 1);
        image->silhouette = upload(gpu, image, white);
        free(white);
    }
    return image->silhouette;
}

static void draw_image(const Gpu *gpu, const DrawCommand *command, SDL_Texture *texture, Pixel color)
{
    const Image *image = command->image;
    /* A sprite's border smooths its edges. A tile's is only there for the filter. */
    bool tile = command->kind == DRAW_TILE;
    float border = tile ? 0 : 1;
    Vec2 pivot = tile ? vec(0, 0) : vec(image->pivot_x, image->pivot_y);
    Vec2 heading = vec_heading(command->angle);
    SDL_Vertex corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec2 corner = vec(i & 1 ? image->width + border : -border, i & 2 ? image->height + border : -border);
        Vec2 arm = vec((corner.x - pivot.x) * command->scale.x, (corner.y - pivot.y) * command->scale.y);
        Vec2 uv = vec((corner.x + 1) / (image->width + 2), (corner.y + 1) / (image->height + 2));
        corners[i] = make_vertex(vec_add(command->at, vec_turn(arm, heading)), color, uv);
    }
    if (texture)
        SDL_RenderGeometry(gpu->renderer, texture, corners, 4, gpu->strip, 6);
}

static void draw_mesh(const Gpu *gpu, const Vertex *vertices, int count, const int *triangles)
{
    SDL_Vertex converted[VERTICES_MAX];
    for (int i = 0; i < count; i++)
        converted[i] = make_vertex(vertices[i].at, vertices[i].color, vec(0, 0));
    SDL_RenderGeometry(gpu->renderer, NULL, converted, count, triangles, 3 * (count - 2));
}

static void draw_box(const Gpu *gpu, Box box, Pixel color)
{
    const Vertex corners[] = {{vec(box.left, box.top), color},
                              {vec(box.right, box.top), color},
                              {vec(box.left, box.bottom), color},
                              {vec(box.right, box.bottom), color}};
    draw_mesh(gpu, corners, COUNT_OF(corners), gpu->strip);
}

static void draw_command(const Gpu *gpu, const Frame *frame, const DrawCommand *command)
{
    switch (command->kind) {
    case DRAW_FILL:
        draw_box(gpu, command->bounds, command->color);
        break;
    case DRAW_SPRITE:
    case DRAW_TILE:
        draw_image(gpu, command, texture_of(gpu, command->image), command->color);
        if (command->flash)
            draw_image(gpu, command, silhouette_of(gpu, command->image),
                       command->flash * pixel_pack(1, 1, 1, 0));
        break;
    case DRAW_POLYGON:
    case DRAW_RIBBON:
        draw_mesh(gpu, frame->vertices + command->first_vertex, command->vertex_count,
                  command->kind == DRAW_POLYGON ? gpu->fan : gpu->strip);
        break;
    }
}

static void draw_frame(const Gpu *gpu, const Frame *frame)
{
    SDL_SetRenderDrawColor(gpu->renderer, 0, 0, 0, 0xFF);
    SDL_RenderClear(gpu->renderer);
    Box clip = {0};
    for (int i = 0; i < frame->command_count; i++) {
        const DrawCommand *command = &frame->commands[i];
        if (!box_equal(command->clip, clip)) {
            clip = command->clip;
            SDL_RenderSetClipRect(gpu->renderer, &(SDL_Rect){clip.left, clip.top, clip.right - clip.left,
                                                             clip.bottom - clip.top});
        }
        draw_command(gpu, frame, command);
    }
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
    /* Mesa's drivers, NVIDIA's, and Windows' under WSL. A bare framebuffer has no render node. */
    return file_any_matches("/dev/dri/renderD*") || file_any_matches("/dev/nvidiactl") ||
           file_any_matches("/dev/dxg");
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
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!renderer)
        return NULL;
    /* sdl2-compat may return its software renderer, which accepts our blend mode but cannot draw it. */
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE) ||
        (!driver_asked_for() && is_emulated(&info)) ||
        SDL_SetRenderDrawBlendMode(renderer, premultiplied_blend()) != 0) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    Gpu *gpu = allocate(1, sizeof *gpu);
    gpu->backend = (Backend){info.name, true, measure, present, capture, set_vsync, destroy};
    gpu->renderer = renderer;
    for (int i = 0; i < 3 * VERTICES_MAX; i++) {
        int triangle = i / 3, corner = i % 3;
        gpu->strip[i] = triangle + corner;
        gpu->fan[i] = corner ? triangle + corner : 0;
    }
    return &gpu->backend;
}
