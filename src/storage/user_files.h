/* The files of the settings and the profile.
 * Hold the folder's lock round each write. A notice is NOTICE_NOTHING when there is nothing to tell. */
#pragma once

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

/* Closes a file after a write, and says how that went. `failure` is NULL if it succeeded. */
Notice user_file_close(SafeFile *safe, const Error *failure);
