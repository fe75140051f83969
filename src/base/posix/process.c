#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include "base/process.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { HUGE_PAGE = 2 << 20, LARGE_BLOCK = 256 << 10 };

static volatile sig_atomic_t signalled;

static void note_signal(int number)
{
    (void)number;
    signalled = true;
}

void process_catch_signals(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    FOR_EACH (number, SIGNALS, COUNT_OF(SIGNALS)) {
        struct sigaction action;
        if (sigaction(*number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(*number, &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART}, NULL);
    }
}

bool process_is_signalled(void)
{
    return signalled;
}

bool process_take_signal(void)
{
    if (!signalled)
        return false;
    signalled = false;
    return true;
}

/* The C library has this for C++, and declares it in no C header. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __cxa_atexit(void (*run)(void *), void *argument, void *library);

void process_at_exit(void (*run)(void *context), void *context)
{
    __cxa_atexit(run, context, NULL);
}

void process_return_large_blocks(void)
{
#ifdef __GLIBC__
    /* Left to itself, glibc answers one large free by keeping every later block of that size for good. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
}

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

void *malloc_large(size_t bytes)
{
    void *memory = NULL;
    if (bytes < HUGE_PAGE)
        return malloc(bytes);
    return posix_memalign(&memory, HUGE_PAGE, bytes) == 0 ? with_huge_pages(memory, bytes) : NULL;
}

void *allocate_large(size_t bytes)
{
    return with_huge_pages(allocate(1, bytes), bytes);
}
