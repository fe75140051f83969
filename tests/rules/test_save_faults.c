/* A kill or an error at every system call of every kind of write. The linker sends the game's calls through
 * the wrappers here: see tests/CMakeLists.txt. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "folder_image.h"
#include "sample_pack.h"
#include "sandbox.h"

#include "prowl/deals.h"
#include "storage/custom_missions.h"
#include "storage/game_private.h"
#include "storage/install.h"

typedef enum Fault { FAULT_NONE, FAULT_ONCE, FAULT_FROM_THEN_ON, FAULT_KILL } Fault;

static Fault fault;
static int calls_left;
static bool strikes_main_thread; /* as well as the writing one */
static bool unsynced;            /* something has been written since the last fsync */

static const Path *watched;   /* a folder, or NULL */
static FolderImage *at_fault; /* that folder as the fault found it, which is what a kill there would leave */

/* Only the writing thread blocks signals, which leaves the test's own calls out of it. */
static bool is_writer(void)
{
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    return sigismember(&blocked, SIGTERM);
}

static bool fault_happens(void)
{
    if (!(strikes_main_thread || is_writer()) || fault == FAULT_NONE || calls_left-- > 0)
        return false;
    if (fault == FAULT_KILL)
        kill(getpid(), SIGKILL);
    if (watched && !at_fault) {
        Fault kind = fault;
        fault = FAULT_NONE;
        at_fault = image_read(*watched);
        fault = kind;
    }
    errno = EIO;
    return fault == FAULT_FROM_THEN_ON || calls_left == -1;
}

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define WRAP(type, name, parameters, outcome)                                                                \
    type __real_##name parameters;                                                                           \
    type __wrap_##name parameters;                                                                           \
    type __wrap_##name parameters                                                                            \
    {                                                                                                        \
        return outcome;                                                                                      \
    }

/* clang-format off */
WRAP(int, open, (const char *path, int flags, int mode), fault_happens() ? -1 : __real_open(path, flags, mode))
WRAP(int, lstat, (const char *path, struct stat *to), fault_happens() ? -1 : __real_lstat(path, to))
WRAP(int, stat, (const char *path, struct stat *to), fault_happens() ? -1 : __real_stat(path, to))
WRAP(int, fstat, (int file, struct stat *to), fault_happens() ? -1 : __real_fstat(file, to))
WRAP(ssize_t, read, (int file, void *to, size_t size), fault_happens() ? -1 : __real_read(file, to, size))
WRAP(int, unlink, (const char *path), fault_happens() ? -1 : __real_unlink(path))
WRAP(int, mkdir, (const char *path, mode_t mode), fault_happens() ? -1 : __real_mkdir(path, mode))
WRAP(int, flock, (int file, int how), fault_happens() ? -1 : __real_flock(file, how))
WRAP(int, close, (int file), __real_close(file) == 0 && !fault_happens() ? 0 : -1)
/* Short, so that faults also fall in the middle of a file. */
WRAP(ssize_t, write, (int file, const void *from, size_t size),
     fault_happens() ? -1 : (unsynced = true, __real_write(file, from, size > 64 ? size - 64 : size)))
/* A real one would only slow the test down. A power cut cannot be staged, so check the order instead. */
WRAP(int, fsync, (int file), fault_happens() || file < 0 ? -1 : (unsynced = false))
WRAP(int, rename, (const char *from, const char *to),
     fault_happens() ? -1 : unsynced && strstr(from, ".unfinished") ? (abort(), -1) : __real_rename(from, to))
/* clang-format on */
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

/* ---- Trying a scenario at every call ---- */

/* A campaign's scenario starts from slot 1 holding LATEST, with MANUAL as its manual save. */
enum { MANUAL = 100, LATEST = 200, NEXT = 300, EMPTY = -1 };
enum { KILLS = 40, WINNING_TIME = 99999, RUN_SCORE = 4200, TICKS = 5 };

