/* However much a mission puts on the screen, a frame draws only so much of it. */
#include "running_game.h"
#include "storage/custom_missions.h"

static void fly(RunningGame *running, const char *mission)
{
    Error error;
    Path folder = path_join(running->folder.text, CUSTOM_FOLDER);
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, "heavy.json").text, mission);
    running->game->settings.damage_taken = 0;
    PRESS("custom_missions", "fly");
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
    robot_wait(&running->robot, 4 * TICKS_PER_SECOND);
}

APP_TEST(a_shot_that_bursts_into_itself_draws_a_limited_show)
{
    fly(running,
        "{\"name\": \"Chain\", \"shots\": {\"s\": {\"life\": 0.1, \"burst\": \"p\", \"blast\": 150}},"
        " \"patterns\": {\"p\": {\"shot\": \"s\", \"count\": 12, \"spread\": 360}},"
        " \"ships\": {\"g\": {\"like\": \"stud\", \"guns\": [{\"pattern\": \"p\"}]}},"
        " \"scripts\": {\"main\": [{\"spawn\": \"g\", \"at\": [200, 0]}, {\"wait\": 99}]}}");
    assert_true(running->game->flight->world.shot_count > MAX_SHOTS / 2);
    assert_in_range(canvas_stats(running->app->canvas).commands, 100, 5000);
}

APP_TEST(thousands_of_sight_lines_are_not_all_drawn)
{
    fly(running,
        "{\"name\": \"Sights\", \"patterns\": {\"p\": {\"shot\": \"orb\", \"count\": 72, \"spread\": 360,"
        " \"sight\": true, \"warn\": 5}},"
        " \"ships\": {\"g\": {\"like\": \"stud\", \"guns\": [{\"pattern\": \"p\"}]}},"
        " \"scripts\": {\"main\": [{\"spawn\": \"g\", \"count\": 100, \"at\": [300, 0], \"spacing\": 20},"
        " {\"wait\": 99}]}}");
    assert_in_range(canvas_stats(running->app->canvas).commands, 500, 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_shot_that_bursts_into_itself_draws_a_limited_show),
        APP_ENTRY(thousands_of_sight_lines_are_not_all_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
