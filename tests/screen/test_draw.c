/* Sprites, shapes and frames, by the pixels that reach the window. */
#include "base/rng.h"
#include "rig.h"

static const Color RED = HEX(0xFF0000), GREY = HEX(0x404040);

static void assert_drawn_bounds(Rig *rig, Rect wanted)
{
    Rect drawn = rig_drawn_bounds(rig);
    assert_memory_equal(&drawn, &wanted, sizeof drawn);
}

RIG_TEST(a_sprite_is_half_its_file_and_centred)
{
    rig_show(rig, (Sprite){rig_picture(rig, "ships/flag"), {100, 50}});
    assert_drawn_bounds(rig, (Rect){80, 40, 40, 20});
    assert_pixel(rig, 99, 50, 0xFF0000);
    assert_pixel(rig, 100, 50, 0x0000FF);
}

RIG_TEST(a_sprite_turns_clockwise_scales_and_stretches)
{
    Picture *flag = rig_picture(rig, "ships/flag");
    rig_show(rig, (Sprite){flag, {300, 300}, .angle = PI / 2, .scale = 2, .stretch = 1.5f});
    assert_pixel(rig, 300, 355, 0x0000FF);
    assert_pixel(rig, 300, 245, 0xFF0000);
    assert_pixel(rig, 323, 300, 0);
    for (int step = 0; step < 12; step++) {
        rig_show(rig, (Sprite){flag, {300, 300}, .angle = step * 0.55f});
        assert_float_equal(rig_coverage(rig), 20 * 20, 4);
    }
}

RIG_TEST(a_large_sprite_loses_nothing_at_its_slanting_edge)
{
    for (int step = 0; step < 4; step++) {
        rig_show(rig,
                 (Sprite){rig_picture(rig, "ships/wedge"), {640, 360}, .angle = step * 0.55f, .scale = 4});
        assert_float_equal(rig_coverage(rig), 4 * (200 * 201 / 2.0f), 200);
    }
}

static void show_on_grey(Rig *rig, Sprite sprite)
{
    sprite.picture = rig_picture(rig, "ships/flag");
    sprite.at = vec(100, 50);
    window_begin_frame(rig->window);
    draw_fade(rig->canvas, GREY);
    draw_sprite(rig->canvas, &sprite);
    window_present(rig->window);
}

RIG_TEST(a_sprite_is_tinted_faded_flashed_and_added)
{
    show_on_grey(rig, (Sprite){.tint = HEX(0x80FFFF)});
    assert_pixel(rig, 90, 50, 0x800000);
    show_on_grey(rig, (Sprite){.fade = 0.5f});
    assert_pixel(rig, 90, 50, 0xA02020);
    show_on_grey(rig, (Sprite){.flash = 0.5f});
    assert_pixel(rig, 90, 50, 0xFF8080);
    assert_pixel(rig, 78, 50, 0x404040);
    show_on_grey(rig, (Sprite){.flash = 1, .fade = 0.5f});
    assert_pixel(rig, 90, 50, 0xA0A0A0);
    show_on_grey(rig, (Sprite){.additive = true});
    assert_pixel(rig, 90, 50, 0xFF4040);
}

RIG_TEST(frames_wrap_round)
{
    static const uint32_t COLORS[] = {0xFF0000, 0x00FF00, 0x0000FF};
    for (int frame = -3; frame < 6; frame++) {
        rig_show(rig, (Sprite){rig_picture(rig, "fx/lights"), {10, 10}, .frame = frame});
        assert_pixel(rig, 10, 10, COLORS[(frame + 3) % 3]);
    }
}

RIG_TEST(a_backdrop_tiles_scrolls_and_dims)
{
    window_begin_frame(rig->window);
    draw_backdrop(rig->canvas, rig_picture(rig, "backdrops/ramp"), vec(30, -10), 0);
    window_present(rig->window);
    assert_pixel(rig, 0, 0, 30 << 16 | 90 << 8);
    assert_pixel(rig, 1279, 719, 109 << 16 | 9 << 8);
    rig_resize(rig, 1920, 1080);
    window_begin_frame(rig->window);
    draw_backdrop(rig->canvas, rig_picture(rig, "backdrops/ramp"), vec(30, -10), 0.5f);
    window_present(rig->window);
    assert_pixel(rig, 450, 75, 65 << 16 | 20 << 8);
}

