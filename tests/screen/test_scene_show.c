/* The show of a fight and its HUD: the Hairball's control, hit-stop, flashes, the camera, marks and the
 * radio. */
#include <SDL.h>
#include <stdlib.h>

#include "app/preferences.h"
#include "running_game.h"
#include "scenes/fight/sounds.h"
#include "scenes/stage/stage.h"
#include "storage/custom_missions.h"

enum { SECOND = TICKS_PER_SECOND };

/* `rest` is more keys of the mission, each followed by a comma. */
#define MISSION(rest, commands)                                                                              \
    "{\"name\": \"Show\", " rest                                                                             \
    " \"ships\": {\"idler\": {\"like\": \"mite\", \"move\": \"still\", \"guns\": []},"                       \
    " \"speck\": {\"like\": \"pin\", \"move\": \"still\"}, \"hulk\": {\"like\": \"idler\", \"radius\": 60}," \
    " \"chief\": {\"like\": \"hulk\", \"traits\": [\"boss\"], \"title\": \"Chief\"}},"                       \
    " \"scripts\": {\"main\": [" commands " {\"wait\": 99}]}}"

static Stage *fly(RunningGame *running, const char *mission)
{
    write_text(path_join(running->folder.text, CUSTOM_FOLDER "/show.json").text, mission);
    PRESS("custom_missions", "fly");
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
    return running->app->state;
}

static World *world_of(const RunningGame *running)
{
    return &running->game->flight->world;
}

static void wait_until(RunningGame *running, int tick)
{
    while (world_of(running)->tick < tick)
        app_tick(running->app);
}

/* ---- The Hairball's control ---- */

static void fill_belly(RunningGame *running)
{
    world_of(running)->belly = BELLY_FULL;
    world_of(running)->hairball.ticks = 0;
}

APP_TEST(every_device_brings_up_the_hairball)
{
    fly(running, MISSION("", ""));
    fill_belly(running);
    inject_tap("E");
    robot_wait(&running->robot, 2);
    assert_int_equal(world_of(running)->gains.hairballs, 1);

    fill_belly(running);
    SDL_PushEvent(
        &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_MIDDLE, .state = SDL_PRESSED}});
    robot_wait(&running->robot, 2);
    assert_int_equal(world_of(running)->gains.hairballs, 2);

    fill_belly(running);
    VirtualPad *pad = inject_pad_plug(running->app->input, 0, 0);
    robot_wait(&running->robot, 2);
    inject_pad(pad, "a", 1);
    robot_wait(&running->robot, 2);
    assert_int_equal(world_of(running)->gains.hairballs, 3);
    inject_pad_unplug(pad);
}

static void assert_bound(const RunningGame *running, Action action, Column column, const char *text)
{
    assert_string_equal(control_to_text(running->app->bindings.controls[action][column]).text, text);
}

APP_TEST(bindings_from_before_the_hairball_keep_their_controls_and_gain_one)
{
    Settings *settings = &running->game->settings;
    settings_bind(settings, "pounce.key", "key:E");
    settings_bind(settings, "cycleLock.otherKey", "key:Q");
    settings_bind(settings, "pounce.mouse", "mouse:middle");
    settings_bind(settings, "gun.pad", "pad:a");
    preferences_apply(running->app);
    for (int start = 0; start < 2; start++) {
        assert_bound(running, ACTION_POUNCE, COLUMN_KEY, "key:E");
        assert_bound(running, ACTION_CYCLE_LOCK, COLUMN_OTHER_KEY, "key:Q");
        assert_bound(running, ACTION_POUNCE, COLUMN_MOUSE, "mouse:middle");
        assert_bound(running, ACTION_GUN, COLUMN_PAD, "pad:a");
        assert_bound(running, ACTION_HAIRBALL, COLUMN_KEY, "key:F");
        assert_bound(running, ACTION_HAIRBALL, COLUMN_OTHER_KEY, "key:C");
        assert_int_equal(running->app->bindings.controls[ACTION_HAIRBALL][COLUMN_MOUSE].code, SDL_BUTTON_X1);
        assert_bound(running, ACTION_HAIRBALL, COLUMN_PAD, "pad:b");
        preferences_store_bindings(running->app);
        running_restart(running);
    }
}

/* ---- The picture, the clock and the music ---- */

APP_TEST(a_feast_holds_the_clock_and_is_counted_over_the_ship)
{
    Stage *stage = fly(running, MISSION("", ""));
    World *world = world_of(running);
    int orb = names_find(&stage->mission->tables[TABLE_SHOT], "orb");
    for (int i = 0; i < FEAST; i++)
        world->shots[world->shot_count++] =
            (Shot){.def = orb,
                   .team = TEAM_ENEMY,
                   .pos = vec_along(world->players[0].pos, vec_heading(world->players[0].aim), 100 + 10 * i),
                   .life = SECOND};
    inject_tap("Space");
    app_poll(running->app);
    double held = 0;
    for (int tick = 0; tick < world_pounce(world, stage->mission)->ticks; tick++) {
        app_tick(running->app);
        held += running->app->tempo.hold;
    }
    assert_float_equal(held, 0.05, 0.001);
    assert_int_equal(stage->view->players[0].eaten, FEAST);
}

