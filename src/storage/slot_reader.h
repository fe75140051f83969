/* Reads the five save slots, without writing anything. Slots count from 1, as players see them. */
#pragma once

#include "storage/save_format.h"

enum { NO_SLOT = 0, SLOT_COUNT = 5 };

/* Which of a slot's saves. */
typedef enum SaveCopy { COPY_LATEST, COPY_MANUAL } SaveCopy;

/* What a list shows of a slot. */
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
/* The newest whose campaign is complete. */
int slot_list_finished(const SlotList *list);
/* A slot that does not load and may be the one last played; or NULL. */
const Slot *slot_list_trouble(const SlotList *list);

/* One of the saves that are kept beside a slot's own. */
typedef struct SideSave {
    StoredFile file;
    Save save;
} SideSave;

/* All the files of one slot. */
typedef struct SlotFiles {
    int number;
    SafeFile own;
    SideSave manual, undo, undo_manual;
    const StoredFile *best; /* what the slot holds: its own file or a stand-in, or NULL */
    Save save;              /* what that says */
} SlotFiles;

Path slot_path(const char *folder, int number);
SlotFiles *slot_files_open(const Content *content, const char *folder, int number);
void slot_files_close(SlotFiles *files);
/* The slot's own file is one that the player saved, or put there, on purpose. */
bool slot_holds_manual_save(const SlotFiles *files);
/* The manual save is there, and is something that loading the slot would not give. */
bool slot_offers_manual_save(const SlotFiles *files);
/* A sentence, or "". */
Error slot_problem(const SlotFiles *files);
