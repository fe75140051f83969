/* What the five save slots hold, found without writing anything. Slots count from 1, as players see them. */
#pragma once

#include "game/save.h"

enum { NO_SLOT = 0, SLOT_COUNT = 5 };

/* Which of a slot's saves. */
typedef enum SaveCopy { COPY_LATEST, COPY_MANUAL } SaveCopy;

typedef struct Slot {
    int number;
    SaveState state;
    Error problem;      /* a sentence, or ""; a ready slot may have one too */
    bool from_backup;   /* the slot's file is damaged, and `latest` is its backup or the manual save */
    SaveSummary latest; /* when ready */
    bool has_manual;    /* the last manual save differs from `latest`, so Load offers both */
    SaveSummary manual;
    bool has_undo; /* what was last deleted or overwritten here can be brought back */
    SaveSummary undo;
    double modified; /* orders saves that were made in the same second */
} Slot;

typedef struct SlotList {
    Slot slots[SLOT_COUNT]; /* slots[0] is slot 1 */
} SlotList;

void slot_list_read(SlotList *list, const Content *content, const char *folder);
/* Each may be NO_SLOT. */
int slot_list_newest(const SlotList *list);
int slot_list_first_empty(const SlotList *list);
