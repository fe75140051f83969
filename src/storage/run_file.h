/* The file that keeps a survival run, a Prowl or a Boss Rush. Hold the folder's lock round run_store. */
#pragma once

#include "campaign/mode.h"
#include "prowl/run.h"
#include "storage/user_files.h"

typedef struct StoredRun {
    Mode mode;
    bool found;     /* there is one that can be resumed */
    Flight *flight; /* or NULL */
    Score run;      /* a survival run's */
    Prowl prowl;
    cJSON *results; /* or NULL */
    uint64_t checksum;
    bool unreadable;
    Error problem; /* or "" */
} StoredRun;

/* For a mode that has a run_file. */
StoredRun run_load(const UserFolder *folder, Mode mode);
/* Whether `json` is a file of that mode that could be resumed. */
bool run_check(const Content *content, Mode mode, const cJSON *json, Error *problem);
/* Afterwards it is not `found`. */
void stored_run_free(StoredRun *stored);
/* The whole file, for run_store. With NULL for `prowl` it is the survival run's. */
cJSON *run_write(const Content *content, const Score *survival, const Prowl *prowl, const Flight *flight);
/* With NULL for `json`, removes the file. A run that another copy of the game has put there is kept. */
Notice run_store(const UserFolder *folder, Mode mode, cJSON *json, FileClaim *claim);
