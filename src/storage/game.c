/* Opening and closing a game, what to write when, and what to tell the player about it. */
#include "storage/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/checksum.h"
#include "base/clock.h"
#include "campaign/results.h"
#include "storage/game_private.h"
#include "storage/install.h"

enum { RETRY_SECONDS = 5 };

/* ---- Notices ---- */

void game_notify(Game *game, Topic topic, Notice notice)
{
    GamePrivate *internal = game->internal;
    notice.topic = topic;
    if (notice.kind == NOTICE_WARNING || notice.kind == NOTICE_FAILURE) {
        fprintf(stderr, "shooter3: %s\n", notice.message.text);
        fflush(stderr);
    }
    if (notice.kind != NOTICE_NOTHING && internal->notice_count < MAX_NOTICES)
        internal->notices[(internal->first_notice + internal->notice_count++) % MAX_NOTICES] = notice;
}

/* ---- What has changed ---- */

/* A flight changes only by a step or a retry, and these counters follow both. */
static uint64_t progress_checksum(const Game *game)
{
    uint64_t sum = game_mode(game)->has_campaign ? save_checksum(&game->campaign) : 0;
    if (game_mode(game)->has_prowl)
        sum = checksum(0, &game->prowl, sizeof game->prowl);
    if (!game->flight)
        return sum;
    const World *world = &game->flight->world;
    int64_t counters[] = {game->flight->id,   world->tick,        world->outcome,
                          world->offer_count, world->costs.ticks, world->costs.retries};
    return checksum(sum, counters, sizeof counters);
}

static uint64_t checksum_of(const Game *game, Topic topic)
{
    if (topic == TOPIC_PROGRESS)
        return progress_checksum(game);
    return topic == TOPIC_PROFILE ? checksum(0, &game->profile, sizeof game->profile)
                                  : checksum(0, &game->settings, sizeof game->settings);
}

static bool is_unsaved(const Game *game, Topic topic)
{
    const WriteStatus *status = &game->internal->status[topic];
    return status->failed || status->checksum != checksum_of(game, topic);
}

static bool needs_writing(const Game *game, Topic topic)
{
    return game->internal->status[topic].due || is_unsaved(game, topic);
}

static void mark_saved(Game *game, Topic topic)
{
    WriteStatus *status = &game->internal->status[topic];
    status->checksum = checksum_of(game, topic);
    status->due = false;
}

void game_mark_loaded(Game *game)
{
    game->internal->status[TOPIC_PROGRESS] = (WriteStatus){.checksum = progress_checksum(game), .due = true};
}

bool game_has_unsaved_progress(const Game *game)
{
    if (game_mode(game)->has_campaign && (game->slot == NO_SLOT || game->internal->slot_taken))
        return true;
    return mode_stores_flight(game_mode(game)) && is_unsaved(game, TOPIC_PROGRESS);
}

static void take_stored_profile(Game *game, const Profile *stored)
{
    game_drop_stored_results(game, stored);
    bool was_saved = !is_unsaved(game, TOPIC_PROFILE);
    profile_merge(&game->profile, stored);
    if (was_saved)
        game->internal->status[TOPIC_PROFILE].checksum = checksum_of(game, TOPIC_PROFILE);
}

/* ---- Writing ---- */

static void send(Game *game, Topic topic, const WriteRequest *request)
{
    mark_saved(game, topic);
    write_queue_send(game->internal->queue, request);
}

static void attach_results(const Game *game, cJSON *json)
{
    const cJSON *results = game->internal->results;
    json_set(json, RESULTS_KEY, results->child ? cJSON_Duplicate(results, true) : NULL);
}

/* The file of a run that is over is removed. */
static void send_run(Game *game)
{
    const Prowl *prowl = game_mode(game)->has_prowl ? &game->prowl : NULL;
    bool is_over = prowl ? prowl_is_over(prowl) : !game->flight;
    cJSON *json = is_over ? NULL : run_write(game->content, &game->run, prowl, game->flight);
    if (json && prowl)
        attach_results(game, json);
    RunMark mark = is_over ? (RunMark){0} : run_mark(prowl, game->flight);
    send(game, TOPIC_PROGRESS,
         &(WriteRequest){.kind = WRITE_RUN, .mode = game->mode, .json = json, .mark = mark});
}

