#include "storage/run_file.h"

#include <stdlib.h>
#include <string.h>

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
    target.stored.state = safe_file_state(safe);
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

StoredRun run_parse(const Content *content, Mode mode, const cJSON *json)
{
    RunTarget target = {content, {mode}};
    target.stored.state = read_run(json, &target, &target.stored.problem);
    return target.stored;
}

RunMark run_mark(const Prowl *prowl, const Flight *flight)
{
    if (!prowl)
        return (RunMark){flight->id, .ticks = flight->world.costs.ticks};
    int in_flight = flight && prowl->phase == PROWL_FLYING ? flight->world.costs.ticks : 0;
    RunMark mark = {prowl->id, prowl->phase == PROWL_WON, .ticks = (int64_t)prowl->ticks + in_flight};
    FOR_EACH (stop, prowl->stops, prowl->stop_count)
        mark.stops += stop->visited;
    return mark;
}

bool run_is_further(RunMark run, RunMark other)
{
    if (run.won != other.won)
        return run.won;
    return run.stops != other.stops ? run.stops > other.stops : run.ticks > other.ticks;
}

RunMark stored_run_mark(const StoredRun *stored)
{
    return run_mark(MODE_RULES[stored->mode].has_prowl ? &stored->prowl : NULL, stored->flight);
}

bool stored_run_is_waiting(const StoredRun *stored, const Profile *profile)
{
    return stored->found && !profile_has_counted(profile, stored_run_mark(stored).id);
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

/* ---- Writing ---- */

const char *run_standing_text(RunStanding standing)
{
    static const char *const TEXTS[] = {
        [RUN_OVERTAKEN] =
            N_("Another copy of the game has a run that got further. That is the one to resume."),
        [RUN_ENDED_ELSEWHERE] = N_("Another copy of the game has ended this run, so it cannot be resumed.")};
    return TEXTS[standing];
}

/* Only the profile on the disk knows which runs another copy has ended. */
static RunStanding judge(const UserFolder *folder, RunMark mark, const StoredRun *other)
{
    Profile profile;
    profile_load(folder, &profile, &(bool){false});
    if (profile_has_counted(&profile, mark.id))
        return RUN_ENDED_ELSEWHERE;
    bool is_behind = stored_run_is_waiting(other, &profile) && run_is_further(stored_run_mark(other), mark);
    return is_behind ? RUN_OVERTAKEN : RUN_KEPT;
}

static Notice write_beside(SafeFile *safe, const char *text, RunStanding standing, RunClaim *claim)
{
    Error error;
    Path *rival = &claim->rival_file;
    if ((!rival->text[0] && !numbered_path(rival, safe->file.path.text, "rival", &error)) ||
        !file_replace(rival->text, text, strlen(text), &error)) {
        /* A name that has no file yet may be taken by the time of the next try. */
        if (claim->standing == RUN_KEPT)
            *rival = (Path){""};
        return user_file_close(safe, &error);
    }
    safe_file_close(safe);
    if (claim->standing == standing)
        return (Notice){NOTICE_NOTHING};
    claim->standing = standing;
    tr_error(&error, run_standing_text(standing));
    return tr_notice(NOTICE_WARNING, "{problem} This game is kept as {file}.", &error,
                     path_name(rival->text));
}

static Notice write_in_place(SafeFile *safe, const char *text, bool is_taken, RunClaim *claim)
{
    Error error;
    if ((is_taken && !safe_file_keep_aside(safe, "rival", &error)) ||
        !safe_file_write_claimed(safe, text, &claim->file, &error))
        return user_file_close(safe, &error);
    *claim = (RunClaim){claim->file};
    if (!is_taken)
        return user_file_close(safe, NULL);
    safe_file_close(safe);
    return tr_notice(NOTICE_WARNING,
                     "This run replaces one from another copy of the game, which is kept as {file}.",
                     path_name(safe->aside.text));
}

Notice run_store(const UserFolder *folder, Mode mode, cJSON *json, RunMark mark, RunClaim *claim)
{
    SafeFile safe;
    Error error;
    StoredRun old = open_run(&safe, folder, mode);
    bool is_taken = safe.file.state == SAVE_READY && !file_claim_holds(&claim->file, &safe.file);
    bool has_gone = safe.file.state == SAVE_EMPTY && claim->file.checksum;
    RunStanding standing = json && (is_taken || has_gone) ? judge(folder, mark, &old) : RUN_KEPT;
    stored_run_free(&old);
    if (!json) {
        claim->standing = RUN_KEPT;
        return user_file_close(&safe, is_taken || safe_file_erase(&safe, &error) ? NULL : &error);
    }
    char *text = save_print(json);
    Notice notice = standing == RUN_KEPT ? write_in_place(&safe, text, is_taken, claim)
                                         : write_beside(&safe, text, standing, claim);
    free(text);
    return notice;
}

Notice run_replace(const UserFolder *folder, Mode mode, const char *text)
{
    SafeFile safe;
    Error error;
    StoredRun old = open_run(&safe, folder, mode);
    stored_run_free(&old);
    return user_file_close(&safe, safe_file_write(&safe, text, &error) ? NULL : &error);
}
