/* Every screen, by each device alone. */
#include "app/preferences.h"
#include "base/utf8.h"
#include "campaign/shop.h"
#include "running_game.h"
#include "scenes/hud/hud.h"
#include "storage/custom_missions.h"

static const char CUSTOM_MISSION[] =
    "{\"name\": \"Errand\", \"title\": \"100%s %n\","
    " \"debrief\": [{\"who\": \"pip\", \"say\": \"Done.\"}],"
    " \"objectives\": {\"all\": {\"kind\": \"clear\", \"text\": \"Clear it\"}},"
    " \"scripts\": {\"main\": [{\"spawn\": \"mite\"}, {\"begin\": \"all\"}]}}";

static const char BOSS_MISSION[] =
    "{\"name\": \"Radish\","
    " \"objectives\": {\"all\": {\"kind\": \"clear\", \"text\": \"Clear it\"}},"
    " \"scripts\": {\"main\": [], \"boss\": [{\"spawn\": \"anvil\"}, {\"begin\": \"all\"}]}}";

static void back(RunningGame *running)
{
    running_tap(running, MENU_BACK);
}

static void reach(RunningGame *running, const char *label)
{
    if (!robot_reach(&running->robot, label))
        fail_msg("%s", running->robot.error.text);
    robot_settle(&running->robot);
}

static void pause_flight(RunningGame *running)
{
    if (running->robot.device == DEVICE_MOUSE) {
        inject_click(running->app->window, rect_centre(PAUSE_BUTTON));
        robot_settle(&running->robot);
    } else {
        running_tap(running, MENU_PAUSE);
    }
    assert_true(running_shows(running, "Resume"));
}

static void start_flying(RunningGame *running, Mode mode)
{
    if (running->app->scene != SCENE_STAGE)
        fail_msg("mode %d did not start: %s", mode, running->app->ui.toasts.queue[0].text);
    assert_int_equal(running->game->mode, mode);
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
}

static void lower_slider(RunningGame *running, const char *label)
{
    reach(running, label);
    if (running->robot.device != DEVICE_MOUSE) {
        running_tap(running, MENU_LEFT);
        return;
    }
    Rect row = robot_find(&running->robot, label)->rect;
    inject_click(running->app->window, vec(row.x + row.w * 0.8f, rect_centre(row).y));
    robot_settle(&running->robot);
}

static void tour_options(RunningGame *running)
{
    Settings *settings = &running->game->settings;
    settings->music_volume = settings->rumble = 100;
    Settings before = *settings;
    PRESS("General", "Vertical sync");
    lower_slider(running, "Music volume");
    PRESS("Accessibility", "Auto-fire");
    reach(running, "Flashes");
    PRESS("Controls", "Clear a Binding", "Pounce: CONTROLLER");
    assert_string_equal(settings_binding(settings, "pounce.pad"), "none");
    PRESS("Reset Controller", "Controller");
    lower_slider(running, "Rumble");
    assert_true(settings->vsync != before.vsync && settings->auto_fire != before.auto_fire);
    assert_in_range(settings->music_volume, 0, before.music_volume - 1);
    assert_in_range(settings->rumble, 0, before.rumble - 1);
}

static void tour_survival(RunningGame *running)
{
    PRESS("Survival", "Daily Run");
    start_flying(running, MODE_SURVIVAL);
    assert_true(running->game->run.daily);
    running->game->flight->world.gains.score = 1234560;
    pause_flight(running);
    PRESS("End Run", "End Run");
    assert_int_equal(running->app->scene, SCENE_DEBRIEF);
    robot_wait(&running->robot, 4 * TICKS_PER_SECOND);
    PRESS("Continue");
    assert_int_equal(running->game->profile.tables[RANKING_PLAIN].count, 1);
    assert_true(running_shows(running, "New Run"));
    back(running);
}

static void tour_custom_missions(RunningGame *running)
{
    Path folder = path_join(running->folder.text, CUSTOM_FOLDER);
    Error error;
    PRESS("Custom Missions");
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, "broken.json").text, "{\"name\": ");
    write_text(path_join(folder.text, "errand.json").text, CUSTOM_MISSION);
    PRESS("Refresh", "broken.json");
    assert_true(robot_find(&running->robot, "Fly")->disabled);
    PRESS("100%s %n", "Fly");
    start_flying(running, MODE_CUSTOM);
    running_win(running);
    robot_settle(&running->robot);
    assert_true(running_shows(running, "Pip"));
    PRESS("Continue");
    assert_true(running_shows(running, "Refresh"));
    back(running);
}

