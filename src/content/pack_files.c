#include "content/pack_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/media.h"
#include "base/names.h"
#include "base/utf8.h"

enum { MOST_FILES = 512, MOST_MIB = 128, MOST_MEGAPIXELS = 48, MOST_SOUND_SECONDS = 120 };
enum { LONGEST_NAME = 64, SMALLEST_SKY = 256 };

static const char MISSION_FOLDER[] = "missions";
static const char *const PICTURE_FOLDERS[] = {"ships",   "bosses",    "pickups", "fx",
                                              "planets", "scenery",   "story",   "portraits",
                                              "busts",   "backdrops", NULL};

typedef struct MediaFolder {
    MediaKind kind;
    const char *const *endings;
    const char *advice;
} MediaFolder;

static const MediaFolder PICTURES = {MEDIA_PICTURE,
                                     (const char *const[]){".png", ".jpg", ".jpeg", ".webp", NULL},
                                     "a picture must be a .png, .jpg or .webp"};
static const MediaFolder SOUNDS = {MEDIA_SOUND, (const char *const[]){".ogg", ".wav", NULL},
                                   "a sound must be an .ogg or a .wav"};
static const MediaFolder TUNES = {MEDIA_TUNE, (const char *const[]){".ogg", NULL}, "a tune must be an .ogg"};

typedef struct PackScan {
    PackFiles *files;
    Problems *problems;
    double bytes, pixels, seconds;
    bool stopped; /* at a limit of the whole pack */
} PackScan;

/* One folder that is being scanned. */
typedef struct Visit {
    PackScan *scan;
    const char *within; /* its path in the pack, ending in a slash unless it is "" */
    const char *prefix; /* goes in front of the names of its files */
    const MediaFolder *media;
    AssetList *list;
} Visit;

/* One entry of it. */
typedef struct Entry {
    char within[256];
    char name[256]; /* with the prefix, and without the ending */
    const char *ending;
    Path path;
} Entry;

static bool is_one_of(const char *name, const char *const *list)
{
    NameTable table = names_of_list("", list);
    return names_find(&table, name) != NONE;
}

static Entry entry_at(const Visit *visit, const char *path)
{
    const char *file = path_name(path), *dot = strrchr(file, '.');
    Entry entry = {.ending = dot ? dot : "", .path = path_extend(path, "")};
    FORMAT(entry.within, "%s%s", visit->within, file);
    FORMAT(entry.name, "%s%.*s", visit->prefix, (int)(strlen(file) - strlen(entry.ending)), file);
    return entry;
}

static bool refuse(const Visit *visit, const Entry *entry, const char *why)
{
    problems_add(visit->scan->problems, "%s: %s", entry->within, why);
    return false;
}

static void pass_over(const Visit *visit, const Entry *entry, const char *why)
{
    Error *first = &visit->scan->files->passed_over;
    if (!first->text[0])
        error_set(first, "%s: was passed over, as %s", entry->within, why);
}

/* Follows the entry's links. */
static bool stays_inside(const Visit *visit, Entry *entry)
{
    Error error;
    Path linked = entry->path, inside = path_join(visit->scan->files->folder.text, "");
    if (!path_resolve(&entry->path, linked.text, &error))
        return refuse(visit, entry, error.text);
    return strncmp(entry->path.text, inside.text, strlen(inside.text)) == 0 ||
           refuse(visit, entry, "is a link that leads out of the pack's folder");
}

static void keep_within(PackScan *scan, double total, int limit, const char *what)
{
    if (total > limit && !scan->stopped)
        problems_add(scan->problems, "has more than the limit of %d %s", limit, what);
    scan->stopped |= total > limit;
}

static bool read_and_count(const Visit *visit, const Entry *entry)
{
    PackScan *scan = visit->scan;
    Error error;
    size_t count;
    MediaSize size = {0};
    char *bytes = visit->media ? media_read(visit->media->kind, entry->path.text, &count, &size, &error)
                               : file_read(entry->path.text, &count, &error);
    if (!bytes)
        return refuse(visit, entry, error.text);
    free(bytes);
    scan->bytes += (double)count;
    scan->pixels += (double)size.width * size.height;
    scan->seconds += visit->media == &SOUNDS ? size.seconds : 0;
    keep_within(scan, scan->bytes / (1 << 20), MOST_MIB, "MiB");
    keep_within(scan, scan->pixels / 1e6, MOST_MEGAPIXELS, "million pixels");
    keep_within(scan, scan->seconds, MOST_SOUND_SECONDS, "seconds of sounds");
    if (name_equal(visit->prefix, "backdrops/") && min_int(size.width, size.height) < SMALLEST_SKY) {
        error_set(&error, "is too small for a sky, which needs %d pixels a side", SMALLEST_SKY);
        return refuse(visit, entry, error.text);
    }
    return true;
}

/* With NULL for `list` the file is only carried along. */
static void take_file(const Visit *visit, Entry *entry, AssetList *list)
{
    PackScan *scan = visit->scan;
    keep_within(scan, scan->files->all.count + scan->problems->count + 1, MOST_FILES, "files");
    if (scan->stopped || !stays_inside(visit, entry) || !read_and_count(visit, entry))
        return;
    asset_list_add(&scan->files->all, entry->within, entry->path.text);
    if (list && strlen(entry->name) > LONGEST_NAME)
        refuse(visit, entry, "has too long a name");
    else if (list && asset_list_find(list, entry->name))
        refuse(visit, entry, "has the name of another file, but for its ending or letter case");
    else if (list)
        asset_list_add(list, entry->name, entry->path.text);
}

