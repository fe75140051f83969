/* A JSON file that must not be lost. Each write keeps the last good content as a backup, which stands in when
 * the file is damaged. A damaged file is set aside instead of overwritten, and an unreadable one is not
 * touched at all. */
#pragma once

#include "base/file.h"
#include "base/json.h"
#include "base/translate.h"

typedef enum SaveState {
    SAVE_EMPTY,
    SAVE_READY,
    SAVE_DAMAGED,
    SAVE_NEWER,
    SAVE_UNREADABLE, /* the disk would not give it up just now, so nothing is known about it */
} SaveState;
extern const char *const SAVE_STATE_NAMES[];

/* Whether the file is there, and waiting will not make it load. */
static inline bool save_is_unusable(SaveState state)
{
    return state == SAVE_DAMAGED || state == SAVE_NEWER;
}

/* Adds to what is wrong with an unusable file that starting again will not destroy it. */
Error save_promise_to_keep(const Error *problem);

/* Understands one kind of file. `read` fills in `target` only if it returns SAVE_READY, and may leave a
 * remark in `problem` even then. */
typedef struct FileReader {
    SaveState (*read)(const cJSON *json, void *target, Error *problem);
    void *target;
} FileReader;

/* What was found at one path. */
typedef struct StoredFile {
    Path path;
    SaveState state;
    Error problem;
    char *text; /* NULL if it could not be read */
    size_t size;
    cJSON *json; /* NULL if it could not be parsed */
} StoredFile;

void stored_file_read(StoredFile *file, Path path, FileReader reader);
void stored_file_free(StoredFile *file);
/* 0 for a file with no text. */
uint64_t stored_file_checksum(const StoredFile *file);
/* Fails, saying why, if the file is unreadable. */
bool stored_file_may_change(const StoredFile *file, Error *error);

typedef struct SafeFile {
    StoredFile file;
    StoredFile backup; /* read only when the file is damaged */
    Path aside;        /* where a write or an erase put the old file, or "" */
} SafeFile;

void safe_file_open(SafeFile *safe, Path path, FileReader reader);
void safe_file_close(SafeFile *safe);
/* The file or the backup, whichever the reader took; or NULL. */
const StoredFile *safe_file_best(const SafeFile *safe);
/* Whether the file, or the backup that would stand in for it, is unreadable. */
bool safe_file_is_unreadable(const SafeFile *safe);
/* SAVE_READY if the backup stands in, too. */
SaveState safe_file_state(const SafeFile *safe);
/* Why the file is not ready and whether the backup stands in, or else the reader's remark; or "". */
Error safe_file_problem(const SafeFile *safe);

/* Hold the folder's lock from safe_file_open on, and call only one of these two. */
bool safe_file_write(SafeFile *safe, const char *text, Error *error);
bool safe_file_erase(SafeFile *safe, Error *error);
/* Before either, keeps the file as `aside` even though it is not damaged. */
bool safe_file_keep_aside(SafeFile *safe, const char *label, Error *error);

/* What this copy of the game last knew a file to hold, by which it notices that another has written it. */
typedef struct FileClaim {
    uint64_t checksum;  /* of the file when last read or written */
    uint64_t attempted; /* of a write that failed, but may have reached the disk */
} FileClaim;

/* Whether the file is as this copy left it. */
bool file_claim_holds(FileClaim *claim, const StoredFile *file);
/* safe_file_write, which keeps the claim up to date. */
bool safe_file_write_claimed(SafeFile *safe, const char *text, FileClaim *claim, Error *error);

/* "`path`.`label`-N", for the first N that names nothing. */
bool numbered_path(Path *numbered, const char *path, const char *label, Error *error);
/* Renames whatever is at `path`, if anything, to "`path`.old-N". */
bool file_set_aside(const char *path, Error *error);
