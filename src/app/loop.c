#include "app/loop.h"

#include "base/clock.h"

enum { STILL_FRAMES = 30 }; /* this many equal frames in a row, and the screen is taken to be at rest */

enum { IDLE_SLEEPS_PER_DRAW = 15 }; /* in a paused fight */

#define LONGEST_STEP 0.1 /* seconds; no idle sleep is longer, so that timers keep time through it */
#define MINIMISED_WAIT 0.5

int stepper_advance(Stepper *stepper, double seconds, double speed)
{
    stepper->owed += fmin(seconds, LONGEST_STEP) * speed * TICKS_PER_SECOND;
    int due = (int)stepper->owed;
    stepper->owed -= due;
    return due;
}

static bool is_at_rest(const MainLoop *loop)
{
    return loop->still_frames >= STILL_FRAMES;
}

static void run_ticks(MainLoop *loop, App *app)
{
    double now = clock_now(), seconds = now - loop->last_time;
    loop->last_time = now;
    game_pass_time(app->game, loop->minimised ? 0 : (float)fmin(seconds, 2 * LONGEST_STEP));
    double speed = app_is_in_play(app) ? app->game->settings.game_speed / 100.0 : 1;
    int ticks = stepper_advance(&loop->stepper, tempo_spend(&app->tempo, seconds), speed);
    /* A press that ends an idle sleep may end a pause too, and the fight must not start with a jump. */
    if (loop->minimised || (is_at_rest(loop) && !input_is_idle(app->input))) {
        ticks = 1;
        loop->still_frames = 0;
    }
    for (; ticks > 0 && !app->quitting; ticks--) {
        app->tempo = (Tempo){0};
        app_tick(app);
        if (app->tempo.hold > 0)
            break;
    }
}

static void show_frame(MainLoop *loop, App *app)
{
    bool changed = app_draw(app, (float)loop->stepper.owed);
    loop->still_frames = changed || app->tempo.hold > 0 ? 0 : min_int(loop->still_frames + 1, STILL_FRAMES);
    if (app->options.frames != NONE && app->frames >= app->options.frames)
        app->quitting = true;
}

static void follow_minimising(MainLoop *loop, App *app)
{
    bool minimised = window_is_minimised(app->window) && app->options.frames == NONE;
    if (minimised != loop->minimised)
        audio_pause(app->audio, minimised);
    loop->minimised = minimised;
}

void loop_frame(MainLoop *loop, App *app)
{
    if (loop->last_time == 0) {
        show_frame(loop, app);
        loop->last_time = clock_now();
        return;
    }
    app_poll(app);
    follow_minimising(loop, app);
    run_ticks(loop, app);
    if (!loop->skip_drawing && !loop->minimised && !app->quitting)
        show_frame(loop, app);
}

static void sleep_until_next_frame(MainLoop *loop, App *app)
{
    bool counting_frames = app->options.frames != NONE;
    loop->skip_drawing = false;
    if (loop->minimised) {
        window_wait(app->window, MINIMISED_WAIT);
    } else if (is_at_rest(loop) && input_is_idle(app->input) && !counting_frames) {
        bool woken = window_wait(app->window, LONGEST_STEP - 2 * TICK_SECONDS);
        /* Without input, hardly anything but a toast can change a paused fight. */
        bool has_news = app->ui.toasts.count > 0 || app->ui.toasts.saved_ticks > 0;
        loop->skip_drawing = !woken && !has_news && app->scene == SCENE_STAGE && !app_is_in_play(app) &&
                             ++loop->idle_sleeps % IDLE_SLEEPS_PER_DRAW != 0;
    } else {
        window_pace(app->window);
    }
}

void loop_run(App *app)
{
    MainLoop loop = {0};
    for (loop_frame(&loop, app); !app->quitting; loop_frame(&loop, app))
        sleep_until_next_frame(&loop, app);
    if (app->options.screenshot)
        window_screenshot(app->window, app->options.screenshot, &app->error);
}