typedef struct Scenario {
    Mode mode;                   /* that is started for `prepare`, and resumed from its file for `act` */
    void (*prepare)(Game *game); /* or NULL */
    void (*act)(Game *game);

    /* These two are given a game that is opened afterwards. */
    int (*measure)(Game *game);
    int before, after;
    void (*verify)(Game *game); /* or NULL */

    bool on_main_thread; /* `act` writes there */
} Scenario;

static const char SMALL_MISSION[] = "{\"name\": \"Radish\", \"reward\": 100, \"summary\": \"%d\","
                                    " \"scripts\": {\"main\": [{\"wait\": 60}]}}";

/* Every read of a stored flight compiles its mission, which for a real one is most of what a trial costs. */
static void shrink_flight(Game *game)
{
    char source[200];
    FORMAT(source, SMALL_MISSION, 0);
    Mission *mission = mission_parse(game->content, source, strlen(source), &(Problems){0});
    assert_non_null(mission);
    Launch launch = launch_for_practice(mission, &(KitRequest){0}, DIFFICULTY_NORMAL, 1);
    flight_free(game->flight);
    game_take_flight(game, flight_start(mission, &launch));
    mission_free(mission);
}

/* Its summary and its licence give its version. */
static Path make_small_pack(const Game *game, int version)
{
    char text[200];
    Path pack = sandbox_path(game, "errands");
    sample_pack_put(&pack, "pack.json",
                    FORMAT(text, "{'name': 'Errands', 'summary': '%d', 'missions': ['one']}", version));
    sample_pack_put(&pack, "missions/one.json", FORMAT(text, SMALL_MISSION, version));
    sample_pack_put(&pack, "LICENSE", FORMAT(text, "Licence %d", version));
    return pack;
}

static void open_pack(Game *game)
{
    game_use_pack(game, pack_load(game->content, sandbox_path(game, "errands").text, &(Problems){0}));
    assert_non_null(game->pack);
}

/* All the games share the Prowl's data, and draw the same ids. */
static Game *open_game(Path folder)
{
    static ProwlData *data;
    Game *game = sandbox_open_in(folder);
    game->prowl_data = data = data ? data : prowl_data_load(game->content, &(Problems){0});
    game->internal->seeds.state = 1;
    return game;
}

static void close_game(Game *game)
{
    game->prowl_data = NULL;
    game_close(game);
}

static void start_mode(Game *game, Mode mode)
{
    if (mode == MODE_PACK) {
        make_small_pack(game, 1);
        open_pack(game);
    }
    if (MODE_RULES[mode].has_campaign) {
        game_new(game, 1, DIFFICULTY_NORMAL);
        sandbox_save(game, 1, MANUAL);
        sandbox_autosave(game, LATEST);
    } else if (MODE_RULES[mode].has_prowl) {
        /* The last boss opens Boss Rush. */
        FORMAT(game->profile.planets[game->content->mission_count - 1].boss, "beaten");
        sandbox_prowl(game, (ProwlSetup){.is_rush = mode == MODE_RUSH});
    } else if (mode == MODE_SURVIVAL) {
        game_start_survival(game, false, DIFFICULTY_NORMAL);
        shrink_flight(game);
    }
}

/* The user folder that each of the scenario's trials starts from. */
static FolderImage *stage(const Scenario *scenario)
{
    Path folder = scratch_folder();
    Game *game = open_game(folder);
    game->internal->seeds.state = 2;
    start_mode(game, scenario->mode);
    if (scenario->prepare)
        scenario->prepare(game);
    close_game(game);
    FolderImage *image = image_read(folder);
    folder_remove(folder.text);
    return image;
}

static Game *resume(Path folder, Mode mode)
{
    Game *game = open_game(folder);
    if (mode == MODE_PACK)
        open_pack(game);
    if (MODE_RULES[mode].has_campaign)
        sandbox_load(game, 1);
    else if (MODE_RULES[mode].run_file)
        assert_true(game_resume_run(game, mode, &(Error){0}));
    return game;
}

