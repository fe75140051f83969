/* Does all of the game's writing, in order and on another thread, so that a slow disk never stalls a frame.
 * It is sent errands, which own copies of what they write, and hands each back with its result. */
#pragma once

#include "base/worker.h"
#include "game/slot_writer.h"
#include "game/user_files.h"

typedef enum ErrandKind {
    ERRAND_AUTOSAVE,
    ERRAND_SAVE,
    ERRAND_DELETE,
    ERRAND_UNDO,
    ERRAND_RUN,
    ERRAND_SETTINGS,
    ERRAND_PROFILE,
    ERRAND_KINDS,
} ErrandKind;

/* Only its own thread may touch the members after `worker` while an errand is out. */
typedef struct Scribe {
    Worker *worker;
    SlotWriter slots;
    UserFiles files;
    bool profile_failed; /* at its last write */
} Scribe;

typedef struct Errand {
    Job job;
    Scribe *scribe;
    ErrandKind kind;
    int slot;
    cJSON *save, *flight; /* either may be NULL */
    union {
        Score run;
        Settings settings;
        Profile profile;
    };

    Notice result;
    int claimed; /* the slot that autosave writes, once this errand is done */
} Errand;

/* Takes over the errand's trees. */
void scribe_send(Scribe *scribe, const Errand *errand);
/* The oldest errand that is done, for the caller to free; or NULL. */
Errand *scribe_take(Scribe *scribe);
