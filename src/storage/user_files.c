#include "storage/user_files.h"

#include <stdlib.h>

#include "storage/save_format.h"

static Notice close_after_reading(SafeFile *safe, bool *unreadable)
{
    Error problem = safe_file_problem(safe);
    *unreadable = safe_file_is_unreadable(safe);
    safe_file_close(safe);
    return (Notice){problem.text[0] ? NOTICE_WARNING : NOTICE_NOTHING, problem};
}

Notice user_file_close(SafeFile *safe, const Error *failure)
{
    const char *name = path_name(safe->file.path.text);
    safe_file_close(safe);
    if (failure)
        return tr_notice(NOTICE_FAILURE, "Could not write {file}: {reason}.", name, failure);
    if (safe->aside.text[0])
        return tr_notice(NOTICE_WARNING, "The {file} that was there is kept as {other_file}.", name,
                         path_name(safe->aside.text));
    return (Notice){NOTICE_NOTHING};
}

/* A copy to write over, which keeps the keys that this version does not know. */
static cJSON *stored_keys(const SafeFile *safe)
{
    const StoredFile *best = safe_file_best(safe);
    return best ? cJSON_Duplicate(best->json, true) : cJSON_CreateObject();
}

/* Frees `json`. */
static Notice write_and_close(SafeFile *safe, cJSON *json)
{
    Error error;
    char *text = save_print(json);
    bool written = safe_file_write(safe, text, &error);
    free(text);
    cJSON_Delete(json);
    return user_file_close(safe, written ? NULL : &error);
}

/* ---- Settings ---- */

/* Neither the settings nor the profile has a version: keys are only ever added, and unknown ones are kept. */

static SaveState read_settings(const cJSON *json, void *target, Error *problem)
{
    Problems problems = {0};
    settings_read(target, json, &problems);
    if (problems.count == 1)
        tr_error(problem, "{problem}. Its default is used", &problems.kept[0]);
    else if (problems.count > 1)
        tr_error(problem, "{problems}. Their defaults are used", problems_join(&problems).text);
    return SAVE_READY;
}

static void open_settings(SafeFile *safe, const UserFolder *folder, Settings *settings)
{
    *settings = settings_default();
    safe_file_open(safe, path_join(folder->path.text, SETTINGS_FILE), (FileReader){read_settings, settings});
}

Notice settings_load(const UserFolder *folder, Settings *settings, bool *unreadable)
{
    SafeFile safe;
    open_settings(&safe, folder, settings);
    return close_after_reading(&safe, unreadable);
}

/* Makes the changes in `json` that lead from `before` to `after`. */
static void copy_changes(cJSON *json, const cJSON *before, const cJSON *after)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, before)
        if (!json_member(after, member->string))
            json_set(json, member->string, NULL);
    cJSON_ArrayForEach (member, after) {
        const cJSON *old = json_member(before, member->string);
        if (cJSON_IsObject(member))
            copy_changes(json_object(json, member->string), old, member);
        else if (!cJSON_Compare(old, member, true))
            json_set(json, member->string, cJSON_Duplicate(member, true));
    }
}

Notice settings_store(const UserFolder *folder, const Settings *settings, Settings *before)
{
    SafeFile safe;
    Settings stored;
    open_settings(&safe, folder, &stored);
    cJSON *json = stored_keys(&safe), *old = cJSON_CreateObject(), *changed = cJSON_CreateObject();
    settings_write(safe_file_best(&safe) ? &stored : before, json);
    settings_write(before, old);
    settings_write(settings, changed);
    copy_changes(json, old, changed);
    cJSON_Delete(old);
    cJSON_Delete(changed);
    Notice notice = write_and_close(&safe, json);
    if (notice.kind != NOTICE_FAILURE)
        *before = *settings;
    return notice;
}

/* ---- The profile ---- */

typedef struct ProfileTarget {
    const UserFolder *folder;
    Profile *profile;
} ProfileTarget;

static SaveState read_profile(const cJSON *json, void *context, Error *problem)
{
    ProfileTarget *target = context;
    Profile found;
    if (!profile_read(&found, target->folder->content, target->folder->trophies, json, problem))
        return SAVE_DAMAGED;
    *target->profile = found;
    return SAVE_READY;
}

static void open_profile(SafeFile *safe, const UserFolder *folder, Profile *profile)
{
    *profile = (Profile){0};
    safe_file_open(safe, path_join(folder->path.text, PROFILE_FILE),
                   (FileReader){read_profile, &(ProfileTarget){folder, profile}});
}

Notice profile_load(const UserFolder *folder, Profile *profile, bool *unreadable)
{
    SafeFile safe;
    open_profile(&safe, folder, profile);
    return close_after_reading(&safe, unreadable);
}

Notice profile_store(const UserFolder *folder, Profile *profile, const cJSON *results, int64_t date)
{
    SafeFile safe;
    Profile stored, result;
    open_profile(&safe, folder, &stored);
    const cJSON *entry;
    cJSON_ArrayForEach (entry, results)
        if (profile_read(&result, folder->content, folder->trophies, entry, &(Error){0}))
            profile_add_result(&stored, &result, folder->trophies, date);
    if (profile->last_slot)
        stored.last_slot = profile->last_slot;
    profile_merge(&stored, profile);
    *profile = stored;
    cJSON *json = stored_keys(&safe);
    profile_write(profile, folder->content, folder->trophies, json);
    return write_and_close(&safe, json);
}