/* Returns the gravest notice. Afterwards `calls_left` is negative if the fault struck. */
static Notice act_under_fault(Game *game, const Scenario *scenario, Fault kind, int call)
{
    sandbox_notice(game);
    fault = kind;
    calls_left = call;
    strikes_main_thread = scenario->on_main_thread;
    scenario->act(game);
    Notice notice = sandbox_notice(game);
    fault = FAULT_NONE;
    return notice;
}

enum { MOST_STATES = 256, FEWEST_CALLS = 15 };

/* Most calls only read, so many faults leave the very same files. Those are opened and verified once. */
typedef struct Trials {
    const Scenario *scenario;
    FolderImage *start;
    struct {
        uint64_t checksum;
        int measured;
    } states[MOST_STATES]; /* a ring */
    int state_count;
} Trials;

static int open_and_verify(const Scenario *scenario, const FolderImage *image)
{
    Path folder = image_write(image);
    Game *game = open_game(folder);
    if (scenario->mode == MODE_PACK)
        open_pack(game);
    int measured = scenario->measure(game);
    if (scenario->verify)
        scenario->verify(game);
    game_drop(game);
    close_game(game);
    folder_remove(folder.text);
    return measured;
}

/* What a game would find in those files. Frees the image. */
static int observe(Trials *trials, FolderImage *image)
{
    uint64_t sum = image_checksum(image);
    int state = 0, known = min_int(trials->state_count, MOST_STATES);
    while (state < known && trials->states[state].checksum != sum)
        state++;
    if (state == known) {
        state = trials->state_count++ % MOST_STATES;
        trials->states[state].checksum = sum;
        trials->states[state].measured = open_and_verify(trials->scenario, image);
    }
    image_free(image);
    return trials->states[state].measured;
}

static void expect_before_or_after(Trials *trials, FolderImage *image, bool is_done, Fault kind, int call)
{
    int measured = observe(trials, image);
    if (measured != trials->scenario->after && (is_done || measured != trials->scenario->before))
        fail_msg("fault %d at call %d left %d", kind, call, measured);
}

/* Sets `at_fault`, unless the act made too few calls for the fault to strike. */
static void try_error(Trials *trials, Fault kind, int call)
{
    Path folder = image_write(trials->start);
    Game *game = resume(folder, trials->scenario->mode);
    watched = &folder;
    bool is_done = act_under_fault(game, trials->scenario, kind, call).kind != NOTICE_FAILURE;
    watched = NULL;
    assert_true(is_done || calls_left < 0);
    expect_before_or_after(trials, image_read(folder), is_done, kind, call);
    game_drop(game);
    close_game(game); /* which tries the profile and the settings again */
    expect_before_or_after(trials, image_read(folder), is_done, kind, call);
    folder_remove(folder.text);
}

