/* Opening and closing a pack. While one is open, the game's content and its five slots are the pack's. */
#include "storage/custom_missions.h"
#include "storage/game_private.h"

void game_use_pack(Game *game, Pack *pack)
{
    GamePrivate *internal = game->internal;
    if (!pack && !game->pack)
        return;
    game_wait_for_writes(game);
    pack_free(game->pack);
    game->pack = pack;
    game->pack_changes++;
    game->content = pack ? &pack->content : game->own_content;
    internal->slot_folder = pack ? pack_progress_folder(game->folder.text, pack) : game->folder;
    write_queue_use_slots(internal->queue, game->content, internal->slot_folder.text);
    game->campaign = (Campaign){0};
    game->list = (SlotList){0};
}

static bool continue_or_start(Game *game, Difficulty difficulty, bool afresh, Error *error)
{
    const SlotList *list = game_list_slots(game);
    const Slot *trouble = slot_list_trouble(list);
    int newest = slot_list_newest(list), empty = slot_list_first_empty(list);
    /* It may come back, so no other is continued in its place. */
    if (trouble && trouble->state == SAVE_UNREADABLE)
        return game_load(game, trouble->number, COPY_LATEST, error);
    if (trouble && !afresh) {
        if (newest == NO_SLOT) {
            *error = save_promise_to_keep(&trouble->problem);
            return false;
        }
        game_notify(game, TOPIC_NONE, (Notice){NOTICE_WARNING, trouble->problem});
    }
    if (newest != NO_SLOT && !afresh)
        return game_load(game, newest, COPY_LATEST, error);
    game_new(game, empty != NO_SLOT ? empty : newest != NO_SLOT ? newest : 1, difficulty);
    return true;
}

bool game_play_pack(Game *game, const char *folder, Difficulty difficulty, bool afresh, Error *error)
{
    Pack *pack = custom_load_pack(game->own_content, folder, error);
    if (!pack)
        return false;
    game_leave(game);
    game_use_pack(game, pack);
    game->internal->custom_file = path_extend(folder, "");
    if (continue_or_start(game, difficulty, afresh, error))
        return true;
    game_leave(game);
    return false;
}

bool game_fly_pack_mission(Game *game, Error *error)
{
    const Flight *flight = game->flight;
    int planet = content_find(game->content, TABLE_PLANET, flight->mission->name);
    if (planet == NONE)
        return tr_error(error, "The pack no longer has this mission.");
    Path path = path_join(game->pack->files.folder.text, pack_mission_file(game->pack, planet));
    return game_fly_custom(game, path.text, flight->world.difficulty, error);
}
