/* Changes the slots, in steps ordered so that a crash between any two loses nothing. Hold the folder's lock
 * round each call. */
#pragma once

#include "storage/notice.h"
#include "storage/slot_reader.h"

/* How the running campaign came to be in its slot, which says what the first autosave must keep. */
typedef enum SlotStart {
    START_FROM_LATEST,
    START_FROM_MANUAL, /* so the later autosave is kept for undo */
    START_NEW,         /* so the old campaign and its manual save are */
} SlotStart;

/* The slot that autosave writes, and how to tell that nobody else has since. */
typedef struct CurrentSlot {
    int number;
    SlotStart start;
    FileClaim claim;
    Path rival_file; /* takes the autosaves if another copy of the game has the slot and none is empty */
} CurrentSlot;

typedef struct SlotWriter {
    const Content *content;
    Path folder;
    CurrentSlot current;
} SlotWriter;

/* `text` is a save of `campaign`. */

/* Writes the current slot. If another copy of the game has written it meanwhile, moves to an empty one. */
Notice slot_writer_autosave(SlotWriter *writer, const Campaign *campaign, const char *text);
/* Makes the slot current if it succeeds. */
Notice slot_writer_save(SlotWriter *writer, int slot, const Campaign *campaign, const char *text);
/* After either of these on the current slot, there is none. */
Notice slot_writer_delete(SlotWriter *writer, int slot);
Notice slot_writer_undo(SlotWriter *writer, int slot);