/* The mean of the green channel, from 0 to 255. */
static float brightness(RunningGame *running, Rect part)
{
    enum { STEP = 16 };
    int sum = 0, count = 0;
    app_draw(running->app, 1);
    for (int y = (int)part.y; y < part.y + part.h; y += STEP)
        for (int x = (int)part.x; x < part.x + part.w; x += STEP, count++)
            sum += window_pixel(running->app->window, x, y).g;
    return (float)sum / count;
}

#define CARNAGE                                                                                              \
    MISSION(                                                                                                 \
        "",                                                                                                  \
        "{\"spawn\": \"speck\", \"count\": 16, \"group\": \"a\", \"at\": [0, 0], \"formation\": \"ring\", "  \
        "\"spacing\": 200},"                                                                                 \
        "{\"spawn\": \"idler\", \"count\": 6, \"group\": \"a\", \"at\": [0, 0], \"formation\": \"ring\", "   \
        "\"spacing\": 300},"                                                                                 \
        "{\"spawn\": \"hulk\", \"group\": \"a\", \"at\": [420, 0]},"                                         \
        "{\"spawn\": \"chief\", \"group\": \"a\", \"at\": [-330, 0]}, {\"wait\": 3}, {\"destroy\": \"a\"},")

/* The most that the screen brightens from one look to the next, while ships of every size die at once. */
static float worst_flash(RunningGame *running, int level, bool *shook)
{
    running->game->settings.flash = running->game->settings.shake = level;
    const Stage *stage = fly(running, CARNAGE);
    wait_until(running, 3 * SECOND - 2);
    float worst = 0, last = brightness(running, VIEW_AREA);
    while (world_of(running)->tick < 4 * SECOND + 12) {
        wait_until(running, world_of(running)->tick + 4);
        float now = brightness(running, VIEW_AREA);
        worst = max_float(worst, now - last);
        last = now;
        *shook |= !vec_is_zero(stage->view->shake);
    }
    return worst;
}

APP_TEST(with_flash_and_shake_at_zero_nothing_flashes_or_shakes)
{
    bool shook = false;
    assert_true(worst_flash(running, 0, &shook) < 0.02f * 255);
    assert_false(shook);
    running_restart(running);
    assert_true(worst_flash(running, 100, &shook) > 0.08f * 255);
    assert_true(shook);
}

APP_TEST(a_full_screen_dims_the_sky_and_no_ship)
{
    const Stage *stage = fly(running, MISSION("", "{\"spawn\": \"chief\", \"at\": [300, 0]},"));
    wait_until(running, 2 * SECOND);
    const Rect sky = {20, 300, 300, 300};
    Lens lens = fight_lens(stage->view, running->app->canvas, stage->world, 1);
    Rect boss = rect_around(lens_point(&lens, stage->world->ships[0].pos), vec(1, 1));
    float clear_sky = brightness(running, sky), clear_boss = brightness(running, boss);
    stage->view->crowding = 1;
    assert_true(brightness(running, sky) < 0.7f * clear_sky);
    assert_float_equal(brightness(running, boss), clear_boss, 1);
}

APP_TEST(the_pointer_aims_at_what_it_is_over_when_the_camera_has_pulled_back)
{
    running_pick_up(running, DEVICE_MOUSE);
    const Stage *stage = fly(running, MISSION("", "{\"camera\": 99, \"at\": [300, -200], \"view\": 1.5},"));
    wait_until(running, 4 * SECOND);
    Lens lens = fight_lens(stage->view, running->app->canvas, stage->world, 1);
    assert_float_equal(lens.zoom, 1 / 1.5f, 0.01f);
    inject_button(running->app->window,
                  lens_point(&lens, vec_add(stage->world->players[0].pos, vec(0, -200))), POINTER_LEFT, true);
    robot_wait(&running->robot, 20);
    assert_float_equal(stage->world->players[0].aim, -PI / 2, 2 * DEGREE);
}

TEST(the_music_thins_in_a_lull_and_swells_with_the_chain)
{
    World *world = allocate(1, sizeof *world);
    assert_true(fight_intensity(world) == 0);
    world->enemies = 3;
    float last = fight_intensity(world);
    assert_true(last == AUDIO_ORDINARY_INTENSITY);
    for (; world_multiplier(world) < MOST_MULTIPLIER; world->chain++) {
        assert_true(fight_intensity(world) >= last);
        last = fight_intensity(world);
    }
    assert_true(last == 1);
    world->lull = 3 * SECOND;
    assert_true(fight_intensity(world) == 0);
    free(world);
}

/* ---- The HUD ---- */

#define SPEECH                                                                                               \
    "{\"who\": \"pip\", \"say\": \"This is a long line, so that it stays on the air for a good while "       \
    "longer yet, and then some more.\"},"

