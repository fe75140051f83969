/* The files of one slot, read together. */
#pragma once

#include "game/slot_list.h"

#define MANUAL_SUFFIX ".manual"
#define UNDO_SUFFIX ".undo"
#define UNDO_MANUAL_SUFFIX ".undo-manual"

/* One of the files beside a slot's own. */
typedef struct SideFile {
    Path path;
    Sheet sheet;
    Save save;
} SideFile;

typedef struct SlotFiles {
    int number;
    Vault vault;
    SideFile manual;
    const Sheet *best; /* what the slot holds: its file or a stand-in, or NULL */
    Save save;         /* what that says */
    bool grounded;     /* `best` is the slot's file, read without a flight that is damaged */
} SlotFiles;

Path slot_path(const char *folder, int number);

void slot_files_open(SlotFiles *files, const Content *content, const char *folder, int number,
                     SaveDepth depth);
void slot_files_close(SlotFiles *files);
void slot_files_open_side(SideFile *side, const SlotFiles *files, const char *suffix, SaveDepth depth);
void slot_files_close_side(SideFile *side);

/* The slot's own file is one that the player saved, or put there, on purpose. */
bool slot_files_are_deliberate(const SlotFiles *files);
/* The manual save is there, and is something that loading the slot would not give. */
bool slot_files_offer_manual(const SlotFiles *files);
/* A sentence, or "". */
Error slot_files_problem(const SlotFiles *files);
