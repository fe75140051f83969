/* The files of the user folder that are not slots: the settings, the profile and a survival run.
 * Hold the folder's lock round each write. A notice is NOTICE_NOTHING when there is nothing to tell. */
#pragma once

#include "flight/flight.h"
#include "game/notice.h"
#include "game/profile.h"
#include "game/settings.h"
#include "game/vault.h"

typedef struct UserFiles {
    const Content *content;
    const Trophies *trophies;
    Path folder;
    uint64_t run_seen; /* the checksum of the survival file when this copy last read or wrote it */
} UserFiles;

Notice user_files_load_settings(const UserFiles *files, Settings *settings);
Notice user_files_store_settings(const UserFiles *files, const Settings *settings);

Notice user_files_load_profile(const UserFiles *files, Profile *profile);
/* First merges in whatever another copy of the game has stored. */
Notice user_files_store_profile(const UserFiles *files, Profile *profile);

typedef struct StoredRun {
    Flight *flight; /* for the caller to free; NULL if there is no run that can be resumed */
    Score run;
    uint64_t checksum;
    Error problem; /* or "" */
} StoredRun;

StoredRun user_files_load_run(const UserFiles *files);
/* `flight` is a snapshot; with NULL, the run is over and its file is removed. */
Notice user_files_store_run(UserFiles *files, const Score *run, cJSON *flight);
