/* Opening and closing a game, and its books: what to write when, and what to tell the player. */
#include "game/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/checksum.h"
#include "flight/snapshot.h"
#include "game/awards.h"
#include "game/books.h"
#include "game/custom.h"

int64_t books_now(void)
{
    return (int64_t)time(NULL);
}

/* ---- Notices ---- */

void books_tell(Game *game, Notice notice)
{
    GameBooks *books = game->books;
    if (notice.kind == NOTICE_WARNING || notice.kind == NOTICE_FAILURE)
        fprintf(stderr, "shooter3: %s\n", notice.text);
    if (notice.kind != NOTICE_NOTHING && books->notice_count < MAX_NOTICES)
        books->notices[(books->first_notice + books->notice_count++) % MAX_NOTICES] = notice;
}

bool books_show_empty(const Game *game, int slot)
{
    const Slot *listed = slot == NO_SLOT ? NULL : &game->list.slots[slot - 1];
    return listed && listed->number == slot && listed->state == SAVE_EMPTY;
}

static void take_result(Game *game, const Errand *errand)
{
    static const int ACCOUNT_OF[ERRAND_KINDS] = {
        [ERRAND_AUTOSAVE] = ACCOUNT_PROGRESS,
        [ERRAND_SAVE] = ACCOUNT_PROGRESS,
        [ERRAND_RUN] = ACCOUNT_PROGRESS,
        [ERRAND_PROFILE] = ACCOUNT_PROFILE,
        [ERRAND_SETTINGS] = ACCOUNT_SETTINGS,
        [ERRAND_DELETE] = NONE,
        [ERRAND_UNDO] = NONE,
    };
    if (ACCOUNT_OF[errand->kind] != NONE)
        game->books->accounts[ACCOUNT_OF[errand->kind]].failed = errand->result.kind == NOTICE_FAILURE;
    if (game->mode == MODE_CAMPAIGN)
        game->slot = errand->claimed;
    /* The slots may be on screen, but reading them at every checkpoint would cost the fight a frame. */
    if (errand->slot != NO_SLOT ||
        (errand->kind == ERRAND_AUTOSAVE && (!game->flight || books_show_empty(game, errand->claimed))))
        game_list_slots(game);
    books_tell(game, errand->result);
}

/* Takes in the results of the writes that are done. */
static void collect_results(Game *game)
{
    for (Errand *errand; (errand = scribe_take(&game->books->scribe)); free(errand))
        take_result(game, errand);
}

void books_settle(Game *game)
{
    worker_wait(game->books->scribe.worker);
    collect_results(game);
}

bool game_poll(Game *game, Notice *notice)
{
    GameBooks *books = game->books;
    collect_results(game);
    if (books->notice_count == 0)
        return false;
    *notice = books->notices[books->first_notice];
    books->first_notice = (books->first_notice + 1) % MAX_NOTICES;
    books->notice_count--;
    return true;
}

void books_award(Game *game, const Flight *flight)
{
    Readings readings = awards_measure(game, flight);
    for (int i = 0; i < game->trophies.count; i++) {
        const TrophyDef *trophy = &game->trophies.items[i];
        if (awards_advance(&game->profile.trophies[i], trophy, &readings, books_now()))
            books_tell(game, notice_make(NOTICE_TROPHY, "%s", trophy->title));
    }
}

/* ---- What needs writing ---- */

/* A flight changes only by a step or a retry, and its effort counts both. */
static uint64_t progress_checksum(const Game *game)
{
    uint64_t sum =
        game->mode == MODE_CAMPAIGN ? campaign_checksum(&game->campaign) : (uint64_t)game->run.date;
    if (!game->flight)
        return sum;
    const World *world = &game->flight->world;
    int clocks[] = {world->tick, world->ending, world->effort.ticks, world->effort.retries};
    return checksum(sum, clocks, sizeof clocks);
}

static uint64_t account_checksum(const Game *game, Account account)
{
    if (account == ACCOUNT_PROGRESS)
        return progress_checksum(game);
    return account == ACCOUNT_PROFILE ? checksum(0, &game->profile, sizeof game->profile)
                                      : checksum(0, &game->settings, sizeof game->settings);
}

static bool is_unsaved(const Game *game, Account account)
{
    const Balance *balance = &game->books->accounts[account];
    return balance->failed || balance->sent != account_checksum(game, account);
}

static bool is_due(const Game *game, Account account)
{
    return game->books->accounts[account].stale || is_unsaved(game, account);
}

static void mark_sent(Game *game, Account account)
{
    game->books->accounts[account] = (Balance){.sent = account_checksum(game, account)};
}

static void send(Game *game, Account account, const Errand *errand)
{
    mark_sent(game, account);
    scribe_send(&game->books->scribe, errand);
}

void books_open_progress(Game *game)
{
    game->books->accounts[ACCOUNT_PROGRESS] = (Balance){.sent = progress_checksum(game), .stale = true};
}

static cJSON *snapshot_or_null(const Flight *flight)
{
    return flight ? snapshot_write(flight) : NULL;
}

