/* Does all of the game's writing, in order and in the background, so that a slow disk never stalls a frame.
 * A request owns copies of what it writes, and comes back with its result. Nothing else is shared. */
#pragma once

#include "base/worker.h"
#include "storage/run_file.h"
#include "storage/slot_writer.h"

typedef enum WriteKind {
    WRITE_OPEN_SLOT, /* writes nothing: says which slot later autosaves go to */
    WRITE_AUTOSAVE,
    WRITE_SAVE,
    WRITE_DELETE,
    WRITE_UNDO,
    WRITE_OPEN_RUN, /* writes nothing: says which stored run later ones may replace */
    WRITE_RUN,
    WRITE_OPEN_SETTINGS, /* writes nothing: says what later settings are changes to */
    WRITE_SETTINGS,
    WRITE_PROFILE,
    WRITE_KINDS,
} WriteKind;

typedef struct WriteQueue WriteQueue;

typedef struct WriteRequest {
    Job job;
    WriteQueue *queue;
    WriteKind kind;
    int slot;
    Mode mode;   /* of a run */
    cJSON *json; /* a save; a run, or NULL once it is over; or the results to add to the profile */
    union {
        struct {
            SlotStart start;
            uint64_t checksum; /* of the file as it was loaded */
        } opened;
        RunMark mark;
        Campaign campaign;
        Settings settings;
        Profile profile; /* comes back with the stored one merged in */
    };

    Notice result;
    int current_slot; /* the one that autosave writes, once this is done */
    bool slot_taken;  /* by another copy of the game, so autosaves go to a file beside it */
    RunStanding run_standing;
} WriteRequest;

WriteQueue *write_queue_start(const UserFolder *folder);
/* Every request must have been taken back. */
void write_queue_stop(WriteQueue *queue);

/* Later requests are for the slots in that folder. Every request must have been taken back. */
void write_queue_use_slots(WriteQueue *queue, const Content *content, const char *folder);

/* Takes over the request's JSON. */
void write_queue_send(WriteQueue *queue, const WriteRequest *request);
/* The oldest request that is done, for the caller to free; or NULL. */
WriteRequest *write_queue_take(WriteQueue *queue);
void write_queue_wait(WriteQueue *queue);
