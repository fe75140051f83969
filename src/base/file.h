/* Files and folders. Errors give the cause without the path, which the caller knows how to show. */
#pragma once

#include "base/error.h"

enum { FILE_SIZE_LIMIT = 16 << 20 };

typedef struct Path {
    char text[4096];
} Path;

/* "folder/name". A result too long to hold names no file, so using it fails. */
Path path_join(const char *folder, const char *name);
/* What follows the last slash. */
const char *path_name(const char *path);

bool file_exists(const char *path);
/* The whole of a regular file, NUL-terminated, for the caller to free; NULL on failure. Never waits on
 * a pipe or a device, and refuses files over FILE_SIZE_LIMIT. */
char *file_read(const char *path, size_t *size, Error *error);
/* Replaces `path` with `bytes`. After a crash at any point it holds the old or the new content. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);

/* Makes the folder and any missing parents. */
bool folder_make(const char *path, Error *error);
bool folder_make_temporary(Path *path, Error *error);
/* Removes the folder and all that is in it. */
void folder_remove(const char *path);
/* Calls `visit` with the path of each entry whose name ends in `suffix` (in any case), sorted by name.
 * Hidden entries are left out. */
void folder_visit(const char *path, const char *suffix, void (*visit)(const char *path, void *context),
                  void *context);
