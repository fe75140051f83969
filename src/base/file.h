/* Files and folders. Errors give the cause without the path, which the caller knows how to show. */
#pragma once

#include "base/error.h"

enum { FILE_SIZE_LIMIT = 16 << 20 };

typedef struct Path {
    char text[4096];
} Path;

/* The characters that count as a slash. The paths that the game makes have only "/", on every system. */
extern const char PATH_SEPARATORS[];

/* "folder/name". A result too long to hold names no file, so using it fails. */
Path path_join(const char *folder, const char *name);
/* The path with more added to its name. Likewise names no file if too long. */
Path path_extend(const char *path, const char *suffix);
/* What follows the last slash. */
const char *path_name(const char *path);
/* What comes before it. */
Path path_folder(const char *path);
/* The full path of something that exists, with every symbolic link resolved. */
bool path_resolve(Path *resolved, const char *path, Error *error);
bool path_of_executable(Path *path, Error *error);
/* The folder in which each of the user's programs keeps a folder of its own. */
bool path_of_user_data(Path *path, Error *error);

bool file_exists(const char *path);
/* Certainly nothing is there. When the disk will not say, neither this nor file_exists holds. */
bool file_is_missing(const char *path);
/* Sets `exists`, or says why the disk will not. */
bool file_probe(const char *path, bool *exists, Error *error);
bool file_is_folder(const char *path);
/* It is there, and file_read will never take it: it is too large, or not a regular file. */
bool file_is_unusable(const char *path);
/* A symbolic link whose target cannot be reached just now. */
bool file_is_broken_link(const char *path);
/* When it was last written, in seconds from 1970; 0 if that is not known. */
double file_modified(const char *path);
/* The whole of a regular file, NUL-terminated, for the caller to free; NULL on failure. Never waits on
 * a pipe or a device, and refuses files over FILE_SIZE_LIMIT. */
char *file_read(const char *path, size_t *size, Error *error);
/* Replaces `path` with `bytes`. After a crash at any point it holds the old or the new content. A link
 * to a regular file is written through, and a broken link is an error. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);
/* Within one folder. Each is on the disk when it returns, and has nothing to do if the file is missing. */
bool file_move(const char *from, const char *to, Error *error);
bool file_remove(const char *path, Error *error);

/* Makes the folder and any missing parents. */
bool folder_make(const char *path, Error *error);
bool folder_make_temporary(Path *path, Error *error);
/* Removes the folder and all that is in it. */
void folder_remove(const char *path);
/* Calls `visit` with the path of each entry whose name ends in `suffix` (in any case), sorted by name.
 * Hidden entries are left out. */
void folder_visit(const char *path, const char *suffix, void (*visit)(const char *path, void *context),
                  void *context);

typedef struct FolderLock {
    int handle;
} FolderLock;

/* Keeps other processes that also lock the folder waiting, and clears away what a file_replace that was
 * killed left there. Fails if another process holds it for seconds. */
bool folder_lock(FolderLock *lock, const char *path, Error *error);
void folder_unlock(FolderLock *lock);