APP_TEST(the_radio_keeps_off_the_boss)
{
    Stage *stage = fly(running, MISSION("", "{\"spawn\": \"chief\", \"at\": [400, -100]}," SPEECH));
    World *world = world_of(running);
    robot_wait(&running->robot, 10);
    assert_int_equal(stage->hud.radio.place, 0);
    world->ships[0].pos = vec_add(world->view, vec(-400, 300));
    robot_wait(&running->robot, 2);
    assert_true(world->radio_now < world->radio_count);
    assert_int_not_equal(stage->hud.radio.place, 0);
}

APP_TEST(the_radio_keeps_off_the_player)
{
    Stage *stage = fly(running, MISSION("", "{\"camera\": 99, \"at\": [0, 0]}," SPEECH));
    World *world = world_of(running);
    world->players[0].pos = vec_add(world->view, vec(-400, 300));
    robot_wait(&running->robot, 2);
    assert_int_not_equal(stage->hud.radio.place, 0);
}

APP_TEST(the_hud_follows_its_size_and_opacity)
{
    Settings *settings = &running->game->settings;
    settings->backdrop_dim = 100;
    fly(running, MISSION("", ""));
    /* The hull's pips, and a row just under them that larger ones reach. */
    const Rect pips = {54, 26, 140, 1}, under = {70, 36, 140, 1};
    float solid = brightness(running, pips), bare = brightness(running, under);
    settings->hud_opacity = 50;
    assert_float_equal(brightness(running, pips) / solid, 0.5f, 0.06f);
    settings->hud_opacity = 100;
    settings->hud_size = 120;
    assert_true(brightness(running, under) > bare + 100);
}

APP_TEST(a_cloaked_ship_is_unseen_from_the_first_frame_of_a_show)
{
    Stage *stage =
        fly(running, MISSION("", "{\"spawn\": \"shim\", \"at\": [1200, 0], \"move\": \"still\"},"));
    wait_until(running, SECOND);
    assert_true(stage->world->ships[0].hidden);
    fight_view_reset(stage->view, stage->world);
    assert_true(stage->view->ships[0].veil == 1);
}

APP_TEST(the_press_that_launches_does_nothing_else)
{
    write_text(path_join(running->folder.text, CUSTOM_FOLDER "/show.json").text, MISSION("", ""));
    PRESS("custom_missions", "fly");
    inject_tap("Space");
    robot_wait(&running->robot, 10);
    assert_true(app_is_in_play(running->app));
    assert_int_equal(world_of(running)->gains.pounces, 0);
}

APP_TEST(fog_reaches_the_edges_of_the_widest_view)
{
    running->game->settings.backdrop_dim = 100;
    window_apply(running->app->window, &(WindowSettings){1720, 720});
    fly(running,
        MISSION(
            "",
            "{\"hazard\": \"nebula\", \"at\": [0, 0], \"radius\": 2500}, {\"camera\": 0, \"view\": 1.6},"));
    wait_until(running, 4 * SECOND);
    assert_true(brightness(running, (Rect){0, 300, 64, 200}) > 10);
    assert_true(brightness(running, (Rect){1650, 300, 64, 200}) > 10);
}

#define WALL_ROW "\"##########........##########\""

APP_TEST(walls_stay_in_the_picture_during_a_rewind)
{
    running->game->settings.backdrop_dim = 100;
    Stage *stage = fly(running, MISSION("\"terrain\": {\"style\": \"china\", \"map\": [" WALL_ROW "," WALL_ROW
                                        "," WALL_ROW "," WALL_ROW "," WALL_ROW "," WALL_ROW "]},",
                                        ""));
    wait_until(running, SECOND);
    const Rect wall = {128, 300, 128, 128};
    float flying = brightness(running, wall);
    assert_true(flying > 30);
    rewind_begin(&stage->rewind, stage->view, stage->world, &(Events){0});
    assert_true(rewind_is_showing(&stage->rewind));
    assert_float_equal(brightness(running, wall), flying, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(every_device_brings_up_the_hairball),
        APP_ENTRY(bindings_from_before_the_hairball_keep_their_controls_and_gain_one),
        APP_ENTRY(a_feast_holds_the_clock_and_is_counted_over_the_ship),
        APP_ENTRY(with_flash_and_shake_at_zero_nothing_flashes_or_shakes),
        APP_ENTRY(a_full_screen_dims_the_sky_and_no_ship),
        APP_ENTRY(the_pointer_aims_at_what_it_is_over_when_the_camera_has_pulled_back),
        cmocka_unit_test(the_music_thins_in_a_lull_and_swells_with_the_chain),
        APP_ENTRY(the_radio_keeps_off_the_boss),
        APP_ENTRY(the_radio_keeps_off_the_player),
        APP_ENTRY(the_hud_follows_its_size_and_opacity),
        APP_ENTRY(a_cloaked_ship_is_unseen_from_the_first_frame_of_a_show),
        APP_ENTRY(the_press_that_launches_does_nothing_else),
        APP_ENTRY(fog_reaches_the_edges_of_the_widest_view),
        APP_ENTRY(walls_stay_in_the_picture_during_a_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
