/* The part of file.h that is the same on every system. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file_system.h"
#include "base/names.h"
#include "base/utf8.h"

static const char UNFINISHED[] = ".unfinished";
static const double LOCK_PATIENCE = 5, LOCK_PAUSE = 0.01; /* seconds */

bool file_exists(const char *path)
{
    bool exists;
    return file_probe(path, &exists, &(Error){0}) && exists;
}

bool file_is_missing(const char *path)
{
    bool exists;
    return file_probe(path, &exists, &(Error){0}) && !exists;
}

bool file_is_folder(const char *path)
{
    FileStatus status;
    return system_describe(path, &status, &(Error){0}) && status.kind == FILE_FOLDER;
}

bool file_status_is_readable(const FileStatus *status, Error *error)
{
    if (status->kind != FILE_REGULAR)
        return error_set(error,
                         status->kind == FILE_FOLDER ? "is a folder, not a file" : "is not a regular file");
    return status->size <= FILE_SIZE_LIMIT ||
           error_set(error, "is larger than the limit of %d MiB", FILE_SIZE_LIMIT >> 20);
}

bool file_is_unusable(const char *path)
{
    FileStatus status;
    Error ignored;
    return system_describe(path, &status, &ignored) && !file_status_is_readable(&status, &ignored);
}

bool file_is_broken_link(const char *path)
{
    bool is_link;
    Error ignored;
    return system_probe_link(path, &is_link, &ignored) && is_link &&
           !system_describe(path, &(FileStatus){0}, &ignored);
}

double file_modified(const char *path)
{
    FileStatus status;
    return system_describe(path, &status, &(Error){0}) ? status.modified : 0;
}

/* People link their saves into folders that are synchronised, and a rename would cut the link. */
static bool follow_link(const char *path, Path *target, Error *error)
{
    bool is_link;
    FileStatus status;
    *target = path_extend(path, "");
    if (!system_probe_link(path, &is_link, error))
        return false;
    if (!is_link)
        return true;
    return system_describe(path, &status, error) &&
           (status.kind != FILE_REGULAR || path_resolve(target, path, error));
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    Path target;
    if (!follow_link(path, &target, error))
        return false;
    char suffix[64];
    Path temporary = path_extend(target.text, FORMAT(suffix, ".%ld%s", system_process_id(), UNFINISHED));
    return system_replace(target.text, temporary.text, bytes, size, error);
}

bool folder_make(const char *path, Error *error)
{
    /* A failure on the way need not matter: a network share's server can be neither seen nor made. */
    Error first_failure = {0};
    Path partial = path_join(path, "");
    for (char *slash = partial.text; *slash && (slash = strpbrk(slash + 1, PATH_SEPARATORS));) {
        *slash = '\0';
        if (!file_exists(partial.text) && !system_make_folder(partial.text, error))
            error_keep_first(&first_failure, error);
        *slash = '/';
    }
    FileStatus status;
    if (system_describe(path, &status, error))
        return status.kind == FILE_FOLDER || error_set(error, "is a file, not a folder");
    error_take(&first_failure, error);
    return false;
}

typedef struct Listing {
    const char *suffix;
    char **names;
    int count, capacity;
} Listing;

static bool has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name), suffix_length = strlen(suffix);
    return length > suffix_length && name_equal(name + length - suffix_length, suffix);
}

static void add_to_listing(const char *name, void *context)
{
    Listing *listing = context;
    if (name[0] == '.' || !has_suffix(name, listing->suffix))
        return;
    listing->names = array_make_room(listing->names, listing->count, &listing->capacity, sizeof(char *));
    size_t size = strlen(name) + 1;
    listing->names[listing->count++] = memcpy(allocate(size, 1), name, size);
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

void folder_visit(const char *path, const char *suffix, void (*visit)(const char *path, void *context),
                  void *context)
{
    Listing listing = {suffix};
    system_list_folder(path, add_to_listing, &listing);
    if (listing.count > 0)
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, compare_names);
    FOR_EACH (name, listing.names, listing.count) {
        Path entry = path_join(path, *name);
        visit(entry.text, context);
        free(*name);
    }
    free(listing.names);
}

static void remove_unfinished(const char *path, void *context)
{
    (void)context;
    system_discard(path);
}

bool folder_lock(FolderLock *lock, const char *path, Error *error)
{
    if (!system_open_lock(lock, path, error))
        return false;
    double deadline = clock_now() + LOCK_PATIENCE;
    LockResult result;
    while ((result = system_try_lock(lock)) == LOCK_BUSY && clock_now() < deadline)
        clock_sleep_until(clock_now() + LOCK_PAUSE);
    if (result == LOCK_BUSY) {
        folder_unlock(lock);
        return error_set(error, "another program is holding the folder");
    }
    if (result == LOCK_TAKEN)
        folder_visit(path, UNFINISHED, remove_unfinished, NULL);
    return true; /* a file system without locks must still take saves */
}
