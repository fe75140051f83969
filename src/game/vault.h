/* A file that must not be lost. Each write keeps the last good content as a backup, the backup stands in
 * when the file is damaged, and bytes that cannot be understood are set aside instead of overwritten. */
#pragma once

#include "base/file.h"

typedef enum SaveState { SAVE_EMPTY, SAVE_READY, SAVE_DAMAGED, SAVE_NEWER } SaveState;
extern const char *const SAVE_STATE_NAMES[];

/* Understands one kind of file. `read` fills in `target` only if it returns SAVE_READY, and may leave a
 * remark in `problem` even then. */
typedef struct SheetReader {
    SaveState (*read)(const char *text, size_t size, void *target, Error *problem);
    void *target;
} SheetReader;

/* What was found at one path. Zeroed, it is nothing. */
typedef struct Sheet {
    SaveState state;
    Error problem;
    char *text; /* NULL if there was nothing that could be read */
    size_t size;
} Sheet;

Sheet sheet_read(const char *path, SheetReader reader);
void sheet_free(Sheet *sheet);
/* Both have text, and it is the same. */
bool sheet_equal(const Sheet *a, const Sheet *b);
/* 0 for a sheet with no text. */
uint64_t sheet_checksum(const Sheet *sheet);

typedef struct Vault {
    Path path;
    Sheet file;
    Sheet backup; /* read only when the file is damaged */
    Path aside;   /* where a write or an erase put the damaged file, or "" */
} Vault;

void vault_open(Vault *vault, const char *path, SheetReader reader);
void vault_close(Vault *vault);
/* The file or the backup, whichever the reader took; or NULL. */
const Sheet *vault_best(const Vault *vault);
/* Why the file is not ready and whether the backup stands in, or else the reader's remark; or "". */
Error vault_problem(const Vault *vault);

/* Hold the folder's lock from vault_open on, and call only one of these two. */
bool vault_write(Vault *vault, const char *text, Error *error);
bool vault_erase(Vault *vault, Error *error);
/* Before either, keeps the file as `aside` even though it is not damaged. */
bool vault_keep_file(Vault *vault, const char *label, Error *error);

/* "`path`.`label`-N", for the first N that names nothing. */
bool vault_unused_path(Path *unused, const char *path, const char *label, Error *error);
/* Renames whatever is at `path`, if anything, to such a name. */
bool vault_set_aside(const char *path, const char *label, Error *error);
