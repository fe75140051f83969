#include "storage/safe_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/utf8.h"

const char *const SAVE_STATE_NAMES[] = {
    [SAVE_EMPTY] = "empty", [SAVE_READY] = "ready",           [SAVE_DAMAGED] = "damaged",
    [SAVE_NEWER] = "newer", [SAVE_UNREADABLE] = "unreadable", NULL};

static const char BACKUP_SUFFIX[] = ".bak";

Error save_promise_to_keep(const Error *problem)
{
    Error promise;
    tr_error(&promise, "{problem} The file will be kept if you start again.", problem);
    return promise;
}

void stored_file_read(StoredFile *file, Path path, FileReader reader)
{
    *file = (StoredFile){.path = path};
    bool offline = file_is_broken_link(path_folder(path.text).text);
    if (!offline && file_is_missing(path.text))
        return;
    file->text = file_read(path.text, &file->size, &file->problem);
    if (!file->text) {
        file->state = file_is_unusable(path.text) ? SAVE_DAMAGED : SAVE_UNREADABLE;
        if (offline || file_is_broken_link(path.text))
            tr_error(&file->problem, "it links to a place that cannot be reached");
        return;
    }
    file->json = json_parse(file->text, file->size, &file->problem);
    file->state = file->json ? reader.read(file->json, reader.target, &file->problem) : SAVE_DAMAGED;
}

void stored_file_free(StoredFile *file)
{
    free(file->text);
    cJSON_Delete(file->json);
    file->text = NULL;
    file->json = NULL;
}

uint64_t stored_file_checksum(const StoredFile *file)
{
    return file->text ? checksum(0, file->text, file->size) : 0;
}

bool stored_file_may_change(const StoredFile *file, Error *error)
{
    return file->state != SAVE_UNREADABLE || tr_error(error, "{file} cannot be read just now: {reason}",
                                                      path_name(file->path.text), &file->problem);
}

void safe_file_open(SafeFile *safe, Path path, FileReader reader)
{
    *safe = (SafeFile){.backup.path = path_extend(path.text, BACKUP_SUFFIX)};
    stored_file_read(&safe->file, path, reader);
    if (safe->file.state == SAVE_DAMAGED)
        stored_file_read(&safe->backup, safe->backup.path, reader);
}

void safe_file_close(SafeFile *safe)
{
    stored_file_free(&safe->file);
    stored_file_free(&safe->backup);
}

const StoredFile *safe_file_best(const SafeFile *safe)
{
    if (safe->file.state == SAVE_READY)
        return &safe->file;
    return safe->backup.state == SAVE_READY ? &safe->backup : NULL;
}

static bool may_change(const SafeFile *safe, Error *error)
{
    return stored_file_may_change(&safe->file, error) && stored_file_may_change(&safe->backup, error);
}

bool safe_file_is_unreadable(const SafeFile *safe)
{
    return !may_change(safe, &(Error){0});
}

SaveState safe_file_state(const SafeFile *safe)
{
    if (safe_file_best(safe))
        return SAVE_READY;
    return safe_file_is_unreadable(safe) ? SAVE_UNREADABLE : safe->file.state;
}

Error safe_file_problem(const SafeFile *safe)
{
    Error problem = {0};
    const char *name = path_name(safe->file.path.text);
    const Error *cause = &safe->file.problem;
    if (!may_change(safe, &problem))
        tr_error(&problem, "{problem}. It is left as it is, and will be tried again.", &problem);
    else if (safe->backup.state == SAVE_READY)
        tr_error(&problem, "{file}: {reason}. Its backup stands in.", name, cause);
    else if (cause->text[0])
        tr_error(&problem, "{file}: {reason}.", name, cause);
    return problem;
}

bool numbered_path(Path *numbered, const char *path, const char *label, Error *error)
{
    bool taken = true;
    for (int number = 1; taken; number++) {
        char suffix[64];
        *numbered = path_extend(path, FORMAT(suffix, ".%s-%d", label, number));
        if (!file_probe(numbered->text, &taken, error))
            return false;
    }
    return true;
}

bool file_set_aside(const char *path, Error *error)
{
    Path aside;
    return file_is_missing(path) ||
           (numbered_path(&aside, path, "old", error) && file_move(path, aside.text, error));
}

/* Copied where possible: moving it would leave the slot looking empty until the new file arrives. */
bool safe_file_keep_aside(SafeFile *safe, const char *label, Error *error)
{
    const StoredFile *file = &safe->file;
    if (!numbered_path(&safe->aside, file->path.text, label, error))
        return false;
    return file->text ? file_replace(safe->aside.text, file->text, file->size, error)
                      : file_move(file->path.text, safe->aside.text, error);
}

/* A backup that links to somewhere out of reach is left alone, and does not hold the write up. */
static bool backup_is_reachable(const SafeFile *safe)
{
    return !file_is_broken_link(safe->backup.path.text);
}

/* Makes it safe to replace or remove the file and its backup. */
static bool clear_the_way(SafeFile *safe, Error *error)
{
    const char *backup = safe->backup.path.text;
    SaveState state = safe->file.state;
    bool backup_is_spare = safe_file_best(safe) && !file_is_folder(backup);
    return may_change(safe, error) &&
           (backup_is_spare || !backup_is_reachable(safe) || file_set_aside(backup, error)) &&
           (state == SAVE_READY || state == SAVE_EMPTY ||
            safe_file_keep_aside(safe, SAVE_STATE_NAMES[state], error));
}

bool safe_file_write(SafeFile *safe, const char *text, Error *error)
{
    size_t size = strlen(text);
    if (size > FILE_SIZE_LIMIT)
        return tr_error(error, "it would be larger than the limit of {size} MiB", FILE_SIZE_LIMIT >> 20);
    const StoredFile *old = &safe->file;
    bool backs_up = old->state == SAVE_READY && backup_is_reachable(safe);
    if (clear_the_way(safe, error) &&
        (!backs_up || file_replace(safe->backup.path.text, old->text, old->size, error)) &&
        file_replace(old->path.text, text, size, error))
        return true;
    /* Puts back what was moved aside, so that its backup goes on standing in. */
    if (safe->aside.text[0] && file_is_missing(old->path.text))
        file_move(safe->aside.text, old->path.text, &(Error){0});
    return false;
}

bool safe_file_erase(SafeFile *safe, Error *error)
{
    return clear_the_way(safe, error) && file_remove(safe->file.path.text, error) &&
           (!backup_is_reachable(safe) || file_remove(safe->backup.path.text, error));
}

bool file_claim_holds(FileClaim *claim, const StoredFile *file)
{
    uint64_t found = stored_file_checksum(file);
    if (found == claim->attempted)
        claim->checksum = found;
    return found == claim->checksum;
}

bool safe_file_write_claimed(SafeFile *safe, const char *text, FileClaim *claim, Error *error)
{
    claim->attempted = checksum(0, text, strlen(text));
    if (!safe_file_write(safe, text, error))
        return false;
    *claim = (FileClaim){claim->attempted};
    return true;
}