/* No game may be open: a fork could catch its thread holding a lock. */
static void try_kill(Trials *trials, int call)
{
    Path folder = image_write(trials->start);
    pid_t child = fork();
    if (child == 0) {
        act_under_fault(resume(folder, trials->scenario->mode), trials->scenario, FAULT_KILL, call);
        _exit(EXIT_FAILURE);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    expect_before_or_after(trials, image_read(folder), false, FAULT_KILL, call);
    folder_remove(folder.text);
}

/* What a kill would leave is checked at every call. A fork is slow under AddressSanitizer, so a process is
 * really killed only where that differs from the call before. */
static void run(Scenario scenario)
{
    assert_int_not_equal(scenario.before, scenario.after);
    Trials trials = {&scenario, stage(&scenario)};
    uint64_t last_checksum = 0;
    int call = 0;
    for (;; call++) {
        at_fault = NULL;
        try_error(&trials, FAULT_ONCE, call);
        if (!at_fault)
            break;
        try_error(&trials, FAULT_FROM_THEN_ON, call);
        uint64_t sum = image_checksum(at_fault);
        expect_before_or_after(&trials, at_fault, false, FAULT_KILL, call);
        if (sum != last_checksum)
            try_kill(&trials, call);
        last_checksum = sum;
    }
    assert_true(call >= FEWEST_CALLS);
    image_free(trials.start);
}

/* ---- Slots ---- */

static int catnip_in(Game *game, int number)
{
    const Slot *slot = sandbox_slot(game, number);
    assert_true(slot->state == SAVE_READY || slot->state == SAVE_EMPTY);
    return slot->state == SAVE_EMPTY ? EMPTY : slot->latest.campaign.catnip;
}

static int slot_catnip(Game *game)
{
    return catnip_in(game, 1);
}

static void expect_somewhere(const Game *game, int catnip)
{
    char part[32];
    assert_true(folder_has(game->internal->slot_folder, "save01", FORMAT(part, "\"catnip\":\t%d,", catnip)));
}

static void expect_manual_kept(Game *game)
{
    expect_somewhere(game, MANUAL);
}

static void expect_both_kept(Game *game)
{
    expect_somewhere(game, MANUAL);
    expect_somewhere(game, LATEST);
}

static void expect_all_kept(Game *game)
{
    expect_both_kept(game);
    expect_somewhere(game, NEXT);
}

static void autosave_next(Game *game)
{
    game->autopilot = true; /* which earns nothing, so that the slot is all that is written */
    sandbox_autosave(game, NEXT);
}

static void save_next(Game *game)
{
    game->autopilot = true;
    sandbox_save(game, 1, NEXT);
}

static void start_afresh(Game *game)
{
    game_drop(game);
    game_new(game, 1, DIFFICULTY_NORMAL);
}

static void delete_slot(Game *game)
{
    game_delete(game, 1);
}

static void undo(Game *game)
{
    game_undo(game, 1);
}

static void damage_the_file(Game *game)
{
    sandbox_autosave(game, LATEST + 1);
    sandbox_put(game, "save01.json", "\"catnip\":\t666,");
}

static void expect_damage_kept(Game *game)
{
    expect_somewhere(game, 666);
}

TEST(an_autosave)
{
    run((Scenario){MODE_CAMPAIGN, NULL, autosave_next, slot_catnip, LATEST, NEXT, expect_manual_kept});
}

TEST(an_autosave_in_a_pack)
{
    run((Scenario){MODE_PACK, NULL, autosave_next, slot_catnip, LATEST, NEXT, expect_manual_kept});
}

TEST(an_autosave_over_damage)
{
    run((Scenario){MODE_CAMPAIGN, damage_the_file, autosave_next, slot_catnip, LATEST, NEXT,
                   expect_damage_kept});
}

TEST(a_manual_save)
{
    run((Scenario){MODE_CAMPAIGN, NULL, save_next, slot_catnip, LATEST, NEXT, expect_both_kept});
}

TEST(a_new_game_over_an_old_one)
{
    run((Scenario){MODE_CAMPAIGN, NULL, start_afresh, slot_catnip, LATEST, 0, expect_both_kept});
}

TEST(a_delete)
{
    run((Scenario){MODE_CAMPAIGN, NULL, delete_slot, slot_catnip, LATEST, EMPTY, expect_both_kept});
}

TEST(an_undo)
{
    run((Scenario){MODE_CAMPAIGN, save_next, undo, slot_catnip, NEXT, LATEST, expect_all_kept});
}

/* ---- Flights ---- */

static void launch(Game *game)
{
    if (game_mode(game)->has_prowl)
        sandbox_advance_to(game, PROWL_FLYING);
    else if (!game->flight)
        game_launch(game, 0);
    shrink_flight(game);
}

static void fly_on(Game *game)
{
    for (int tick = 0; tick < TICKS; tick++)
        game_step(game, &(TickInput){0}, NULL);
    game_autosave(game);
}

/* Each scenario keeps at most one. */
static bool resume_any_run(Game *game)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODE_RULES[mode].run_file && game_resume_run(game, mode, &(Error){0}))
            return true;
    return false;
}