cJSON *game_write_campaign(Game *game, bool automatic)
{
    GamePrivate *internal = game->internal;
    save_write(&game->campaign, time(NULL), automatic, internal->save);
    cJSON *json = cJSON_Duplicate(internal->save, true);
    attach_results(game, json);
    save_write_flight(game->flight, json);
    return json;
}

void game_send_campaign(Game *game, WriteKind kind, int slot)
{
    cJSON *json = game_write_campaign(game, kind == WRITE_AUTOSAVE);
    send(game, TOPIC_PROGRESS,
         &(WriteRequest){.kind = kind, .slot = slot, .json = json, .campaign = game->campaign});
}

bool game_listed_as_empty(const Game *game, int slot)
{
    const Slot *listed = slot == NO_SLOT ? NULL : &game->list.slots[slot - 1];
    return listed && listed->number == slot && listed->state == SAVE_EMPTY;
}

/* The game tries a failed write again and again, and tells the player only when the outcome changes. */
static void report_autosave(Game *game, Topic topic, Notice result)
{
    WriteStatus *status = &game->internal->status[topic];
    if (!status->failed && status->failure.text[0] &&
        (result.kind == NOTICE_NOTHING || result.kind == NOTICE_AUTOSAVED))
        result = tr_notice(NOTICE_DONE, "Saving works again.");
    if (strcmp(result.message.text, status->failure.text) != 0)
        game_notify(game, topic, result);
    status->failure = status->failed ? result.message : (Error){""};
}

static void take_result(Game *game, const WriteRequest *request)
{
    static const Topic TOPICS[WRITE_KINDS] = {
        [WRITE_AUTOSAVE] = TOPIC_PROGRESS, [WRITE_SAVE] = TOPIC_PROGRESS,     [WRITE_RUN] = TOPIC_PROGRESS,
        [WRITE_PROFILE] = TOPIC_PROFILE,   [WRITE_SETTINGS] = TOPIC_SETTINGS,
    };
    Topic topic = TOPICS[request->kind];
    if (topic != TOPIC_NONE)
        game->internal->status[topic].failed = request->result.kind == NOTICE_FAILURE;
    if (topic == TOPIC_NONE || request->kind == WRITE_SAVE)
        game_notify(game, TOPIC_REQUEST, request->result);
    else
        report_autosave(game, topic, request->result);
    if (topic == TOPIC_PROFILE && request->result.kind != NOTICE_FAILURE)
        take_stored_profile(game, &request->profile);
    if (game_mode(game)->has_campaign) {
        game->slot = request->current_slot;
        game->internal->slot_taken = request->slot_taken;
    }
    if (request->kind == WRITE_RUN)
        game->internal->run_standing = request->run_standing;
    /* The slots may be on screen, but reading them at every checkpoint would cost the fight a frame. */
    if (request->kind == WRITE_AUTOSAVE ? !game->flight || game_listed_as_empty(game, game->slot)
                                        : request->slot != NO_SLOT && request->kind != WRITE_OPEN_SLOT)
        game_list_slots(game);
}

static void take_results(Game *game)
{
    for (WriteRequest *request; (request = write_queue_take(game->internal->queue)); free(request))
        take_result(game, request);
}

void game_wait_for_writes(Game *game)
{
    write_queue_wait(game->internal->queue);
    take_results(game);
}

bool game_poll(Game *game, Notice *notice)
{
    GamePrivate *internal = game->internal;
    take_results(game);
    if (internal->notice_count == 0)
        return false;
    *notice = internal->notices[internal->first_notice];
    internal->first_notice = (internal->first_notice + 1) % MAX_NOTICES;
    internal->notice_count--;
    return true;
}

static void update_profile(Game *game)
{
    const Campaign *campaign = game_mode(game)->has_campaign ? &game->campaign : NULL;
    if (game->autopilot || game->pack)
        return;
    Profile result = result_of_campaign(campaign, &game->profile, &game->trophies);
    game_add_to_profile(game, &result);
    if (game->slot != NO_SLOT)
        game->profile.last_slot = game->slot;
}

/* The order matters. A slot carries its flight's result until the profile has it, and a finished run's file
 * is removed only after that. */
