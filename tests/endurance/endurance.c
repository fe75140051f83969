/* Two hours of game time through the real scenes, in one running: the campaign, with saves and loads all the
 * way, and survival between its missions. Memory must stay level. See docs/architecture.md. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "campaign/auto_shopper.h"
#include "platform/picture.h"
#include "screen/running_game.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    WHOLE_RUN = 120 * MINUTE,
    STRETCH = 40 * TICKS_PER_SECOND, /* of flying, between saves */
    TICKS_A_FRAME = 30,
    LONGEST_FLIGHT = 20 * MINUTE,
    MOST_GROWTH = 2 << 20, /* bytes */
    MOST_GROWTH_OF_REST = 256 << 10,
};

typedef struct Weight {
    size_t heap,
        rest; /* the rest leaves out the pictures, glyphs and frames, which have limits of their own */
} Weight;

typedef struct Run {
    RunningGame *running;
    int ticks; /* of flying; the menus come on top */
    int scenes, saves, loads, wins;
    Weight peaks[2]; /* in each hour */
} Run;

/* Presses them, and expects the last to change the scene. */
#define GO(run, ...)                                                                                         \
    do {                                                                                                     \
        PRESS(__VA_ARGS__);                                                                                  \
        (run)->scenes++;                                                                                     \
    } while (0)

static void save_and_load(Run *run)
{
    RunningGame *running = run->running;
    const Game *game = running->game;
    int number = 1 + run->saves++ % SLOT_COUNT, tick = game->flight ? game->flight->world.tick : NONE;
    uint64_t campaign = save_checksum(&game->campaign);
    PRESS("saves", WIDGET_NAME("slot", number), "save");
    if (running_shows(running, "confirm_save"))
        PRESS("confirm_save");
    assert_int_equal(running_slot(running, number)->state, SAVE_READY);
    GO(run, "load");
    run->loads++;
    assert_int_equal(running->app->previous, SCENE_LOAD);
    assert_int_equal(game->slot, number);
    assert_int_equal(game->flight ? game->flight->world.tick : NONE, tick);
    assert_true(save_checksum(&game->campaign) == campaign);
}

/* False once the flight is over. */
static bool fly_a_stretch(Run *run)
{
    RunningGame *running = run->running;
    const App *app = running->app;
    for (int flown = 0; flown < STRETCH; flown += TICKS_A_FRAME) {
        robot_wait(&running->robot, TICKS_A_FRAME);
        run->ticks += TICKS_A_FRAME;
        if (app->scene != SCENE_STAGE || running->game->flight->world.outcome == OUTCOME_WON ||
            (running->game->flight->world.outcome == OUTCOME_LOST && game_mode(running->game)->is_survival)) {
            assert_true(robot_await(&running->robot, SCENE_DEBRIEF, MINUTE));
            run->scenes++;
            return false;
        }
        if (running_shows(running, "retry"))
            PRESS("retry");
    }
    if (!game_mode(running->game)->is_survival)
        assert_in_range(running->game->flight->world.costs.ticks, 0, LONGEST_FLIGHT);
    running_tap(running, MENU_PAUSE);
    return true;
}

static void fly_mission(Run *run)
{
    RunningGame *running = run->running;
    auto_shop(&running->game->campaign);
    PRESS("shop", "stats");
    save_and_load(run);
    running_tap(running, MENU_NEXT_TAB); /* since stepping across the map would choose another planet */
    GO(run, "start_mission");
    while (fly_a_stretch(run)) {
        save_and_load(run);
        PRESS(running_shows(running, "resume") ? "resume" : "retry");
    }
    run->wins += running->game->debrief.ending == ENDING_WON;
    for (; running->app->scene != SCENE_INTERMISSION; run->scenes++)
        running_tap(running, MENU_BACK);
}

/* One run goes on from visit to visit, until it is lost. */
static void visit_survival(Run *run)
{
    RunningGame *running = run->running;
    PRESS("survival");
    GO(run, running_shows(running, "resume_run") ? "resume_run" : "new_run");
    if (running_shows(running, "resume"))
        PRESS("resume");
    GO(run, fly_a_stretch(run) ? "quit_to_title" : "continue");
    if (!running_shows(running, "options"))
        running_tap(running, MENU_BACK);
}

/* At the title, where nothing of a game is held. Under AddressSanitizer this reads 0, and its own leak check
 * stands in. */
static void weigh_heap(Run *run)
{
    App *app = run->running->app;
    /* What other threads are still writing or decoding would be weighed by chance. The title asks for its
     * pictures in several lots. */
    game_loss_on_quitting(app->game);
    for (int quiet = 0; quiet < TICKS_PER_SECOND; quiet = pictures_loading(app->canvas) ? 0 : quiet + 1)
        robot_wait(&run->running->robot, 1);
    struct mallinfo2 heap = mallinfo2();
    size_t bytes = heap.uordblks + heap.hblkhd;
    CanvasStats held = canvas_stats(app->canvas);
    size_t caches = held.picture_bytes + held.glyph_bytes + held.frame_bytes,
           rest = bytes > caches ? bytes - caches : 0;
    Weight *peak = &run->peaks[run->ticks >= WHOLE_RUN / 2];
    *peak = (Weight){bytes > peak->heap ? bytes : peak->heap, rest > peak->rest ? rest : peak->rest};
    printf("minute %3d: %2d missions won, %3d changes of scene, %3d saves, %3d loads, heap %zu KiB, of which "
           "%zu is not the canvas's caches\n",
           run->ticks / MINUTE, run->wins, run->scenes, run->saves, run->loads, bytes >> 10, rest >> 10);
    fflush(stdout);
}

APP_TEST(two_hours_in_one_sitting)
{
    Run run = {running};
    running->app->options.autopilot = SKILL_EXPERT;
    running->app->pilot = autopilot_make(SKILL_EXPERT, 0, 1);
    running_start_campaign(running);
    while (run.ticks < WHOLE_RUN) {
        fly_mission(&run);
        running_tap(running, MENU_BACK);
        GO(&run, "confirm_quit");
        visit_survival(&run);
        weigh_heap(&run);
        GO(&run, "continue");
        assert_int_equal(campaign_missions_done(&running->game->campaign),
                         min_int(run.wins, running->app->content->mission_count));
    }
    assert_in_range(run.peaks[1].heap, 0, run.peaks[0].heap + MOST_GROWTH);
    assert_in_range(run.peaks[1].rest, 0, run.peaks[0].rest + MOST_GROWTH_OF_REST);
    for (int number = 1; number <= SLOT_COUNT; number++)
        assert_string_equal(running_slot(running, number)->problem.text, "");
}

int main(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", false);
    setenv("SDL_AUDIODRIVER", "dummy", false);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    const struct CMUnitTest tests[] = {APP_ENTRY(two_hours_in_one_sitting)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