static int stored_tick(Game *game)
{
    if (!resume_any_run(game))
        sandbox_load(game, 1);
    assert_non_null(game->flight);
    return game->flight->world.tick;
}

TEST(a_slot_with_a_flight)
{
    run((Scenario){MODE_CAMPAIGN, launch, fly_on, stored_tick, 0, TICKS, expect_manual_kept});
}

TEST(each_kind_of_run_in_flight)
{
    run((Scenario){MODE_SURVIVAL, launch, fly_on, stored_tick, 0, TICKS});
    run((Scenario){MODE_PROWL, launch, fly_on, stored_tick, 0, TICKS});
    run((Scenario){MODE_RUSH, launch, fly_on, stored_tick, 0, TICKS});
}

static void decide_flight(Game *game, Outcome outcome)
{
    launch(game);
    game_step(game, &(TickInput){0}, NULL);
    World *world = &game->flight->world;
    world->costs = (Costs){.ticks = WINNING_TIME, .lives_lost = 1};
    world->gains = (Gains){.kills = KILLS, .score = RUN_SCORE, .best_gulp = 10};
    world->lives = 0;
    sandbox_end(game->flight, outcome);
}

static void win(Game *game)
{
    decide_flight(game, OUTCOME_WON);
}

static void lose(Game *game)
{
    decide_flight(game, OUTCOME_LOST);
}

static void finish(Game *game)
{
    game_finish(game);
}

static int kills_in_profile(Game *game)
{
    return sandbox_trophy(game, "doormat")->progress;
}

enum { PAID = LATEST + 110 }; /* the small mission's reward, and a tenth more for its one medal */

static void expect_paid_once(Game *game)
{
    sandbox_load(game, 1);
    game_finish(game);
    assert_int_equal(game->campaign.catnip, PAID);
    assert_int_equal(game->campaign.stats.counts[STAT_MISSIONS_COMPLETED], 1);
    assert_int_equal(kills_in_profile(game), KILLS);
    assert_true(sandbox_trophy(game, "snack")->earned);
    assert_int_equal(game->profile.planets[0].ticks[RANKING_PLAIN], WINNING_TIME);
}

TEST(a_win_is_paid_and_recorded_exactly_once)
{
    run((Scenario){MODE_CAMPAIGN, win, finish, slot_catnip, LATEST, PAID, expect_paid_once});
}

static void expect_survival_counted_once(Game *game)
{
    resume_any_run(game);
    game_finish(game);
    assert_int_equal(kills_in_profile(game), KILLS);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].count, 1);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].scores[0].score, RUN_SCORE);
}

TEST(a_survival_run_is_counted_exactly_once)
{
    run((Scenario){MODE_SURVIVAL, lose, finish, kills_in_profile, 0, KILLS, expect_survival_counted_once});
}

/* ---- The Prowl and Boss Rush ---- */

static void skip_draft(Game *game)
{
    draft_skip(&game->prowl, game->prowl_data);
    game_autosave(game);
}

static int stored_phase(Game *game)
{
    assert_true(resume_any_run(game));
    return game->prowl.phase;
}

static void expect_skip_paid_once(Game *game)
{
    assert_int_equal(game->prowl.catnip, game->prowl.phase == PROWL_MAP ? game->prowl_data->skip_catnip : 0);
}

TEST(a_prowls_choice)
{
    run((Scenario){MODE_PROWL, NULL, skip_draft, stored_phase, PROWL_DRAFT, PROWL_MAP,
                   expect_skip_paid_once});
}

