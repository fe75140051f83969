/* The Custom Missions page: briefings, and folders of any size. */
#include "base/utf8.h"
#include "game/custom.h"
#include "sitting.h"

static void put_mission(const Sitting *sitting, int number, const char *keys)
{
    char name[32], text[400];
    Error error;
    Path folder = path_join(sitting->folder.text, CUSTOM_FOLDER);
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, FORMAT(name, "%04d.json", number)).text,
               FORMAT(text, "{\"name\": \"Mission %d\", %s \"scripts\": {\"main\": [{\"wait\": 99}]}}",
                      number, keys));
}

static const char BRIEFING[] =
    "\"briefing\": [{\"who\": \"bunting\", \"say\": \"Look.\", \"picture\": \"ships/mite\"},"
    " {\"who\": \"pip\", \"say\": \"Seen.\"}],";

static void read_briefing_and_fly(Sitting *sitting, Device device)
{
    const Content *content = sitting->app->content;
    put_mission(sitting, 1, BRIEFING);
    sitting_pick_up(sitting, device);
    PRESS("Custom Missions", "Fly");
    assert_null(sitting->game->flight);
    assert_true(sitting_shows(sitting, content->cast[content_find(content, TABLE_CAST, "bunting")].title));
    robot_wait(&sitting->robot, 4 * TICKS_PER_SECOND);
    assert_true(sitting_shows(sitting, "Pip"));
    sitting_tap(sitting, MENU_BACK);
    PRESS("Mission 1", "Fly", "Start Mission");
    assert_int_equal(sitting->app->scene, SCENE_STAGE);
    assert_string_equal(sitting->game->flight->mission->name, "Mission 1");
}

SITTING_TEST(a_briefing_comes_before_the_flight_by_keyboard)
{
    read_briefing_and_fly(sitting, DEVICE_KEYBOARD);
}

SITTING_TEST(a_briefing_comes_before_the_flight_by_mouse)
{
    read_briefing_and_fly(sitting, DEVICE_MOUSE);
}

SITTING_TEST(a_file_that_breaks_during_its_briefing_goes_back_to_the_list)
{
    put_mission(sitting, 1, BRIEFING);
    PRESS("Custom Missions", "Fly");
    put_mission(sitting, 1, "?");
    PRESS("Start Mission");
    assert_null(sitting->game->flight);
    assert_true(sitting_shows(sitting, "0001.json"));
}

SITTING_TEST(every_one_of_thousands_of_missions_can_be_reached)
{
    for (int i = 1; i <= 2000; i++)
        put_mission(sitting, i, "");
    PRESS("Custom Missions");
    assert_in_range(sitting->app->ui.page.count, 7, 30);
    sitting_tap(sitting, MENU_UP);
    assert_string_equal(sitting_focus(sitting), "Mission 2000");
    sitting_tap(sitting, MENU_DOWN);
    assert_string_equal(sitting_focus(sitting), "Mission 1");
    for (int i = 0; i < 21; i++)
        sitting_tap(sitting, MENU_UP);
    assert_string_equal(sitting_focus(sitting), "Mission 1980");
    sitting_tap(sitting, MENU_ACCEPT);
    sitting_tap(sitting, MENU_ACCEPT);
    assert_string_equal(sitting->game->flight->mission->name, "Mission 1980");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_ENTRY(a_briefing_comes_before_the_flight_by_keyboard),
        SITTING_ENTRY(a_briefing_comes_before_the_flight_by_mouse),
        SITTING_ENTRY(a_file_that_breaks_during_its_briefing_goes_back_to_the_list),
        SITTING_ENTRY(every_one_of_thousands_of_missions_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
