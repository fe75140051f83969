/* Sliders, lists and the rebinder, as they behave in the real pages. */
#include "running_game.h"

static void press_at(RunningGame *running, Vec2 at, bool down)
{
    inject_pointer(running->app->window, at);
    inject_button(running->app->window, at, POINTER_LEFT, down);
    robot_wait(&running->robot, 1);
}

static void drag(RunningGame *running, Vec2 from, Vec2 to)
{
    press_at(running, from, true);
    inject_pointer(running->app->window, to);
    robot_wait(&running->robot, 1);
    press_at(running, to, false);
}

APP_TEST(a_slider_follows_only_a_drag_that_began_on_its_track)
{
    const int *volume = &running->game->settings.music_volume;
    int before = *volume;
    PRESS("options");
    Rect row = robot_find(&running->robot, "music_volume")->rect;
    Vec2 label = {row.x + SPACE_XL, rect_centre(row).y}, track = {row.x + row.w - 250, label.y};
    drag(running, label, track);
    assert_int_equal(*volume, before);
    drag(running, track, label);
    assert_int_equal(*volume, 0);
}

APP_TEST(clearing_a_binding_is_called_off_by_going_back_or_away)
{
    PRESS("options", "controls", "clear");
    running_tap(running, MENU_BACK);
    assert_string_equal(running_label(running, "clear"), "Clear a Binding");
    PRESS("clear", "general", "controls");
    assert_string_equal(running_label(running, "clear"), "Clear a Binding");
    running_tap(running, MENU_BACK);
    running_pick_up(running, DEVICE_MOUSE);
    running_start_campaign(running);
    PRESS("options", "controls", "clear", "stats", "options");
    assert_string_equal(running_label(running, "clear"), "Clear a Binding");
}

static void click_at(RunningGame *running, Vec2 at, int ticks_after)
{
    press_at(running, at, true);
    press_at(running, at, false);
    robot_wait(&running->robot, ticks_after);
}

static void double_click(RunningGame *running, Vec2 at)
{
    click_at(running, at, 8);
    click_at(running, at, TICKS_PER_SECOND);
}

static Vec2 middle_of(RunningGame *running, const char *name)
{
    assert_true(running_shows(running, name));
    return rect_centre(robot_find(&running->robot, name)->rect);
}

static Prowl *open_a_draft(RunningGame *running)
{
    scene_manager_leave(running->app);
    assert_true(game_load_prowl_data(running->game, &(Error){0}));
    game_start_prowl(running->game, (ProwlSetup){.seed = 1});
    scene_manager_enter(running->app, SCENE_PROWL);
    robot_wait(&running->robot, 2 * TICKS_PER_SECOND);
    assert_int_equal(running->game->prowl.phase, PROWL_DRAFT);
    return &running->game->prowl;
}

APP_TEST(a_double_click_makes_one_choice)
{
    const Prowl *run = open_a_draft(running);
    int rerolls = run->rerolls;
    double_click(running, middle_of(running, "reroll"));
    assert_int_equal(run->rerolls, rerolls - 1);
    click_at(running, middle_of(running, "reroll"), TICKS_PER_SECOND);
    assert_int_equal(run->rerolls, rerolls - 2);
    double_click(running, middle_of(running, "skip"));
    assert_int_equal(run->phase, PROWL_MAP);
    assert_int_equal(run->at, NONE);
}

APP_TEST(a_double_click_does_not_answer_the_question_that_it_raises)
{
    Vec2 at = middle_of(running, "options");
    click_at(running, at, 0);
    ui_ask(&running->app->ui, (Question){"confirm", "Sure?", "", {"Yes"}});
    robot_wait(&running->robot, 1);
    /* As if the answer had come up under the pointer. */
    at = running->app->ui.last_press.at = middle_of(running, "confirm");
    click_at(running, at, TICKS_PER_SECOND);
    assert_true(running_shows(running, "confirm"));
    click_at(running, at, TICKS_PER_SECOND);
    assert_false(running_shows(running, "confirm"));
}

APP_TEST(pressing_away_as_a_fight_ends_chooses_nothing)
{
    running_start_campaign(running);
    running_launch(running);
    running->game->flight->world.outcome = OUTCOME_WON;
    for (int ticks_after = 0; ticks_after < 2 * TICKS_PER_SECOND;) {
        inject_tap("Space");
        robot_wait(&running->robot, 12);
        ticks_after += running->app->scene != SCENE_STAGE ? 12 : 0;
    }
    assert_int_equal(running->app->scene, SCENE_DEBRIEF);
    assert_true(running->app->ui.last_press.wary > 0);
    robot_wait(&running->robot, TICKS_PER_SECOND / 2);
    PRESS("continue");
    assert_int_equal(running->app->ui.last_press.wary, 0);
}

static void assert_nothing_is_sliced(RunningGame *running)
{
    robot_wait(&running->robot, TICKS_PER_SECOND);
    FOR_EACH (widget, running->app->ui.page.widgets, running->app->ui.page.count) {
        float top = widget->rect.y - widget->clip.y, bottom = top + widget->rect.h;
        assert_false(top < 0 && bottom > 0);
        assert_false(top < widget->clip.h && bottom > widget->clip.h);
    }
}

APP_TEST(a_list_comes_to_rest_on_whole_rows)
{
    const Trophies *trophies = &running->game->trophies;
    PRESS("trophies");
    assert_nothing_is_sliced(running);
    PRESS(WIDGET_NAME("trophy", trophies->count / 2));
    assert_nothing_is_sliced(running);
    inject_pointer(running->app->window, rect_centre(PAGE_AREA));
    inject_wheel(-1);
    assert_nothing_is_sliced(running);
    Vec2 bar = rect_centre(robot_find(&running->robot, "scroll_bar")->rect);
    drag(running, bar, vec(bar.x, bar.y + 17));
    assert_nothing_is_sliced(running);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_slider_follows_only_a_drag_that_began_on_its_track),
        APP_ENTRY(a_double_click_makes_one_choice),
        APP_ENTRY(a_double_click_does_not_answer_the_question_that_it_raises),
        APP_ENTRY(pressing_away_as_a_fight_ends_chooses_nothing),
        APP_ENTRY(clearing_a_binding_is_called_off_by_going_back_or_away),
        APP_ENTRY(a_list_comes_to_rest_on_whole_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
