/* A page's files: the game's own, which are downloaded, and the player's, which the browser stores. Each is
 * read and replaced whole, so none is ever half written. There are no links. */
#include <stdlib.h>
#include <string.h>

#include "base/file_system.h"
#include "base/translate.h"

/* These are in packaging/web/imports.js. What they return by pointer is for the caller to free. */
typedef enum PageEntry { ENTRY_MISSING, ENTRY_FILE, ENTRY_FOLDER } PageEntry;
typedef enum StoreOutcome { STORED, STORAGE_FULL, STORAGE_FORBIDDEN } StoreOutcome;
PageEntry page_file_kind(const char *path);
double page_file_modified(const char *path);
char *page_file_read(const char *path, size_t *size);
StoreOutcome page_file_write(const char *path, const void *bytes, size_t size);
void page_file_remove(const char *path);
void page_folder_make(const char *path);
char *page_folder_list(const char *path); /* with a slash after each name */

const char PATH_SEPARATORS[] = "/";

bool path_resolve(Path *resolved, const char *path, Error *error)
{
    *resolved = path_extend(path, "");
    return system_describe(path, &(FileStatus){0}, error);
}

/* These two lead to the folders that packaging/web/page/assets.js and saves.js keep. */

bool path_of_executable(Path *path, Error *error)
{
    (void)error;
    *path = path_extend("/game/shooter3.wasm", "");
    return true;
}

bool path_of_user_data(Path *path, Error *error)
{
    (void)error;
    *path = path_extend("/user", "");
    return true;
}

bool file_probe(const char *path, bool *exists, Error *error)
{
    (void)error;
    *exists = page_file_kind(path) != ENTRY_MISSING;
    return true;
}

/* The size is left at 0, as it is only checked against a limit that no page's file reaches. */
bool system_describe(const char *path, FileStatus *status, Error *error)
{
    PageEntry entry = page_file_kind(path);
    *status = (FileStatus){entry == ENTRY_FOLDER ? FILE_FOLDER : FILE_REGULAR, 0, page_file_modified(path)};
    return entry != ENTRY_MISSING || error_set(error, "No such file or directory");
}

bool system_probe_link(const char *path, bool *is_link, Error *error)
{
    (void)path, (void)error;
    *is_link = false;
    return true;
}

char *file_read(const char *path, size_t *size, Error *error)
{
    FileStatus status;
    char *bytes = page_file_read(path, size);
    if (!bytes && system_describe(path, &status, error) && file_status_is_readable(&status, error))
        error_set(error, "has not been downloaded yet");
    return bytes;
}

bool system_replace(const char *path, const char *temporary, const void *bytes, size_t size, Error *error)
{
    (void)temporary;
    StoreOutcome outcome = page_file_write(path, bytes, size);
    if (outcome == STORAGE_FULL)
        return tr_error(error, "the browser's storage for this site is full");
    return outcome == STORED || tr_error(error, "the browser does not let this page store anything");
}

long system_process_id(void)
{
    return 0; /* it only names the temporary file */
}

void system_discard(const char *path)
{
    page_file_remove(path);
}

bool file_remove(const char *path, Error *error)
{
    (void)error;
    page_file_remove(path);
    return true;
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

bool system_make_folder(const char *path, Error *error)
{
    (void)error;
    page_folder_make(path);
    return true;
}

static void remove_entry(const char *name, void *folder)
{
    folder_remove(path_join(folder, name).text);
}

void folder_remove(const char *path)
{
    Path folder = path_extend(path, "");
    system_list_folder(path, remove_entry, folder.text);
    page_file_remove(path);
}

void system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    char *names = page_folder_list(path);
    for (char *name = names, *end; (end = strchr(name, '/')); name = end + 1) {
        *end = '\0';
        visit(name, context);
    }
    free(names);
}

/* The browser has no lock that can be had at once. Tabs take turns all the same: each saves as it loses the
 * focus, and has nothing more to write while the player is in another. */

bool system_open_lock(FolderLock *lock, const char *path, Error *error)
{
    (void)lock, (void)path, (void)error;
    return true;
}

LockResult system_try_lock(FolderLock *lock)
{
    (void)lock;
    return LOCK_UNSUPPORTED;
}

void folder_unlock(FolderLock *lock)
{
    (void)lock;
}
