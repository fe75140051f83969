#include "storage/slot_reader.h"

#include <assert.h>
#include <stdlib.h>

#include "base/utf8.h"

Path slot_path(const char *folder, int number)
{
    assert(number >= 1 && number <= SLOT_COUNT);
    char name[32];
    return path_join(folder, FORMAT(name, "save%02d.json", number));
}

static void read_side(SideSave *side, const SlotFiles *files, const char *suffix)
{
    side->save.content = files->save.content;
    stored_file_read(&side->file, path_extend(files->own.file.path.text, suffix),
                     (FileReader){save_read, &side->save});
}

static bool stand_in(SlotFiles *files, const StoredFile *file, bool skip_flight)
{
    files->save.skip_flight = skip_flight;
    if (file->json && save_read(file->json, &files->save, &(Error){0}) == SAVE_READY)
        files->best = file;
    return files->best;
}

SlotFiles *slot_files_open(const Content *content, const char *folder, int number)
{
    SlotFiles *files = allocate(1, sizeof *files);
    files->number = number;
    files->save.content = content;
    safe_file_open(&files->own, slot_path(folder, number), (FileReader){save_read, &files->save});
    read_side(&files->manual, files, ".manual");
    read_side(&files->undo, files, ".undo");
    read_side(&files->undo_manual, files, ".undo-manual");
    files->best = safe_file_best(&files->own);
    /* With the backup damaged too, the latest to be had is the campaign without its flight. */
    if (!files->best && files->own.file.state == SAVE_DAMAGED && !safe_file_is_unreadable(&files->own) &&
        !stand_in(files, &files->own.file, true))
        stand_in(files, &files->manual.file, false);
    return files;
}

void slot_files_close(SlotFiles *files)
{
    SideSave *sides[] = {&files->manual, &files->undo, &files->undo_manual};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        stored_file_free(&sides[i]->file);
        flight_free(sides[i]->save.flight);
    }
    safe_file_close(&files->own);
    flight_free(files->save.flight);
    free(files);
}

bool slot_holds_manual_save(const SlotFiles *files)
{
    return files->own.file.state == SAVE_READY && !files->save.summary.automatic;
}

bool slot_offers_manual_save(const SlotFiles *files)
{
    if (!files->best || files->manual.file.state != SAVE_READY || slot_holds_manual_save(files))
        return false;
    const SaveSummary *latest = &files->save.summary, *manual = &files->manual.save.summary;
    return latest->in_flight != manual->in_flight || latest->tick != manual->tick ||
           save_checksum(&latest->campaign) != save_checksum(&manual->campaign);
}

Error slot_problem(const SlotFiles *files)
{
    Error problem = safe_file_problem(&files->own);
    if (files->best && files->save.skip_flight)
        tr_error(&problem, "{problem} The campaign is whole, but its mission must be started again.",
                 &problem);
    else if (files->best == &files->manual.file)
        tr_error(&problem, "{problem} The last manual save stands in.", &problem);
    else if (!problem.text[0] && !(stored_file_may_change(&files->manual.file, &problem) &&
                                   stored_file_may_change(&files->undo.file, &problem)))
        tr_error(&problem, "{problem}.", &problem);
    return problem;
}

void slot_list_read(SlotList *list, const Content *content, const char *folder)
{
    for (int number = 1; number <= SLOT_COUNT; number++) {
        SlotFiles *files = slot_files_open(content, folder, number);
        list->slots[number - 1] = (Slot){
            .number = number,
            .state = files->best ? SAVE_READY : safe_file_state(&files->own),
            .problem = slot_problem(files),
            .from_backup = files->best && files->best != &files->own.file,
            .latest = files->save.summary,
            .has_manual = slot_offers_manual_save(files),
            .manual = files->manual.save.summary,
            .has_undo = files->undo.file.state == SAVE_READY,
            .undo = files->undo.save.summary,
            .modified = file_modified(files->own.file.path.text),
        };
        slot_files_close(files);
    }
}

static bool is_newer(const Slot *slot, const Slot *other)
{
    if (slot->latest.date != other->latest.date)
        return slot->latest.date > other->latest.date;
    return slot->modified > other->modified;
}

static int newest_slot(const SlotList *list, bool must_be_complete)
{
    const Slot *newest = NULL;
    FOR_EACH (slot, list->slots, SLOT_COUNT)
        if (slot->state == SAVE_READY &&
            (!must_be_complete || campaign_is_complete(&slot->latest.campaign)) &&
            (!newest || is_newer(slot, newest)))
            newest = slot;
    return newest ? newest->number : NO_SLOT;
}

int slot_list_newest(const SlotList *list)
{
    return newest_slot(list, false);
}

int slot_list_finished(const SlotList *list)
{
    return newest_slot(list, true);
}

const Slot *slot_list_trouble(const SlotList *list)
{
    int newest = slot_list_newest(list);
    const Slot *latest = newest == NO_SLOT ? NULL : &list->slots[newest - 1];
    FOR_EACH (slot, list->slots, SLOT_COUNT) {
        if (slot->state == SAVE_UNREADABLE)
            return slot;
        if (save_is_unusable(slot->state) && (!latest || slot->modified > latest->modified))
            latest = slot;
    }
    return latest && latest->state != SAVE_READY ? latest : NULL;
}

int slot_list_first_empty(const SlotList *list)
{
    FOR_EACH (slot, list->slots, SLOT_COUNT)
        if (slot->state == SAVE_EMPTY)
            return slot->number;
    return NO_SLOT;
}