static void assert_area(Rig *rig, float area)
{
    window_present(rig->window);
    assert_float_equal(rig_coverage(rig), area, area * 0.015f);
    window_begin_frame(rig->window);
}

/* Gaps and overlaps between the pieces of a mesh would both show here. */
RIG_TEST(shapes_cover_their_true_area)
{
    Canvas *canvas = rig->canvas;
    Color half = color_alpha(RED, 0.5f);
    window_begin_frame(rig->window);
    draw_disc(canvas, vec(200.3f, 200.6f), 50, half);
    assert_area(rig, PI * 50 * 50 / 2);
    draw_ring(canvas, vec(200, 200), 80, 3, half);
    assert_area(rig, TAU * 80 * 3 / 2);
    draw_ring(canvas, vec(200.4f, 200), 150, 0.5f, RED);
    assert_area(rig, TAU * 150 * 0.5f);
    draw_arc(canvas, vec(200, 200), 100, 6, 1, -2, RED);
    assert_area(rig, 2 * 100 * 6);
    draw_line(canvas, vec(100, 100), vec(400, 500), 0.5f, RED);
    assert_area(rig, 500 * 0.5f);
    draw_cone(canvas, vec(100, 100), 400, 0, 1, RED, 1);
    assert_area(rig, 400 * 400 / 2.0f);
    draw_polygon(canvas, (Vec2[]){{10, 10}, {10, 110}, {210, 60}}, 3, half);
    assert_area(rig, 100 * 200 / 4.0f);
    draw_panel(canvas, &(Panel){{10, 10, 100, 60}, .radius = 30, .fill = RED});
    assert_area(rig, 40 * 60 + PI * 30 * 30);
    window_present(rig->window);
}

RIG_TEST(a_streak_fades_to_its_sides_and_a_capsule_is_half_strength_at_its_edge)
{
    window_begin_frame(rig->window);
    draw_streak(rig->canvas, (LineEnd){{100, 100}, 40, RED}, (LineEnd){{300, 100}, 40, RED});
    assert_area(rig, 200 * 40 / 2.0f);
    draw_capsule(rig->canvas, (LineEnd){{200, 300.5f}, 100, RED}, (LineEnd){{400, 300.5f}, 100, RED}, 40);
    window_present(rig->window);
    assert_pixel(rig, 300, 325, 0xFF0000);
    assert_pixel(rig, 300, 350, 0x800000);
    assert_pixel(rig, 300, 371, 0);
}

RIG_TEST(a_streak_covers_as_much_whichever_way_it_points)
{
    for (int step = 0; step < 16; step++) {
        Vec2 from = {400, 300}, to = vec_add(from, vec_polar(TAU * step / 16, 200));
        window_begin_frame(rig->window);
        draw_streak(rig->canvas, (LineEnd){from, 30, RED}, (LineEnd){to, 30, RED});
        assert_area(rig, 200 * 30 / 2.0f);
    }
}

RIG_TEST(a_halo_adds_its_light_and_dies_away_either_way)
{
    window_begin_frame(rig->window);
    draw_rect(rig->canvas, (Rect){0, 0, 800, 400}, color_hex(0x0000FF));
    draw_halo(rig->canvas, vec(150.5f, 150.5f), 0, 100, RED);
    draw_halo(rig->canvas, vec(500.5f, 150.5f), 100, 20, RED);
    window_present(rig->window);
    assert_pixel(rig, 175, 150, 0x8500FF);
    assert_pixel(rig, 251, 150, 0x0000FF);
    assert_pixel(rig, 580, 150, 0x8500FF);
    assert_pixel(rig, 510, 150, 0x0000FF);
    assert_pixel(rig, 601, 150, 0x0000FF);

    window_begin_frame(rig->window);
    draw_halo(rig->canvas, vec(600.5f, 350.5f), 0, 300, RED);
    window_present(rig->window);
    assert_pixel(rig, 600 - 120, 350, 0x580000);
    assert_pixel(rig, 600 + 72, 350 + 96, 0x580000);
    assert_pixel(rig, 600 - 301, 350, 0);
    assert_pixel(rig, 600, 350, 0xFF0000);
}

static bool show_backdrop(Rig *rig, Vec2 scroll)
{
    window_begin_frame(rig->window);
    draw_backdrop(rig->canvas, rig_picture(rig, "backdrops/ramp"), scroll, 0);
    return window_present(rig->window);
}

