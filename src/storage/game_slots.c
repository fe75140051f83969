/* A game's dealings with the five slots. */
#include <assert.h>

#include "campaign/new_game_plus.h"
#include "storage/game_private.h"

const SlotList *game_list_slots(Game *game)
{
    slot_list_read(&game->list, game->content, game->internal->slot_folder.text);
    return &game->list;
}

/* An unreadable slot is still the one to continue: loading it says why it cannot, where another would
 * silently be the wrong campaign. */
int game_slot_to_continue(const Game *game)
{
    int last = game->pack ? NO_SLOT : game->profile.last_slot;
    SaveState state = last >= 1 && last <= SLOT_COUNT ? game->list.slots[last - 1].state : SAVE_EMPTY;
    return state == SAVE_READY || state == SAVE_UNREADABLE ? last : slot_list_newest(&game->list);
}

/* Takes over the save's flight, and `json`. Every write must be done. */
static void begin_campaign(Game *game, Save *save, cJSON *json, WriteRequest opening)
{
    game_drop(game);
    game->mode = game->pack ? MODE_PACK : MODE_CAMPAIGN;
    game->slot = opening.slot;
    game->campaign = save->summary.campaign;
    game->flight = save->flight;
    save->flight = NULL;
    game->internal->save = json;
    game->internal->defeated_at = NONE;
    save_write_flight(NULL, json);
    game_add_saved_results(game, json_member(json, RESULTS_KEY));
    opening.kind = WRITE_OPEN_SLOT;
    write_queue_send(game->internal->queue, &opening);
    game_mark_loaded(game);
}

static void start_campaign(Game *game, int slot, Campaign campaign)
{
    bool listed_as_empty = game_listed_as_empty(game, slot);
    game_leave_mode(game);
    SlotFiles *files = slot_files_open(game->content, game->internal->slot_folder.text, slot);
    /* The player has not agreed to replace whatever has appeared in a slot that was shown as empty. */
    uint64_t replaces = listed_as_empty ? 0 : stored_file_checksum(&files->own.file);
    slot_files_close(files);
    Save save = {.summary.campaign = campaign};
    begin_campaign(game, &save, cJSON_CreateObject(),
                   (WriteRequest){.slot = slot, .opened = {START_NEW, replaces}});
    game_autosave(game);
}

void game_new(Game *game, int slot, Difficulty difficulty)
{
    start_campaign(game, slot, campaign_make(game->content, difficulty, game_draw_seed(game)));
}

void game_new_plus(Game *game, int slot, Difficulty difficulty, const Campaign *finished)
{
    start_campaign(game, slot, campaign_make_plus(finished, difficulty, game_draw_seed(game)));
}

static void resume(Game *game, const SlotFiles *files, const StoredFile *file, Save *save, SlotStart start)
{
    if (game->slot != files->number)
        game_leave_mode(game);
    begin_campaign(
        game, save, cJSON_Duplicate(file->json, true),
        (WriteRequest){.slot = files->number, .opened = {start, stored_file_checksum(&files->own.file)}});
}

static bool load_latest(Game *game, SlotFiles *files, Error *error)
{
    Error problem = slot_problem(files);
    if (!files->best && !problem.text[0])
        return tr_error(error, "Could not load slot {slot}: it is empty.", files->number);
    if (!files->best)
        return tr_error(error, "Could not load slot {slot}: {problem}", files->number, &problem);
    game_notify(game, TOPIC_REQUEST,
                problem.text[0] ? (Notice){NOTICE_WARNING, problem}
                                : tr_notice(NOTICE_DONE, "Loaded slot {slot}.", files->number));
    resume(game, files, files->best, &files->save, START_FROM_LATEST);
    return true;
}

static bool load_manual(Game *game, SlotFiles *files, Error *error)
{
    const StoredFile *manual = &files->manual.file;
    if (manual->state == SAVE_EMPTY)
        return tr_error(error, "Slot {slot} has no manual save.", files->number);
    if (manual->state != SAVE_READY)
        return tr_error(error, "Could not load the manual save of slot {slot}: {reason}.", files->number,
                        &manual->problem);
    game_notify(game, TOPIC_REQUEST,
                tr_notice(NOTICE_DONE, "Loaded the manual save of slot {slot}.", files->number));
    resume(game, files, manual, &files->manual.save, START_FROM_MANUAL);
    return true;
}

bool game_load(Game *game, int slot, SaveCopy copy, Error *error)
{
    game_wait_for_writes(game);
    SlotFiles *files = slot_files_open(game->content, game->internal->slot_folder.text, slot);
    bool is_beside =
        copy == COPY_MANUAL && !slot_holds_manual_save(files) && !safe_file_is_unreadable(&files->own);
    bool loaded = is_beside ? load_manual(game, files, error) : load_latest(game, files, error);
    slot_files_close(files);
    return loaded;
}

void game_save(Game *game, int slot)
{
    assert(game_mode(game)->has_campaign);
    game_send_campaign(game, WRITE_SAVE, slot);
}

void game_delete(Game *game, int slot)
{
    write_queue_send(game->internal->queue, &(WriteRequest){.kind = WRITE_DELETE, .slot = slot});
}

void game_undo(Game *game, int slot)
{
    write_queue_send(game->internal->queue, &(WriteRequest){.kind = WRITE_UNDO, .slot = slot});
}
