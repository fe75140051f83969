/* The files of the user folder that are not slots: the settings, the profile and the runs.
 * Hold the folder's lock round each write. A notice is NOTICE_NOTHING when there is nothing to tell. */
#pragma once

#include "campaign/mode.h"
#include "prowl/run.h"
#include "storage/notice.h"
#include "storage/profile_format.h"
#include "storage/safe_file.h"
#include "storage/settings.h"

#define SETTINGS_FILE "config.json"
#define PROFILE_FILE "profile.json"

typedef struct UserFolder {
    const Content *content;
    const Trophies *trophies;
    Path path;
} UserFolder;

/* Each gives the defaults if there is no file to use, and sets `unreadable` if there may yet be one. */
Notice settings_load(const UserFolder *folder, Settings *settings, bool *unreadable);
Notice profile_load(const UserFolder *folder, Profile *profile, bool *unreadable);

/* Stores only what differs from `before`, so that it undoes nothing else that the file holds, and then brings
 * `before` up to date. */
Notice settings_store(const UserFolder *folder, const Settings *settings, Settings *before);
/* Adds the list of `results` to the stored profile, merges that into `profile`, and stores the whole. */
Notice profile_store(const UserFolder *folder, Profile *profile, const cJSON *results, int64_t date);

/* Of a save or a Prowl's file: a list of what its last flights add to the profile, until that has them. */
#define RESULTS_KEY "resultsForProfile"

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
/* With NULL for `json`, removes the file. `last_checksum` is of the file as this copy of the game last read
 * or wrote it, and is kept up to date; any other run that is there is kept. */
Notice run_store(const UserFolder *folder, Mode mode, cJSON *json, uint64_t *last_checksum);
