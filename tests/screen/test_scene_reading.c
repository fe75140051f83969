/* What the player is told: about the build, about a tile in the shop, and about a missed target. */
#include "running_game.h"

#include "scenes/debrief/mark_text.h"

static const Widget *reach(RunningGame *running, const char *name)
{
    if (!robot_reach(&running->robot, name))
        fail_msg("%s", running->robot.error.text);
    robot_settle(&running->robot);
    return robot_find(&running->robot, name);
}

static void expect_readable_build(RunningGame *running)
{
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        running_pick_up(running, device);
        reach(running, "fitted");
        const Widget *entry = reach(running, "fitted#1");
        assert_string_equal(entry->label,
                            running->app->content->items[running->game->prowl.kit.secondary].title);
        assert_true(ui_is_looking_at(&running->app->ui, entry));
    }
}

APP_TEST(every_device_can_read_the_build_in_a_draft_on_the_map_and_when_paused)
{
    PRESS("prowl", "new_run");
    expect_readable_build(running);
    PRESS("skip");
    expect_readable_build(running);
    PRESS("go");
    running_tap(running, MENU_ACCEPT);
    running_tap(running, MENU_PAUSE);
    expect_readable_build(running);
    PRESS("resume");
    assert_true(app_is_in_play(running->app));
}

APP_TEST(a_note_goes_when_the_pointer_leaves_its_item)
{
    running_pick_up(running, DEVICE_MOUSE);
    PRESS("prowl", "new_run");
    assert_true(ui_is_looking_at(&running->app->ui, reach(running, "fitted")));
    inject_click(running->app->window, vec(VIEW_WIDTH / 2.0f, SPACE_M));
    robot_settle(&running->robot);
    assert_false(ui_is_looking_at(&running->app->ui, robot_find(&running->robot, "fitted")));
}

APP_TEST(a_hovered_tile_is_named_and_the_buy_button_keeps_to_the_chosen_one)
{
    const Content *content = running->app->content;
    int hiss = content_find(content, TABLE_ITEM, "hiss"), yarn = content_find(content, TABLE_ITEM, "yarn");
    running_start_campaign(running);
    running->game->campaign.catnip = 5000;
    running_pick_up(running, DEVICE_MOUSE);
    PRESS("shop", WIDGET_NAME("item", hiss));
    const Widget *hovered = reach(running, WIDGET_NAME("item", yarn));
    assert_string_equal(hovered->tip, "Yarn");
    assert_true(hovered->focused && hovered->ring_if_selected && !hovered->selected);
    PRESS("deal");
    assert_int_equal(running->game->campaign.kit.gun, hiss);
    PRESS("combinations");
    assert_string_equal(running_label(running, "combination"), "Spitball + Shrapnel");
}

APP_TEST(a_time_that_misses_par_by_a_tick_does_not_read_as_par)
{
    int par = 94 * TICKS_PER_SECOND;
    RankResult rank = {.marks = {[MARK_PAR] = {false, par + 1, par}, [MARK_FINE_CHAIN] = {false, 37, 60}}};
    assert_string_equal(mark_text(&running->app->ui, &rank, MARK_PAR), "1:35 / 1:34");
    assert_string_equal(mark_text(&running->app->ui, &rank, MARK_FINE_CHAIN), "×3.7 / ×6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(every_device_can_read_the_build_in_a_draft_on_the_map_and_when_paused),
        APP_ENTRY(a_note_goes_when_the_pointer_leaves_its_item),
        APP_ENTRY(a_hovered_tile_is_named_and_the_buy_button_keeps_to_the_chosen_one),
        APP_ENTRY(a_time_that_misses_par_by_a_tick_does_not_read_as_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
