#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include "platform/system.h"

#include <stdlib.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const char APPLICATION_ID[] = "org.shooter3.KitE";

enum { HUGE_PAGE = 2 << 20, LARGE_BLOCK = 256 << 10 };

/* Touching fresh memory a small page at a time costs as much as decoding a picture into it. */
static void *with_huge_pages(void *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    size_t skipped = (HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE) % HUGE_PAGE;
    if (memory && bytes >= skipped + HUGE_PAGE)
        madvise((char *)memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return memory;
}

void *system_allocate_pixels(size_t bytes)
{
    return with_huge_pages(allocate(1, bytes), bytes);
}

/* SDL's large blocks are the surfaces that pictures are decoded into. */
static void *allocate_for_sdl(size_t bytes)
{
    void *memory = NULL;
    if (bytes < HUGE_PAGE)
        return malloc(bytes);
    return posix_memalign(&memory, HUGE_PAGE, bytes) == 0 ? with_huge_pages(memory, bytes) : NULL;
}

void system_prepare(void)
{
    /* SDL reads these from the environment only. */
    setenv("SDL_VIDEO_X11_WMCLASS", APPLICATION_ID, false);
    setenv("SDL_VIDEO_WAYLAND_WMCLASS", APPLICATION_ID, false);
    /* The game takes no text, and Xlib would spend ten milliseconds reading how to compose it. */
    setenv("XCOMPOSEFILE", "/dev/null", true);
    SDL_SetMemoryFunctions(allocate_for_sdl, calloc, realloc, free);
#ifdef __GLIBC__
    /* Left to itself, glibc answers one large free by keeping every later block of that size for good. A
     * decoded strip is tens of megabytes, and is needed for a moment. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
}

bool system_start(Uint32 subsystem)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* window.c has its own */
    return SDL_InitSubSystem(subsystem) == 0;
}

void system_stop(Uint32 subsystem)
{
    SDL_QuitSubSystem(subsystem);
    if (!SDL_WasInit(SDL_INIT_EVERYTHING))
        SDL_Quit();
}
