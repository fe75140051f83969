/* How the story reaches the player: the opening, briefings, cutscenes, and notices that wait for them. */
#include "running_game.h"

#include "ui/toast.h"

static void press_enter(RunningGame *running, int ticks_after)
{
    robot_tap(&running->robot, MENU_ACCEPT);
    robot_wait(&running->robot, ticks_after);
}

APP_TEST(a_new_player_is_flying_after_four_presses)
{
    for (int press = 0; press < 4; press++) {
        assert_false(app_is_in_play(running->app));
        press_enter(running, 6 * TICKS_PER_SECOND);
    }
    assert_true(app_is_in_play(running->app));
    assert_string_equal(running->game->flight->mission->name, "Radish");
    assert_int_equal(running->game->campaign.difficulty, DIFFICULTY_NORMAL);
}

APP_TEST(hammering_enter_does_not_skip_the_premise)
{
    PRESS("new_game", WIDGET_NAME("difficulty", DIFFICULTY_HARD));
    assert_int_equal(running->game->campaign.difficulty, DIFFICULTY_HARD);
    for (int press = 0; press < 20; press++)
        press_enter(running, 4);
    assert_int_equal(running->app->scene, SCENE_STORY);
    assert_null(running->game->flight);
}

APP_TEST(the_shop_beckons_once_there_is_catnip_to_spend_and_until_it_is_opened)
{
    running_start_campaign(running);
    assert_false(robot_find(&running->robot, "shop")->beckons);
    running->game->campaign.catnip = 1000;
    running_restart(running);
    PRESS("continue");
    assert_true(robot_find(&running->robot, "shop")->beckons);
    PRESS("shop", "planets");
    assert_false(robot_find(&running->robot, "shop")->beckons);
}

APP_TEST(a_notice_waits_until_the_story_page_has_gone)
{
    PRESS("new_game", "difficulty#1");
    ui_toast(&running->app->ui, TOAST_TROPHY, "Later");
    robot_wait(&running->robot, 20 * TICKS_PER_SECOND);
    assert_null(toast_showing(&running->app->ui.toasts));
    running_tap(running, MENU_BACK);
    assert_string_equal(toast_showing(&running->app->ui.toasts)->text, "Later");
}

APP_TEST(enter_goes_through_a_briefing_before_it_launches)
{
    running_start_campaign(running);
    PRESS("planet");
    int presses = 0;
    for (; !running->game->flight && presses < 30; presses++)
        press_enter(running, 1);
    assert_in_range(presses, running->app->content->missions[0]->briefing_count, 29);
}

static const World *fly_to_cutscene(RunningGame *running)
{
    Error error;
    assert_true(game_fly_custom(running->game, SOURCE_DIR "/tests/fixtures/missions/interlude.json",
                                DIFFICULTY_NORMAL, &error));
    transition_begin(&running->app->transition, SCENE_STAGE);
    robot_settle(&running->robot);
    press_enter(running, 2 * TICKS_PER_SECOND);
    assert_int_not_equal(running->game->flight->world.cutscene, NONE);
    return &running->game->flight->world;
}

APP_TEST(a_cutscene_is_read_a_line_at_a_time_on_any_device)
{
    const World *world = fly_to_cutscene(running);
    static const Device DEVICES[] = {DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD};
    for (int line = 0; line < COUNT_OF(DEVICES); line++) {
        running_pick_up(running, DEVICES[line]);
        robot_wait(&running->robot, 10 * TICKS_PER_SECOND);
        assert_int_equal(world->radio_now, line);
        press_enter(running, 2);
    }
    assert_int_equal(world->cutscene, NONE);
    assert_int_equal(world->gains.pounces, 0);
    running_expect_all_text_fitted();
}

APP_TEST(a_skipped_cutscene_still_does_its_work_and_is_in_the_log)
{
    const World *world = fly_to_cutscene(running);
    robot_tap(&running->robot, MENU_NEXT_TAB);
    robot_wait(&running->robot, 10);
    assert_true(world->cutscene == NONE && world->radio_count == 3 && world->ship_count == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_new_player_is_flying_after_four_presses),
        APP_ENTRY(hammering_enter_does_not_skip_the_premise),
        APP_ENTRY(the_shop_beckons_once_there_is_catnip_to_spend_and_until_it_is_opened),
        APP_ENTRY(a_notice_waits_until_the_story_page_has_gone),
        APP_ENTRY(enter_goes_through_a_briefing_before_it_launches),
        APP_ENTRY(a_cutscene_is_read_a_line_at_a_time_on_any_device),
        APP_ENTRY(a_skipped_cutscene_still_does_its_work_and_is_in_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
