/* The back end for machines with no GPU: draws what has changed straight into the window's surface, and
 * shares a heavy frame among the processor's cores. */
#include <stdlib.h>

#include "base/worker.h"
#include "platform/host_window.h"
#include "platform/render/backend.h"
#include "platform/software/painting.h"

/* With several bands each, the threads finish together even when the fight is all in one place. */
enum { MOST_THREADS = 4, BANDS_A_THREAD = 4 };
/* In pixels. Below this, waking another thread costs more than it saves. */
enum { LEAST_SHARED_WORK = 5 * VIEW_WIDTH * VIEW_HEIGHT };

/* One thread's part in a frame. */
typedef struct Share {
    Job job;
    struct Compositor *compositor;
    Worker *worker; /* NULL until it is needed, and always for the main thread's share */
    Pixel *row;     /* as wide as the output */
} Share;

typedef struct Compositor {
    Backend backend;
    SDL_Window *window;
    SDL_Point size;
    SDL_Surface *spare; /* drawn on instead, if the window's pixels are not ours */
    Painting painting;
    Share shares[MOST_THREADS];
    int thread_count;
    /* Of the frame that is being drawn: */
    Box area;
    int band_count;
    SDL_atomic_t next_band;
} Compositor;

static void draw_share(Job *job)
{
    Share *share = (Share *)job;
    Compositor *compositor = share->compositor;
    Box all = compositor->area;
    int count = compositor->band_count;
    for (int band; (band = SDL_AtomicAdd(&compositor->next_band, 1)) < count;)
        painting_draw_band(&compositor->painting,
                           (Box){0, all.bottom * band / count, all.right, all.bottom * (band + 1) / count},
                           share->row);
}

static void draw_frame(Compositor *compositor, SDL_Surface *surface, const Frame *frame,
                       const DirtyCells *dirty)
{
    Painting *painting = &compositor->painting;
    painting->frame = frame;
    painting->dirty = dirty;
    painting->pixels = surface->pixels;
    painting->pitch = surface->pitch / (int)sizeof(Pixel);
    int helpers = painting_prepare(painting) >= LEAST_SHARED_WORK ? compositor->thread_count - 1 : 0;
    compositor->area = (Box){0, 0, min_int(frame->width, min_int(surface->w, compositor->size.x)),
                             min_int(frame->height, surface->h)};
    compositor->band_count = helpers > 0 ? BANDS_A_THREAD * compositor->thread_count : 1;
    SDL_AtomicSet(&compositor->next_band, 0);
    FOR_EACH (share, compositor->shares + 1, helpers) {
        share->worker = share->worker ? share->worker : worker_start(NULL);
        worker_send(share->worker, &share->job);
    }
    draw_share(&compositor->shares[0].job);
    FOR_EACH (share, compositor->shares + 1, helpers)
        worker_finish(share->worker, &share->job);
}

static bool has_our_pixels(const SDL_Surface *surface)
{
    return surface->format->format == SDL_PIXELFORMAT_RGB888 ||
           surface->format->format == SDL_PIXELFORMAT_ARGB8888;
}

static void free_buffers(Compositor *compositor)
{
    transform_cache_destroy(compositor->painting.transforms);
    FOR_EACH (share, compositor->shares, MOST_THREADS)
        free(share->row);
    SDL_FreeSurface(compositor->spare);
}

static void resize(Compositor *compositor, const SDL_Surface *surface)
{
    free_buffers(compositor);
    compositor->size = (SDL_Point){surface->w, surface->h};
    compositor->painting.transforms = transform_cache_create(
        compositor->painting.kernels, max_int(surface->w * surface->h, VIEW_WIDTH * VIEW_HEIGHT));
    FOR_EACH (share, compositor->shares, MOST_THREADS)
        share->row = allocate((size_t)surface->w + PIXELS_OVERREAD, sizeof(Pixel));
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
    host_window_show(compositor->window, surface);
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
    painting_free(&compositor->painting);
    FOR_EACH (share, compositor->shares, MOST_THREADS)
        if (share->worker)
            worker_stop(share->worker);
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
    compositor->thread_count = clamp_int(SDL_GetCPUCount(), 1, MOST_THREADS);
    FOR_EACH (share, compositor->shares, MOST_THREADS)
        *share = (Share){{draw_share}, compositor};
    compositor->painting.kernels = kernels_best();
    resize(compositor, surface);
    return &compositor->backend;
}
