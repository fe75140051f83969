#include "platform/render/loader.h"

#include <SDL_thread.h>
#include <stdlib.h>

struct Loader {
    const char *gfx_dir;
    SDL_Thread *thread;
    SDL_mutex *lock; /* guards what follows, and the state of every load */
    SDL_cond *changed;
    Load *queue;
    int unfinished;
    bool closing;
};

/* The link that points at `load`; for NULL, the end of the queue. */
static Load **link_to(Loader *loader, const Load *load)
{
    Load **link = &loader->queue;
    while (*link != load)
        link = &(*link)->next;
    return link;
}

static void finish(Loader *loader, Load *load)
{
    load->state = LOAD_DONE;
    loader->unfinished--;
    SDL_CondBroadcast(loader->changed);
}

/* Called with the lock held, which it gives up while it decodes. */
static void run(Loader *loader, Load *load)
{
    *link_to(loader, load) = load->next;
    load->state = LOAD_RUNNING;
    SDL_UnlockMutex(loader->lock);
    load->decoded = decode_picture(loader->gfx_dir, load->name, load->full_size, &load->error);
    SDL_LockMutex(loader->lock);
    finish(loader, load);
}

static int work(void *context)
{
    Loader *loader = context;
    SDL_LockMutex(loader->lock);
    while (!loader->closing) {
        if (loader->queue)
            run(loader, loader->queue);
        else
            SDL_CondWait(loader->changed, loader->lock);
    }
    SDL_UnlockMutex(loader->lock);
    return 0;
}

Loader *loader_create(const char *gfx_dir)
{
    Loader *loader = allocate(1, sizeof *loader);
    loader->gfx_dir = gfx_dir;
    loader->lock = SDL_CreateMutex();
    loader->changed = SDL_CreateCond();
    loader->thread = SDL_CreateThread(work, "pictures", loader);
    return loader;
}

void loader_destroy(Loader *loader)
{
    SDL_LockMutex(loader->lock);
    loader->closing = true;
    SDL_CondBroadcast(loader->changed);
    SDL_UnlockMutex(loader->lock);
    SDL_WaitThread(loader->thread, NULL);
    SDL_DestroyCond(loader->changed);
    SDL_DestroyMutex(loader->lock);
    free(loader);
}

Load *loader_start(Loader *loader, const char *name, bool full_size)
{
    Load *load = allocate(1, sizeof *load);
    *load = (Load){.name = name, .full_size = full_size, .state = LOAD_QUEUED};
    SDL_LockMutex(loader->lock);
    *link_to(loader, NULL) = load;
    loader->unfinished++;
    SDL_CondBroadcast(loader->changed);
    SDL_UnlockMutex(loader->lock);
    return load;
}

bool loader_is_done(Loader *loader, const Load *load)
{
    SDL_LockMutex(loader->lock);
    bool done = load->state == LOAD_DONE;
    SDL_UnlockMutex(loader->lock);
    return done;
}

void loader_wait(Loader *loader, Load *load)
{
    SDL_LockMutex(loader->lock);
    if (load->state == LOAD_QUEUED)
        run(loader, load);
    while (load->state != LOAD_DONE)
        SDL_CondWait(loader->changed, loader->lock);
    SDL_UnlockMutex(loader->lock);
}

void loader_help(Loader *loader)
{
    SDL_LockMutex(loader->lock);
    while (loader->queue)
        run(loader, loader->queue);
    SDL_UnlockMutex(loader->lock);
}

bool loader_cancel(Loader *loader, Load *load)
{
    SDL_LockMutex(loader->lock);
    if (load->state == LOAD_QUEUED) {
        *link_to(loader, load) = load->next;
        finish(loader, load);
    }
    bool done = load->state == LOAD_DONE;
    SDL_UnlockMutex(loader->lock);
    return done;
}

bool loader_is_busy(Loader *loader)
{
    SDL_LockMutex(loader->lock);
    bool busy = loader->unfinished > 0;
    SDL_UnlockMutex(loader->lock);
    return busy;
}