void game_autosave(Game *game)
{
    GamePrivate *internal = game->internal;
    take_results(game);
    update_profile(game);
    if (game_mode(game)->has_campaign && game->settings.autosave && needs_writing(game, TOPIC_PROGRESS))
        game_send_campaign(game, WRITE_AUTOSAVE, NO_SLOT);
    if (needs_writing(game, TOPIC_PROFILE))
        send(game, TOPIC_PROFILE,
             &(WriteRequest){.kind = WRITE_PROFILE,
                             .json = cJSON_Duplicate(internal->results, true),
                             .profile = game->profile});
    if (game_mode(game)->run_file && needs_writing(game, TOPIC_PROGRESS))
        send_run(game);
    if (needs_writing(game, TOPIC_SETTINGS))
        send(game, TOPIC_SETTINGS, &(WriteRequest){.kind = WRITE_SETTINGS, .settings = game->settings});
}

/* ---- Leaving ---- */

/* Waiting first finds the earlier writes that failed, so that this autosave tries them again. */
static void autosave_and_wait(Game *game)
{
    game_wait_for_writes(game);
    game_autosave(game);
    game_wait_for_writes(game);
}

const char *game_saving_problem(const Game *game)
{
    const ModeRules *mode = game_mode(game);
    if (mode->has_campaign && game->slot == NO_SLOT)
        return tr("This campaign has no slot, so autosave has stopped.");
    if (mode_stores_flight(mode) && game->internal->status[TOPIC_PROGRESS].failed)
        return tr("The last save failed.");
    if (mode->has_campaign && game->internal->slot_taken)
        return tr("Another copy of the game is using this campaign's slot.");
    if (game->internal->run_standing != RUN_KEPT)
        return tr(run_standing_text(game->internal->run_standing));
    return mode->has_campaign && !game->settings.autosave ? tr("Autosave is off.") : NULL;
}

const char *game_loss_on_leaving(Game *game)
{
    autosave_and_wait(game);
    if (game->internal->run_standing != RUN_KEPT)
        return tr(run_standing_text(game->internal->run_standing));
    if (!game_has_unsaved_progress(game))
        return NULL;
    if (game_mode(game)->has_campaign && game->slot == NO_SLOT)
        return tr("This campaign has no slot. It will be lost unless you save it to one.");
    if (game->internal->status[TOPIC_PROGRESS].failed)
        return tr("The game could not be saved. Everything since the last save will be lost.");
    if (game->internal->slot_taken)
        return tr(
            "Another copy of the game is using this campaign's slot. It will not be in the list unless you "
            "save it to one.");
    return tr("Autosave is off. Everything since your last save will be lost.");
}

const char *game_loss_on_quitting(Game *game)
{
    const char *loss = game_loss_on_leaving(game);
    if (!loss && is_unsaved(game, TOPIC_PROFILE))
        return tr("Your latest trophies and records could not be saved, and may be lost.");
    if (!loss && is_unsaved(game, TOPIC_SETTINGS))
        return tr("Your changes to the options could not be saved, and will be lost.");
    return loss;
}

void game_drop(Game *game)
{
    flight_free(game->flight);
    cJSON_Delete(game->internal->save);
    game->internal->save = NULL;
    game->internal->slot_taken = false;
    game->internal->run_standing = RUN_KEPT;
    game->internal->status[TOPIC_PROGRESS] = (WriteStatus){0};
    game->flight = NULL;
    game->mode = MODE_NONE;
    game->slot = NO_SLOT;
}

/* A flight that no file keeps would otherwise lose its win by being left during the victory. */
static void save_before_leaving(Game *game)
{
    if (game->flight && game->flight->world.outcome == OUTCOME_WON && !mode_stores_flight(game_mode(game)))
        game_finish(game);
    autosave_and_wait(game);
}

void game_leave_mode(Game *game)
{
    save_before_leaving(game);
    game->kit_request = (KitRequest){0};
    game_drop(game);
}

void game_leave(Game *game)
{
    game_leave_mode(game);
    game_use_pack(game, NULL);
}

/* ---- Reading, and trying again ---- */

static void load_settings(Game *game)
{
    GamePrivate *internal = game->internal;
    WriteStatus *status = &internal->status[TOPIC_SETTINGS];
    bool is_retry = status->unreadable;
    Settings settings;
    Notice notice = settings_load(&internal->folder, &settings, &status->unreadable);
    if (is_retry && status->unreadable)
        return;
    game->settings = settings;
    send(game, TOPIC_SETTINGS, &(WriteRequest){.kind = WRITE_OPEN_SETTINGS, .settings = settings});
    if (is_retry && notice.kind == NOTICE_NOTHING)
        notice = tr_notice(NOTICE_DONE, "Your options can be read again.");
    game_notify(game, TOPIC_SETTINGS, notice);
}

