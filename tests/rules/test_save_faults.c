/* A kill or an error at every system call of every kind of write. The linker sends the game's calls through
 * the wrappers here: see tests/CMakeLists.txt. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sample_pack.h"
#include "sandbox.h"

#include "storage/game_private.h"

typedef enum Fault { FAULT_NONE, FAULT_ONCE, FAULT_FROM_THEN_ON, FAULT_KILL } Fault;

static Fault fault;
static int calls_left;
static bool reading_is_faulty; /* faults strike the test's own thread too */
static bool unsynced;          /* something has been written since the last fsync */

/* Only the writing thread blocks signals, which leaves the test's own calls out of it. */
static bool is_writer(void)
{
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    return sigismember(&blocked, SIGTERM);
}

static bool fault_happens(void)
{
    if (!(reading_is_faulty || is_writer()) || fault == FAULT_NONE || calls_left-- > 0)
        return false;
    if (fault == FAULT_KILL)
        kill(getpid(), SIGKILL);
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

/* Each write starts from slot 1 holding LATEST, with MANUAL as its manual save. */
enum { MANUAL = 100, LATEST = 200, NEXT = 300, EMPTY = -1 };
enum { KILLS = 40, WINNING_TIME = 99999, RUN_SCORE = 4200 };

typedef struct Scenario {
    void (*prepare)(Game *game);
    void (*act)(Game *game);
    int before, after;          /* slot 1's catnip */
    void (*verify)(Game *game); /* of a game opened afterwards */
    bool with_profile;
    bool in_pack; /* whose slots they then are */
} Scenario;

static int catnip_of(const Slot *slot)
{
    assert_true(slot->state == SAVE_READY || slot->state == SAVE_EMPTY);
    return slot->state == SAVE_EMPTY ? EMPTY : slot->latest.campaign.catnip;
}

/* Returns whether the write was reported as done. */
static bool act_under_fault(Game *game, const Scenario *scenario, Fault kind, int call)
{
    sandbox_notice(game);
    fault = kind;
    calls_left = call;
    scenario->act(game);
    bool succeeded = sandbox_notice(game).kind != NOTICE_FAILURE;
    fault = FAULT_NONE;
    return succeeded;
}

static void open_pack(Game *game)
{
    Path folder = sandbox_path(game, "errands");
    if (!file_exists(folder.text))
        sample_pack_make(game->folder.text, "errands", "");
    game_use_pack(game, pack_load(game->content, folder.text, &(Problems){0}));
    assert_non_null(game->pack);
}

static Game *stage(Game *game, const Scenario *scenario)
{
    if (!scenario->with_profile)
        game->autopilot = true; /* which earns nothing, so that the slot is all that is written */
    if (scenario->in_pack)
        open_pack(game);
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_save(game, 1, MANUAL);
    sandbox_autosave(game, LATEST);
    if (scenario->prepare)
        scenario->prepare(game);
    return game;
}

/* Both return whether the write reached that many calls. */
static bool try_error(Path folder, const Scenario *scenario, Fault kind, int call)
{
    Game *game = stage(sandbox_open_in(folder), scenario);
    if (act_under_fault(game, scenario, kind, call))
        assert_int_equal(catnip_of(sandbox_slot(game, 1)), scenario->after);
    game_drop(game);
    game_close(game);
    return calls_left < 0;
}

/* No game may be open: a fork could catch its thread holding a lock. */
static bool try_kill(Path folder, const Scenario *scenario, int call)
{
    pid_t child = fork();
    if (child == 0)
        _exit(!act_under_fault(stage(sandbox_open_in(folder), scenario), scenario, FAULT_KILL, call));
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

static void run(Scenario scenario)
{
    for (Fault kind = FAULT_ONCE; kind <= FAULT_KILL; kind++) {
        int call = 0;
        for (bool struck = true; struck; call++) {
            Path folder = scratch_folder();
            struck = kind == FAULT_KILL ? try_kill(folder, &scenario, call)
                                        : try_error(folder, &scenario, kind, call);
            Game *observer = sandbox_open_in(folder);
            if (scenario.in_pack)
                open_pack(observer);
            int catnip = catnip_of(sandbox_slot(observer, 1));
            if (catnip != scenario.after && (!struck || catnip != scenario.before))
                fail_msg("fault %d at call %d left %d catnip", kind, call, catnip);
            scenario.verify(observer);
            sandbox_close(observer);
        }
        assert_true(call > 20);
    }
}

typedef struct Search {
    char part[32];
    bool found;
} Search;

static void search_file(const char *path, void *context)
{
    Search *search = context;
    if (file_is_folder(path) || strstr(path, ".unfinished"))
        return;
    char *text = text_of_file(path);
    search->found |= strstr(text, search->part) != NULL;
    free(text);
}

static void expect_somewhere(const Game *game, int catnip)
{
    Search search = {0};
    FORMAT(search.part, "\"catnip\":\t%d,", catnip);
    folder_visit(game->internal->slot_folder.text, "", search_file, &search);
    assert_true(search.found);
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

static void autosave_next(Game *game)
{
    sandbox_autosave(game, NEXT);
}

static void save_next(Game *game)
{
    sandbox_save(game, 1, NEXT);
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
    run((Scenario){NULL, autosave_next, LATEST, NEXT, expect_manual_kept});
}

TEST(an_autosave_in_a_pack)
{
    run((Scenario){NULL, autosave_next, LATEST, NEXT, expect_manual_kept, .in_pack = true});
}

TEST(an_autosave_over_damage)
{
    run((Scenario){damage_the_file, autosave_next, LATEST, NEXT, expect_damage_kept});
}

TEST(a_manual_save)
{
    run((Scenario){NULL, save_next, LATEST, NEXT, expect_both_kept});
}

TEST(a_delete)
{
    run((Scenario){NULL, delete_slot, LATEST, EMPTY, expect_both_kept});
}

static void expect_all_kept(Game *game)
{
    expect_both_kept(game);
    expect_somewhere(game, NEXT);
}

TEST(an_undo)
{
    run((Scenario){save_next, undo, NEXT, LATEST, expect_all_kept});
}

static void win(Game *game)
{
    game_launch(game, 0);
    sandbox_end(game->flight, OUTCOME_WON);
    game->flight->world.costs = (Costs){.ticks = WINNING_TIME, .lives_lost = 1};
    game->flight->world.gains = (Gains){.kills = KILLS, .best_gulp = 10};
    game_autosave(game);
}

static void finish(Game *game)
{
    game_finish(game);
}

static int paid_once(void)
{
    Game *game = sandbox_open();
    finish(stage(game, &(Scenario){win}));
    int catnip = game->campaign.catnip;
    sandbox_close(game);
    return catnip;
}

static void expect_paid_once(Game *game)
{
    static int expected;
    expected = expected ? expected : paid_once();
    sandbox_load(game, 1);
    game_finish(game);
    assert_int_equal(game->campaign.catnip, expected);
    assert_int_equal(game->campaign.stats.counts[STAT_MISSIONS_COMPLETED], 1);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, KILLS);
    assert_true(sandbox_trophy(game, "snack")->earned);
    assert_int_equal(game->profile.planets[0].ticks[RANKING_PLAIN], WINNING_TIME);
    game_drop(game);
}

TEST(a_win_is_paid_and_recorded_exactly_once)
{
    assert_true(paid_once() > LATEST);
    run((Scenario){win, finish, LATEST, paid_once(), expect_paid_once, .with_profile = true});
}

TEST(a_failure_gives_its_reason_and_is_tried_again)
{
    for (int call = 0, failures = 0; call == 0 || calls_left < 0; call++) {
        Game *game = stage(sandbox_open(), &(Scenario){0});
        sandbox_notice(game);
        fault = FAULT_FROM_THEN_ON;
        calls_left = call;
        sandbox_autosave(game, NEXT);
        fault = FAULT_NONE;
        Notice notice = sandbox_notice(game);
        failures += notice.kind == NOTICE_FAILURE;
        if (notice.kind == NOTICE_FAILURE)
            assert_contains(notice.message.text, strerror(EIO));
        assert_true(failures > 0);
        assert_int_equal(game_has_unsaved_progress(game), notice.kind == NOTICE_FAILURE);
        assert_null(game_loss_on_quitting(game));
        assert_int_equal(game->slot, 1);
        assert_int_equal(catnip_of(sandbox_slot(game, 1)), NEXT);
        sandbox_close(game);
    }
}

static void lose_a_run(Game *game)
{
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    game_step(game, &(TickInput){0}, NULL);
    game->flight->world.gains = (Gains){.kills = KILLS, .score = RUN_SCORE};
    sandbox_end(game->flight, OUTCOME_LOST);
    game_autosave(game);
}

static void expect_run_counted_once(Game *game)
{
    if (game_resume_run(game, MODE_SURVIVAL, &(Error){0}))
        game_finish(game);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, KILLS);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].count, 1);
    assert_int_equal(game->profile.tables[RANKING_PLAIN].scores[0].score, RUN_SCORE);
}

