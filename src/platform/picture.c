#include "platform/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "platform/asset_name.h"
#include "platform/download.h"
#include "platform/render/canvas_private.h"

/* Without a thread, collecting pictures is what decodes them. This much of a frame may go on it. */
static const double COLLECT_SECONDS = 0.004;

typedef struct DecodeJob {
    Job job;
    const char *folder;
    const char *pack_file; /* or NULL */
    Picture *picture;
    bool full_size;
    DecodedPicture *decoded; /* NULL on failure */
    Error error;
} DecodeJob;

struct Picture {
    const char *name;
    DecodedPicture *decoded;
    DecodeJob *job; /* while the decoder has it */
    bool awaited;   /* its file is being downloaded */
    bool failed;
    bool released;
    bool located, exists;
    Picture *next_in_bucket, *next;
};

void picture_cache_open(PictureCache *cache, const char *data_dir, Error *error)
{
    *cache =
        (PictureCache){path_join(data_dir, "gfx"), .decoder = worker_start(SDL_TLSCleanup), .error = error};
}

void picture_cache_close(PictureCache *cache)
{
    picture_cache_empty(cache);
    worker_stop(cache->decoder);
    arena_free(&cache->handles);
    asset_list_free(&cache->pack);
}

Picture *picture_find(Canvas *canvas, const char *name)
{
    PictureCache *cache = &canvas->pictures;
    Picture **bucket = &cache->buckets[asset_name_hash(name) % PICTURE_BUCKETS];
    for (Picture *picture = *bucket; picture; picture = picture->next_in_bucket)
        if (strcmp(picture->name, name) == 0)
            return picture;
    Picture *picture = arena_take(&cache->handles, 1, sizeof *picture);
    *picture =
        (Picture){arena_copy_text(&cache->handles, name), .next_in_bucket = *bucket, .next = cache->all};
    return *bucket = cache->all = picture;
}

bool picture_exists(Canvas *canvas, Picture *picture)
{
    if (!picture->located) {
        Path path;
        picture->exists = asset_list_find(&canvas->pictures.pack, picture->name) ||
                          decode_find_file(canvas->pictures.folder.text, picture->name, &path);
        picture->located = true;
    }
    return picture->exists;
}

static void run_decode_job(Job *job)
{
    DecodeJob *decode = (DecodeJob *)job;
    const char *name = decode->picture->name;
    decode->decoded = decode->pack_file
                          ? decode_pack_picture(decode->pack_file, name, decode->full_size, &decode->error)
                          : decode_picture(decode->folder, name, decode->full_size, &decode->error);
}

static void set_awaited(PictureCache *cache, Picture *picture, bool awaited)
{
    cache->awaited_count += awaited - picture->awaited;
    picture->awaited = awaited;
}

static void request(PictureCache *cache, Picture *picture, bool full_size)
{
    if (picture->job || picture->failed)
        return;
    /* A pack's files have all arrived, or it could not have been opened. */
    const char *pack_file = asset_list_find(&cache->pack, picture->name);
    Path path;
    set_awaited(cache, picture,
                !pack_file && decode_find_file(cache->folder.text, picture->name, &path) &&
                    !download_request(path.text));
    if (picture->awaited)
        return;
    picture->job = allocate(1, sizeof *picture->job);
    *picture->job = (DecodeJob){{run_decode_job}, cache->folder.text, pack_file, picture, full_size};
    worker_send(cache->decoder, &picture->job->job);
}

static void store_result(PictureCache *cache, DecodeJob *job)
{
    Picture *picture = job->picture;
    if (job->decoded) {
        decoded_picture_destroy(picture->decoded);
        picture->decoded = job->decoded;
    } else {
        picture->failed = true;
        error_keep_first(cache->error, &job->error);
    }
    free(job);
    picture->job = NULL;
}

