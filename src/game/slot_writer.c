#include "game/slot_writer.h"

#include <string.h>

#include "base/checksum.h"
#include "game/slot_files.h"

static const char OLD[] = "old";

static void open_slot(SlotFiles *files, const SlotWriter *writer, int slot)
{
    bool damaged = slot == writer->claim.slot && writer->claim.damaged;
    slot_files_open(files, writer->content, writer->folder.text, slot, damaged ? DEPTH_WHOLE : DEPTH_SUMMARY);
}

static bool put(const char *path, const Sheet *sheet, Error *error)
{
    return file_replace(path, sheet->text, sheet->size, error);
}

/* ---- The files beside a slot ---- */

/* Copies what the slot holds to a side file, which may drop only an earlier save of the same campaign. */
static bool shelve(const SlotFiles *files, const SideFile *side, Error *error)
{
    if (sheet_equal(&side->sheet, files->best))
        return true;
    bool replaceable = side->sheet.state == SAVE_READY &&
                       side->save.summary.campaign.seed == files->save.summary.campaign.seed;
    return (replaceable || vault_set_aside(side->path.text, OLD, error)) &&
           put(side->path.text, files->best, error);
}

static bool keep_manual_for_undo(const SlotFiles *files, Error *error)
{
    Path path = path_extend(files->vault.path.text, UNDO_MANUAL_SUFFIX);
    if (file_is_folder(path.text) && !vault_set_aside(path.text, OLD, error))
        return false;
    return slot_files_offer_manual(files) ? put(path.text, &files->manual.sheet, error)
                                          : file_remove(path.text, error);
}

static bool keep_for_undo(const SlotFiles *files, Error *error)
{
    if (!files->best)
        return true;
    SideFile undo;
    slot_files_open_side(&undo, files, UNDO_SUFFIX, DEPTH_SUMMARY);
    bool kept = shelve(files, &undo, error) && keep_manual_for_undo(files, error);
    slot_files_close_side(&undo);
    return kept;
}

/* After keep_for_undo, which copied it if it was worth anything and could be read. */
static bool drop_manual(const SlotFiles *files, Error *error)
{
    const SideFile *manual = &files->manual;
    return files->best && manual->sheet.state == SAVE_READY ? file_remove(manual->path.text, error)
                                                            : vault_set_aside(manual->path.text, OLD, error);
}

/* ---- Writing ---- */

/* Whether someone else has written the claimed slot. Damage does not count: a write sets that aside. */
static bool check_taken(Claim *claim, const SlotFiles *files)
{
    const Sheet *file = &files->vault.file;
    if (files->number != claim->slot || (file->state != SAVE_READY && file->state != SAVE_NEWER))
        return false;
    uint64_t found = sheet_checksum(file);
    if (found == claim->tried) /* that write landed after all */
        claim->seen = found;
    return found != claim->seen;
}

static bool commit(Claim *claim, SlotFiles *files, const char *text, Error *error)
{
    uint64_t written = checksum(0, text, strlen(text));
    if (files->number == claim->slot)
        claim->tried = written;
    if (!vault_write(&files->vault, text, error))
        return false;
    *claim = (Claim){.slot = files->number, .seen = written};
    return true;
}

static Notice report_failure(const char *verb, int slot, const Error *error)
{
    return notice_make(NOTICE_FAILURE, "Could not %s slot %d: %s.", verb, slot, error->text);
}

static Notice report_success(NoticeKind kind, const char *verb, const SlotFiles *files)
{
    const char *aside = files->vault.aside.text;
    if (!*aside)
        return notice_make(kind, "%s slot %d.", verb, files->number);
    return notice_make(NOTICE_WARNING, "%s slot %d. The file that was there is kept as %s.", verb,
                       files->number, path_name(aside));
}

static Notice autosave(Claim *claim, SlotFiles *files, const char *text)
{
    Error error;
    Tenure tenure = claim->tenure;
    bool kept = tenure != TENURE_CONTINUING
                    ? keep_for_undo(files, &error)
                    : !slot_files_are_deliberate(files) || shelve(files, &files->manual, &error);
    if (!kept || !commit(claim, files, text, &error))
        return report_failure("save to", files->number, &error);
    if (tenure == TENURE_NEW)
        drop_manual(files, &error); /* failing only leaves one more save on offer */
    return report_success(NOTICE_AUTOSAVED, "Autosaved to", files);
}

static int first_empty_slot(const SlotWriter *writer)
{
    for (int slot = 1; slot <= SLOT_COUNT; slot++) {
        Path path = slot_path(writer->folder.text, slot);
        if (file_is_missing(path.text))
            return slot;
    }
    return NO_SLOT;
}

