#include "game/user_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "flight/snapshot.h"
#include "game/save.h"

static const char SETTINGS_FILE[] = "config.json", PROFILE_FILE[] = "profile.json",
                  RUN_FILE[] = "survival.json";

static void open_file(Vault *vault, const UserFiles *files, const char *name, SheetReader reader)
{
    Path path = path_join(files->folder.text, name);
    vault_open(vault, path.text, reader);
}

static Notice close_after_reading(Vault *vault)
{
    Error problem = vault_problem(vault);
    vault_close(vault);
    return notice_make(problem.text[0] ? NOTICE_WARNING : NOTICE_NOTHING, "%s", problem.text);
}

/* `failure` is NULL if the write succeeded. */
static Notice close_after_writing(Vault *vault, const Error *failure)
{
    const char *name = path_name(vault->path.text);
    vault_close(vault);
    if (failure)
        return notice_make(NOTICE_FAILURE, "Could not write %s: %s.", name, failure->text);
    if (vault->aside.text[0])
        return notice_make(NOTICE_WARNING, "The %s that was there is kept as %s.", name,
                           path_name(vault->aside.text));
    return (Notice){NOTICE_NOTHING};
}

/* Frees `json`. */
static Notice write_json(Vault *vault, cJSON *json)
{
    Error error;
    char *text = save_print(json, NULL);
    bool written = vault_write(vault, text, &error);
    free(text);
    cJSON_Delete(json);
    return close_after_writing(vault, written ? NULL : &error);
}

/* ---- Settings ---- */

/* Neither the settings nor the profile has a version: keys are only ever added, and unknown ones are kept. */

static SaveState read_object(const char *text, size_t size, void *target, Error *problem)
{
    cJSON **json = target;
    *json = json_parse(text, size, problem);
    return *json ? SAVE_READY : SAVE_DAMAGED;
}

Notice user_files_load_settings(const UserFiles *files, Settings *settings)
{
    Vault vault;
    cJSON *json = NULL;
    open_file(&vault, files, SETTINGS_FILE, (SheetReader){read_object, &json});
    Problems problems = {0};
    *settings = settings_default();
    if (json)
        settings_read(settings, json, &problems);
    cJSON_Delete(json);
    Notice notice = close_after_reading(&vault);
    if (notice.kind != NOTICE_NOTHING || problems.count == 0)
        return notice;
    return notice_make(NOTICE_WARNING, "%s: %s. %s", SETTINGS_FILE, problems_join(&problems).text,
                       problems.count > 1 ? "Their defaults are used." : "Its default is used.");
}

Notice user_files_store_settings(const UserFiles *files, const Settings *settings)
{
    Vault vault;
    cJSON *json = NULL;
    open_file(&vault, files, SETTINGS_FILE, (SheetReader){read_object, &json});
    if (!json)
        json = cJSON_CreateObject();
    settings_write(settings, json);
    return write_json(&vault, json);
}

/* ---- The profile ---- */

typedef struct ProfileReading {
    const UserFiles *files;
    Profile *profile;
    cJSON *json;
} ProfileReading;

static SaveState read_profile(const char *text, size_t size, void *target, Error *problem)
{
    ProfileReading *reading = target;
    cJSON *json = json_parse(text, size, problem);
    if (json &&
        profile_read(reading->profile, reading->files->content, reading->files->trophies, json, problem))
        reading->json = json;
    else
        cJSON_Delete(json);
    return reading->json ? SAVE_READY : SAVE_DAMAGED;
}

Notice user_files_load_profile(const UserFiles *files, Profile *profile)
{
    Vault vault;
    ProfileReading reading = {files, profile};
    open_file(&vault, files, PROFILE_FILE, (SheetReader){read_profile, &reading});
    cJSON_Delete(reading.json);
    return close_after_reading(&vault);
}

Notice user_files_store_profile(const UserFiles *files, Profile *profile)
{
    Vault vault;
    ProfileReading reading = {files, profile};
    open_file(&vault, files, PROFILE_FILE, (SheetReader){read_profile, &reading});
    cJSON *json = reading.json ? reading.json : cJSON_CreateObject();
    profile_write(profile, files->content, files->trophies, json);
    return write_json(&vault, json);
}

/* ---- A survival run ---- */

static const Field RUN_FIELDS[] = {{"run", FIELD_OBJECT, .fields = SCORE_FIELDS, .required = true}, {0}};

typedef struct RunReading {
    const Content *content;
    StoredRun stored;
} RunReading;

static SaveState read_run(const char *text, size_t size, void *target, Error *problem)
{
    RunReading *reading = target;
    cJSON *json;
    SaveState state = save_parse(text, size, &json, problem);
    if (state != SAVE_READY)
        return state;
    Problems problems = {0};
    const cJSON *flight = json_member(json, "flight");
    if (!fields_read(&(FieldReader){.problems = &problems}, RUN_FIELDS, json, &reading->stored.run))
        *problem = problems.kept[0];
    else if (!flight)
        error_set(problem, "flight: is missing");
    else
        reading->stored.flight = snapshot_read(reading->content, flight, problem);
    cJSON_Delete(json);
    return reading->stored.flight ? SAVE_READY : SAVE_DAMAGED;
}

static StoredRun open_run(Vault *vault, const UserFiles *files)
{
    RunReading reading = {files->content};
    open_file(vault, files, RUN_FILE, (SheetReader){read_run, &reading});
    reading.stored.checksum = sheet_checksum(&vault->file);
    reading.stored.problem = vault_problem(vault);
    return reading.stored;
}

StoredRun user_files_load_run(const UserFiles *files)
{
    Vault vault;
    StoredRun stored = open_run(&vault, files);
    vault_close(&vault);
    return stored;
}

static bool write_run(UserFiles *files, Vault *vault, const Score *run, cJSON *flight, Error *error)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "version", SAVE_VERSION);
    fields_write(&(FieldWriter){0}, RUN_FIELDS, run, json);
    char *text = save_print(json, flight);
    bool written = vault_write(vault, text, error);
    if (written)
        files->run_seen = checksum(0, text, strlen(text));
    free(text);
    cJSON_Delete(json);
    return written;
}

Notice user_files_store_run(UserFiles *files, const Score *run, cJSON *flight)
{
    Vault vault;
    Error error;
    StoredRun old = open_run(&vault, files);
    flight_free(old.flight);
    bool rival = vault.file.state == SAVE_READY && old.checksum != files->run_seen;
    bool done;
    if (flight)
        done = (!rival || vault_keep_file(&vault, "rival", &error)) &&
               write_run(files, &vault, run, flight, &error);
    else
        done = rival || vault_erase(&vault, &error);
    return close_after_writing(&vault, done ? NULL : &error);
}