const DecodedPicture *picture_cache_get(PictureCache *cache, Picture *picture, float scale)
{
    picture->released = false;
    if (!picture->decoded && !picture->failed) {
        request(cache, picture, cache->full_size || scale > MAX_HALVED_SCALE);
        if (picture->awaited) {
            cache->missed = true;
            return NULL;
        }
        worker_finish(cache->decoder, &picture->job->job);
        store_result(cache, picture->job);
    }
    const DecodedPicture *decoded = picture->decoded;
    /* An enlarged explosion does not earn the memory that all its frames would take. */
    if (decoded && decoded->halved &&
        (cache->full_size || (decoded->frame_count == 1 && scale > MAX_HALVED_SCALE)))
        request(cache, picture, true);
    return decoded;
}

Vec2 picture_size(Canvas *canvas, Picture *picture)
{
    const DecodedPicture *decoded = picture_cache_get(&canvas->pictures, picture, 0);
    return decoded ? decoded->size : vec(0, 0);
}

Color picture_colour(Canvas *canvas, Picture *picture)
{
    const DecodedPicture *decoded = picture_cache_get(&canvas->pictures, picture, 0);
    return decoded ? image_colour(decoded->frames[0]) : (Color){0};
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
    return pictures_downloading(canvas) || worker_is_busy(canvas->pictures.decoder);
}

bool pictures_downloading(const Canvas *canvas)
{
    return canvas->pictures.awaited_count > 0;
}

bool pictures_were_missed(const Canvas *canvas)
{
    return canvas->pictures.missed;
}

bool picture_cache_collect(PictureCache *cache)
{
    cache->missed = false;
    for (Picture *picture = cache->all; picture && cache->awaited_count > 0; picture = picture->next)
        if (picture->awaited)
            request(cache, picture, cache->full_size);
    bool replaced = false;
    double deadline = clock_now() + COLLECT_SECONDS;
    for (DecodeJob *job; clock_now() < deadline && (job = (DecodeJob *)worker_take(cache->decoder));) {
        replaced |= job->picture->decoded != NULL;
        store_result(cache, job);
    }
    return replaced;
}

void pictures_release(Canvas *canvas)
{
    for (Picture *picture = canvas->pictures.all; picture; picture = picture->next)
        picture->released = true;
    canvas->pictures.releasing = true;
}

/* False, having done nothing, while it is being decoded. */
static bool unload(PictureCache *cache, Picture *picture)
{
    if (picture->job) {
        if (!worker_cancel(cache->decoder, &picture->job->job))
            return false;
        decoded_picture_destroy(picture->job->decoded);
        free(picture->job);
    }
    decoded_picture_destroy(picture->decoded);
    picture->decoded = NULL;
    picture->job = NULL;
    set_awaited(cache, picture, false);
    picture->failed = picture->released = picture->located = false;
    return true;
}

void picture_cache_sweep(PictureCache *cache)
{
    bool releasing = false;
    for (Picture *picture = cache->all; picture && cache->releasing; picture = picture->next)
        releasing |= picture->released && !unload(cache, picture);
    cache->releasing = releasing;
}

void picture_cache_empty(PictureCache *cache)
{
    for (Picture *picture = cache->all; picture; picture = picture->next)
        unload(cache, picture);
    /* Only the one that was being decoded is left. */
    worker_wait(cache->decoder, WAIT_FOREVER);
    for (Picture *picture = cache->all; picture; picture = picture->next)
        unload(cache, picture);
}

void pictures_use_pack(Canvas *canvas, const AssetList *pictures)
{
    PictureCache *cache = &canvas->pictures;
    for (Picture *picture = cache->all; picture; picture = picture->next) {
        if (!asset_list_find(&cache->pack, picture->name) && !asset_list_find(pictures, picture->name))
            continue;
        if (picture->decoded)
            frame_clear(&canvas->shown);
        if (!unload(cache, picture)) {
            worker_finish(cache->decoder, &picture->job->job);
            decoded_picture_destroy(picture->job->decoded);
            free(picture->job);
            picture->job = NULL;
            unload(cache, picture);
        }
    }
    asset_list_free(&cache->pack);
    cache->pack = asset_list_copy(pictures);
}

size_t picture_cache_bytes(const PictureCache *cache)
{
    size_t bytes = 0;
    for (const Picture *picture = cache->all; picture; picture = picture->next)
        bytes += decoded_picture_bytes(picture->decoded);
    return bytes;
}