static void expect_stop_counted_once(Game *game)
{
    game_finish(game);
    const ProwlData *data = game->prowl_data;
    const Gift *spoils = game->mode == MODE_RUSH ? &data->rush_spoils : &data->spoils[FIGHT_SORTIE];
    assert_int_equal(game->prowl.phase, PROWL_DRAFT);
    assert_int_equal(game->prowl.drafts, spoils->drafts);
    assert_int_equal(game->prowl.score, RUN_SCORE);
    assert_int_equal(kills_in_profile(game), KILLS);
}

static void expect_listed_once(Game *game, const RunTable *table)
{
    resume_any_run(game);
    game_finish(game);
    assert_int_equal(kills_in_profile(game), KILLS);
    assert_true(table->count == 1 && table->records[0].score == RUN_SCORE);
}

static void expect_prowl_listed_once(Game *game)
{
    expect_listed_once(game, &game->profile.prowls);
}

static void expect_rush_listed_once(Game *game)
{
    expect_listed_once(game, &game->profile.rushes);
}

TEST(a_prowls_sortie_and_its_end_are_each_counted_exactly_once)
{
    run((Scenario){MODE_PROWL, win, finish, stored_phase, PROWL_FLYING, PROWL_DRAFT,
                   expect_stop_counted_once});
    run((Scenario){MODE_PROWL, lose, finish, kills_in_profile, 0, KILLS, expect_prowl_listed_once});
}

TEST(a_rushs_boss_and_its_end_are_each_counted_exactly_once)
{
    run((Scenario){MODE_RUSH, win, finish, stored_phase, PROWL_FLYING, PROWL_DRAFT,
                   expect_stop_counted_once});
    run((Scenario){MODE_RUSH, lose, finish, kills_in_profile, 0, KILLS, expect_rush_listed_once});
}

/* ---- The settings and the profile ---- */

enum { QUIET = 10, LOUD = 90 };

static void set_options(Game *game)
{
    game->settings.music_volume = QUIET;
    settings_bind(&game->settings, "gun.key", "key:L");
}

static void turn_music_up(Game *game)
{
    game->settings.music_volume = LOUD;
    game_autosave(game);
}

static int music_volume(Game *game)
{
    assert_string_equal(sandbox_notice(game).message.text, "");
    return game->settings.music_volume;
}

static void expect_binding_kept(Game *game)
{
    assert_string_equal(settings_binding(&game->settings, "gun.key"), "key:L");
}

TEST(the_settings)
{
    run((Scenario){MODE_NONE, set_options, turn_music_up, music_volume, QUIET, LOUD, expect_binding_kept});
}

static void earn_kills(Game *game)
{
    Profile result = {.flights = {game_draw_seed(game)}, .flight_count = 1};
    result.trophies[names_find(&game->trophies.names, "doormat")].progress = KILLS;
    game_add_result(game, &result);
    game_autosave(game);
}

TEST(the_profile)
{
    run((Scenario){MODE_NONE, earn_kills, earn_kills, kills_in_profile, KILLS, 2 * KILLS});
}

/* ---- Installing ---- */

static void install(Game *game, const char *name)
{
    Path dropped = sandbox_path(game, name);
    game_notify(game, TOPIC_REQUEST,
                install_custom(game->content, game->folder.text, dropped.text, &(Path){0}));
}

static void install_pack(Game *game)
{
    install(game, "errands");
}

static void install_mission(Game *game)
{
    install(game, "mine.json");
}

static void have_a_pack(Game *game)
{
    make_small_pack(game, 1);
}

static void have_a_packs_update(Game *game)
{
    have_a_pack(game);
    install_pack(game);
    make_small_pack(game, 2);
}

static void have_a_missions_update(Game *game)
{
    char text[200];
    sandbox_put(game, "mine.json", FORMAT(text, SMALL_MISSION, 1));
    install_mission(game);
    sandbox_put(game, "mine.json", FORMAT(text, SMALL_MISSION, 2));
}

