/* The files of the user folder that are not slots: the settings, the profile and a survival run.
 * Hold the folder's lock round each write. A notice is NOTICE_NOTHING when there is nothing to tell. */
#pragma once

#include "storage/notice.h"
#include "storage/profile_format.h"
#include "storage/safe_file.h"
#include "storage/settings.h"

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

typedef struct StoredRun {
    Flight *flight; /* for the caller to free; NULL if there is no run that can be resumed */
    Score run;
    uint64_t checksum;
    bool unreadable;
    Error problem; /* or "" */
} StoredRun;

StoredRun run_load(const UserFolder *folder);
/* The whole file, for run_store. */
cJSON *run_write(const Score *run, const Flight *flight);
/* With NULL for `json`, removes the file. `last_checksum` is of the file as this copy of the game last read
 * or wrote it, and is kept up to date; any other run that is there is kept. */
Notice run_store(const UserFolder *folder, cJSON *json, uint64_t *last_checksum);