TEST(a_survival_run_is_counted_exactly_once)
{
    run((Scenario){lose_a_run, finish, LATEST, LATEST, expect_run_counted_once, .with_profile = true});
}

static void decide_a_sortie(Game *game, Outcome outcome)
{
    sandbox_prowl(game, (ProwlSetup){0});
    sandbox_advance_to(game, PROWL_FLYING);
    game_step(game, &(TickInput){0}, NULL);
    game->flight->world.gains = (Gains){.kills = KILLS, .score = RUN_SCORE};
    game->flight->world.lives = 0;
    sandbox_end(game->flight, outcome);
    game_autosave(game);
}

static void win_a_sortie(Game *game)
{
    decide_a_sortie(game, OUTCOME_WON);
}

static void lose_a_prowl(Game *game)
{
    decide_a_sortie(game, OUTCOME_LOST);
}

static void expect_sortie_counted_once(Game *game)
{
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    game_finish(game);
    assert_true(game->prowl.phase == PROWL_DRAFT && game->prowl.drafts == 1 &&
                game->prowl.score == RUN_SCORE);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, KILLS);
}

static void expect_prowl_counted_once(Game *game)
{
    if (game_resume_run(game, MODE_PROWL, &(Error){0}))
        game_finish(game);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, KILLS);
    assert_true(game->profile.prowls.count == 1 && game->profile.prowls.records[0].score == RUN_SCORE);
}