/* The latest that Custom Missions lists, or 0. Each that it lists must be whole. */
static int installed_version(Game *game)
{
    CustomList list;
    custom_list_load(&list, game->content, game->folder.text, "en");
    int latest = 0;
    for (int i = 0; i < list.count && !list.items[i].is_bundled; i++) {
        const CustomEntry *entry = custom_list_read(&list, i);
        assert_null(entry->problem);
        assert_true(!entry->is_pack || folder_has(path_extend(entry->path, ""), "LICENSE", entry->summary));
        latest = max_int(latest, entry->summary[0] - '0');
    }
    custom_list_free(&list);
    return latest;
}

static void expect_first_version_kept(Game *game)
{
    assert_true(folder_has(sandbox_path(game, CUSTOM_FOLDER), ".json", "\"summary\": \"1\""));
}

TEST(installing_a_pack)
{
    run((Scenario){MODE_NONE, have_a_pack, install_pack, installed_version, 0, 1, .on_main_thread = true});
}

TEST(updating_a_pack)
{
    run((Scenario){MODE_NONE, have_a_packs_update, install_pack, installed_version, 1, 2,
                   expect_first_version_kept, .on_main_thread = true});
}

TEST(updating_a_mission)
{
    run((Scenario){MODE_NONE, have_a_missions_update, install_mission, installed_version, 1, 2,
                   expect_first_version_kept, .on_main_thread = true});
}

/* ---- Importing ---- */

/* The file waits beside the game's own, as if it had been downloaded. */
static void move_out(Game *game, const char *name)
{
    game_leave(game);
    assert_true(file_move(sandbox_path(game, name).text, sandbox_path(game, "download").text, &(Error){0}));
}

static void import_as(Game *game, const char *name)
{
    strikes_main_thread = false;
    char *text = sandbox_get(game, "download");
    strikes_main_thread = true;
    game_import(game, name, text, strlen(text));
    free(text);
}

static void download_a_save(Game *game)
{
    start_mode(game, MODE_CAMPAIGN);
    save_next(game);
    sandbox_put_copy(game, "download", sandbox_path(game, "save01.json").text);
    sandbox_autosave(game, LATEST);
}

static void import_save(Game *game)
{
    import_as(game, "save01.json");
}

static int imported_saves(Game *game)
{
    assert_int_equal(slot_catnip(game), LATEST);
    int count = 0;
    for (int slot = 2; slot <= SLOT_COUNT; slot++)
        count += catnip_in(game, slot) == NEXT;
    return count;
}

static void download_a_run(Game *game)
{
    start_mode(game, MODE_PROWL);
    move_out(game, "prowl.json");
}

static void import_run(Game *game)
{
    import_as(game, "prowl.json");
}

static int imported_runs(Game *game)
{
    WaitingRun waiting = game_find_run(game, MODE_PROWL);
    assert_int_equal(waiting.found, sandbox_has(game, "prowl.json"));
    return waiting.found;
}

static void download_a_profile(Game *game)
{
    char text[100];
    earn_kills(game);
    sandbox_put(game, "download", FORMAT(text, "{\"scores\": [{\"score\": %d}]}", RUN_SCORE));
}

static void import_profile(Game *game)
{
    import_as(game, "profile.json");
}

static int best_score(Game *game)
{
    assert_int_equal(kills_in_profile(game), KILLS);
    return game->profile.tables[RANKING_PLAIN].scores[0].score;
}

TEST(importing_a_save_a_run_and_a_profile)
{
    run((Scenario){MODE_NONE, download_a_save, import_save, imported_saves, 0, 1, .on_main_thread = true});
    run((Scenario){MODE_NONE, download_a_run, import_run, imported_runs, 0, 1, .on_main_thread = true});
    run((Scenario){MODE_NONE, download_a_profile, import_profile, best_score, 0, RUN_SCORE,
                   .on_main_thread = true});
}

