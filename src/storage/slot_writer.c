#include "storage/slot_writer.h"

#include <string.h>

/* ---- The files beside a slot ---- */

static bool copy_to(const char *path, const StoredFile *file, Error *error)
{
    return file_replace(path, file->text, file->size, error);
}

/* Whether `later` is the same campaign at least as far on, so that nothing is lost with `save`. */
static bool is_superseded(const Save *save, const Campaign *later)
{
    const Campaign *campaign = &save->summary.campaign;
    return campaign->seed == later->seed && !campaign_is_ahead_of(campaign, later);
}

/* Makes it safe to replace or remove a side file, by setting it aside unless `later` supersedes it. */
static bool vacate(const SideSave *side, const Campaign *later, Error *error)
{
    return stored_file_may_change(&side->file, error) &&
           ((side->file.state == SAVE_READY && is_superseded(&side->save, later)) ||
            file_set_aside(side->file.path.text, error));
}

/* Copies what the slot holds to a side file. */
static bool keep_as(const SlotFiles *files, const SideSave *side, Error *error)
{
    return stored_file_checksum(&side->file) == stored_file_checksum(files->best) ||
           (vacate(side, &files->save.summary.campaign, error) &&
            copy_to(side->file.path.text, files->best, error));
}

static bool keep_for_undo(const SlotFiles *files, Error *error)
{
    const char *undo_manual = files->undo_manual.file.path.text;
    return !files->best ||
           (stored_file_may_change(&files->manual.file, error) && keep_as(files, &files->undo, error) &&
            vacate(&files->undo_manual, &files->save.summary.campaign, error) &&
            (slot_offers_manual_save(files) ? copy_to(undo_manual, &files->manual.file, error)
                                            : file_remove(undo_manual, error)));
}

static bool keep_unless_superseded(const StoredFile *file, const Save *save, const Campaign *later,
                                   Error *error)
{
    Path aside;
    return is_superseded(save, later) ||
           (numbered_path(&aside, file->path.text, "old", error) && copy_to(aside.text, file, error));
}

/* Before `campaign` replaces what its own slot holds. If the player has gone back from further on, Undo goes
 * on offering that, and not the lesser saves made since. */
static bool keep_furthest_for_undo(const SlotFiles *files, const Campaign *campaign, Error *error)
{
    const SideSave *manual = &files->manual;
    const Campaign *undo = &files->undo.save.summary.campaign;
    if (!files->best || files->undo.file.state != SAVE_READY ||
        !campaign_is_ahead_of(undo, &files->save.summary.campaign))
        return keep_for_undo(files, error);
    return keep_unless_superseded(files->best, &files->save, campaign, error) &&
           (manual->file.state != SAVE_READY ||
            keep_unless_superseded(&manual->file, &manual->save, undo, error));
}

/* Call it after keeping the slot for undo, which has copied the manual save if that was worth anything. */
static bool drop_manual(const SlotFiles *files, Error *error)
{
    const StoredFile *manual = &files->manual.file;
    return stored_file_may_change(manual, error) &&
           (files->best && manual->state == SAVE_READY ? file_remove(manual->path.text, error)
                                                       : file_set_aside(manual->path.text, error));
}

/* ---- Saving ---- */

/* Whether someone else has written the current slot. Damage does not count: a write sets that aside. */
static bool is_taken(CurrentSlot *current, const SlotFiles *files)
{
    const StoredFile *file = &files->own.file;
    return files->number == current->number && (file->state == SAVE_READY || file->state == SAVE_NEWER) &&
           !file_claim_holds(&current->claim, file);
}

/* Makes the slot current if it succeeds. */
static bool write_slot(CurrentSlot *current, SlotFiles *files, const char *text, Error *error)
{
    FileClaim *claim = files->number == current->number ? &current->claim : &(FileClaim){0};
    if (!safe_file_write_claimed(&files->own, text, claim, error))
        return false;
    *current = (CurrentSlot){.number = files->number, .claim = {claim->checksum}};
    return true;
}

static Notice report_failed_save(int slot, const Error *error)
{
    return tr_notice(NOTICE_FAILURE, "Could not save to slot {slot}: {reason}.", slot, error);
}

/* Adds where a damaged or newer file went, if one was in the way. */
static Notice report_success(Notice notice, const SlotFiles *files)
{
    const char *aside = files->own.aside.text;
    return *aside ? tr_notice(NOTICE_WARNING, "{outcome} The file that was there is kept as {file}.",
                              &notice.message, path_name(aside))
                  : notice;
}

static Notice autosave(CurrentSlot *current, SlotFiles *files, const Campaign *campaign, const char *text)
{
    Error error;
    SlotStart start = current->start;
    bool kept = start == START_NEW ? keep_for_undo(files, &error)
                : start == START_FROM_MANUAL
                    ? keep_furthest_for_undo(files, campaign, &error)
                    : !slot_holds_manual_save(files) || keep_as(files, &files->manual, &error);
    if (!kept || !write_slot(current, files, text, &error))
        return report_failed_save(files->number, &error);
    if (start == START_NEW)
        drop_manual(files, &error); /* failing only leaves one more save on offer */
    return report_success(tr_notice(NOTICE_AUTOSAVED, "Autosaved to slot {slot}.", files->number), files);
}

static int first_empty_slot(const SlotWriter *writer)
{
    for (int slot = 1; slot <= SLOT_COUNT; slot++)
        if (file_is_missing(slot_path(writer->folder.text, slot).text))
            return slot;
    return NO_SLOT;
}

