/* Starting, resuming and ending the runs that have a file of their own: Survival, the Prowl and Boss Rush. */
#include <time.h>

#include "prowl/auto_player.h"
#include "prowl/records.h"
#include "storage/game_private.h"

/* ---- The file ---- */

static StoredRun read_run(Game *game, Mode mode)
{
    game_autosave(game); /* the run may be this game's own, and further on than its file */
    game_wait_for_writes(game);
    StoredRun stored = run_load(&game->internal->folder, mode);
    if (!stored_run_is_waiting(&stored, &game->profile))
        stored_run_free(&stored);
    if (save_is_unusable(stored.state))
        stored.problem = save_promise_to_keep(&stored.problem);
    return stored;
}

static void take_over_run_file(Game *game, const StoredRun *stored)
{
    write_queue_send(game->internal->queue,
                     &(WriteRequest){.kind = WRITE_OPEN_RUN, .opened.checksum = stored->checksum});
    game_mark_loaded(game);
}

static void resume_run(Game *game, StoredRun *stored)
{
    /* Writing the game's own run again after it was read would make the file seem another copy's. */
    if (game->mode == stored->mode)
        game_drop(game);
    game_leave(game);
    game->mode = stored->mode;
    game->flight = stored->flight;
    game->run = stored->run;
    game->prowl = stored->prowl;
    game_add_saved_results(game, stored->results);
    stored->flight = NULL;
    stored_run_free(stored);
    take_over_run_file(game, stored);
}

WaitingRun game_find_run(Game *game, Mode mode)
{
    StoredRun stored = read_run(game, mode);
    WaitingRun waiting = {stored.found, stored.flight ? score_so_far(stored.run, stored.flight) : stored.run,
                          stored.prowl, stored.state,
                          stored.state == SAVE_READY ? (Error){""} : stored.problem};
    stored_run_free(&stored);
    return waiting;
}

bool game_resume_run(Game *game, Mode mode, Error *error)
{
    if (MODE_RULES[mode].has_prowl && !game_load_prowl_data(game, error))
        return false;
    StoredRun stored = read_run(game, mode);
    if (!stored.found) {
        *error = stored.problem;
        return error->text[0] ? false : tr_error(error, "There is no run to resume.");
    }
    if (stored.problem.text[0])
        game_notify(game, TOPIC_REQUEST, (Notice){NOTICE_WARNING, stored.problem});
    resume_run(game, &stored);
    return true;
}

/* Returns the file as it then is, for a new run to take over. */
static StoredRun end_waiting_run(Game *game, Mode mode)
{
    StoredRun stored = read_run(game, mode);
    if (stored.found) {
        resume_run(game, &stored);
        game_end_run(game);
    }
    return stored;
}

static void keep_only_records(Profile *result, const Trophies *trophies)
{
    result->flight_count = 0;
    for (int i = 0; i < trophies->count; i++)
        if (trophies->items[i].adds)
            result->trophies[i] = (TrophyProgress){0};
}

/* Counting a run ends it for every copy of the game, so that is left to the copy that has got furthest. */
void game_add_run_result(Game *game, Profile *result)
{
    RunMark mark = run_mark(game_mode(game)->has_prowl ? &game->prowl : NULL, game->flight);
    StoredRun stored = run_load(&game->internal->folder, game->mode);
    if (stored.found && stored_run_mark(&stored).id == mark.id &&
        run_is_further(stored_run_mark(&stored), mark)) {
        keep_only_records(result, &game->trophies);
        game_notify(game, TOPIC_NONE, tr_notice(NOTICE_WARNING, run_standing_text(RUN_OVERTAKEN)));
    }
    stored_run_free(&stored);
    game_add_result(game, result);
}

/* ---- Survival ---- */

bool game_has_flown_daily(const Game *game, Mode mode)
{
    int64_t now = time(NULL);
    return profile_has_counted(&game->profile,
                               mode == MODE_SURVIVAL ? profile_daily_seed(now) : prowl_daily_id(now));
}

