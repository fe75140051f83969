#include "game/slot_list.h"

#include "game/slot_files.h"

static void describe(Slot *slot, const SlotFiles *files)
{
    SideFile undo;
    slot_files_open_side(&undo, files, UNDO_SUFFIX, DEPTH_SUMMARY);
    *slot = (Slot){
        .number = files->number,
        .state = files->best ? SAVE_READY : files->vault.file.state,
        .problem = slot_files_problem(files),
        .from_backup = files->best && files->best != &files->vault.file,
        .latest = files->save.summary,
        .has_manual = slot_files_offer_manual(files),
        .manual = files->manual.save.summary,
        .has_undo = undo.sheet.state == SAVE_READY,
        .undo = undo.save.summary,
    };
    slot_files_close_side(&undo);
}

void slot_list_read(SlotList *list, const Content *content, const char *folder)
{
    for (int i = 0; i < SLOT_COUNT; i++) {
        SlotFiles files;
        slot_files_open(&files, content, folder, i + 1, DEPTH_SUMMARY);
        describe(&list->slots[i], &files);
        list->slots[i].modified = file_modified(files.vault.path.text);
        slot_files_close(&files);
    }
}

static bool is_newer(const Slot *slot, const Slot *other)
{
    if (slot->latest.date != other->latest.date)
        return slot->latest.date > other->latest.date;
    return slot->modified > other->modified;
}

int slot_list_newest(const SlotList *list)
{
    const Slot *newest = NULL;
    FOR_EACH (slot, list->slots, SLOT_COUNT)
        if (slot->state == SAVE_READY && (!newest || is_newer(slot, newest)))
            newest = slot;
    return newest ? newest->number : NO_SLOT;
}

int slot_list_first_empty(const SlotList *list)
{
    FOR_EACH (slot, list->slots, SLOT_COUNT)
        if (slot->state == SAVE_EMPTY)
            return slot->number;
    return NO_SLOT;
}
