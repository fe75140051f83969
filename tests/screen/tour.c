#include "tour.h"

#include "app/preferences.h"
#include "base/utf8.h"
#include "campaign/shop.h"
#include "prowl/deals.h"
#include "scenes/hud/hud.h"
#include "storage/custom_missions.h"

static const char CUSTOM_MISSION[] =
    "{\"name\": \"Delivery\", \"title\": \"100%s %n\","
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

static void reach(RunningGame *running, const char *name)
{
    if (!robot_reach(&running->robot, name))
        fail_msg("%s", running->robot.error.text);
    robot_settle(&running->robot);
}

static void pause_flight(RunningGame *running)
{
    if (running->robot.device == DEVICE_MOUSE) {
        inject_click(running->app->window, rect_centre(hud_pause_button(running->app->canvas)));
        robot_settle(&running->robot);
    } else {
        running_tap(running, MENU_PAUSE);
    }
    assert_true(running_shows(running, "resume"));
}

static void start_flying(RunningGame *running, Mode mode)
{
    if (running->app->scene != SCENE_STAGE)
        fail_msg("mode %d did not start: %s", mode, running->app->ui.toasts.queue[0].text);
    assert_int_equal(running->game->mode, mode);
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
}

static void lower_slider(RunningGame *running, const char *name)
{
    reach(running, name);
    if (running->robot.device != DEVICE_MOUSE) {
        running_tap(running, MENU_LEFT);
        return;
    }
    Rect row = robot_find(&running->robot, name)->rect;
    inject_click(running->app->window, vec(row.x + row.w * 0.8f, rect_centre(row).y));
    robot_settle(&running->robot);
}

static void tour_options(RunningGame *running)
{
    Settings *settings = &running->game->settings;
    settings->music_volume = settings->rumble = 100;
    Settings before = *settings;
    PRESS("display", "vsync");
    reach(running, "hud_opacity");
    PRESS("general");
    lower_slider(running, "music_volume");
    PRESS("accessibility", "auto_fire");
    reach(running, "flash");
    PRESS("controls", "clear", BINDING(ACTION_POUNCE, COLUMN_PAD));
    assert_string_equal(settings_binding(settings, "pounce.pad"), "none");
    PRESS("reset_controller", "controller");
    lower_slider(running, "rumble");
    assert_true(settings->vsync != before.vsync && settings->auto_fire != before.auto_fire);
    assert_in_range(settings->music_volume, 0, before.music_volume - 1);
    assert_in_range(settings->rumble, 0, before.rumble - 1);
}

static void tour_survival(RunningGame *running)
{
    PRESS("survival", "daily_run");
    start_flying(running, MODE_SURVIVAL);
    assert_true(running->game->run.daily);
    running->game->flight->world.gains.score = 1234560;
    pause_flight(running);
    PRESS("give_up", "confirm_give_up");
    assert_int_equal(running->app->scene, SCENE_DEBRIEF);
    robot_wait(&running->robot, 4 * TICKS_PER_SECOND);
    PRESS("continue");
    assert_int_equal(running->game->profile.tables[RANKING_PLAIN].count, 1);
    assert_true(running_shows(running, "new_run"));
    back(running);
}

/* Puts the run on the map, one step short of a stop of that kind, and goes there. */
static void visit(RunningGame *running, StopKind kind)
{
    Prowl *run = &running->game->prowl;
    int stop = 0;
    while (run->stops[stop].kind != kind)
        stop++;
    for (run->at = 0; !prowl_can_go(run, stop); run->at++)
        continue;
    run->phase = PROWL_MAP;
    robot_settle(&running->robot);
    reach(running, WIDGET_NAME("stop", stop));
    for (int press = 0; press < 2 && run->phase == PROWL_MAP; press++) /* a first click only chooses it */
        PRESS(WIDGET_NAME("stop", stop));
    assert_int_equal(run->at, stop);
}

static void tour_prowl_stops(RunningGame *running)
{
    Prowl *run = &running->game->prowl;
    visit(running, STOP_SHOP);
    run->catnip = 5000;
    run->hull = 1;
    run->kit.module_count = prowl_sockets(run, running->game->prowl_data);
    for (int socket = 0; socket <= run->kit.module_count; socket++)
        *(socket < run->kit.module_count ? &run->kit.modules[socket] : run->offer) =
            running->app->content->systems[4].kit.modules[socket];
    int bought = run->offer[0];
    robot_settle(&running->robot);
    PRESS("repair", "card", "socket#1", "move_on");
    assert_true(run->kit.modules[1] == bought && run->hull == run->kit.tracks[TRACK_HULL] &&
                run->catnip < 5000);
    visit(running, STOP_REST);
    PRESS("choice");
    assert_int_equal(run->phase, PROWL_REPLY);
    PRESS("move_on");
}

