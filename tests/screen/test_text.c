/* Measuring, wrapping and drawing text. */
#include <stdio.h>

#include "base/utf8.h"
#include "platform/render/font.h"
#include "platform/text.h"
#include "rig.h"

static float width_of(Rig *rig, const char *text)
{
    return text_measure(rig->canvas, &(TextStyle){0}, text).x;
}

static int lines_of(Rig *rig, TextStyle style, const char *text)
{
    return (int)(text_measure(rig->canvas, &style, text).y / text_line_height(&style) + 0.5f);
}

static Rect solid(Rig *rig, TextStyle style, const char *text, int shown)
{
    window_begin_frame(rig->window);
    text_reveal(rig->canvas, vec(400, 200), &style, text, shown);
    window_present(rig->window);
    return rig_drawn_bounds(rig);
}

RIG_TEST(widths_follow_size_spacing_and_kerning)
{
    float plain = width_of(rig, "Radish");
    assert_float_equal(text_measure(rig->canvas, &(TextStyle){.size = 40}, "Radish").x, 2 * plain, 0.01f);
    assert_float_equal(text_measure(rig->canvas, &(TextStyle){.spacing = 2}, "Radish").x, plain + 10, 0.01f);
    assert_true(width_of(rig, "AV") < width_of(rig, "A") + width_of(rig, "V") - 0.3f);
    assert_float_equal(width_of(rig, ""), 0, 0);
}

RIG_TEST(lines_break_at_spaces_newlines_and_inside_long_words)
{
    float two = width_of(rig, "nine lives");
    assert_int_equal(lines_of(rig, (TextStyle){.width = two}, "nine lives"), 1);
    assert_int_equal(lines_of(rig, (TextStyle){.width = two - 1}, "nine lives"), 2);
    assert_int_equal(lines_of(rig, (TextStyle){.width = two}, "nine lives  nine lives nine"), 3);
    assert_float_equal(text_measure(rig->canvas, &(TextStyle){.width = two + 20}, "nine lives nine").x, two,
                       0.01f);
    assert_int_equal(lines_of(rig, (TextStyle){0}, "a\n\nb"), 3);
    assert_int_equal(lines_of(rig, (TextStyle){0}, ""), 1);
    assert_int_equal(lines_of(rig, (TextStyle){.width = 1}, "abc"), 3);
}

RIG_TEST(text_that_does_not_fit_ends_in_an_ellipsis)
{
    float cut = width_of(rig, "Parsn") + width_of(rig, "…");
    TextStyle style = {.width = cut + 1, .max_lines = 1};
    assert_float_equal(text_measure(rig->canvas, &style, "Parsnip and Turnip").x, cut, 0.01f);
    assert_float_equal(solid(rig, style, "Parsnip and Turnip", 99).w, cut, 5);
    assert_float_equal(text_measure(rig->canvas, &style, "Pip").x, width_of(rig, "Pip"), 0);
    style.max_lines = 2;
    assert_int_equal(lines_of(rig, style, "one two three four five six"), 2);
}

RIG_TEST(text_lands_where_it_is_aligned_at_any_window_size)
{
    TextStyle style = {.size = 30, .align = ALIGN_CENTRE, .middle = true};
    Rect small = solid(rig, style, "HIGH", 4);
    assert_true(vec_within(rect_centre(small), vec(400, 200), 1.5f));
    rig_resize(rig, 2560, 1440);
    Rect large = solid(rig, style, "HIGH", 4);
    assert_true(vec_within(rect_centre(large), vec(800, 400), 2));
    assert_float_equal(large.w, 2 * small.w, 3);
    style.align = ALIGN_RIGHT;
    large = solid(rig, style, "HIGH", 4);
    assert_in_range(large.x + large.w, 792, 800);
}

RIG_TEST(a_revealed_word_starts_on_the_line_where_it_will_end)
{
    const char *text = "Héh Hippopotamus";
    TextStyle style = {.width = width_of(rig, "Hippopotamus") + 1};
    assert_int_equal(utf8_length(text), 16);
    assert_float_equal(solid(rig, style, text, 0).w, 0, 0);
    assert_true(solid(rig, style, text, 4).h < text_line_height(&style));
    assert_true(solid(rig, style, text, 5).h > text_line_height(&style));
}

static void show_number(Rig *rig, float size, int number)
{
    char text[32];
    snprintf(text, sizeof text, "%09d", number);
    window_begin_frame(rig->window);
    text_draw(rig->canvas, vec(0, 0), &(TextStyle){size}, text);
    window_present(rig->window);
}

RIG_TEST(counters_reuse_their_glyphs_and_the_cache_is_bounded)
{
    for (int digit = 0; digit < 10; digit++)
        show_number(rig, 20, digit * 111111111);
    size_t bytes = canvas_stats(rig->canvas).glyph_bytes;
    show_number(rig, 20, 314159265);
    assert_int_equal(canvas_stats(rig->canvas).glyph_bytes, bytes);
    for (int size = 100; size < 200; size++) {
        show_number(rig, size, 123456789);
        assert_in_range(canvas_stats(rig->canvas).glyph_bytes, 1, GLYPH_BUDGET + (1 << 20));
    }
}

RIG_TEST(broken_text_draws_and_a_missing_font_is_reported)
{
    assert_true(solid(rig, (TextStyle){0}, "\xFF\xC3", 9).w > 0);
    Canvas *bare = canvas_create(path_join(rig->folder.text, "gfx").text);
    assert_float_equal(text_measure(bare, &(TextStyle){.bold = true}, "Pip").x, 0, 0);
    Error error;
    assert_true(canvas_take_error(bare, &error));
    assert_contains(error.text, "whisker-bold.ttf");
    canvas_destroy(bare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_ENTRY(widths_follow_size_spacing_and_kerning),
        RIG_ENTRY(lines_break_at_spaces_newlines_and_inside_long_words),
        RIG_ENTRY(text_that_does_not_fit_ends_in_an_ellipsis),
        RIG_ENTRY(text_lands_where_it_is_aligned_at_any_window_size),
        RIG_ENTRY(a_revealed_word_starts_on_the_line_where_it_will_end),
        RIG_ENTRY(counters_reuse_their_glyphs_and_the_cache_is_bounded),
        RIG_ENTRY(broken_text_draws_and_a_missing_font_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
