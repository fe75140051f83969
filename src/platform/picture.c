#include "platform/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/render/canvas_private.h"

struct Picture {
    DecodedPicture *decoded;
    Load *load; /* in progress, or done and not yet taken in */
    bool failed;
    bool released;
    bool located, exists;
    Picture *next_in_bucket, *next;
    char name[];
};

void picture_cache_open(PictureCache *cache, const char *data_dir, PendingError *pending_error)
{
    *cache = (PictureCache){.folder = path_join(data_dir, "gfx"), .pending_error = pending_error};
    cache->loader = loader_create(cache->folder.text);
}

void picture_cache_close(PictureCache *cache)
{
    picture_cache_empty(cache);
    loader_destroy(cache->loader);
    for (Picture *picture = cache->all, *next; picture; picture = next) {
        next = picture->next;
        free(picture);
    }
}

Picture *picture_find(Canvas *canvas, const char *name)
{
    PictureCache *cache = &canvas->pictures;
    Picture **bucket = &cache->buckets[asset_name_hash(name) % PICTURE_BUCKETS];
    for (Picture *picture = *bucket; picture; picture = picture->next_in_bucket)
        if (strcmp(picture->name, name) == 0)
            return picture;
    size_t size = strlen(name) + 1;
    Picture *picture = allocate(1, sizeof *picture + size);
    memcpy(picture->name, name, size);
    picture->next_in_bucket = *bucket;
    picture->next = cache->all;
    return *bucket = cache->all = picture;
}

bool picture_exists(Canvas *canvas, Picture *picture)
{
    if (!picture->located) {
        Path path;
        picture->exists = decode_find_file(canvas->pictures.folder.text, picture->name, &path);
        picture->located = true;
    }
    return picture->exists;
}

static void request(PictureCache *cache, Picture *picture, bool full_size)
{
    if (picture->load || picture->failed)
        return;
    picture->load = loader_start(cache->loader, picture->name, full_size);
    cache->loading = true;
}

static void take_in(PictureCache *cache, Picture *picture)
{
    Load *load = picture->load;
    if (load->decoded) {
        decoded_picture_destroy(picture->decoded);
        picture->decoded = load->decoded;
    } else {
        picture->failed = true;
        pending_error_set(cache->pending_error, &load->error);
    }
    free(load);
    picture->load = NULL;
}

const DecodedPicture *picture_cache_get(PictureCache *cache, Picture *picture, float scale)
{
    picture->released = false;
    if (!picture->decoded && !picture->failed) {
        request(cache, picture, cache->full_size || scale > SOFTEST_ENLARGEMENT);
        loader_wait(cache->loader, picture->load);
        take_in(cache, picture);
    }
    const DecodedPicture *decoded = picture->decoded;
    /* An enlarged explosion does not earn the memory that all its frames would take. */
    if (decoded && decoded->halved &&
        (cache->full_size || (decoded->frame_count == 1 && scale > SOFTEST_ENLARGEMENT)))
        request(cache, picture, true);
    return decoded;
}

Vec2 picture_size(Canvas *canvas, Picture *picture)
{
    const DecodedPicture *decoded = picture_cache_get(&canvas->pictures, picture, 0);
    return decoded ? decoded->size : vec(0, 0);
}

int picture_frames(Canvas *canvas, Picture *picture)
{
    const DecodedPicture *decoded = picture_cache_get(&canvas->pictures, picture, 0);
    return decoded ? decoded->frame_count : 1;
}

void picture_preload(Canvas *canvas, Picture *picture)
{
    picture->released = false;
    if (!picture->decoded)
        request(&canvas->pictures, picture, canvas->pictures.full_size);
}

static void preload_file(const char *path, void *context)
{
    Canvas *canvas = context;
    char name[ASSET_NAME_SIZE];
    FORMAT(name, "%s", path + strlen(canvas->pictures.folder.text) + 1);
    name[strcspn(name, ".")] = '\0';
    Picture *picture = picture_find(canvas, name);
    if (picture_exists(canvas, picture))
        picture_preload(canvas, picture);
}

void pictures_preload_folder(Canvas *canvas, const char *folder)
{
    if (asset_name_is_valid(folder))
        folder_visit(path_join(canvas->pictures.folder.text, folder).text, "", preload_file, canvas);
}

bool pictures_loading(Canvas *canvas)
{
    return loader_is_busy(canvas->pictures.loader);
}

bool picture_cache_collect(PictureCache *cache)
{
    bool replaced = false, loading = false;
    for (Picture *picture = cache->all; picture && cache->loading; picture = picture->next) {
        if (picture->load && loader_is_done(cache->loader, picture->load)) {
            replaced |= picture->decoded != NULL;
            take_in(cache, picture);
        }
        loading |= picture->load != NULL;
    }
    cache->loading = loading;
    return replaced;
}

void pictures_release(Canvas *canvas)
{
    for (Picture *picture = canvas->pictures.all; picture; picture = picture->next)
        picture->released = true;
    canvas->pictures.releasing = true;
}

/* Does nothing while the loader is at work on it. */
static void unload(PictureCache *cache, Picture *picture)
{
    if (picture->load) {
        if (!loader_cancel(cache->loader, picture->load))
            return;
        decoded_picture_destroy(picture->load->decoded);
        free(picture->load);
    }
    decoded_picture_destroy(picture->decoded);
    picture->decoded = NULL;
    picture->load = NULL;
    picture->failed = picture->released = picture->located = false;
}

void picture_cache_sweep(PictureCache *cache)
{
    bool releasing = false;
    for (Picture *picture = cache->all; picture && cache->releasing; picture = picture->next) {
        if (picture->released)
            unload(cache, picture);
        releasing |= picture->released;
    }
    cache->releasing = releasing;
}

void picture_cache_empty(PictureCache *cache)
{
    for (Picture *picture = cache->all; picture; picture = picture->next) {
        if (picture->load && !loader_cancel(cache->loader, picture->load))
            loader_wait(cache->loader, picture->load);
        unload(cache, picture);
    }
}

size_t picture_cache_bytes(const PictureCache *cache)
{
    size_t bytes = 0;
    for (const Picture *picture = cache->all; picture; picture = picture->next)
        bytes += decoded_picture_bytes(picture->decoded);
    return bytes;
}