static Notice take_refuge(Claim *claim, const char *path, const char *text)
{
    Error error;
    if ((!claim->refuge.text[0] && !vault_unused_path(&claim->refuge, path, "rival", &error)) ||
        !file_replace(claim->refuge.text, text, strlen(text), &error))
        return report_failure("save beside", claim->slot, &error);
    return notice_make(NOTICE_WARNING,
                       "Another copy of the game has saved to slot %d, and no slot is empty. This game is "
                       "kept as %s until you save it to a slot.",
                       claim->slot, path_name(claim->refuge.text));
}

static Notice move_out(SlotWriter *writer, const char *path, const char *text)
{
    int taken = writer->claim.slot, empty = first_empty_slot(writer);
    if (empty == NO_SLOT)
        return take_refuge(&writer->claim, path, text);
    writer->claim = (Claim){.slot = empty, .tenure = TENURE_NEW};
    Notice notice = slot_writer_autosave(writer, text);
    if (notice.kind == NOTICE_FAILURE)
        return notice;
    return notice_make(NOTICE_WARNING,
                       "Another copy of the game has saved to slot %d, so this one now uses slot %d.", taken,
                       writer->claim.slot);
}

Notice slot_writer_autosave(SlotWriter *writer, const char *text)
{
    if (writer->claim.slot == NO_SLOT)
        return (Notice){NOTICE_NOTHING};
    SlotFiles files;
    open_slot(&files, writer, writer->claim.slot);
    Notice notice = check_taken(&writer->claim, &files) ? move_out(writer, files.vault.path.text, text)
                                                        : autosave(&writer->claim, &files, text);
    slot_files_close(&files);
    return notice;
}

static Notice save(Claim *claim, SlotFiles *files, const char *text)
{
    Error error;
    bool taken = check_taken(claim, files) && files->best;
    if (!keep_for_undo(files, &error) || !commit(claim, files, text, &error))
        return report_failure("save to", files->number, &error);
    /* A spare in case the slot's file is damaged. Should it fail, the next autosave makes it first. */
    if (drop_manual(files, &error))
        file_replace(files->manual.path.text, text, strlen(text), &error);
    if (taken)
        return notice_make(
            NOTICE_WARNING,
            "Saved to slot %d, over a save by another copy of the game. Undo brings that back.",
            files->number);
    return report_success(NOTICE_DONE, "Saved to", files);
}

Notice slot_writer_save(SlotWriter *writer, int slot, const char *text)
{
    SlotFiles files;
    open_slot(&files, writer, slot);
    Notice notice = save(&writer->claim, &files, text);
    slot_files_close(&files);
    return notice;
}

/* ---- Deleting and undoing ---- */

static Notice conclude(SlotWriter *writer, SlotFiles *files, Notice notice)
{
    if (notice.kind != NOTICE_FAILURE && writer->claim.slot == files->number)
        writer->claim = (Claim){NO_SLOT};
    slot_files_close(files);
    return notice;
}

Notice slot_writer_delete(SlotWriter *writer, int slot)
{
    SlotFiles files;
    Error error;
    open_slot(&files, writer, slot);
    if (!keep_for_undo(&files, &error) || !vault_erase(&files.vault, &error))
        return conclude(writer, &files, report_failure("delete", slot, &error));
    drop_manual(&files, &error); /* an empty slot offers none anyway */
    return conclude(writer, &files, report_success(NOTICE_DONE, "Deleted", &files));
}

static bool swap_manuals(const SlotFiles *files, Error *error)
{
    const char *manual = files->manual.path.text;
    Path other = path_extend(files->vault.path.text, UNDO_MANUAL_SUFFIX), spare;
    return vault_unused_path(&spare, manual, OLD, error) && file_move(manual, spare.text, error) &&
           file_move(other.text, manual, error) && file_move(spare.text, other.text, error);
}

/* What the slot holds waits under a name of its own, so that both saves are on the disk throughout. */
static bool swap_with_undo(SlotFiles *files, const SideFile *undo, Error *error)
{
    if (undo->sheet.state != SAVE_READY)
        return error_set(error, "there is nothing to bring back");
    Path spare;
    if (!vault_unused_path(&spare, undo->path.text, OLD, error) ||
        (files->best && !put(spare.text, files->best, error)) ||
        !vault_write(&files->vault, undo->sheet.text, error))
        return false;
    return (files->best ? file_move(spare.text, undo->path.text, error)
                        : file_remove(undo->path.text, error)) &&
           swap_manuals(files, error);
}

Notice slot_writer_undo(SlotWriter *writer, int slot)
{
    SlotFiles files;
    SideFile undo;
    Error error;
    open_slot(&files, writer, slot);
    slot_files_open_side(&undo, &files, UNDO_SUFFIX, DEPTH_SUMMARY);
    bool swapped = swap_with_undo(&files, &undo, &error);
    slot_files_close_side(&undo);
    return conclude(writer, &files,
                    swapped ? report_success(NOTICE_DONE, "Restored", &files)
                            : report_failure("restore", slot, &error));
}