static void tour_prowl(RunningGame *running)
{
    const Prowl *run = &running->game->prowl;
    PRESS("prowl", "unlocks", "results", "hangar", "seed", "key#3", "key#1", "key#1", "key#9", "key#11",
          "new_run");
    assert_true(running->app->scene == SCENE_PROWL && run->setup.seed == 42);
    reach(running, "fitted#1");
    PRESS("reroll", "card#1");
    reach(running, "fitted");
    PRESS("go");
    start_flying(running, MODE_PROWL);
    pause_flight(running);
    assert_false(running_shows(running, "restart"));
    reach(running, "fitted#1");
    PRESS("resume");
    running_win(running);
    robot_settle(&running->robot);
    PRESS("skip");
    tour_prowl_stops(running);
    back(running);
    PRESS("confirm_quit", "resume_run");
    back(running);
    PRESS("confirm_quit#2", "confirm_give_up");
    assert_int_equal(run->phase, PROWL_LOST);
    PRESS("continue", "results", "record", "same_seed");
    assert_string_equal(running_label(running, "seed"),
                        tr_format(running->app->ui.texts, "Seed: {seed}", "42"));
    back(running);
}

static void tour_custom_missions(RunningGame *running)
{
    Path folder = path_join(running->folder.text, CUSTOM_FOLDER);
    Error error;
    PRESS("custom_missions");
    assert_true(folder_make(folder.text, &error));
    write_text(path_join(folder.text, "broken.json").text, "{\"name\": ");
    write_text(path_join(folder.text, "delivery.json").text, CUSTOM_MISSION);
    PRESS("refresh", "mission");
    assert_true(robot_find(&running->robot, "fly")->disabled);
    PRESS("mission#1");
    assert_string_equal(running_label(running, "mission#1"), tr("100%s %n"));
    PRESS("fly");
    start_flying(running, MODE_CUSTOM);
    inject_tap("F2");
    robot_wait(&running->robot, 30);
    assert_true(running_shows(running, "reload"));
    inject_tap("F2");
    robot_wait(&running->robot, 2);
    running_win(running);
    robot_settle(&running->robot);
    assert_true(running_shows(running, "message"));
    PRESS("continue");
    assert_true(running_shows(running, "refresh"));
    back(running);
}

static void tour_practice(RunningGame *running)
{
    Mission *first = running->app->content->missions[0];
    const char *source = first->source;
    first->source = BOSS_MISSION;
    assert_false(running_shows(running, "practice"));
    FORMAT(running->game->profile.planets[0].boss, "anvil");
    robot_settle(&running->robot);
    PRESS("practice", "fight");
    start_flying(running, MODE_BOSS);
    running_win(running);
    robot_settle(&running->robot);
    PRESS("fly_again");
    start_flying(running, MODE_BOSS);
    pause_flight(running);
    PRESS("quit_to_title", "confirm_to_title");
    assert_int_equal(running->app->scene, SCENE_TITLE);
    first->source = source;
}

static void tour_title(RunningGame *running)
{
    const Trophies *trophies = &running->game->trophies;
    PRESS("options");
    tour_options(running);
    back(running);
    PRESS("trophies");
    reach(running, WIDGET_NAME("trophy", trophies->count - 1));
    assert_true(widget_is_visible(robot_find(&running->robot, WIDGET_NAME("trophy", trophies->count - 1))));
    back(running);
    PRESS("credits");
    assert_int_equal(running->app->scene, SCENE_CREDITS);
    PRESS("done");
    tour_survival(running);
    tour_prowl(running);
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
    PRESS("shop", WIDGET_NAME("item", gun), "deal");
    assert_int_equal(campaign->kit.gun, gun);
    assert_int_equal(campaign->catnip, 5000 - content->items[gun].price);
    PRESS(WIDGET_NAME("item", content->first_kit.gun), "deal");
    assert_int_equal(campaign->kit.gun, content->first_kit.gun);
    PRESS(WIDGET_NAME("item", gun), "sell");
    assert_int_equal(campaign->catnip, 5000);
}

static void tour_intermission(RunningGame *running)
{
    PRESS("planet", "pause", "pause", "replay");
    tour_shop(running);
    PRESS("stats", "missions", "record", "bestiary", "enemy#1", "overview");
    PRESS("saves", "slot#4", "save");
    assert_int_equal(running_slot(running, 4)->state, SAVE_READY);
    PRESS("options", "difficulty");
    assert_int_equal(running->game->campaign.difficulty, DIFFICULTY_HARD);
    PRESS("planets");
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
    PRESS("options");
    tour_options(running);
    back(running);
    PRESS("saves", "slot#5", "save");
    assert_true(running_slot(running, 5)->latest.in_flight);
    back(running);
    PRESS("resume");
    running_win(running);
    robot_settle(&running->robot);
    robot_wait(&running->robot, 5 * TICKS_PER_SECOND);
    PRESS("continue");
    assert_int_equal(running->app->scene, SCENE_STORY);
    for (int card = 0; card < COUNT_OF(CARDS); card++) {
        robot_wait(&running->robot, 2 * utf8_length(tr(CARDS[card].text)));
        PRESS("next");
    }
    assert_int_equal(running->app->scene, SCENE_CREDITS);
    PRESS("done");
    assert_int_equal(running->app->scene, SCENE_INTERMISSION);
    assert_true(running->game->campaign.done[0]);
}

void tour(RunningGame *running, Device device, bool large_text)
{
    running->game->settings.large_text = large_text;
    preferences_apply(running->app);
    running_pick_up(running, device);
    tour_title(running);
    running_start_campaign(running);
    tour_intermission(running);
    tour_mission(running);
    back(running);
    PRESS("confirm_quit", "load", "slot#4", "load");
    assert_int_equal(input_device(running->app->input), device);
}
