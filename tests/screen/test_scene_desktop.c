/* What the real scenes ask of the desktop: the screensaver, and a sound device. */
#include <SDL.h>
#include <stdlib.h>

#include "base/clock.h"
#include "cli/startup.h"
#include "running_game.h"

APP_TEST(the_screensaver_is_blocked_only_in_flight)
{
    assert_true(SDL_IsScreenSaverEnabled());
    Error error;
    running->app->options.mission = "Radish";
    assert_true(startup_apply(running->game, &running->app->options, &running->app->pilot, &error));
    transition_begin(&running->app->transition, SCENE_STAGE);
    robot_settle(&running->robot);
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
    assert_false(SDL_IsScreenSaverEnabled());
    running_tap(running, MENU_PAUSE);
    assert_true(SDL_IsScreenSaverEnabled());
}

APP_TEST(a_controller_blocks_the_screensaver_until_it_is_put_down)
{
    running_pick_up(running, DEVICE_PAD);
    PRESS("options");
    assert_false(SDL_IsScreenSaverEnabled());
    robot_wait(&running->robot, 31 * TICKS_PER_SECOND);
    assert_true(SDL_IsScreenSaverEnabled());
}

APP_TEST(having_no_sound_device_is_mentioned_once_and_in_the_options)
{
    App *app = running->app;
    setenv("SDL_AUDIODRIVER", "none", true);
    app->options.mute = false;
    for (int naps = 0; naps < 6000 && app->ui.toasts.count == 0; naps++) {
        app_draw(app, 1);
        app_poll(app);
        clock_sleep_until(clock_now() + 0.01);
    }
    assert_int_equal(app->ui.toasts.count, 1);
    assert_contains(toast_showing(&app->ui.toasts)->text, "No sound device");
    robot_wait(&running->robot, 10 * TICKS_PER_SECOND);
    assert_int_equal(app->ui.toasts.count, 0);
    PRESS("options");
    assert_contains(robot_find(&running->robot, "master_volume")->detail, "No sound device");
}

APP_TEST(mono_is_kept)
{
    PRESS("options", "mono");
    running_restart(running);
    assert_true(running->game->settings.mono);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(the_screensaver_is_blocked_only_in_flight),
        APP_ENTRY(a_controller_blocks_the_screensaver_until_it_is_put_down),
        APP_ENTRY(having_no_sound_device_is_mentioned_once_and_in_the_options),
        APP_ENTRY(mono_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
