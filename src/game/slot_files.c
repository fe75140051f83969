#include "game/slot_files.h"

#include <assert.h>

#include "base/utf8.h"

Path slot_path(const char *folder, int number)
{
    assert(number >= 1 && number <= SLOT_COUNT);
    char name[32];
    return path_join(folder, FORMAT(name, "save%02d.json", number));
}

void slot_files_open_side(SideFile *side, const SlotFiles *files, const char *suffix, SaveDepth depth)
{
    side->path = path_extend(files->vault.path.text, suffix);
    side->save = (Save){files->save.content, depth};
    side->sheet = sheet_read(side->path.text, save_reader(&side->save));
}

void slot_files_close_side(SideFile *side)
{
    sheet_free(&side->sheet);
    save_free(&side->save);
}

static bool read_again(SlotFiles *files, const Sheet *sheet, SaveDepth depth)
{
    Error ignored;
    SheetReader reader = save_reader(&files->save);
    files->save.depth = depth;
    if (sheet->text && reader.read(sheet->text, sheet->size, reader.target, &ignored) == SAVE_READY)
        files->best = sheet;
    return files->best;
}

/* With the backup damaged too, a campaign that has lost its flight is the latest that can be had, and
 * failing that the manual save. */
static void find_last_resort(SlotFiles *files, SaveDepth depth)
{
    files->grounded = read_again(files, &files->vault.file, DEPTH_CAMPAIGN);
    if (!files->grounded)
        read_again(files, &files->manual.sheet, depth);
}

void slot_files_open(SlotFiles *files, const Content *content, const char *folder, int number,
                     SaveDepth depth)
{
    *files = (SlotFiles){.number = number, .save = {content, depth}};
    Path path = slot_path(folder, number);
    vault_open(&files->vault, path.text, save_reader(&files->save));
    slot_files_open_side(&files->manual, files, MANUAL_SUFFIX, DEPTH_SUMMARY);
    files->best = vault_best(&files->vault);
    if (!files->best && files->vault.file.state == SAVE_DAMAGED)
        find_last_resort(files, depth);
}

void slot_files_close(SlotFiles *files)
{
    vault_close(&files->vault);
    slot_files_close_side(&files->manual);
    save_free(&files->save);
}

bool slot_files_are_deliberate(const SlotFiles *files)
{
    return files->vault.file.state == SAVE_READY && !files->save.summary.automatic;
}

bool slot_files_offer_manual(const SlotFiles *files)
{
    if (!files->best || files->manual.sheet.state != SAVE_READY || slot_files_are_deliberate(files))
        return false;
    const SaveSummary *latest = &files->save.summary, *manual = &files->manual.save.summary;
    return campaign_checksum(&latest->campaign) != campaign_checksum(&manual->campaign) ||
           latest->in_flight != manual->in_flight || latest->tick != manual->tick;
}

Error slot_files_problem(const SlotFiles *files)
{
    Error problem = vault_problem(&files->vault);
    if (files->grounded)
        error_set(&problem, "%s The campaign is whole, but its mission must be started again.", problem.text);
    else if (files->best == &files->manual.sheet)
        error_set(&problem, "%s The last manual save stands in.", problem.text);
    return problem;
}
