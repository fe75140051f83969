/* The Custom Missions page: briefings, folders of any size, packs, drops and the workshop. */
#include <SDL.h>

#include "base/utf8.h"
#include "running_game.h"
#include "sample_pack.h"
#include "scenes/debrief/report.h"
#include "storage/custom_missions.h"

static void put_mission(const RunningGame *running, int number, const char *keys)
{
    char name[32], text[400];
    Error error;
    Path folder = path_join(running->folder.text, CUSTOM_FOLDER);
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, FORMAT(name, "%04d.json", number)).text,
               FORMAT(text, "{\"name\": \"Mission %d\", %s \"scripts\": {\"main\": [{\"wait\": 99}]}}",
                      number, keys));
}

static const char BRIEFING[] =
    "\"briefing\": [{\"who\": \"bunting\", \"say\": \"Look.\", \"picture\": \"ships/mite\"},"
    " {\"who\": \"pip\", \"say\": \"Seen.\"}],";

static void read_briefing_and_fly(RunningGame *running, Device device)
{
    put_mission(running, 1, BRIEFING);
    running_pick_up(running, device);
    PRESS("custom_missions", "fly");
    assert_null(running->game->flight);
    assert_true(running_shows(running, "message") && !running_shows(running, "message#1"));
    robot_wait(&running->robot, 4 * TICKS_PER_SECOND);
    assert_true(running_shows(running, "message#1"));
    running_tap(running, MENU_BACK);
    PRESS("mission", "fly", "start_mission");
    assert_int_equal(running->app->scene, SCENE_STAGE);
    assert_string_equal(running->game->flight->mission->name, "Mission 1");
}

APP_TEST(a_briefing_comes_before_the_flight_by_keyboard)
{
    read_briefing_and_fly(running, DEVICE_KEYBOARD);
}

APP_TEST(a_briefing_comes_before_the_flight_by_mouse)
{
    read_briefing_and_fly(running, DEVICE_MOUSE);
}

APP_TEST(a_file_that_breaks_during_its_briefing_goes_back_to_the_list)
{
    put_mission(running, 1, BRIEFING);
    PRESS("custom_missions", "fly");
    put_mission(running, 1, "?");
    PRESS("start_mission");
    assert_null(running->game->flight);
    assert_string_equal(running_label(running, "mission"), "0001.json");
}

static void count_entry(const char *path, void *count)
{
    (void)path;
    ++*(int *)count;
}

static int bundled_packs(void)
{
    int count = 0;
    folder_visit(SOURCE_DIR "/" BUNDLED_PACKS, "", count_entry, &count);
    return count;
}

APP_TEST(every_one_of_thousands_of_missions_can_be_reached)
{
    for (int i = 1; i <= 2000; i++)
        put_mission(running, i, "");
    PRESS("custom_missions");
    assert_in_range(running->app->ui.page.count, 7, 30);
    running_tap(running, MENU_UP);
    assert_int_equal(robot_find(&running->robot, running_focus(running))->index, 2000 + bundled_packs() - 1);
    running_tap(running, MENU_DOWN);
    assert_string_equal(running_label(running, running_focus(running)), "Mission 1");
    for (int i = 0; i < 21 + bundled_packs(); i++)
        running_tap(running, MENU_UP);
    assert_string_equal(running_label(running, running_focus(running)), "Mission 1980");
    running_tap(running, MENU_ACCEPT);
    running_tap(running, MENU_ACCEPT);
    assert_string_equal(running->game->flight->mission->name, "Mission 1980");
}

static void assert_total_is_catnip_only_with_a_shop(const RunningGame *running, bool has_shop)
{
    Report report;
    report_make(&report, running->app, &running->game->debrief, "", false);
    assert_int_equal(report.paid, has_shop);
    assert_string_equal(report.lines[report.count - 1].name, has_shop ? "CATNIP" : "SCORE");
}

static void play_a_dropped_pack(RunningGame *running, Device device, const char *keys)
{
    Path pack = sample_pack_make(running->folder.text, "errands", keys);
    running_pick_up(running, device);
    inject_drop(pack.text);
    robot_wait(&running->robot, 30);
    assert_string_equal(running_label(running, "mission"), "Errands");
    PRESS("fly");
    assert_int_equal(running->app->scene, SCENE_INTERMISSION);
    assert_int_equal(running_shows(running, "shop"), keys[0] != 0);
    PRESS("stats", "missions", "bestiary", "saves", "planets");
    for (int planet = 0; planet < 2; planet++) {
        PRESS(WIDGET_NAME("planet", planet), "start_mission");
        running_tap(running, MENU_ACCEPT);
        robot_wait(&running->robot, 90);
        running_win(running);
        assert_true(robot_await(&running->robot, SCENE_DEBRIEF, 100));
        assert_total_is_catnip_only_with_a_shop(running, keys[0] != 0);
        PRESS("continue");
    }
    assert_int_equal(running->app->scene, SCENE_CREDITS);
    PRESS("done");
    assert_string_equal(running->app->error.text, "");
    running_restart(running);
    PRESS("continue");
    assert_true(running->game->pack && campaign_is_complete(&running->game->campaign));
    running_launch(running);
    inject_tap("F2");
    robot_wait(&running->robot, TICKS_PER_SECOND);
    assert_int_equal(running->game->mode, MODE_PACK);
    PRESS("confirm_workshop");
    assert_true(running->game->mode == MODE_CUSTOM && running_shows(running, "reload"));
}

