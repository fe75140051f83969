#include "storage/install.h"

#include <stdlib.h>
#include <string.h>

#include "storage/custom_missions.h"
#include "storage/safe_file.h"

/* Added to the name of a mission or a pack for the moment in which its update takes its place. */
static const char OUTGOING_SUFFIX[] = ".outgoing";

/* One mission or pack on its way in. */
typedef struct Arrival {
    Path folder;      /* the player's missions */
    const char *name; /* as the mission or the pack gives it */
    bool is_pack;
    Path target;
    bool replaces;
} Arrival;

/* Without compiling it, so that a broken pack too can be replaced by its mended version. */
static bool has_name(const char *path, const char *name)
{
    cJSON *json = json_load(path, &(Error){0});
    const char *found = json ? cJSON_GetStringValue(json_member(json, "name")) : NULL;
    bool same = found && name_equal(found, name);
    cJSON_Delete(json);
    return same;
}

static void note_earlier_version(const char *path, void *context)
{
    Arrival *arrival = context;
    if (!arrival->replaces && has_name(pack_manifest_in(path).text, arrival->name)) {
        arrival->target = path_extend(path, "");
        arrival->replaces = true;
    }
}

/* A pack replaces one of its name in any folder. A mission replaces one of its name in a file of its file's
 * name. Anything else that is in the way stays, and the arrival takes a number. */
static bool choose_target(Arrival *arrival, const char *source, Error *error)
{
    const char *file = path_name(source), *dot = arrival->is_pack ? NULL : strrchr(file, '.');
    file += strspn(file, ".");
    int stem = dot && dot > file ? (int)(dot - file) : (int)strlen(file);
    if (arrival->is_pack)
        folder_visit(arrival->folder.text, "", note_earlier_version, arrival);
    for (int number = 1; !arrival->replaces; number++) {
        char name[512], suffix[16] = "";
        if (number > 1)
            FORMAT(suffix, "-%d", number);
        FORMAT(name, "%.*s%s%s", stem, file, suffix, arrival->is_pack ? "" : ".json");
        arrival->target = path_join(arrival->folder.text, name);
        bool exists;
        if (!file_probe(arrival->target.text, &exists, error))
            return false;
        if (!exists)
            break;
        arrival->replaces = !arrival->is_pack && has_name(arrival->target.text, arrival->name);
    }
    return true;
}

static bool copy_file(const char *from, const char *to, Error *error)
{
    size_t size;
    char *bytes = file_read(from, &size, error);
    bool copied = bytes && folder_make(path_folder(to).text, error) && file_replace(to, bytes, size, error);
    free(bytes);
    return copied;
}

static bool copy_pack(const Pack *pack, const char *to, Error *error)
{
    FOR_EACH (file, pack->files.all.items, pack->files.all.count)
        if (!copy_file(file->path, path_join(to, file->name).text, error))
            return false;
    return true;
}

/* Hides the old version if the new one has taken its place, and otherwise puts it back. */
static void settle_outgoing(const char *path, void *folder)
{
    Error ignored;
    char hidden[512];
    Path target = path_extend(path, ""), aside;
    target.text[strlen(path) - strlen(OUTGOING_SUFFIX)] = '\0';
    FORMAT(hidden, ".%s", path_name(target.text));
    if (file_is_missing(target.text))
        file_move(path, target.text, &ignored);
    else if (file_exists(target.text) &&
             numbered_path(&aside, path_join(folder, hidden).text, "old", &ignored))
        file_move(path, aside.text, &ignored);
}

/* Finishes or undoes each update that is half done. Hold the folder's lock. */
static void settle_updates(Path *folder)
{
    folder_visit(folder->text, OUTGOING_SUFFIX, settle_outgoing, folder->text);
}

void install_prepare_folder(const char *user_folder)
{
    FolderLock lock;
    Path folder = path_join(user_folder, CUSTOM_FOLDER);
    if (!folder_make(folder.text, &(Error){0}) || !folder_lock(&lock, folder.text, &(Error){0}))
        return;
    settle_updates(&folder);
    folder_unlock(&lock);
}

