/* A page's files: the game's own, which are downloaded, and the player's, which the browser stores. Each is
 * read and replaced whole, so none is ever half written. There are no links, and a folder is there when it
 * holds a file. */
#include "base/file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/translate.h"

/* These are in packaging/web/imports.js. What they return by pointer is for the caller to free. */
typedef enum FileKind { KIND_MISSING, KIND_FILE, KIND_FOLDER } FileKind;
typedef enum Stored { STORED, STORAGE_FULL, STORAGE_FORBIDDEN } Stored;
FileKind page_file_kind(const char *path);
double page_file_modified(const char *path);
char *page_file_read(const char *path, size_t *size);
Stored page_file_write(const char *path, const void *bytes, size_t size);
void page_file_remove(const char *path);
char *page_folder_list(const char *path); /* sorted, with a slash after each name */

bool path_of_executable(Path *path, Error *error)
{
    (void)path;
    return error_set(error, "a page has no executable");
}

bool file_exists(const char *path)
{
    return page_file_kind(path) != KIND_MISSING;
}

bool file_is_missing(const char *path)
{
    return !file_exists(path);
}

bool file_probe(const char *path, bool *exists, Error *error)
{
    (void)error;
    *exists = file_exists(path);
    return true;
}

bool file_is_folder(const char *path)
{
    return page_file_kind(path) == KIND_FOLDER;
}

bool file_is_unusable(const char *path)
{
    return file_is_folder(path);
}

bool file_is_broken_link(const char *path)
{
    (void)path;
    return false;
}

double file_modified(const char *path)
{
    return page_file_modified(path);
}

char *file_read(const char *path, size_t *size, Error *error)
{
    static const char *const CAUSES[] = {[KIND_MISSING] = "No such file or directory",
                                         [KIND_FILE] = "has not been downloaded yet",
                                         [KIND_FOLDER] = "is a folder, not a file"};
    char *bytes = page_file_read(path, size);
    if (!bytes)
        error_set(error, "%s", CAUSES[page_file_kind(path)]);
    return bytes;
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    Stored outcome = page_file_write(path, bytes, size);
    if (outcome == STORAGE_FULL)
        return tr_error(error, "the browser's storage for this site is full");
    return outcome == STORED || tr_error(error, "the browser does not let this page store anything");
}

bool file_move(const char *from, const char *to, Error *error)
{
    if (file_is_missing(from))
        return true;
    size_t size;
    char *bytes = file_read(from, &size, error);
    bool moved = bytes && file_replace(to, bytes, size, error) && file_remove(from, error);
    free(bytes);
    return moved;
}

bool file_remove(const char *path, Error *error)
{
    (void)error;
    page_file_remove(path);
    return true;
}

bool folder_make(const char *path, Error *error)
{
    return page_file_kind(path) != KIND_FILE || error_set(error, "is a file, not a folder");
}

void folder_visit(const char *path, const char *suffix, void (*visit)(const char *path, void *context),
                  void *context)
{
    char *names = page_folder_list(path);
    size_t suffix_length = strlen(suffix);
    for (char *name = names, *end; (end = strchr(name, '/')); name = end + 1) {
        *end = '\0';
        if (name[0] != '.' && strlen(name) > suffix_length && strcasecmp(end - suffix_length, suffix) == 0)
            visit(path_join(path, name).text, context);
    }
    free(names);
}

/* The browser has no lock that can be waited for. None is needed: a tab saves as it loses the focus, and has
 * nothing more to write while the player is in another. */
bool folder_lock(FolderLock *lock, const char *path, Error *error)
{
    (void)lock, (void)path, (void)error;
    return true;
}

void folder_unlock(FolderLock *lock)
{
    (void)lock;
}
