/* The GPU's atlas and batches. It runs only through with_opengl.py. The other scene tests run there too, and
 * each fails if any of its frames switched texture too often. */
#include <unistd.h>

#include "base/utf8.h"
#include "cli/startup.h"
#include "platform/text.h"
#include "rig.h"
#include "running_game.h"

RIG_TEST(sprites_text_and_shapes_share_one_texture_at_any_zoom)
{
    static const char *const NAMES[] = {"ships/flag", "fx/lights", "ships/wedge"};
    assert_true(rig_has_gpu(rig));
    for (int frame = 0; frame < 10; frame++) {
        window_begin_frame(rig->window);
        for (int i = 0; i < 3000; i++) {
            Vec2 at = vec(i * 7 % VIEW_WIDTH, i * 13 % VIEW_HEIGHT);
            draw_sprite(rig->canvas,
                        &(Sprite){rig_picture(rig, NAMES[i % 3]), at, i, 0.05f * (frame + 1), .frame = i / 3,
                                  .tint = color_hex(0x804020 + i), .flash = i % 5 / 4.0f, .additive = i % 2});
            draw_disc(rig->canvas, at, 2, COLOR_WHITE);
            if (i % 100 == 0)
                text_draw(rig->canvas, at, &(TextStyle){10 + frame}, "Nine lives");
        }
        assert_true(window_present(rig->window));
    }
    assert_int_equal(window_most_texture_switches(rig->window), 1);
}

RIG_TEST(a_backdrop_costs_one_more_switch_each_time)
{
    window_begin_frame(rig->window);
    for (int i = 0; i < 3; i++) {
        draw_push_clip(rig->canvas, (Rect){300 * i, 0, 300, 300});
        draw_backdrop(rig->canvas, rig_picture(rig, "backdrops/ramp"), vec(0, 0), 0);
        draw_disc(rig->canvas, vec(300 * i, 0), 9, COLOR_WHITE);
        draw_pop_clip(rig->canvas);
    }
    window_present(rig->window);
    assert_int_equal(window_most_texture_switches(rig->window), 6);
}

/* Shows that many different pictures of 800 by 800, between two flags. The atlas holds 25. */
static void show_large_copies(Rig *rig, int first, int count)
{
    window_begin_frame(rig->window);
    draw_sprite(rig->canvas, &(Sprite){rig_picture(rig, "ships/flag"), {100, 50}});
    for (int i = first; i < first + count; i++) {
        Path path;
        char name[32];
        FORMAT(name, "ships/copy%d", i);
        assert_int_equal(symlink("large.png", FORMAT(path.text, "%s/gfx/%s.png", rig->folder.text, name)), 0);
        draw_sprite(rig->canvas, &(Sprite){rig_picture(rig, name), {800, 360}});
    }
    draw_sprite(rig->canvas, &(Sprite){rig_picture(rig, "ships/flag"), {100, 150}});
    draw_rect(rig->canvas, (Rect){0, 0, 10, 10}, color_hex(0x00FF00));
    window_present(rig->window);
    for (int y = 50; y <= 150; y += 100) {
        assert_pixel(rig, 90, y, 0xFF0000);
        assert_pixel(rig, 110, y, 0x0000FF);
        assert_pixel(rig, 120, y, 0);
    }
    assert_pixel(rig, 800, 360, 0x808080);
    assert_pixel(rig, 5, 5, 0x00FF00);
}

RIG_TEST(a_full_atlas_is_refilled_between_frames_or_within_one)
{
    show_large_copies(rig, 0, 15);
    show_large_copies(rig, 15, 15);
    show_large_copies(rig, 30, 30);
    assert_int_equal(window_most_texture_switches(rig->window), 1);
}

APP_TEST(no_mission_switches_texture_often_through_thirty_scenes_and_resizes)
{
    enum { LOOKS = 8, TICKS_BETWEEN_LOOKS = 12 * TICKS_PER_SECOND };
    static const WindowSettings SIZES[] = {{1280, 720}, {640, 360}, {1600, 1000}};
    App *app = running->app;
    app->options.autopilot = SKILL_AVERAGE;
    running->game->settings.damage_taken = 0;
    int most_commands = 0;
    for (int planet = 0; planet < app->content->mission_count; planet++) {
        Error error;
        window_apply(app->window, &SIZES[planet % COUNT_OF(SIZES)]);
        transition_begin(&app->transition, SCENE_TITLE);
        robot_settle(&running->robot);
        app->options.mission = app->content->missions[planet]->name;
        assert_true(startup_apply(running->game, &app->options, &app->pilot, &error));
        transition_begin(&app->transition, SCENE_STAGE);
        robot_settle(&running->robot);
        running_tap(running, MENU_ACCEPT);
        assert_true(app_is_in_play(app));
        for (int look = 0; look < LOOKS && app_is_in_play(app); look++) {
            robot_wait(&running->robot, TICKS_BETWEEN_LOOKS);
            most_commands = max_int(most_commands, canvas_stats(app->canvas).commands);
        }
    }
    assert_true(most_commands > 1000);
    assert_in_range(window_most_texture_switches(app->window), 2, MOST_TEXTURE_SWITCHES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_ENTRY(sprites_text_and_shapes_share_one_texture_at_any_zoom),
        RIG_ENTRY(a_backdrop_costs_one_more_switch_each_time),
        RIG_ENTRY(a_full_atlas_is_refilled_between_frames_or_within_one),
        APP_ENTRY(no_mission_switches_texture_often_through_thirty_scenes_and_resizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