/* One folder cannot be renamed over another, so an update takes two steps, and settle_updates a third. */
static bool put_in_place(const Arrival *arrival, const char *copy, Error *error)
{
    const char *target = arrival->target.text;
    return (!arrival->replaces || file_move(target, path_extend(target, OUTGOING_SUFFIX).text, error)) &&
           file_move(copy, target, error);
}

/* It is copied whole under a hidden name first, so that half a pack is never listed. `pack` may be NULL. */
static bool copy_in(Arrival *arrival, const char *source, const Pack *pack, Error *error)
{
    FolderLock lock;
    if (!folder_lock(&lock, arrival->folder.text, error))
        return false;
    Path copy = path_join(arrival->folder.text, ".arriving");
    folder_remove(copy.text);
    settle_updates(&arrival->folder);
    bool done = choose_target(arrival, source, error) &&
                (pack ? copy_pack(pack, copy.text, error) : copy_file(source, copy.text, error)) &&
                put_in_place(arrival, copy.text, error);
    settle_updates(&arrival->folder);
    folder_remove(copy.text);
    folder_unlock(&lock);
    return done;
}

static Notice install(Arrival *arrival, const char *path, const Pack *pack, const char *title,
                      Path *installed)
{
    Error error;
    Path source, folder;
    if (!folder_make(arrival->folder.text, &error) || !path_resolve(&folder, arrival->folder.text, &error) ||
        !path_resolve(&source, path, &error))
        return tr_notice(NOTICE_FAILURE, "Could not install {title}: {reason}.", title, &error);
    if (strcmp(path_folder(source.text).text, folder.text) == 0) {
        *installed = path_join(arrival->folder.text, path_name(source.text));
        return tr_notice(NOTICE_DONE, "{title} is in Custom Missions already.", title);
    }
    if (!copy_in(arrival, source.text, pack, &error))
        return tr_notice(NOTICE_FAILURE, "Could not install {title}: {reason}.", title, &error);
    *installed = arrival->target;
    return arrival->replaces ? tr_notice(NOTICE_DONE, "Updated {title}.", title)
                             : tr_notice(NOTICE_DONE, "Added {title} to Custom Missions.", title);
}

Notice install_custom(const Content *game, const char *user_folder, const char *path, Path *installed)
{
    const char *dot = strrchr(path_name(path), '.');
    Path folder = pack_folder_at(path);
    if (!folder.text[0] && !(dot && name_equal(dot, ".json")))
        return tr_notice(
            NOTICE_FAILURE,
            "{file} is neither a mission nor a pack's folder. If it is an archive, unpack it first.",
            path_name(path));
    Error error;
    MissionFile file = {0};
    if (!folder.text[0] && !custom_load(&file, game, path, &error))
        return (Notice){NOTICE_FAILURE, error};
    /* A mission of a pack would not fly without the rest. */
    if (file.pack)
        folder = file.pack->files.folder;
    Pack *pack = folder.text[0] ? custom_load_pack(game, folder.text, &error) : NULL;
    Notice notice = {NOTICE_FAILURE};
    Arrival arrival = {path_join(user_folder, CUSTOM_FOLDER), .is_pack = pack};
    if (folder.text[0] && !pack) {
        notice.message = error;
    } else {
        arrival.name = pack ? pack->name : file.mission->name;
        notice = install(&arrival, pack ? folder.text : path, pack, pack ? pack->title : file.mission->title,
                         installed);
    }
    pack_free(pack);
    mission_file_free(&file);
    return notice;
}

Notice install_text(const Content *game, const char *user_folder, const char *name, const char *text,
                    Path *installed)
{
    Error error;
    Path folder = path_join(user_folder, ".importing"), path = path_join(folder.text, name);
    Notice notice = folder_make(folder.text, &error) && file_replace(path.text, text, strlen(text), &error)
                        ? install_custom(game, user_folder, path.text, installed)
                        : tr_notice(NOTICE_FAILURE, "Could not install {title}: {reason}.", name, &error);
    folder_remove(folder.text);
    return notice;
}

bool install_text_is_mission(const char *text, size_t size)
{
    cJSON *json = json_parse(text, size, &(Error){0});
    bool is_mission = json && json_member(json, "scripts");
    cJSON_Delete(json);
    return is_mission;
}