APP_TEST(a_dropped_pack_is_played_to_its_credits_by_keyboard)
{
    play_a_dropped_pack(running, DEVICE_KEYBOARD, "");
}

APP_TEST(a_dropped_pack_with_a_shop_is_played_by_mouse)
{
    play_a_dropped_pack(running, DEVICE_MOUSE, "'shop': true,");
}

APP_TEST(a_packs_picture_takes_the_place_of_the_games_only_while_it_is_open)
{
    Path pack = sample_pack_make(path_join(running->folder.text, CUSTOM_FOLDER).text, "errands", "");
    sample_pack_copy(&pack, "gfx/ships/mite.png", "gfx/portraits/pip_calm.png");
    Canvas *canvas = running->app->canvas;
    float usual = picture_size(canvas, picture_find(canvas, "ships/mite")).x;
    PRESS("custom_missions", "fly");
    assert_int_equal(picture_size(canvas, picture_find(canvas, "ships/mite")).x, 128);
    running_tap(running, MENU_BACK);
    PRESS("confirm_quit");
    assert_int_equal(running->app->scene, SCENE_TITLE);
    assert_ptr_equal(running->app->content, running->game->own_content);
    assert_int_equal(picture_size(canvas, picture_find(canvas, "ships/mite")).x, usual);
    assert_true(usual < 128);
}

static void tap_key(RunningGame *running, const char *name, int ticks)
{
    inject_tap(name);
    robot_wait(&running->robot, ticks);
}

APP_TEST(the_workshop_runs_copies_and_reloads_from_the_checkpoint)
{
    static const char FORM[] =
        "{'name': 'A', 'arena': [90000, 3000], 'routes': {'r': {'points': [[0, 0], [900, 9]]}},"
        " 'scripts': {'main': [{'spawn': '%s', 'group': 'g', 'at': [300, 0]}, {'wait': 8},"
        " {'checkpoint': true}, {'wait': 3000}]}}";
    char text[400];
    Path folder = path_join(running->folder.text, CUSTOM_FOLDER);
    sample_pack_put(&folder, "a.json", FORMAT(text, FORM, "beacon"));
    PRESS("custom_missions", "fly");
    tap_key(running, "F2", 30);
    assert_int_equal(running->game->flight->world.tick, 0);
    inject_click(running->app->window, vec(460, 370));
    robot_wait(&running->robot, 3);
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "[0, 0]");
    SDL_free(copied);

    tap_key(running, "1", 90);
    tap_key(running, "Return", 2);
    tap_key(running, "4", 2);
    assert_true(running->game->flight->world.tick > 10 * TICKS_PER_SECOND);
    sample_pack_put(&folder, "a.json", FORMAT(text, FORM, "no such ship"));
    robot_wait(&running->robot, 30);
    assert_true(running->game->flight->world.tick > 10 * TICKS_PER_SECOND);
    sample_pack_put(&folder, "a.json", FORMAT(text, FORM, "pod"));
    robot_wait(&running->robot, 30);
    const Flight *flight = running->game->flight;
    assert_in_range(flight->world.tick, 8 * TICKS_PER_SECOND, 9 * TICKS_PER_SECOND);
    assert_string_equal(flight->mission->catalog.ships[flight->world.ships[0].def]->name, "pod");
    tap_key(running, "F2", 2);
    assert_true(app_is_in_play(running->app));
}

APP_TEST(continue_stops_at_a_pack_whose_save_does_not_load_and_begin_asks)
{
    Game *game = running->game;
    Pack *pack =
        custom_load_pack(game->own_content, SOURCE_DIR "/" BUNDLED_PACKS "/rain-or-shine", &(Error){0});
    Path progress = pack_progress_folder(running->folder.text, pack);
    pack_free(pack);
    assert_true(folder_make(progress.text, &(Error){0}));
    write_text(slot_path(progress.text, 1).text, "{\"version\": 2}");
    FORMAT(game->settings.last_pack, "rain-or-shine");
    running_restart(running);
    PRESS("continue", "fly");
    assert_null(running->game->pack);
    assert_contains(running->app->ui.dialog.question.text, "newer version");
    PRESS("confirm_afresh");
    assert_true(running->game->mode == MODE_PACK && running->game->slot == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_briefing_comes_before_the_flight_by_keyboard),
        APP_ENTRY(a_briefing_comes_before_the_flight_by_mouse),
        APP_ENTRY(a_file_that_breaks_during_its_briefing_goes_back_to_the_list),
        APP_ENTRY(every_one_of_thousands_of_missions_can_be_reached),
        APP_ENTRY(a_dropped_pack_is_played_to_its_credits_by_keyboard),
        APP_ENTRY(a_dropped_pack_with_a_shop_is_played_by_mouse),
        APP_ENTRY(a_packs_picture_takes_the_place_of_the_games_only_while_it_is_open),
        APP_ENTRY(the_workshop_runs_copies_and_reloads_from_the_checkpoint),
        APP_ENTRY(continue_stops_at_a_pack_whose_save_does_not_load_and_begin_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
