/* Every screen, by each device alone. */
#include "app/preferences.h"
#include "base/utf8.h"
#include "game/custom.h"
#include "game/shop.h"
#include "scenes/stage/stage.h"
#include "sitting.h"

static const char CUSTOM_MISSION[] =
    "{\"name\": \"Errand\", \"title\": \"100%s %n\","
    " \"debrief\": [{\"who\": \"pip\", \"say\": \"Done.\"}],"
    " \"objectives\": {\"all\": {\"kind\": \"clear\", \"text\": \"Clear it\"}},"
    " \"scripts\": {\"main\": [{\"spawn\": \"mite\"}, {\"begin\": \"all\"}]}}";

static const char BOSS_MISSION[] =
    "{\"name\": \"Radish\","
    " \"objectives\": {\"all\": {\"kind\": \"clear\", \"text\": \"Clear it\"}},"
    " \"scripts\": {\"main\": [], \"boss\": [{\"spawn\": \"anvil\"}, {\"begin\": \"all\"}]}}";

static void back(Sitting *sitting)
{
    sitting_tap(sitting, MENU_BACK);
}

static void reach(Sitting *sitting, const char *label)
{
    if (!robot_reach(&sitting->robot, label))
        fail_msg("%s", sitting->robot.error.text);
    robot_settle(&sitting->robot);
}

static void pause_flight(Sitting *sitting)
{
    if (sitting->robot.device == DEVICE_MOUSE) {
        inject_click(sitting->app->window, rect_centre(PAUSE_BUTTON));
        robot_settle(&sitting->robot);
    } else {
        sitting_tap(sitting, MENU_PAUSE);
    }
    assert_true(sitting_shows(sitting, "Resume"));
}

static void start_flying(Sitting *sitting, Mode mode)
{
    if (sitting->app->scene != SCENE_STAGE)
        fail_msg("mode %d did not start: %s", mode, sitting->app->ui.toasts.queue[0].text);
    assert_int_equal(sitting->game->mode, mode);
    sitting_tap(sitting, MENU_ACCEPT);
    assert_true(app_is_in_play(sitting->app));
}

static void lower_slider(Sitting *sitting, const char *label)
{
    reach(sitting, label);
    if (sitting->robot.device != DEVICE_MOUSE) {
        sitting_tap(sitting, MENU_LEFT);
        return;
    }
    Rect row = robot_find(&sitting->robot, label)->rect;
    inject_click(sitting->app->window, vec(row.x + row.w * 0.8f, rect_centre(row).y));
    robot_settle(&sitting->robot);
}

static void tour_options(Sitting *sitting)
{
    Settings *settings = &sitting->game->settings;
    settings->music_volume = settings->rumble = 100;
    Settings before = *settings;
    PRESS("General", "Vertical sync");
    lower_slider(sitting, "Music volume");
    PRESS("Accessibility", "Auto-fire");
    reach(sitting, "Flashes");
    PRESS("Controls", "Clear a Binding", "Pounce: CONTROLLER");
    assert_string_equal(settings_binding(settings, "pounce.pad"), "none");
    PRESS("Reset Controller", "Controller");
    lower_slider(sitting, "Rumble");
    assert_true(settings->vsync != before.vsync && settings->auto_fire != before.auto_fire);
    assert_in_range(settings->music_volume, 0, before.music_volume - 1);
    assert_in_range(settings->rumble, 0, before.rumble - 1);
}

static void tour_survival(Sitting *sitting)
{
    PRESS("Survival", "Daily Run");
    start_flying(sitting, MODE_SURVIVAL);
    assert_true(sitting->game->run.daily);
    sitting->game->flight->world.gains.score = 1234560;
    pause_flight(sitting);
    PRESS("End Run", "End Run");
    assert_int_equal(sitting->app->scene, SCENE_DEBRIEF);
    robot_wait(&sitting->robot, 4 * TICKS_PER_SECOND);
    PRESS("Continue");
    assert_int_equal(sitting->game->profile.tables[RANKING_PLAIN].count, 1);
    assert_true(sitting_shows(sitting, "New Run"));
    back(sitting);
}

static void tour_custom_missions(Sitting *sitting)
{
    Path folder = path_join(sitting->folder.text, CUSTOM_FOLDER);
    Error error;
    PRESS("Custom Missions");
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, "broken.json").text, "{\"name\": ");
    write_text(path_join(folder.text, "errand.json").text, CUSTOM_MISSION);
    PRESS("Refresh", "broken.json");
    assert_true(robot_find(&sitting->robot, "Fly")->disabled);
    PRESS("100%s %n", "Fly");
    start_flying(sitting, MODE_CUSTOM);
    sitting_win(sitting);
    robot_settle(&sitting->robot);
    assert_true(sitting_shows(sitting, "Pip"));
    PRESS("Continue");
    assert_true(sitting_shows(sitting, "Refresh"));
    back(sitting);
}