static Notice write_rival_file(CurrentSlot *current, const SlotFiles *files, const char *text)
{
    Error error;
    Path *rival = &current->rival_file;
    if ((!rival->text[0] && !numbered_path(rival, files->own.file.path.text, "rival", &error)) ||
        !file_replace(rival->text, text, strlen(text), &error))
        return report_failed_save(current->number, &error);
    return tr_notice(NOTICE_WARNING,
                     "Another copy of the game has saved to slot {slot}, and no slot is empty. This game is "
                     "kept as {file} until you save it to a slot.",
                     current->number, path_name(rival->text));
}

static Notice autosave_elsewhere(SlotWriter *writer, const SlotFiles *taken, const Campaign *campaign,
                                 const char *text)
{
    int empty = first_empty_slot(writer);
    if (empty == NO_SLOT)
        return write_rival_file(&writer->current, taken, text);
    writer->current = (CurrentSlot){empty, START_NEW};
    Notice notice = slot_writer_autosave(writer, campaign, text);
    if (notice.kind == NOTICE_FAILURE)
        return notice;
    return tr_notice(
        NOTICE_WARNING,
        "Another copy of the game has saved to slot {slot}, so this one now uses slot {new_slot}.",
        taken->number, writer->current.number);
}

Notice slot_writer_autosave(SlotWriter *writer, const Campaign *campaign, const char *text)
{
    if (writer->current.number == NO_SLOT)
        return (Notice){NOTICE_NOTHING};
    SlotFiles *files = slot_files_open(writer->content, writer->folder.text, writer->current.number);
    Notice notice = is_taken(&writer->current, files) ? autosave_elsewhere(writer, files, campaign, text)
                                                      : autosave(&writer->current, files, campaign, text);
    slot_files_close(files);
    return notice;
}

static Notice save(CurrentSlot *current, SlotFiles *files, const Campaign *campaign, const char *text)
{
    Error error;
    bool taken = is_taken(current, files) && files->best;
    bool is_own = files->number == current->number && !taken && current->start != START_NEW;
    if (!(is_own ? keep_furthest_for_undo(files, campaign, &error) : keep_for_undo(files, &error)) ||
        !write_slot(current, files, text, &error))
        return report_failed_save(files->number, &error);
    /* A spare in case the slot's file is damaged. Should it fail, the next autosave makes it first. */
    if (drop_manual(files, &error))
        file_replace(files->manual.file.path.text, text, strlen(text), &error);
    if (taken)
        return tr_notice(
            NOTICE_WARNING,
            "Saved to slot {slot}, over a save by another copy of the game. Undo brings that back.",
            files->number);
    return report_success(tr_notice(NOTICE_DONE, "Saved to slot {slot}.", files->number), files);
}

Notice slot_writer_save(SlotWriter *writer, int slot, const Campaign *campaign, const char *text)
{
    SlotFiles *files = slot_files_open(writer->content, writer->folder.text, slot);
    Notice notice = save(&writer->current, files, campaign, text);
    slot_files_close(files);
    return notice;
}

/* ---- Deleting and undoing ---- */

static Notice finish_change(SlotWriter *writer, SlotFiles *files, Notice notice)
{
    if (notice.kind != NOTICE_FAILURE) {
        notice = report_success(notice, files);
        if (writer->current.number == files->number)
            writer->current = (CurrentSlot){NO_SLOT};
    }
    slot_files_close(files);
    return notice;
}

Notice slot_writer_delete(SlotWriter *writer, int slot)
{
    Error error;
    SlotFiles *files = slot_files_open(writer->content, writer->folder.text, slot);
    if (!keep_for_undo(files, &error) || !safe_file_erase(&files->own, &error))
        return finish_change(
            writer, files,
            tr_notice(NOTICE_FAILURE, "Could not delete slot {slot}: {reason}.", slot, &error));
    drop_manual(files, &error); /* an empty slot offers none anyway */
    return finish_change(writer, files, tr_notice(NOTICE_DONE, "Deleted slot {slot}.", slot));
}

static bool swap_manuals(const SlotFiles *files, Error *error)
{
    const char *manual = files->manual.file.path.text, *other = files->undo_manual.file.path.text;
    Path spare;
    return numbered_path(&spare, manual, "old", error) && file_move(manual, spare.text, error) &&
           file_move(other, manual, error) && file_move(spare.text, other, error);
}

/* What the slot holds waits under a name of its own, so that both saves are on the disk throughout. */
static bool swap_with_undo(SlotFiles *files, Error *error)
{
    const StoredFile *undo = &files->undo.file;
    if (!stored_file_may_change(undo, error) || !stored_file_may_change(&files->manual.file, error) ||
        !stored_file_may_change(&files->undo_manual.file, error))
        return false;
    if (undo->state != SAVE_READY)
        return tr_error(error, "there is nothing to bring back");
    Path spare;
    return numbered_path(&spare, undo->path.text, "old", error) &&
           (!files->best || copy_to(spare.text, files->best, error)) &&
           safe_file_write(&files->own, undo->text, error) &&
           (files->best ? file_move(spare.text, undo->path.text, error)
                        : file_remove(undo->path.text, error)) &&
           swap_manuals(files, error);
}

Notice slot_writer_undo(SlotWriter *writer, int slot)
{
    Error error;
    SlotFiles *files = slot_files_open(writer->content, writer->folder.text, slot);
    return finish_change(
        writer, files,
        swap_with_undo(files, &error)
            ? tr_notice(NOTICE_DONE, "Restored slot {slot}.", slot)
            : tr_notice(NOTICE_FAILURE, "Could not restore slot {slot}: {reason}.", slot, &error));
}