static void enter_folder(const Visit *outer, Entry *entry, Visit inner,
                         void (*visit)(const char *path, void *context))
{
    if (!stays_inside(outer, entry))
        return;
    char within[sizeof entry->within + 1];
    inner.scan = outer->scan;
    inner.within = FORMAT(within, "%s/", entry->within);
    folder_visit(entry->path.text, "", visit, &inner);
}

/* Licences and read-me files travel with a pack. */
static bool is_note(const Entry *entry)
{
    return (is_one_of(entry->ending, (const char *const[]){".txt", ".md", NULL}) ||
            is_one_of(entry->name, (const char *const[]){"LICENSE", "LICENCE", "COPYING", NULL})) &&
           !file_is_folder(entry->path.text);
}

static void visit_media(const char *path, void *context)
{
    const Visit *visit = context;
    Entry entry = entry_at(visit, path);
    if (is_one_of(entry.ending, visit->media->endings))
        take_file(visit, &entry, visit->list);
    else if (is_note(&entry))
        take_file(&(Visit){visit->scan, visit->within, ""}, &entry, NULL);
    else
        pass_over(visit, &entry, visit->media->advice);
}

static void visit_gfx(const char *path, void *context)
{
    const Visit *visit = context;
    Entry entry = entry_at(visit, path);
    NameTable folders = names_of_list("", PICTURE_FOLDERS);
    int folder = names_find(&folders, path_name(path));
    char prefix[32];
    if (folder == NONE)
        pass_over(visit, &entry, "pictures go in folders such as gfx/ships and gfx/portraits");
    else
        enter_folder(visit, &entry,
                     (Visit){.prefix = FORMAT(prefix, "%s/", PICTURE_FOLDERS[folder]),
                             .media = &PICTURES,
                             .list = &visit->scan->files->pictures},
                     visit_media);
}

static void visit_missions(const char *path, void *context)
{
    const Visit *visit = context;
    Entry entry = entry_at(visit, path);
    if (name_equal(entry.ending, ".json"))
        take_file(visit, &entry, &visit->scan->files->missions);
}

static void visit_top(const char *path, void *context)
{
    const Visit *visit = context;
    PackFiles *files = visit->scan->files;
    Entry entry = entry_at(visit, path);
    if (name_equal(entry.within, "gfx"))
        enter_folder(visit, &entry, (Visit){.prefix = ""}, visit_gfx);
    else if (name_equal(entry.within, "sound"))
        enter_folder(visit, &entry, (Visit){.prefix = "", .media = &SOUNDS, .list = &files->sounds},
                     visit_media);
    else if (name_equal(entry.within, "music"))
        enter_folder(visit, &entry, (Visit){.prefix = "", .media = &TUNES, .list = &files->tunes},
                     visit_media);
    else if (name_equal(entry.within, MISSION_FOLDER))
        enter_folder(visit, &entry, (Visit){.prefix = "missions/"}, visit_missions);
    else if (name_equal(entry.within, PACK_MANIFEST) || is_note(&entry))
        take_file(visit, &entry, NULL);
    else if (name_equal(entry.ending, ".json"))
        take_file(visit, &entry, &files->missions);
    else
        pass_over(visit, &entry, "pictures, sounds and tunes go in the folders gfx, sound and music");
}

bool pack_files_scan(PackFiles *files, const char *folder, Problems *problems)
{
    int problems_before = problems->count;
    Error error;
    *files = (PackFiles){0};
    if (!path_resolve(&files->folder, folder, &error)) {
        problems_add(problems, "%s", error.text);
        return false;
    }
    folder_visit(files->folder.text, "", visit_top, &(Visit){&(PackScan){files, problems}, "", ""});
    files->manifest = asset_list_find(&files->all, PACK_MANIFEST);
    if (!files->manifest && problems->count == problems_before)
        problems_add(problems, "is not a pack, as it has no " PACK_MANIFEST);
    return problems->count == problems_before;
}

void pack_files_free(PackFiles *files)
{
    asset_list_free(&files->pictures);
    asset_list_free(&files->sounds);
    asset_list_free(&files->tunes);
    asset_list_free(&files->missions);
    asset_list_free(&files->all);
}

/* ---- Finding packs ---- */

static bool is_manifest(const char *path)
{
    if (!name_equal(path_name(path), PACK_MANIFEST) || !file_exists(path))
        return false;
    cJSON *json = json_load(path, &(Error){0});
    bool is_mission = json && json_member(json, "scripts");
    cJSON_Delete(json);
    return !is_mission;
}

static void note_manifest(const char *path, void *context)
{
    if (is_manifest(path))
        *(Path *)context = path_extend(path, "");
}

Path pack_manifest_in(const char *folder)
{
    Path manifest = {""};
    folder_visit(folder, ".json", note_manifest, &manifest);
    return manifest;
}

Path pack_folder_at(const char *path)
{
    return file_is_folder(path) ? path_extend(path, "") : is_manifest(path) ? path_folder(path) : (Path){""};
}

Path pack_folder_around(const char *path)
{
    Path folder;
    if (!path_resolve(&folder, path_folder(path).text, &(Error){0}))
        return (Path){""};
    if (!pack_manifest_in(folder.text).text[0] && name_equal(path_name(folder.text), MISSION_FOLDER))
        folder = path_folder(folder.text);
    return pack_manifest_in(folder.text).text[0] ? folder : (Path){""};
}
