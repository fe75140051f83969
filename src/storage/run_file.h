/* The file that keeps a survival run, a Prowl or a Boss Rush. Hold the folder's lock round a write. */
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
    SaveState state;
    Error problem; /* or "" */
} StoredRun;

/* Which run it is, and how far it has got. Nothing that happens in a run takes it back. */
typedef struct RunMark {
    uint32_t id;
    bool won;
    int stops;
    int64_t ticks;
} RunMark;

/* Whether this copy's run is the one in the file, or else what another copy of the game has done. */
typedef enum RunStanding { RUN_KEPT, RUN_OVERTAKEN, RUN_ENDED_ELSEWHERE } RunStanding;

/* What this copy of the game knows of the file of the run that it is playing. */
typedef struct RunClaim {
    FileClaim file;
    RunStanding standing;
    Path rival_file; /* takes the run unless it is RUN_KEPT */
} RunClaim;

/* With NULL for `prowl` it is the survival run's. */
RunMark run_mark(const Prowl *prowl, const Flight *flight);
bool run_is_further(RunMark run, RunMark other);
/* A sentence in English, or NULL for RUN_KEPT. */
const char *run_standing_text(RunStanding standing);

/* For a mode that has a run_file. */
StoredRun run_load(const UserFolder *folder, Mode mode);
/* What `json` holds, as a file of that mode. */
StoredRun run_parse(const Content *content, Mode mode, const cJSON *json);
/* Of one that is `found`. */
RunMark stored_run_mark(const StoredRun *stored);
/* A run that the profile has counted is over, though a crash or another copy may have left its file. */
bool stored_run_is_waiting(const StoredRun *stored, const Profile *profile);
/* Afterwards it is not `found`. */
void stored_run_free(StoredRun *stored);
/* The whole file, for run_store. With NULL for `prowl` it is the survival run's. */
cJSON *run_write(const Content *content, const Score *survival, const Prowl *prowl, const Flight *flight);
/* With NULL for `json`, removes the file. If another copy of the game has put a run there, the further of the
 * two has the file, and the other is kept beside it. */
Notice run_store(const UserFolder *folder, Mode mode, cJSON *json, RunMark mark, RunClaim *claim);
/* Makes `text` the mode's file. The notice says if one that was unusable has been set aside. */
Notice run_replace(const UserFolder *folder, Mode mode, const char *text);