void game_start_survival(Game *game, bool daily, Difficulty difficulty)
{
    StoredRun stored = end_waiting_run(game, MODE_SURVIVAL);
    int64_t now = time(NULL);
    uint32_t seed = daily ? profile_daily_seed(now) : game_draw_seed(game);
    game_begin_alone(game, MODE_SURVIVAL, game->own_content->survival, difficulty, seed);
    game->run = (Score){.seed = seed,
                        .daily = daily && !game_has_flown_daily(game, MODE_SURVIVAL),
                        .difficulty = difficulty,
                        .date = now};
    if (game->run.daily)
        game->flight->id = seed;
    take_over_run_file(game, &stored);
    game_autosave(game);
}

/* ---- The Prowl ---- */

bool game_load_prowl_data(Game *game, Error *error)
{
    Problems problems = {0};
    if (!game->prowl_data)
        game->prowl_data = prowl_data_load(game->own_content, &problems);
    return game->prowl_data || error_set(error, "%s", problems.kept[0].text);
}

uint32_t game_draw_prowl_seed(Game *game)
{
    return game->internal->fixed_seed == NONE ? game_draw_seed(game) % PROWL_SEEDS : game_draw_seed(game);
}

void game_start_prowl(Game *game, ProwlSetup setup)
{
    Mode mode = setup.is_rush ? MODE_RUSH : MODE_PROWL;
    StoredRun stored = end_waiting_run(game, mode);
    game_leave(game);
    game->mode = mode;
    bool is_open = prowl_setup_is_open(&setup, game->prowl_data, &game->profile, &game->trophies);
    if (!setup.daily)
        prowl_lock_modules(&setup, game->prowl_data, &game->profile, &game->trophies);
    setup.daily &= !game_has_flown_daily(game, mode);
    Prowl *run = &game->prowl;
    *run = prowl_start(game->prowl_data, &setup);
    run->date = time(NULL);
    run->id = setup.daily ? prowl_daily_id(run->date) : rng_next(&game->internal->seeds);
    run->assists = is_open ? 0 : ASSIST_KIT;
    take_over_run_file(game, &stored);
    game_autosave(game);
}

/* `before` is what the run goes back to if the fight that it has reached cannot be made. */
static bool launch_if_at_fight(Game *game, const Prowl *before, Error *error)
{
    if (game->prowl.phase == PROWL_FLYING) {
        Problems problems = {0};
        Flight *flight = prowl_launch(&game->prowl, game->prowl_data, &problems);
        if (!flight) {
            game->prowl = *before;
            return error_set(error, "%s", problems.kept[0].text);
        }
        game_take_flight(game, flight);
    }
    game_autosave(game);
    return true;
}

bool game_go_to_stop(Game *game, int stop, Error *error)
{
    Prowl before = game->prowl;
    prowl_go(&game->prowl, game->prowl_data, stop);
    return launch_if_at_fight(game, &before, error);
}

static void record_prowl(Game *game, const Flight *flight, bool ends)
{
    if (game->prowl.assists & ASSISTS_THAT_EARN_NOTHING)
        return;
    Profile result = prowl_result(&game->prowl, flight, ends, game->own_content, &game->trophies);
    if (ends || prowl_is_over(&game->prowl))
        game_add_run_result(game, &result);
    else
        game_add_result(game, &result);
}

void game_hand_over_prowl(Game *game)
{
    if (game->prowl.assists & ASSIST_AUTOPILOT)
        return;
    record_prowl(game, NULL, true);
    game->prowl.assists |= ASSIST_AUTOPILOT;
    game->prowl.id = rng_next(&game->internal->seeds);
}

bool game_auto_play(Game *game, Skill skill, Error *error)
{
    game_hand_over_prowl(game);
    Prowl before = game->prowl;
    auto_play(&game->prowl, game->prowl_data, skill, &(Rng){before.rng.state ^ before.setup.seed});
    return launch_if_at_fight(game, &before, error);
}

void game_settle_stop(Game *game)
{
    prowl_settle(&game->prowl, game->prowl_data, game->flight);
    record_prowl(game, game->flight, false);
}

void game_end_run(Game *game)
{
    game_finish(game);
    if (game_mode(game)->has_prowl && !prowl_is_over(&game->prowl)) {
        game->prowl.phase = PROWL_LOST;
        record_prowl(game, NULL, true);
        game_autosave(game);
    }
}
