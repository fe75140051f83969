/* The parts of the menus and the main loop that need no window. */
#include <string.h>

#include "app/loop.h"
#include "testing.h"
#include "ui/focus.h"
#include "ui/format.h"

static Layer layer_of(const Widget *widgets, int count)
{
    Layer layer = {0};
    FOR_EACH (widget, widgets, count) {
        Widget *added = layer_add(&layer, widget);
        added->clip = widget->clip.w > 0 ? widget->clip : VIEW_AREA;
    }
    return layer;
}

static const char *step(const Layer *layer, int from, MenuAction direction)
{
    const Widget *to = focus_neighbour(layer, &layer->widgets[from], direction);
    return to ? to->label : "";
}

TEST(focus_goes_to_the_nearest_in_line)
{
    const Widget widgets[] = {
        {{0, 0, 100, 40}, "a", "a"},   {{120, 0, 100, 40}, "b", "b"},
        {{0, 60, 100, 40}, "c", "c"},  {{120, 60, 100, 40}, "d", "d"},
        {{0, 120, 220, 40}, "e", "e"}, {{240, 0, 100, 40}, "mouse", "mouse", .pointer_only = true}};
    Layer layer = layer_of(widgets, COUNT_OF(widgets));
    assert_string_equal(step(&layer, 0, MENU_RIGHT), "b");
    assert_string_equal(step(&layer, 1, MENU_DOWN), "d");
    assert_string_equal(step(&layer, 3, MENU_DOWN), "e");
    assert_string_equal(step(&layer, 3, MENU_LEFT), "c");
    assert_string_equal(step(&layer, 1, MENU_RIGHT), "");
    assert_string_equal(focus_wrap(&layer, &layer.widgets[0], MENU_UP)->label, "e");
    assert_string_equal(focus_under(&layer, vec(250, 10))->label, "mouse");
    layer_free(&layer);
}

TEST(focus_enters_a_group_at_its_selected_member)
{
    const Widget widgets[] = {{{0, 0, 100, 40}, "first", "tab", 0},
                              {{120, 0, 100, 40}, "second", "tab", 1, .selected = true},
                              {{0, 60, 100, 40}, "below", "below"}};
    Layer layer = layer_of(widgets, COUNT_OF(widgets));
    assert_string_equal(step(&layer, 2, MENU_UP), "second");
    assert_string_equal(step(&layer, 1, MENU_LEFT), "first");
    layer_free(&layer);
}

TEST(a_scrolled_list_is_walked_to_its_end_before_it_is_left)
{
    const Rect view = {0, 100, 100, 100};
    const Widget widgets[] = {{{0, 50, 100, 40}, "heading", "heading"},
                              {{0, 20, 100, 40}, "hidden row", "row", 0, .clip = view},
                              {{0, 100, 100, 40}, "row", "row", 1, .clip = view}};
    Layer layer = layer_of(widgets, COUNT_OF(widgets));
    assert_string_equal(step(&layer, 2, MENU_UP), "hidden row");
    assert_string_equal(focus_under(&layer, vec(10, 55))->label, "heading");
    layer_free(&layer);
}

static int ticks_in_ten_seconds(int frames_a_second, double speed)
{
    Stepper stepper = {0};
    int ticks = 0;
    for (int frame = 0; frame < 10 * frames_a_second; frame++) {
        ticks += stepper_advance(&stepper, 1.0 / frames_a_second, speed);
        assert_true(stepper.owed >= 0 && stepper.owed < 1);
    }
    return ticks;
}

TEST(the_game_runs_at_one_speed_on_every_display)
{
    static const int RATES[] = {30, 50, 60, 144, 240};
    FOR_EACH (rate, RATES, COUNT_OF(RATES)) {
        assert_in_range(ticks_in_ten_seconds(*rate, 1), 599, 600);
        assert_in_range(ticks_in_ten_seconds(*rate, 0.5), 299, 300);
    }
}

TEST(a_stall_does_not_fast_forward)
{
    assert_in_range(stepper_advance(&(Stepper){0}, 30, 1), 1, 6);
}

TEST(a_transition_swaps_once_when_dark_and_takes_half_a_second)
{
    Transition transition = {0};
    transition_begin(&transition, SCENE_STAGE);
    transition_begin(&transition, SCENE_TITLE);
    int swaps = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        SceneId next = transition_tick(&transition);
        if (next == SCENE_STAY)
            continue;
        swaps++;
        assert_int_equal(next, SCENE_STAGE);
        assert_true(transition_darkness(&transition, 0) == 1);
    }
    assert_int_equal(swaps, 1);
    assert_true(transition_darkness(&transition, 0) == 0);
}

TEST(numbers_and_times_read_well)
{
    const Ui ui = {.texts = &(Arena){0}};
    assert_string_equal(format_number(&ui, 999), "999");
    assert_string_equal(format_number(&ui, -1002003), "-1,002,003");
    assert_string_equal(format_number(&ui, INT64_MIN), "-9,223,372,036,854,775,808");
    assert_string_equal(format_clock(&ui, 187 * TICKS_PER_SECOND + 59), "3:07");
    assert_string_equal(format_duration(&ui, 7500), "2 h 05 min");
    assert_contains(format_date(&ui, 4118000000, false), " 2100");
    assert_string_equal(format_date(&ui, INT64_MAX, false), "Undated");
    assert_string_equal(format_tenths(&ui, 15), "1.5");
    arena_free(ui.texts);
}

TEST(a_hit_stop_takes_the_same_real_time_on_every_display)
{
    static const int RATES[] = {30, 60, 144};
    FOR_EACH (rate, RATES, COUNT_OF(RATES)) {
        Tempo tempo = {.hold = 0.05, .slowing = 0.5};
        double counted = 0;
        for (int frame = 0; frame < *rate; frame++)
            counted += tempo_spend(&tempo, 1.0 / *rate);
        assert_float_equal(counted, 0.475, 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(focus_goes_to_the_nearest_in_line),
        cmocka_unit_test(focus_enters_a_group_at_its_selected_member),
        cmocka_unit_test(a_scrolled_list_is_walked_to_its_end_before_it_is_left),
        cmocka_unit_test(the_game_runs_at_one_speed_on_every_display),
        cmocka_unit_test(a_stall_does_not_fast_forward),
        cmocka_unit_test(a_transition_swaps_once_when_dark_and_takes_half_a_second),
        cmocka_unit_test(numbers_and_times_read_well),
        cmocka_unit_test(a_hit_stop_takes_the_same_real_time_on_every_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