RIG_TEST(a_backdrop_slides_on_a_gpu_and_otherwise_steps_by_whole_pixels)
{
    show_backdrop(rig, vec(30, 40));
    assert_int_equal(show_backdrop(rig, vec(30.9f, 39.3f)), rig_has_gpu(rig));
    assert_true(show_backdrop(rig, vec(31.1f, 39.3f)));
    assert_int_equal(window_pixel(rig->window, 0, 0).r, 31);
    assert_int_equal(window_pixel(rig->window, 0, 0).g, 39);
}

RIG_TEST(a_panel_has_a_crisp_border_a_gradient_and_a_glow)
{
    window_begin_frame(rig->window);
    draw_panel(rig->canvas,
               &(Panel){{100, 100, 200, 255}, 8, COLOR_BLACK, HEX(0x0000FF), RED, 2, HEX(0x00FF00), 10});
    window_present(rig->window);
    assert_pixel(rig, 100, 200, 0xFF0000);
    assert_pixel(rig, 101, 200, 0xFF0000);
    assert_pixel(rig, 102, 200, 0x000064);
    assert_pixel(rig, 200, 300, 0x0000C8);
    assert_true(window_pixel(rig->window, 99, 200).g > window_pixel(rig->window, 94, 200).g);
    assert_pixel(rig, 89, 200, 0);
}

RIG_TEST(a_beam_has_a_white_core_and_a_vignette_spares_the_middle)
{
    window_begin_frame(rig->window);
    draw_beam(rig->canvas, vec(300, 300), vec(600, 300), 40, color_hex(0x0000FF));
    draw_vignette(rig->canvas, 50, RED);
    window_present(rig->window);
    assert_pixel(rig, 450, 300, 0xFFFFFF);
    assert_in_range(window_pixel(rig->window, 450, 310).b, 100, 200);
    assert_pixel(rig, 450, 321, 0);
    assert_true(window_pixel(rig->window, 1279, 400).r > 240);
    assert_pixel(rig, 1229, 400, 0);
}

RIG_TEST(clips_nest)
{
    window_begin_frame(rig->window);
    draw_push_clip(rig->canvas, (Rect){10, 10, 100, 100});
    draw_push_clip(rig->canvas, (Rect){50, 0, 500, 30});
    draw_fade(rig->canvas, RED);
    draw_disc(rig->canvas, vec(50, 50), 300, RED);
    draw_sprite(rig->canvas, &(Sprite){rig_picture(rig, "ships/flag"), {105, 25}, .angle = 1});
    draw_pop_clip(rig->canvas);
    draw_pop_clip(rig->canvas);
    window_present(rig->window);
    assert_drawn_bounds(rig, (Rect){50, 10, 60, 20});
}

RIG_TEST(an_unchanged_frame_is_not_presented)
{
    Sprite sprite = {rig_picture(rig, "ships/flag"), {100, 50}};
    assert_true(rig_show(rig, sprite));
    assert_false(rig_show(rig, sprite));
    sprite.at.x++;
    assert_true(rig_show(rig, sprite));
    rig_resize(rig, 800, 600);
    assert_true(rig_show(rig, sprite));
}

/* Each of a dozen things is there or not, and in one of two places, by the bits of `state`.
 * More `coats` of the same opaque paint make the frame heavier, but no different. */
static void show_scene(Rig *rig, uint32_t state, int coats)
{
    window_begin_frame(rig->window);
    draw_backdrop(rig->canvas, rig_picture(rig, "backdrops/ramp"), vec(state >> 30 == 3, 0), 0);
    for (int i = 0; i < coats; i++)
        draw_rect(rig->canvas, (Rect){0, 0, VIEW_WIDTH / 2.0f, VIEW_HEIGHT}, GREY);
    Rng rng = {1};
    for (int i = 0; i < 12; i++, state >>= 2) {
        Vec2 at = vec_add(vec(640 + (state & 2) * 9, 360), rng_vec(&rng, 0, 600));
        if (state & 1 && i % 6 == 0)
            draw_halo(rig->canvas, at, i * 30, 250, RED);
        else if (state & 1 && i == 2)
            draw_ring(rig->canvas, at, 150, 4, RED);
        else if (state & 1 && i % 2)
            draw_sprite(rig->canvas, &(Sprite){rig_picture(rig, "ships/flag"), at, i, 3, .fade = 0.5f});
        else if (state & 1)
            draw_panel(rig->canvas, &(Panel){rect_around(at, vec(220, 180)), 80, color_alpha(RED, 0.5f),
                                             .border = GREY, .border_width = 9});
    }
    window_present(rig->window);
}

