#include "sandbox.h"

#include <stdlib.h>

#include "prowl/deals.h"
#include "prowl/encounters.h"
#include "prowl/route.h"
#include "storage/game_private.h"

const Content *sandbox_content(void)
{
    static Content *content;
    Problems problems = {0};
    if (!content && !(content = content_load(SOURCE_DIR, &problems)))
        fail_msg("%s", problems.kept[0].text);
    return content;
}

int sandbox_item(const char *name)
{
    int item = content_find(sandbox_content(), TABLE_ITEM, name);
    assert_int_not_equal(item, NONE);
    return item;
}

static Game *open_with(const Content *content, Path folder)
{
    Error error;
    Game *game = game_open(content, folder.text, &error);
    if (!game)
        fail_msg("%s", error.text);
    return game;
}

Game *sandbox_open_in(Path folder)
{
    return open_with(sandbox_content(), folder);
}

Game *sandbox_open_updated(Path folder, const char *source)
{
    static Content updated;
    mission_free(updated.missions[0]);
    updated = *sandbox_content();
    Problems problems = {0};
    if (!(updated.missions[0] = mission_parse(&updated, source, strlen(source), &problems)))
        fail_msg("%s", problems.kept[0].text);
    return open_with(&updated, folder);
}

Game *sandbox_open(void)
{
    return sandbox_open_in(scratch_folder());
}

Game *sandbox_open_beside(const Game *game)
{
    return sandbox_open_in(game->folder);
}

Game *sandbox_reopen(Game *game)
{
    Path folder = game->folder;
    assert_true(game_close(game));
    return sandbox_open_in(folder);
}

void sandbox_close(Game *game)
{
    Path folder = game->folder;
    game_close(game);
    folder_remove(folder.text);
}

Notice sandbox_notice(Game *game)
{
    game_wait_for_writes(game);
    Notice gravest = {NOTICE_NOTHING};
    for (Notice notice; game_poll(game, &notice);)
        if (notice.kind >= gravest.kind && notice.kind != NOTICE_TROPHY)
            gravest = notice;
    return gravest;
}

const Slot *sandbox_slot(Game *game, int slot)
{
    game_wait_for_writes(game);
    return &game_list_slots(game)->slots[slot - 1];
}

const TrophyProgress *sandbox_trophy(const Game *game, const char *name)
{
    int trophy = names_find(&game->trophies.names, name);
    assert_int_not_equal(trophy, NONE);
    return &game->profile.trophies[trophy];
}

void sandbox_load(Game *game, int slot)
{
    Error error;
    if (!game_load(game, slot, COPY_LATEST, &error))
        fail_msg("%s", error.text);
}

void sandbox_autosave(Game *game, int catnip)
{
    game->campaign.catnip = catnip;
    game_autosave(game);
    game_wait_for_writes(game);
}

void sandbox_save(Game *game, int slot, int catnip)
{
    game->campaign.catnip = catnip;
    game_save(game, slot);
    game_wait_for_writes(game);
}

void sandbox_fly(Flight *flight, Autopilot *pilot, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        TickInput input = {.players = {autopilot_fly(pilot, &flight->world, flight->mission)}};
        flight_step(flight, &input, NULL);
    }
}

void sandbox_end(Flight *flight, Outcome outcome)
{
    flight->world.outcome = outcome;
    flight->world.ending = VICTORY_TICKS;
}

void sandbox_prowl(Game *game, ProwlSetup setup)
{
    assert_true(game_load_prowl_data(game, &(Error){0}));
    game_start_prowl(game, setup);
}

/* The least fighting of the stops that are open. */
static int quietest_stop(const Prowl *run)
{
    int best = NONE;
    for (int stop = 0; stop < run->stop_count; stop++)
        if (prowl_can_go(run, stop) &&
            (best == NONE || run->stops[stop].kind == STOP_SHOP ||
             (stop_is_fight(run->stops[best].kind) && run->stops[stop].kind > run->stops[best].kind)))
            best = stop;
    return best;
}

void sandbox_advance(Game *game)
{
    Prowl *run = &game->prowl;
    const ProwlData *data = game->prowl_data;
    if (run->phase == PROWL_MAP) {
        assert_true(game_go_to_stop(game, quietest_stop(run), &(Error){0}));
    } else if (run->phase == PROWL_FLYING) {
        sandbox_end(game->flight, OUTCOME_WON);
        game_finish(game);
    } else if (run->phase == PROWL_DRAFT) {
        deal_take(run, data, 0, 0);
    } else if (run->phase == PROWL_ENCOUNTER) {
        int choice = 0;
        while (!choice_can_be_made(run, data, &route_encounter(run, data, run->at)->choices[choice]))
            choice++;
        encounter_choose(run, data, choice);
    } else {
        prowl_move_on(run, data);
    }
}

void sandbox_advance_to(Game *game, ProwlPhase phase)
{
    while (game->prowl.phase != phase) {
        assert_false(prowl_is_over(&game->prowl));
        sandbox_advance(game);
    }
}

Path sandbox_path(const Game *game, const char *name)
{
    return path_join(game->folder.text, name);
}

bool sandbox_has(const Game *game, const char *name)
{
    Path path = sandbox_path(game, name);
    return file_exists(path.text);
}

void sandbox_put(const Game *game, const char *name, const char *text)
{
    Path path = sandbox_path(game, name);
    write_queue_wait(game->internal->queue);
    write_text(path.text, text);
}

void sandbox_put_copy(const Game *game, const char *name, const char *original)
{
    char *text = text_of_file(original);
    sandbox_put(game, name, text);
    free(text);
}

char *sandbox_get(const Game *game, const char *name)
{
    Path path = sandbox_path(game, name);
    return text_of_file(path.text);
}

void sandbox_expect(const Game *game, const char *name, const char *part)
{
    char *text = sandbox_get(game, name);
    assert_contains(text, part);
    free(text);
}

char *text_of_file(const char *path)
{
    size_t size;
    Error error;
    char *text = file_read(path, &size, &error);
    if (!text)
        fail_msg("%s: %s", path, error.text);
    return text;
}

char *text_replace(const char *text, const char *old, const char *replacement)
{
    assert_contains(text, old);
    int before = (int)(strstr(text, old) - text);
    size_t size = strlen(text) + strlen(replacement) + 1;
    return utf8_format(allocate(size, 1), size, "%.*s%s%s", before, text, replacement,
                       text + before + strlen(old));
}

Save save_and_read_back(const Campaign *campaign, const Flight *flight, cJSON *json)
{
    Error error;
    Save save = {campaign->content};
    cJSON *written = json ? cJSON_Duplicate(json, true) : cJSON_CreateObject();
    save_write(campaign, 0, true, written);
    save_write_flight(flight, written);
    char *text = save_print(written);
    cJSON *read = json_parse(text, strlen(text), &error);
    if (!read || save_read(read, &save, &error) != SAVE_READY) {
        print_error("the game wrote a save that it cannot read: %s\n", error.text);
        abort();
    }
    free(text);
    cJSON_Delete(written);
    cJSON_Delete(read);
    return save;
}