TEST(a_prowls_sortie_and_its_end_are_each_counted_exactly_once)
{
    run((Scenario){win_a_sortie, finish, LATEST, LATEST, expect_sortie_counted_once, .with_profile = true});
    run((Scenario){lose_a_prowl, finish, LATEST, LATEST, expect_prowl_counted_once, .with_profile = true});
}

TEST(one_error_in_reading_never_rolls_a_slot_back)
{
    for (int call = 0; call == 0 || calls_left < 0; call++) {
        Game *game = stage(sandbox_open(), &(Scenario){0});
        sandbox_autosave(game, NEXT);
        fault = FAULT_ONCE;
        calls_left = call;
        reading_is_faulty = true;
        Error error;
        bool loaded = game_load(game, 1, COPY_LATEST, &error);
        game_wait_for_writes(game);
        reading_is_faulty = false;
        fault = FAULT_NONE;
        if (!loaded)
            assert_contains(error.text, "cannot be read just now");
        assert_int_equal(game->campaign.catnip, NEXT);
        sandbox_autosave(game, NEXT + 1);
        assert_false(sandbox_has(game, "save01.json.damaged-1"));
        sandbox_close(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_autosave),
        cmocka_unit_test(an_autosave_in_a_pack),
        cmocka_unit_test(an_autosave_over_damage),
        cmocka_unit_test(a_manual_save),
        cmocka_unit_test(a_delete),
        cmocka_unit_test(an_undo),
        cmocka_unit_test(a_win_is_paid_and_recorded_exactly_once),
        cmocka_unit_test(a_failure_gives_its_reason_and_is_tried_again),
        cmocka_unit_test(a_survival_run_is_counted_exactly_once),
        cmocka_unit_test(a_prowls_sortie_and_its_end_are_each_counted_exactly_once),
        cmocka_unit_test(one_error_in_reading_never_rolls_a_slot_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
