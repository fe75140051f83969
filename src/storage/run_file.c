#include "storage/run_file.h"

#include <stdlib.h>

#include "storage/prowl_format.h"
#include "storage/save_format.h"

static const Field SURVIVAL_FIELDS[] = {{"run", FIELD_OBJECT, .fields = SCORE_FIELDS, .required = true}, {0}};

typedef struct RunTarget {
    const Content *content;
    StoredRun stored;
} RunTarget;

static bool read_survival(Score *run, const cJSON *json, Error *problem)
{
    Problems problems = {0};
    if (fields_read(&(FieldReader){&problems}, SURVIVAL_FIELDS, json, run))
        return true;
    *problem = problems.kept[0];
    return false;
}

/* A survival run is nothing but its flight, and a Prowl has one only at a fight. */
static SaveState read_run(const cJSON *json, void *context, Error *problem)
{
    RunTarget *target = context;
    StoredRun *stored = &target->stored;
    SaveState state = save_read_version(json, problem);
    if (state != SAVE_READY)
        return state;
    bool has_prowl = MODE_RULES[stored->mode].has_prowl;
    bool has_flight = !has_prowl || json_member(json, FLIGHT_KEY);
    if (has_prowl ? !prowl_read(&stored->prowl, target->content, json, has_flight, problem)
                  : !read_survival(&stored->run, json, problem))
        return SAVE_DAMAGED;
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

Notice run_store(const UserFolder *folder, Mode mode, cJSON *json, FileClaim *claim)
{
    SafeFile safe;
    Error error;
    StoredRun old = open_run(&safe, folder, mode);
    stored_run_free(&old);
    bool is_taken = safe.file.state == SAVE_READY && !file_claim_holds(claim, &safe.file);
    if (!json)
        return user_file_close(&safe, is_taken || safe_file_erase(&safe, &error) ? NULL : &error);
    char *text = save_print(json);
    bool written = (!is_taken || safe_file_keep_aside(&safe, "rival", &error)) &&
                   safe_file_write_claimed(&safe, text, claim, &error);
    free(text);
    return user_file_close(&safe, written ? NULL : &error);
}
