/* A game's dealings with the five slots. */
#include <assert.h>

#include "game/books.h"
#include "game/slot_files.h"

const SlotList *game_list_slots(Game *game)
{
    slot_list_read(&game->list, game->content, game->folder.text);
    return &game->list;
}

/* Takes over the save's tree and flight. Every write must be done. */
static void begin_campaign(Game *game, Save *save, const SlotFiles *files, Tenure tenure)
{
    books_drop(game);
    game->mode = MODE_CAMPAIGN;
    game->slot = files->number;
    game->campaign = save->summary.campaign;
    game->flight = save->flight;
    game->books->save = save->json;
    save->flight = NULL;
    save->json = NULL;
    const Sheet *file = &files->vault.file;
    game->books->scribe.slots.claim =
        (Claim){files->number, tenure, sheet_checksum(file), .damaged = file->state == SAVE_DAMAGED};
    books_open_progress(game);
}

void game_new(Game *game, int slot, Difficulty difficulty)
{
    bool shown_empty = books_show_empty(game, slot);
    game_leave(game);
    SlotFiles files;
    slot_files_open(&files, game->content, game->folder.text, slot, DEPTH_SUMMARY);
    Save save = {.json = cJSON_CreateObject()};
    save.summary.campaign = campaign_make(game->content, difficulty, books_draw_seed(game));
    begin_campaign(game, &save, &files, TENURE_NEW);
    if (shown_empty) /* so the player has not agreed to replace whatever has appeared there since */
        game->books->scribe.slots.claim.seen = 0;
    slot_files_close(&files);
    game_autosave(game);
}

static void resume(Game *game, Save *save, const SlotFiles *files, Tenure tenure)
{
    if (game->slot != files->number)
        game_leave(game);
    begin_campaign(game, save, files, tenure);
}

static bool load_latest(Game *game, SlotFiles *files, Error *error)
{
    Error problem = slot_files_problem(files);
    if (!files->best)
        return error_set(error, "Could not load slot %d: %s", files->number,
                         problem.text[0] ? problem.text : "it is empty.");
    resume(game, &files->save, files, TENURE_CONTINUING);
    books_tell(game, problem.text[0] ? notice_make(NOTICE_WARNING, "%s", problem.text)
                                     : notice_make(NOTICE_DONE, "Loaded slot %d.", files->number));
    return true;
}

static bool load_manual(Game *game, const SlotFiles *files, Error *error)
{
    SideFile manual;
    slot_files_open_side(&manual, files, MANUAL_SUFFIX, DEPTH_WHOLE);
    bool ready = manual.sheet.state == SAVE_READY;
    if (ready) {
        resume(game, &manual.save, files, TENURE_GONE_BACK);
        books_tell(game, notice_make(NOTICE_DONE, "Loaded the manual save of slot %d.", files->number));
    } else {
        error_set(error, "Could not load the manual save of slot %d: %s.", files->number,
                  manual.sheet.state == SAVE_EMPTY ? "there is none" : manual.sheet.problem.text);
    }
    slot_files_close_side(&manual);
    return ready;
}

bool game_load(Game *game, int slot, SaveCopy copy, Error *error)
{
    books_settle(game);
    SlotFiles files;
    slot_files_open(&files, game->content, game->folder.text, slot, DEPTH_WHOLE);
    bool loaded = copy == COPY_MANUAL && !slot_files_are_deliberate(&files)
                      ? load_manual(game, &files, error)
                      : load_latest(game, &files, error);
    slot_files_close(&files);
    return loaded;
}

void game_save(Game *game, int slot)
{
    assert(game->mode == MODE_CAMPAIGN);
    books_send_campaign(game, ERRAND_SAVE, slot);
}

void game_delete(Game *game, int slot)
{
    scribe_send(&game->books->scribe, &(Errand){.kind = ERRAND_DELETE, .slot = slot});
}

void game_undo(Game *game, int slot)
{
    scribe_send(&game->books->scribe, &(Errand){.kind = ERRAND_UNDO, .slot = slot});
}