static uint32_t checksum(Rig *rig, int width, int height)
{
    uint32_t sum = 0;
    for (int i = 0; i < width * height; i++) {
        Color color = window_pixel(rig->window, i % width, i / width);
        sum = sum * 31 + (uint32_t)(color.r << 16 | color.g << 8 | color.b);
    }
    return sum;
}

RIG_TEST(redrawing_only_what_changed_gives_the_whole_frame)
{
    enum { WIDTH = 500, HEIGHT = 333 };
    Rng rng = {7};
    uint32_t scene = rng_next(&rng);
    for (int i = 0; i < 60; i++) {
        rig_resize(rig, WIDTH, HEIGHT);
        show_scene(rig, scene, 0);
        scene ^= i % 3 ? 1U << rng_below(&rng, 32) : rng_next(&rng);
        show_scene(rig, scene, 0);
        uint32_t patched = checksum(rig, WIDTH, HEIGHT);
        rig_resize(rig, WIDTH, HEIGHT); /* which makes the next frame a whole one */
        show_scene(rig, scene, 0);
        assert_int_equal(patched, checksum(rig, WIDTH, HEIGHT));
    }
}

RIG_TEST(a_heavy_frame_that_threads_share_is_the_same_picture)
{
    enum { WIDTH = 500, HEIGHT = 333 };
    Rng rng = {11};
    for (int i = 0; i < 12; i++) {
        uint32_t scene = rng_next(&rng), sums[2];
        for (int heavy = 0; heavy < 2; heavy++) {
            rig_resize(rig, WIDTH, HEIGHT);
            show_scene(rig, scene, heavy ? 120 : 1);
            sums[heavy] = checksum(rig, WIDTH, HEIGHT);
        }
        assert_int_equal(sums[0], sums[1]);
    }
}

static float wild(Rng *rng)
{
    static const float VALUES[] = {0,   -1,   1e-9f, 0.01f, 0.5f,  1,     7,        90,
                                   640, 1280, 720,   1e5f,  -1e9f, 1e30f, INFINITY, NAN};
    return VALUES[rng_below(rng, COUNT_OF(VALUES))];
}

RIG_TEST(absurd_numbers_draw_nothing_outside_the_view)
{
    Canvas *canvas = rig->canvas;
    Rng rng = {3};
    rig_resize(rig, 320, 320);
    window_begin_frame(rig->window);
    for (int i = 0; i < 3000; i++) {
        float n[7];
        FOR_EACH (number, n, COUNT_OF(n))
            *number = wild(&rng);
        Vec2 a = vec(n[0], n[1]), b = vec(n[2], n[3]);
        draw_backdrop(canvas, i ? NULL : rig_picture(rig, "backdrops/ramp"), a, n[2]);
        draw_sprite(canvas, &(Sprite){rig_picture(rig, "ships/flag"), a, n[2], n[3], n[4], .fade = n[5],
                                      .flash = n[6]});
        draw_rect(canvas, (Rect){n[0], n[1], n[2], n[3]}, RED);
        draw_panel(canvas, &(Panel){{n[0], n[1], n[2], n[3]}, n[4], RED, GREY, RED, n[5], RED, n[6]});
        draw_line(canvas, a, b, n[4], RED);
        draw_beam(canvas, a, b, n[4], RED);
        draw_halo(canvas, a, n[4], n[5], RED);
        draw_streak(canvas, (LineEnd){a, n[4], RED}, (LineEnd){b, n[5], GREY});
        draw_capsule(canvas, (LineEnd){a, n[4], RED}, (LineEnd){b, n[5], GREY}, n[6]);
        draw_cone(canvas, a, n[2], n[3], n[4], RED, n[5]);
        draw_arc(canvas, a, n[2], n[3], n[4], n[5], RED);
        draw_ellipse(canvas, a, b, n[4], RED);
        draw_polygon(canvas, (Vec2[]){a, b, {n[4], n[5]}, {n[6], 0}}, 4, RED);
    }
    window_present(rig->window);
    assert_drawn_bounds(rig, (Rect){0, 32, 320, 256});
}

