#include "platform/render/loader.h"

#include <pthread.h>
#include <stdlib.h>

struct Loader {
    const char *gfx_dir;
    pthread_t thread;
    bool threaded;
    pthread_mutex_t lock; /* guards what follows, and the state of every load */
    pthread_cond_t changed;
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
    pthread_cond_broadcast(&loader->changed);
}

/* Called with the lock held, which it gives up while it decodes. */
static void run(Loader *loader, Load *load)
{
    *link_to(loader, load) = load->next;
    load->state = LOAD_RUNNING;
    pthread_mutex_unlock(&loader->lock);
    load->sheet = sheet_load(loader->gfx_dir, load->name, load->in_full, &load->error);
    pthread_mutex_lock(&loader->lock);
    finish(loader, load);
}

static void *work(void *context)
{
    Loader *loader = context;
    pthread_mutex_lock(&loader->lock);
    while (!loader->closing) {
        if (loader->queue)
            run(loader, loader->queue);
        else
            pthread_cond_wait(&loader->changed, &loader->lock);
    }
    pthread_mutex_unlock(&loader->lock);
    return NULL;
}

Loader *loader_create(const char *gfx_dir)
{
    Loader *loader = allocate(1, sizeof *loader);
    loader->gfx_dir = gfx_dir;
    pthread_mutex_init(&loader->lock, NULL);
    pthread_cond_init(&loader->changed, NULL);
    loader->threaded = pthread_create(&loader->thread, NULL, work, loader) == 0;
    return loader;
}

void loader_destroy(Loader *loader)
{
    pthread_mutex_lock(&loader->lock);
    loader->closing = true;
    pthread_cond_broadcast(&loader->changed);
    pthread_mutex_unlock(&loader->lock);
    if (loader->threaded)
        pthread_join(loader->thread, NULL);
    pthread_cond_destroy(&loader->changed);
    pthread_mutex_destroy(&loader->lock);
    free(loader);
}

Load *loader_start(Loader *loader, const char *name, bool in_full)
{
    Load *load = allocate(1, sizeof *load);
    *load = (Load){.name = name, .in_full = in_full, .state = LOAD_QUEUED};
    pthread_mutex_lock(&loader->lock);
    *link_to(loader, NULL) = load;
    loader->unfinished++;
    pthread_cond_broadcast(&loader->changed);
    pthread_mutex_unlock(&loader->lock);
    return load;
}

bool loader_is_done(Loader *loader, const Load *load)
{
    pthread_mutex_lock(&loader->lock);
    bool done = load->state == LOAD_DONE;
    pthread_mutex_unlock(&loader->lock);
    return done;
}

void loader_wait(Loader *loader, Load *load)
{
    pthread_mutex_lock(&loader->lock);
    if (load->state == LOAD_QUEUED)
        run(loader, load);
    while (load->state != LOAD_DONE)
        pthread_cond_wait(&loader->changed, &loader->lock);
    pthread_mutex_unlock(&loader->lock);
}

void loader_help(Loader *loader)
{
    pthread_mutex_lock(&loader->lock);
    while (loader->queue)
        run(loader, loader->queue);
    pthread_mutex_unlock(&loader->lock);
}

bool loader_cancel(Loader *loader, Load *load)
{
    pthread_mutex_lock(&loader->lock);
    if (load->state == LOAD_QUEUED) {
        *link_to(loader, load) = load->next;
        finish(loader, load);
    }
    bool done = load->state == LOAD_DONE;
    pthread_mutex_unlock(&loader->lock);
    return done;
}

bool loader_is_busy(Loader *loader)
{
    pthread_mutex_lock(&loader->lock);
    bool busy = loader->unfinished > 0;
    pthread_mutex_unlock(&loader->lock);
    return busy;
}
