#include "storage/user_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "storage/prowl_format.h"
#include "storage/save_format.h"

static Notice close_after_reading(SafeFile *safe, bool *unreadable)
{
    Error problem = safe_file_problem(safe);
    *unreadable = safe_file_is_unreadable(safe);
    safe_file_close(safe);
    return (Notice){problem.text[0] ? NOTICE_WARNING : NOTICE_NOTHING, problem};
}

/* `failure` is NULL if the write succeeded. */
static Notice close_after_writing(SafeFile *safe, const Error *failure)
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
    return close_after_writing(safe, written ? NULL : &error);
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

/* ---- A run ---- */

static const Field SURVIVAL_FIELDS[] = {{"run", FIELD_OBJECT, .fields = SCORE_FIELDS, .required = true}, {0}};

typedef struct RunTarget {
    const Content *content;
    StoredRun stored;
} RunTarget;

/* A survival run is nothing but its flight, and a Prowl has one only at a fight. */
static SaveState read_run(const cJSON *json, void *context, Error *problem)
{
    RunTarget *target = context;
    StoredRun *stored = &target->stored;
    SaveState state = save_read_version(json, problem);
    if (state != SAVE_READY)
        return state;
    bool has_prowl = MODE_RULES[stored->mode].has_prowl,
         has_flight = !has_prowl || json_member(json, "flight");
    Problems problems = {0};
    if (has_prowl ? !prowl_read(&stored->prowl, target->content, json, has_flight, problem)
                  : !fields_read(&(FieldReader){&problems}, SURVIVAL_FIELDS, json, &stored->run)) {
        *problem = has_prowl ? *problem : problems.kept[0];
        return SAVE_DAMAGED;
    }
    if (has_flight && !(stored->flight = save_read_flight(target->content, json, problem)))
        return SAVE_DAMAGED;
    stored->found = true;
    stored->prowl.setup.is_rush = stored->mode == MODE_RUSH;
    stored->results = cJSON_Duplicate(json_member(json, RESULTS_KEY), true);
    return SAVE_READY;
}

static StoredRun open_run(SafeFile *safe, const UserFolder *folder, Mode mode)
{
    RunTarget target = {folder->content, {mode}};
    safe_file_open(safe, path_join(folder->path.text, MODE_RULES[mode].run_file),
                   (FileReader){read_run, &target});
    target.stored.checksum = stored_file_checksum(&safe->file);
    target.stored.unreadable = safe_file_is_unreadable(safe);
    target.stored.problem = safe_file_problem(safe);
    return target.stored;
}

StoredRun run_load(const UserFolder *folder, Mode mode)
{
    SafeFile safe;
    StoredRun stored = open_run(&safe, folder, mode);
    safe_file_close(&safe);
    return stored;
}

bool run_check(const Content *content, Mode mode, const cJSON *json, Error *problem)
{
    RunTarget target = {content, {mode}};
    SaveState state = read_run(json, &target, problem);
    stored_run_free(&target.stored);
    return state == SAVE_READY;
}

void stored_run_free(StoredRun *stored)
{
    flight_free(stored->flight);
    cJSON_Delete(stored->results);
    stored->flight = NULL;
    stored->results = NULL;
    stored->found = false;
}

cJSON *run_write(const Content *content, const Score *survival, const Prowl *prowl, const Flight *flight)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "version", SAVE_VERSION);
    if (prowl)
        prowl_write(prowl, content, json);
    else
        fields_write(&(FieldWriter){0}, SURVIVAL_FIELDS, survival, json);
    save_write_flight(flight, json);
    return json;
}

Notice run_store(const UserFolder *folder, Mode mode, cJSON *json, uint64_t *last_checksum)
{
    SafeFile safe;
    Error error;
    StoredRun old = open_run(&safe, folder, mode);
    stored_run_free(&old);
    bool is_anothers = safe.file.state == SAVE_READY && old.checksum != *last_checksum;
    if (!json)
        return close_after_writing(&safe, is_anothers || safe_file_erase(&safe, &error) ? NULL : &error);
    char *text = save_print(json);
    bool written = (!is_anothers || safe_file_keep_aside(&safe, "rival", &error)) &&
                   safe_file_write(&safe, text, &error);
    if (written)
        *last_checksum = checksum(0, text, strlen(text));
    free(text);
    return close_after_writing(&safe, written ? NULL : &error);
}
