#include "platform/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/render/easel.h"

struct Picture {
    SpriteSheet *sheet;
    Load *load; /* in progress, or done and not yet taken in */
    bool failed;
    bool released;
    bool located, exists;
    Picture *next_in_bucket, *next;
    char name[];
};

void gallery_open(Gallery *gallery, const char *data_dir, Mishap *mishap)
{
    *gallery = (Gallery){.folder = path_join(data_dir, "gfx"), .mishap = mishap};
    gallery->loader = loader_create(gallery->folder.text);
}

void gallery_close(Gallery *gallery)
{
    gallery_empty(gallery);
    loader_destroy(gallery->loader);
    for (Picture *picture = gallery->all, *next; picture; picture = next) {
        next = picture->next;
        free(picture);
    }
}

Picture *picture_find(Canvas *canvas, const char *name)
{
    Gallery *gallery = &canvas->gallery;
    Picture **bucket = &gallery->buckets[asset_name_hash(name) % GALLERY_BUCKETS];
    for (Picture *picture = *bucket; picture; picture = picture->next_in_bucket)
        if (strcmp(picture->name, name) == 0)
            return picture;
    size_t size = strlen(name) + 1;
    Picture *picture = allocate(1, sizeof *picture + size);
    memcpy(picture->name, name, size);
    picture->next_in_bucket = *bucket;
    picture->next = gallery->all;
    return *bucket = gallery->all = picture;
}

bool picture_exists(Canvas *canvas, Picture *picture)
{
    if (!picture->located) {
        Path path;
        picture->exists = sprite_sheet_locate(canvas->gallery.folder.text, picture->name, &path);
        picture->located = true;
    }
    return picture->exists;
}

static void request(Gallery *gallery, Picture *picture, bool in_full)
{
    if (picture->load || picture->failed)
        return;
    picture->load = loader_start(gallery->loader, picture->name, in_full);
    gallery->loading = true;
}

static void take_in(Gallery *gallery, Picture *picture)
{
    Load *load = picture->load;
    if (load->sheet) {
        sprite_sheet_destroy(picture->sheet);
        picture->sheet = load->sheet;
    } else {
        picture->failed = true;
        mishap_note(gallery->mishap, &load->error);
    }
    free(load);
    picture->load = NULL;
}

const SpriteSheet *gallery_sheet(Gallery *gallery, Picture *picture, float scale)
{
    picture->released = false;
    if (!picture->sheet && !picture->failed) {
        request(gallery, picture, gallery->in_full || scale > SOFTEST_ENLARGEMENT);
        loader_wait(gallery->loader, picture->load);
        take_in(gallery, picture);
    }
    const SpriteSheet *sheet = picture->sheet;
    /* An enlarged explosion does not earn the memory that all its frames would take. */
    if (sheet && sheet->halved &&
        (gallery->in_full || (sheet->frame_count == 1 && scale > SOFTEST_ENLARGEMENT)))
        request(gallery, picture, true);
    return sheet;
}

Vec2 picture_size(Canvas *canvas, Picture *picture)
{
    const SpriteSheet *sheet = gallery_sheet(&canvas->gallery, picture, 0);
    return sheet ? sheet->size : vec(0, 0);
}

int picture_frames(Canvas *canvas, Picture *picture)
{
    const SpriteSheet *sheet = gallery_sheet(&canvas->gallery, picture, 0);
    return sheet ? sheet->frame_count : 1;
}

void picture_preload(Canvas *canvas, Picture *picture)
{
    picture->released = false;
    if (!picture->sheet)
        request(&canvas->gallery, picture, canvas->gallery.in_full);
}

static void preload_file(const char *path, void *context)
{
    Canvas *canvas = context;
    char name[ASSET_NAME_SIZE];
    FORMAT(name, "%s", path + strlen(canvas->gallery.folder.text) + 1);
    name[strcspn(name, ".")] = '\0';
    Picture *picture = picture_find(canvas, name);
    if (picture_exists(canvas, picture))
        picture_preload(canvas, picture);
}

void pictures_preload_folder(Canvas *canvas, const char *folder)
{
    if (asset_name_is_valid(folder))
        folder_visit(path_join(canvas->gallery.folder.text, folder).text, "", preload_file, canvas);
}

bool pictures_loading(Canvas *canvas)
{
    return loader_is_busy(canvas->gallery.loader);
}

bool gallery_collect(Gallery *gallery)
{
    bool replaced = false, loading = false;
    for (Picture *picture = gallery->all; picture && gallery->loading; picture = picture->next) {
        if (picture->load && loader_is_done(gallery->loader, picture->load)) {
            replaced |= picture->sheet != NULL;
            take_in(gallery, picture);
        }
        loading |= picture->load != NULL;
    }
    gallery->loading = loading;
    return replaced;
}

void pictures_release(Canvas *canvas)
{
    for (Picture *picture = canvas->gallery.all; picture; picture = picture->next)
        picture->released = true;
    canvas->gallery.releasing = true;
}

/* Does nothing while the loader is at work on it. */
static void unload(Gallery *gallery, Picture *picture)
{
    if (picture->load) {
        if (!loader_cancel(gallery->loader, picture->load))
            return;
        sprite_sheet_destroy(picture->load->sheet);
        free(picture->load);
    }
    sprite_sheet_destroy(picture->sheet);
    picture->sheet = NULL;
    picture->load = NULL;
    picture->failed = picture->released = picture->located = false;
}

void gallery_sweep(Gallery *gallery)
{
    bool releasing = false;
    for (Picture *picture = gallery->all; picture && gallery->releasing; picture = picture->next) {
        if (picture->released)
            unload(gallery, picture);
        releasing |= picture->released;
    }
    gallery->releasing = releasing;
}

void gallery_empty(Gallery *gallery)
{
    for (Picture *picture = gallery->all; picture; picture = picture->next) {
        if (picture->load && !loader_cancel(gallery->loader, picture->load))
            loader_wait(gallery->loader, picture->load);
        unload(gallery, picture);
    }
}

size_t gallery_bytes(const Gallery *gallery)
{
    size_t bytes = 0;
    for (const Picture *picture = gallery->all; picture; picture = picture->next)
        bytes += sprite_sheet_bytes(picture->sheet);
    return bytes;
}