static void load_profile(Game *game)
{
    WriteStatus *status = &game->internal->status[TOPIC_PROFILE];
    bool is_retry = status->unreadable;
    Profile profile;
    Notice notice = profile_load(&game->internal->folder, &profile, &status->unreadable);
    if (is_retry && status->unreadable)
        return;
    take_stored_profile(game, &profile);
    if (is_retry && notice.kind == NOTICE_NOTHING)
        notice = tr_notice(NOTICE_DONE, "Your trophies and records can be read again.");
    game_notify(game, TOPIC_PROFILE, notice);
}

static void retry_failures(Game *game)
{
    const WriteStatus *status = game->internal->status;
    if (status[TOPIC_PROGRESS].failed || status[TOPIC_PROFILE].failed || status[TOPIC_SETTINGS].failed)
        game_autosave(game);
    if (status[TOPIC_PROFILE].unreadable)
        load_profile(game);
    /* Changes that the player has made meanwhile reach the file first, and so are in what is read. */
    if (status[TOPIC_SETTINGS].unreadable) {
        autosave_and_wait(game);
        if (!is_unsaved(game, TOPIC_SETTINGS))
            load_settings(game);
    }
    FOR_EACH (slot, game->list.slots, SLOT_COUNT) {
        if (slot->state == SAVE_UNREADABLE && !game->flight) {
            game_list_slots(game);
            break;
        }
    }
}

void game_pass_time(Game *game, float seconds)
{
    GamePrivate *internal = game->internal;
    internal->retry_seconds += seconds;
    if (internal->retry_seconds >= RETRY_SECONDS) {
        internal->retry_seconds = 0;
        retry_failures(game);
    }
    if (!game_mode(game)->has_campaign)
        return;
    internal->seconds += seconds;
    int whole = (int)internal->seconds;
    internal->seconds -= whole;
    stats_add(&game->campaign.stats, STAT_TIME_PLAYED, whole);
}

/* ---- Opening and closing ---- */

void game_fix_seed(Game *game, uint32_t seed)
{
    game->internal->fixed_seed = seed;
}

uint32_t game_draw_seed(Game *game)
{
    GamePrivate *internal = game->internal;
    return internal->fixed_seed == NONE ? rng_next(&internal->seeds) : (uint32_t)internal->fixed_seed;
}

static bool start(Game *game, Error *error)
{
    Problems problems = {0};
    const char *folder = game->folder.text;
    if (!trophies_load(&game->trophies, game->content, &problems))
        return error_set(error, "%s", problems.kept[0].text);
    if (!folder_make(folder, error))
        return error_prefix(error, folder);
    install_prepare_folder(folder);
    game->internal->folder = (UserFolder){game->content, &game->trophies, game->folder};
    game->internal->queue = write_queue_start(&game->internal->folder);
    return true;
}

static void release(Game *game)
{
    game_drop(game);
    pack_free(game->pack);
    trophies_free(&game->trophies);
    prowl_data_free(game->prowl_data);
    cJSON_Delete(game->internal->results);
    free(game->internal);
    free(game);
}

Game *game_open(const Content *content, const char *folder, Error *error)
{
    Game *game = allocate(1, sizeof *game);
    GamePrivate *internal = game->internal = allocate(1, sizeof *internal);
    game->content = game->own_content = content;
    game->folder = internal->slot_folder = path_extend(folder, "");
    if (!start(game, error)) {
        release(game);
        return NULL;
    }
    struct timespec now = clock_date();
    internal->seeds.state = hash_bits((uint32_t)now.tv_sec) ^ (uint32_t)now.tv_nsec;
    internal->fixed_seed = internal->defeated_at = NONE;
    internal->results = cJSON_CreateArray();
    mark_saved(game, TOPIC_PROFILE);
    load_settings(game);
    load_profile(game);
    return game;
}

bool game_close(Game *game)
{
    save_before_leaving(game);
    write_queue_stop(game->internal->queue);
    bool failed = false;
    FOR_EACH (status, game->internal->status, TOPIC_COUNT)
        failed |= status->failed;
    release(game);
    return !failed;
}