RIG_TEST(the_pieces_of_a_sprite_fit_together_and_each_is_a_part)
{
    Sprite whole = {rig_picture(rig, "ships/wedge"), {300, 300}, 0.7f, 2};
    rig_show(rig, whole);
    float all = rig_coverage(rig), sum = 0;
    Rect bounds = rig_drawn_bounds(rig);
    for (whole.piece = 1; whole.piece <= SPRITE_PIECES; whole.piece++) {
        Sprite piece = whole;
        piece.at = sprite_piece_place(rig->canvas, &whole);
        rig_show(rig, piece);
        float part = rig_coverage(rig);
        Rect drawn = rig_drawn_bounds(rig);
        assert_true(part < all / 2);
        assert_true(part == 0 ||
                    (rect_contains(rect_grow(bounds, 4), vec(drawn.x, drawn.y)) &&
                     rect_contains(rect_grow(bounds, 4), vec(drawn.x + drawn.w, drawn.y + drawn.h))));
        sum += part;
    }
    assert_float_equal(sum / all, 1, 0.06f);
}

RIG_TEST(a_picture_has_the_colour_of_its_paint)
{
    Color red = picture_colour(rig->canvas, rig_picture(rig, "ships/wedge"));
    assert_true(red.r == 255 && red.g == 0 && red.b == 0);
    assert_false(color_is_set(picture_colour(rig->canvas, rig_picture(rig, "ships/large"))));
}

RIG_TEST(an_overlay_grows_about_the_middle_and_fades_shapes_of_every_kind)
{
    window_begin_frame(rig->window);
    canvas_begin_overlay(rig->canvas, 2, 0.5f);
    assert_float_equal(canvas_area(rig->canvas).w, VIEW_WIDTH / 2.0f, 0.01f);
    draw_rect(rig->canvas, (Rect){600, 340, 10, 10}, COLOR_WHITE);
    draw_disc(rig->canvas, vec(660, 380), 10, COLOR_WHITE);
    canvas_end_overlay(rig->canvas);
    draw_rect(rig->canvas, (Rect){600, 340, 10, 10}, COLOR_WHITE);
    window_present(rig->window);
    assert_pixel(rig, 578, 338, 0x808080);
    assert_pixel(rig, 695, 400, 0x808080);
    assert_pixel(rig, 605, 345, 0xFFFFFF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_ENTRY(a_sprite_is_half_its_file_and_centred),
        RIG_ENTRY(a_sprite_turns_clockwise_scales_and_stretches),
        RIG_ENTRY(a_large_sprite_loses_nothing_at_its_slanting_edge),
        RIG_ENTRY(a_sprite_is_tinted_faded_flashed_and_added),
        RIG_ENTRY(frames_wrap_round),
        RIG_ENTRY(a_backdrop_tiles_scrolls_and_dims),
        RIG_ENTRY(shapes_cover_their_true_area),
        RIG_ENTRY(a_streak_covers_as_much_whichever_way_it_points),
        RIG_ENTRY(a_halo_adds_its_light_and_dies_away_either_way),
        RIG_ENTRY(a_streak_fades_to_its_sides_and_a_capsule_is_half_strength_at_its_edge),
        RIG_ENTRY(a_backdrop_slides_on_a_gpu_and_otherwise_steps_by_whole_pixels),
        RIG_ENTRY(a_panel_has_a_crisp_border_a_gradient_and_a_glow),
        RIG_ENTRY(a_beam_has_a_white_core_and_a_vignette_spares_the_middle),
        RIG_ENTRY(clips_nest),
        RIG_ENTRY(an_unchanged_frame_is_not_presented),
        RIG_ENTRY(redrawing_only_what_changed_gives_the_whole_frame),
        RIG_ENTRY(a_heavy_frame_that_threads_share_is_the_same_picture),
        RIG_ENTRY(absurd_numbers_draw_nothing_outside_the_view),
        RIG_ENTRY(the_pieces_of_a_sprite_fit_together_and_each_is_a_part),
        RIG_ENTRY(a_picture_has_the_colour_of_its_paint),
        RIG_ENTRY(an_overlay_grows_about_the_middle_and_fades_shapes_of_every_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