static void tour_practice(Sitting *sitting)
{
    Mission *first = sitting->app->content->missions[0];
    const char *source = first->source;
    first->source = BOSS_MISSION;
    assert_false(sitting_shows(sitting, "Practice"));
    FORMAT(sitting->game->profile.planets[0].boss, "anvil");
    robot_settle(&sitting->robot);
    PRESS("Practice", "Fight");
    start_flying(sitting, MODE_BOSS);
    sitting_win(sitting);
    robot_settle(&sitting->robot);
    PRESS("Fly Again");
    start_flying(sitting, MODE_BOSS);
    pause_flight(sitting);
    PRESS("Quit to Title", "Quit");
    assert_int_equal(sitting->app->scene, SCENE_TITLE);
    first->source = source;
}

static void tour_title(Sitting *sitting)
{
    const Trophies *trophies = &sitting->game->trophies;
    PRESS("Options");
    tour_options(sitting);
    back(sitting);
    PRESS("Trophies");
    reach(sitting, trophies->items[trophies->count - 1].title);
    assert_true(widget_is_visible(robot_find(&sitting->robot, trophies->items[trophies->count - 1].title)));
    back(sitting);
    PRESS("Credits");
    assert_int_equal(sitting->app->scene, SCENE_CREDITS);
    PRESS("Done");
    tour_survival(sitting);
    tour_custom_missions(sitting);
    tour_practice(sitting);
}

static void tour_shop(Sitting *sitting)
{
    Campaign *campaign = &sitting->game->campaign;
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

static void tour_intermission(Sitting *sitting)
{
    PRESS("Radish", "Pause", "Resume", "Replay");
    tour_shop(sitting);
    PRESS("Stats", "Missions", "Radish", "Bestiary", "Anvil", "Overview");
    PRESS("Load/Save", "Slot 4", "Save");
    assert_int_equal(sitting_slot(sitting, 4)->state, SAVE_READY);
    PRESS("Options", "Difficulty");
    assert_int_equal(sitting->game->campaign.difficulty, DIFFICULTY_HARD);
    PRESS("Planets");
}

static void tour_mission(Sitting *sitting)
{
    static const StoryCard CARDS[] = {{NONE, "It was over."}, {NONE, "There was tea."}};
    Mission *first = sitting->app->content->missions[0];
    first->story = CARDS;
    first->story_count = COUNT_OF(CARDS);
    first->ends_game = true;

    sitting_launch(sitting);
    pause_flight(sitting);
    PRESS("Options");
    tour_options(sitting);
    back(sitting);
    PRESS("Load/Save", "Slot 5", "Save");
    assert_true(sitting_slot(sitting, 5)->latest.in_flight);
    back(sitting);
    PRESS("Resume");
    sitting_win(sitting);
    robot_settle(&sitting->robot);
    robot_wait(&sitting->robot, 5 * TICKS_PER_SECOND);
    PRESS("Continue");
    assert_int_equal(sitting->app->scene, SCENE_STORY);
    for (int card = 0; card < COUNT_OF(CARDS); card++) {
        robot_wait(&sitting->robot, TICKS_PER_SECOND);
        PRESS("Next");
    }
    assert_int_equal(sitting->app->scene, SCENE_CREDITS);
    PRESS("Done");
    assert_int_equal(sitting->app->scene, SCENE_INTERMISSION);
    assert_true(sitting->game->campaign.done[0]);
}

static void tour(Sitting *sitting, Device device, bool large_text)
{
    sitting->game->settings.large_text = large_text;
    preferences_apply(sitting->app);
    sitting_pick_up(sitting, device);
    tour_title(sitting);
    PRESS("New Game");
    tour_intermission(sitting);
    tour_mission(sitting);
    back(sitting);
    PRESS("Quit to Title", "Load", "Slot 4", "Load");
    assert_int_equal(input_device(sitting->app->input), device);
    assert_string_equal(sitting->overflow.text, "");
}

SITTING_TEST(by_keyboard_alone)
{
    tour(sitting, DEVICE_KEYBOARD, false);
}

SITTING_TEST(by_mouse_alone)
{
    tour(sitting, DEVICE_MOUSE, false);
}

SITTING_TEST(by_controller_alone_with_larger_text)
{
    tour(sitting, DEVICE_PAD, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_ENTRY(by_keyboard_alone),
        SITTING_ENTRY(by_mouse_alone),
        SITTING_ENTRY(by_controller_alone_with_larger_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
