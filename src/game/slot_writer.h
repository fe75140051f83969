/* Changes the slots, in steps ordered so that a crash between any two loses nothing. Hold the folder's lock
 * round each call that returns a notice. */
#pragma once

#include "game/notice.h"
#include "game/slot_list.h"

/* What the next autosave must do about the save that it replaces. */
typedef enum Tenure {
    TENURE_CONTINUING,
    TENURE_GONE_BACK, /* to the manual save, so the later one is kept for undo */
    TENURE_NEW,       /* another campaign's, so it and its manual save are */
} Tenure;

/* The slot that autosave writes, and how to tell that nobody else has since. */
typedef struct Claim {
    int slot;
    Tenure tenure;
    uint64_t seen;  /* the checksum of its file when last read or written */
    uint64_t tried; /* of a write that failed, but may have landed */
    bool damaged;   /* loading found its file so, which a summary may not */
    Path refuge;    /* for autosaves when the slot was taken and no other is empty */
} Claim;

typedef struct SlotWriter {
    const Content *content;
    Path folder;
    Claim claim;
} SlotWriter;

/* Writes the claimed slot. If another copy of the game has written it meanwhile, claims an empty one. */
Notice slot_writer_autosave(SlotWriter *writer, const char *text);
/* Claims the slot if it succeeds. */
Notice slot_writer_save(SlotWriter *writer, int slot, const char *text);
/* These two give up a claim on the slot. */
Notice slot_writer_delete(SlotWriter *writer, int slot);
Notice slot_writer_undo(SlotWriter *writer, int slot);
