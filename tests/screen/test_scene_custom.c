/* The Custom Missions page: briefings, and folders of any size. */
#include "base/utf8.h"
#include "running_game.h"
#include "storage/custom_missions.h"

static void put_mission(const RunningGame *running, int number, const char *keys)
{
    char name[32], text[400];
    Error error;
    Path folder = path_join(running->folder.text, CUSTOM_FOLDER);
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, FORMAT(name, "%04d.json", number)).text,
               FORMAT(text, "{\"name\": \"Mission %d\", %s \"scripts\": {\"main\": [{\"wait\": 99}]}}",
                      number, keys));
}

static const char BRIEFING[] =
    "\"briefing\": [{\"who\": \"bunting\", \"say\": \"Look.\", \"picture\": \"ships/mite\"},"
    " {\"who\": \"pip\", \"say\": \"Seen.\"}],";

static void read_briefing_and_fly(RunningGame *running, Device device)
{
    put_mission(running, 1, BRIEFING);
    running_pick_up(running, device);
    PRESS("custom_missions", "fly");
    assert_null(running->game->flight);
    assert_true(running_shows(running, "message") && !running_shows(running, "message#1"));
    robot_wait(&running->robot, 4 * TICKS_PER_SECOND);
    assert_true(running_shows(running, "message#1"));
    running_tap(running, MENU_BACK);
    PRESS("mission", "fly", "start_mission");
    assert_int_equal(running->app->scene, SCENE_STAGE);
    assert_string_equal(running->game->flight->mission->name, "Mission 1");
}

APP_TEST(a_briefing_comes_before_the_flight_by_keyboard)
{
    read_briefing_and_fly(running, DEVICE_KEYBOARD);
}

APP_TEST(a_briefing_comes_before_the_flight_by_mouse)
{
    read_briefing_and_fly(running, DEVICE_MOUSE);
}

APP_TEST(a_file_that_breaks_during_its_briefing_goes_back_to_the_list)
{
    put_mission(running, 1, BRIEFING);
    PRESS("custom_missions", "fly");
    put_mission(running, 1, "?");
    PRESS("start_mission");
    assert_null(running->game->flight);
    assert_string_equal(running_label(running, "mission"), "0001.json");
}

APP_TEST(every_one_of_thousands_of_missions_can_be_reached)
{
    for (int i = 1; i <= 2000; i++)
        put_mission(running, i, "");
    PRESS("custom_missions");
    assert_in_range(running->app->ui.page.count, 7, 30);
    running_tap(running, MENU_UP);
    assert_string_equal(running_label(running, running_focus(running)), "Mission 2000");
    running_tap(running, MENU_DOWN);
    assert_string_equal(running_label(running, running_focus(running)), "Mission 1");
    for (int i = 0; i < 21; i++)
        running_tap(running, MENU_UP);
    assert_string_equal(running_label(running, running_focus(running)), "Mission 1980");
    running_tap(running, MENU_ACCEPT);
    running_tap(running, MENU_ACCEPT);
    assert_string_equal(running->game->flight->mission->name, "Mission 1980");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_briefing_comes_before_the_flight_by_keyboard),
        APP_ENTRY(a_briefing_comes_before_the_flight_by_mouse),
        APP_ENTRY(a_file_that_breaks_during_its_briefing_goes_back_to_the_list),
        APP_ENTRY(every_one_of_thousands_of_missions_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