void books_send_campaign(Game *game, ErrandKind kind, int slot)
{
    save_write(&game->campaign, books_now(), kind == ERRAND_AUTOSAVE, game->books->save);
    send(game, ACCOUNT_PROGRESS,
         &(Errand){.kind = kind,
                   .slot = slot,
                   .save = cJSON_Duplicate(game->books->save, true),
                   .flight = snapshot_or_null(game->flight)});
}

void game_autosave(Game *game)
{
    collect_results(game);
    books_award(game, NULL);
    if (game->mode == MODE_CAMPAIGN && game->settings.autosave && is_due(game, ACCOUNT_PROGRESS))
        books_send_campaign(game, ERRAND_AUTOSAVE, NO_SLOT);
    /* A run's score reaches the profile before the run's own file is removed. */
    if (is_due(game, ACCOUNT_PROFILE))
        send(game, ACCOUNT_PROFILE, &(Errand){.kind = ERRAND_PROFILE, .profile = game->profile});
    if (game->mode == MODE_SURVIVAL && is_due(game, ACCOUNT_PROGRESS))
        send(game, ACCOUNT_PROGRESS,
             &(Errand){.kind = ERRAND_RUN, .run = game->run, .flight = snapshot_or_null(game->flight)});
    if (is_due(game, ACCOUNT_SETTINGS))
        send(game, ACCOUNT_SETTINGS, &(Errand){.kind = ERRAND_SETTINGS, .settings = game->settings});
}

bool game_has_unsaved_progress(const Game *game)
{
    if (game->mode == MODE_CAMPAIGN)
        return game->slot == NO_SLOT || is_unsaved(game, ACCOUNT_PROGRESS);
    return game->mode == MODE_SURVIVAL && is_unsaved(game, ACCOUNT_PROGRESS);
}

/* Settling first finds the earlier writes that failed, so that this autosave tries them again. */
static void autosave_and_wait(Game *game)
{
    books_settle(game);
    game_autosave(game);
    books_settle(game);
}

bool game_secure(Game *game)
{
    autosave_and_wait(game);
    return !game_has_unsaved_progress(game) && !is_unsaved(game, ACCOUNT_PROFILE);
}

void books_drop(Game *game)
{
    flight_free(game->flight);
    cJSON_Delete(game->books->save);
    game->books->save = NULL;
    game->flight = NULL;
    game->mode = MODE_NONE;
    game->slot = NO_SLOT;
}

void game_leave(Game *game)
{
    autosave_and_wait(game);
    books_drop(game);
}

/* ---- Opening and closing ---- */

void game_pass_time(Game *game, float seconds)
{
    if (game->mode != MODE_CAMPAIGN)
        return;
    game->books->seconds += seconds;
    int whole = (int)game->books->seconds;
    game->books->seconds -= whole;
    stats_add(&game->campaign.stats, STAT_TIME_PLAYED, whole);
}

void game_fix_seed(Game *game, uint32_t seed)
{
    game->books->fixed_seed = seed;
}

uint32_t books_draw_seed(Game *game)
{
    GameBooks *books = game->books;
    return books->fixed_seed == NONE ? rng_next(&books->seeds) : (uint32_t)books->fixed_seed;
}

static bool make_folders(const char *folder, Error *error)
{
    if (!folder_make(folder, error))
        return error_prefix(error, folder);
    Error ignored; /* it is only there to show people where missions go */
    Path missions = path_join(folder, CUSTOM_FOLDER);
    folder_make(missions.text, &ignored);
    return true;
}

static bool start(Game *game, Error *error)
{
    Problems problems = {0};
    if (!trophies_load(&game->trophies, game->content, &problems))
        return error_set(error, "%s", problems.kept[0].text);
    Scribe *scribe = &game->books->scribe;
    scribe->slots = (SlotWriter){game->content, game->folder};
    scribe->files = (UserFiles){game->content, &game->trophies, game->folder};
    return make_folders(game->folder.text, error) && (scribe->worker = worker_start(error));
}

static void release(Game *game)
{
    books_drop(game);
    trophies_free(&game->trophies);
    free(game->books);
    free(game);
}

Game *game_open(const Content *content, const char *folder, Error *error)
{
    Game *game = allocate(1, sizeof *game);
    game->books = allocate(1, sizeof *game->books);
    game->content = content;
    game->folder = path_extend(folder, "");
    if (!start(game, error)) {
        release(game);
        return NULL;
    }
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    game->books->seeds.state = hash_bits((uint32_t)now.tv_sec) ^ (uint32_t)now.tv_nsec;
    game->books->fixed_seed = NONE;
    books_tell(game, user_files_load_settings(&game->books->scribe.files, &game->settings));
    books_tell(game, user_files_load_profile(&game->books->scribe.files, &game->profile));
    mark_sent(game, ACCOUNT_SETTINGS);
    mark_sent(game, ACCOUNT_PROFILE);
    return game;
}

bool game_close(Game *game)
{
    autosave_and_wait(game);
    worker_stop(game->books->scribe.worker);
    bool failed = false;
    FOR_EACH (balance, game->books->accounts, ACCOUNT_COUNT)
        failed |= balance->failed;
    release(game);
    return !failed;
}
