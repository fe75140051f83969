/* What file_common.c needs from the system. Each platform has these, and the rest of file.h. */
#pragma once

#include "base/file.h"

typedef struct FileStatus {
    enum { FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } kind;
    uint64_t size;
    double modified; /* seconds from 1970 */
} FileStatus;

/* From file_common.c: whether file_read takes such a file. */
bool file_status_is_readable(const FileStatus *status, Error *error);

/* Describes what the path leads to, through any links. */
bool system_describe(const char *path, FileStatus *status, Error *error);
/* Sets `is_link`, or says why the disk will not. What is missing is no link. */
bool system_probe_link(const char *path, bool *is_link, Error *error);

/* Writes `temporary`, flushes it to the disk and renames it to `path`. A failure removes it. */
bool system_replace(const char *path, const char *temporary, const void *bytes, size_t size, Error *error);
/* Removes a file that does not matter, without waiting for it or for the disk. */
void system_discard(const char *path);

/* Its parent must be there. Succeeds if something has taken the name meanwhile. */
bool system_make_folder(const char *path, Error *error);
/* Calls `visit` with the name of each entry, in any order. "." and ".." may be among them. */
void system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context);

/* Readies a lock, without taking it. folder_unlock ends it, whether it was taken or not. */
bool system_open_lock(FolderLock *lock, const char *path, Error *error);
/* Never waits. */
typedef enum LockResult { LOCK_TAKEN, LOCK_BUSY, LOCK_UNSUPPORTED } LockResult;
LockResult system_try_lock(FolderLock *lock);

long system_process_id(void);