/* ---- After an error ---- */

/* A write that fails may still have reached the disk, and must not then be taken for another copy's. */
static void expect_retried(Scenario scenario)
{
    Trials trials = {&scenario, stage(&scenario)};
    for (int call = 0; call == 0 || calls_left < 0; call++) {
        Path folder = image_write(trials.start);
        Game *game = resume(folder, scenario.mode);
        Notice notice = act_under_fault(game, &scenario, FAULT_FROM_THEN_ON, call);
        bool failed = notice.kind == NOTICE_FAILURE;
        assert_true(failed || call > 0);
        if (failed)
            assert_contains(notice.message.text, strerror(EIO));
        assert_int_equal(game_has_unsaved_progress(game), failed);
        assert_null(game_loss_on_quitting(game));
        assert_true(sandbox_notice(game).kind < NOTICE_WARNING);
        assert_int_equal(game->slot, scenario.mode == MODE_CAMPAIGN ? 1 : NO_SLOT);
        assert_false(folder_has(folder, ".rival", ""));
        assert_int_equal(observe(&trials, image_read(folder)), scenario.after);
        close_game(game);
        folder_remove(folder.text);
    }
    image_free(trials.start);
}

TEST(a_failure_gives_its_reason_and_is_tried_again)
{
    expect_retried((Scenario){MODE_CAMPAIGN, NULL, autosave_next, slot_catnip, LATEST, NEXT});
    expect_retried((Scenario){MODE_PROWL, NULL, skip_draft, stored_phase, PROWL_DRAFT, PROWL_MAP});
}

TEST(one_error_in_reading_never_rolls_a_slot_back)
{
    FolderImage *start = stage(&(Scenario){MODE_CAMPAIGN, autosave_next});
    for (int call = 0; call == 0 || calls_left < 0; call++) {
        Path folder = image_write(start);
        Game *game = resume(folder, MODE_CAMPAIGN);
        fault = FAULT_ONCE;
        calls_left = call;
        strikes_main_thread = true;
        Error error;
        bool loaded = game_load(game, 1, COPY_LATEST, &error);
        game_wait_for_writes(game);
        fault = FAULT_NONE;
        if (!loaded)
            assert_contains(error.text, "cannot be read just now");
        assert_int_equal(game->campaign.catnip, NEXT);
        sandbox_autosave(game, NEXT + 1);
        assert_false(sandbox_has(game, "save01.json.damaged-1"));
        close_game(game);
        folder_remove(folder.text);
    }
    image_free(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_autosave),
        cmocka_unit_test(an_autosave_in_a_pack),
        cmocka_unit_test(an_autosave_over_damage),
        cmocka_unit_test(a_manual_save),
        cmocka_unit_test(a_new_game_over_an_old_one),
        cmocka_unit_test(a_delete),
        cmocka_unit_test(an_undo),
        cmocka_unit_test(a_slot_with_a_flight),
        cmocka_unit_test(each_kind_of_run_in_flight),
        cmocka_unit_test(a_win_is_paid_and_recorded_exactly_once),
        cmocka_unit_test(a_survival_run_is_counted_exactly_once),
        cmocka_unit_test(a_prowls_choice),
        cmocka_unit_test(a_prowls_sortie_and_its_end_are_each_counted_exactly_once),
        cmocka_unit_test(a_rushs_boss_and_its_end_are_each_counted_exactly_once),
        cmocka_unit_test(the_settings),
        cmocka_unit_test(the_profile),
        cmocka_unit_test(installing_a_pack),
        cmocka_unit_test(updating_a_pack),
        cmocka_unit_test(updating_a_mission),
        cmocka_unit_test(importing_a_save_a_run_and_a_profile),
        cmocka_unit_test(a_failure_gives_its_reason_and_is_tried_again),
        cmocka_unit_test(one_error_in_reading_never_rolls_a_slot_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
