/* The window: its shape, its screenshots, and the ways it is asked to close. */
#include <SDL_image.h>
#include <signal.h>
#include <stdlib.h>

#include "platform/render/backend.h"
#include "rig.h"

static Rect bounds_of(Rig *rig, Rect drawn)
{
    window_begin_frame(rig->window);
    draw_rect(rig->canvas, drawn, COLOR_WHITE);
    window_present(rig->window);
    return rig_drawn_bounds(rig);
}

RIG_TEST(any_usual_window_is_filled_and_clicks_land_true)
{
    static const SDL_Point SIZES[] = {{800, 600},  {1280, 1024}, {1024, 600},
                                      {1280, 800}, {3440, 1440}, {1920, 540}};
    FOR_EACH (size, SIZES, COUNT_OF(SIZES)) {
        rig_resize(rig, size->x, size->y);
        Rect all = bounds_of(rig, (Rect){-2000, -2000, 5000, 5000});
        bool too_wide = size->x * VIEW_HEIGHT > size->y * WIDEST_AREA;
        assert_true(all.h == size->y && (all.w == size->x) != too_wide);
        assert_true(bounds_of(rig, canvas_area(rig->canvas)).w == all.w);

        Rect view = bounds_of(rig, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT});
        assert_float_equal(view.w / view.h, 16 / 9.0f, 0.005f);
        assert_true(vec_within(rect_centre(view), vec(size->x / 2.0f, size->y / 2.0f), 1));
        assert_true(view.w == size->x || view.h == size->y);

        SDL_PushEvent(
            &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = view.x + view.w / 4, .y = view.y + view.h}});
        input_poll(rig->input);
        assert_true(vec_within(input_menu(rig->input)->pointer.at, vec(320, 720), 1.5f));
    }
}

RIG_TEST(a_screenshot_is_the_last_frame)
{
    Error error;
    Path path = path_join(rig->folder.text, "shot.png");
    assert_false(window_screenshot(rig->window, path.text, &error));
    rig_show(rig, (Sprite){rig_picture(rig, "ships/flag"), {10, 0}});
    assert_true(window_screenshot(rig->window, path.text, &error));
    SDL_Surface *shot = IMG_Load(path.text);
    assert_int_equal(shot->w, VIEW_WIDTH);
    assert_memory_equal(shot->pixels, "\xFF\0\0", 3);
    SDL_FreeSurface(shot);
    assert_false(window_screenshot(rig->window, path_join(rig->folder.text, "no/shot.png").text, &error));
}

RIG_TEST(a_signal_is_told_from_the_close_button)
{
    inject_quit();
    assert_int_equal(input_poll(rig->input), QUIT_CLOSED);
    assert_int_equal(input_poll(rig->input), QUIT_NONE);
    raise(SIGTERM);
    assert_int_equal(input_poll(rig->input), QUIT_SIGNAL);
    assert_int_equal(input_poll(rig->input), QUIT_NONE);
}

RIG_TEST(waiting_ends_for_an_event_or_a_hang_up)
{
    const double for_ever = 1e6;
    inject_tap("Return");
    window_wait(rig->window, for_ever);
    input_poll(rig->input);
    assert_true(input_menu(rig->input)->pressed[MENU_ACCEPT]);
    raise(SIGHUP);
    window_wait(rig->window, for_ever);
    assert_int_equal(input_poll(rig->input), QUIT_SIGNAL);
}

RIG_TEST(sdl_keeps_running_until_the_picture_thread_has_ended)
{
    input_close(rig->input);
    window_close(rig->window);
    rig->input = NULL;
    rig->window = NULL;
    assert_true(SDL_WasInit(SDL_INIT_EVERYTHING));
    canvas_destroy(rig->canvas);
    rig->canvas = NULL;
    assert_false(SDL_WasInit(SDL_INIT_EVERYTHING));
}

RIG_TEST(sdls_software_renderer_is_not_taken_for_a_gpu)
{
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN);
    assert_non_null(window);
    Backend *gpu = gpu_open(window, false);
    assert_true(!gpu || strcmp(gpu->name, "software") != 0);
    if (gpu)
        gpu->destroy(gpu);
    SDL_DestroyWindow(window);
    (void)rig;
}

int main(void)
{
    signal(SIGHUP, SIG_DFL); /* whatever started the tests may be ignoring it */
    const struct CMUnitTest tests[] = {
        RIG_ENTRY(any_usual_window_is_filled_and_clicks_land_true),
        RIG_ENTRY(a_screenshot_is_the_last_frame),
        RIG_ENTRY(a_signal_is_told_from_the_close_button),
        RIG_ENTRY(waiting_ends_for_an_event_or_a_hang_up),
        RIG_ENTRY(sdl_keeps_running_until_the_picture_thread_has_ended),
        RIG_ENTRY(sdls_software_renderer_is_not_taken_for_a_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