static void tour_practice(RunningGame *running)
{
    Mission *first = running->app->content->missions[0];
    const char *source = first->source;
    first->source = BOSS_MISSION;
    assert_false(running_shows(running, "Practice"));
    FORMAT(running->game->profile.planets[0].boss, "anvil");
    robot_settle(&running->robot);
    PRESS("Practice", "Fight");
    start_flying(running, MODE_BOSS);
    running_win(running);
    robot_settle(&running->robot);
    PRESS("Fly Again");
    start_flying(running, MODE_BOSS);
    pause_flight(running);
    PRESS("Quit to Title", "Quit");
    assert_int_equal(running->app->scene, SCENE_TITLE);
    first->source = source;
}

static void tour_title(RunningGame *running)
{
    const Trophies *trophies = &running->game->trophies;
    PRESS("Options");
    tour_options(running);
    back(running);
    PRESS("Trophies");
    reach(running, trophies->items[trophies->count - 1].title);
    assert_true(widget_is_visible(robot_find(&running->robot, trophies->items[trophies->count - 1].title)));
    back(running);
    PRESS("Credits");
    assert_int_equal(running->app->scene, SCENE_CREDITS);
    PRESS("Done");
    tour_survival(running);
    tour_custom_missions(running);
    tour_practice(running);
}

static void tour_shop(RunningGame *running)
{
    Campaign *campaign = &running->game->campaign;
    const Content *content = campaign->content;
    int gun = 0;
    campaign->catnip = 5000;
    while (content->items[gun].kind != ITEM_GUN || shop_offer(campaign, gun).buy != DEAL_DONE)
        gun++;
    PRESS("Shop", content->items[gun].title, "Buy for");
    assert_int_equal(campaign->kit.gun, gun);
    assert_int_equal(campaign->catnip, 5000 - content->items[gun].price);
    PRESS(content->items[content->first_kit.gun].title, "Fit");
    assert_int_equal(campaign->kit.gun, content->first_kit.gun);
    PRESS(content->items[gun].title, "Sell:");
    assert_int_equal(campaign->catnip, 5000);
}

static void tour_intermission(RunningGame *running)
{
    PRESS("Radish", "Pause", "Resume", "Replay");
    tour_shop(running);
    PRESS("Stats", "Missions", "Radish", "Bestiary", "Anvil", "Overview");
    PRESS("Load/Save", "Slot 4", "Save");
    assert_int_equal(running_slot(running, 4)->state, SAVE_READY);
    PRESS("Options", "Difficulty");
    assert_int_equal(running->game->campaign.difficulty, DIFFICULTY_HARD);
    PRESS("Planets");
}

static void tour_mission(RunningGame *running)
{
    static const StoryCard CARDS[] = {{NONE, "It was over."}, {NONE, "There was tea."}};
    Mission *first = running->app->content->missions[0];
    first->story = CARDS;
    first->story_count = COUNT_OF(CARDS);
    first->ends_game = true;

    running_launch(running);
    pause_flight(running);
    PRESS("Options");
    tour_options(running);
    back(running);
    PRESS("Load/Save", "Slot 5", "Save");
    assert_true(running_slot(running, 5)->latest.in_flight);
    back(running);
    PRESS("Resume");
    running_win(running);
    robot_settle(&running->robot);
    robot_wait(&running->robot, 5 * TICKS_PER_SECOND);
    PRESS("Continue");
    assert_int_equal(running->app->scene, SCENE_STORY);
    for (int card = 0; card < COUNT_OF(CARDS); card++) {
        robot_wait(&running->robot, TICKS_PER_SECOND);
        PRESS("Next");
    }
    assert_int_equal(running->app->scene, SCENE_CREDITS);
    PRESS("Done");
    assert_int_equal(running->app->scene, SCENE_INTERMISSION);
    assert_true(running->game->campaign.done[0]);
}

static void tour(RunningGame *running, Device device, bool large_text)
{
    running->game->settings.large_text = large_text;
    preferences_apply(running->app);
    running_pick_up(running, device);
    tour_title(running);
    PRESS("New Game");
    tour_intermission(running);
    tour_mission(running);
    back(running);
    PRESS("Quit to Title", "Load", "Slot 4", "Load");
    assert_int_equal(input_device(running->app->input), device);
    assert_string_equal(running->overflow.text, "");
}

APP_TEST(by_keyboard_alone)
{
    tour(running, DEVICE_KEYBOARD, false);
}

APP_TEST(by_mouse_alone)
{
    tour(running, DEVICE_MOUSE, false);
}

APP_TEST(by_controller_alone_with_larger_text)
{
    tour(running, DEVICE_PAD, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(by_keyboard_alone),
        APP_ENTRY(by_mouse_alone),
        APP_ENTRY(by_controller_alone_with_larger_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
