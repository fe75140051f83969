/* Sliders, lists and the rebinder, as they behave in the real pages. */
#include "sitting.h"

static void press_at(Sitting *sitting, Vec2 at, bool down)
{
    inject_pointer(sitting->app->window, at);
    inject_button(sitting->app->window, at, POINTER_LEFT, down);
    robot_wait(&sitting->robot, 1);
}

static void drag(Sitting *sitting, Vec2 from, Vec2 to)
{
    press_at(sitting, from, true);
    inject_pointer(sitting->app->window, to);
    robot_wait(&sitting->robot, 1);
    press_at(sitting, to, false);
}

SITTING_TEST(a_slider_follows_only_a_drag_that_began_on_its_track)
{
    const int *volume = &sitting->game->settings.music_volume;
    int before = *volume;
    PRESS("Options");
    Rect row = robot_find(&sitting->robot, "Music volume")->rect;
    Vec2 label = {row.x + SPACE_XL, rect_centre(row).y}, track = {row.x + row.w - 250, label.y};
    drag(sitting, label, track);
    assert_int_equal(*volume, before);
    drag(sitting, track, label);
    assert_int_equal(*volume, 0);
}

SITTING_TEST(clearing_a_binding_is_called_off_by_going_back_or_away)
{
    PRESS("Options", "Controls", "Clear a Binding");
    sitting_tap(sitting, MENU_BACK);
    assert_true(sitting_shows(sitting, "Clear a Binding"));
    PRESS("Clear a Binding", "General", "Controls");
    assert_true(sitting_shows(sitting, "Clear a Binding"));
    sitting_tap(sitting, MENU_BACK);
    sitting_pick_up(sitting, DEVICE_MOUSE);
    PRESS("New Game", "Options", "Controls", "Clear a Binding", "Stats", "Options");
    assert_true(sitting_shows(sitting, "Clear a Binding"));
}

static void assert_nothing_is_sliced(Sitting *sitting)
{
    robot_wait(&sitting->robot, TICKS_PER_SECOND);
    FOR_EACH (widget, sitting->app->ui.page.widgets, sitting->app->ui.page.count) {
        float top = widget->rect.y - widget->clip.y, bottom = top + widget->rect.h;
        assert_false(top < 0 && bottom > 0);
        assert_false(top < widget->clip.h && bottom > widget->clip.h);
    }
}

SITTING_TEST(a_list_comes_to_rest_on_whole_rows)
{
    const Trophies *trophies = &sitting->game->trophies;
    PRESS("Trophies");
    assert_nothing_is_sliced(sitting);
    PRESS(trophies->items[trophies->count / 2].title);
    assert_nothing_is_sliced(sitting);
    inject_pointer(sitting->app->window, rect_centre(PAGE_AREA));
    inject_wheel(-1);
    assert_nothing_is_sliced(sitting);
    Vec2 bar = rect_centre(robot_find(&sitting->robot, "Scroll bar")->rect);
    drag(sitting, bar, vec(bar.x, bar.y + 17));
    assert_nothing_is_sliced(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_ENTRY(a_slider_follows_only_a_drag_that_began_on_its_track),
        SITTING_ENTRY(clearing_a_binding_is_called_off_by_going_back_or_away),
        SITTING_ENTRY(a_list_comes_to_rest_on_whole_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
