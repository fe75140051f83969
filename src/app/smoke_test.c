#include "app/smoke_test.h"

#include "app/robot.h"
#include "app/scripted_run.h"
#include "campaign/shop.h"

enum { SPARE_SLOT = 2, MISSION_TICKS = 20 * 60 * TICKS_PER_SECOND };

typedef struct Step {
    const char *name;
    bool (*run)(Robot *robot);
} Step;

static bool expect(Robot *robot, bool truth, const char *otherwise)
{
    return truth || error_set(&robot->error, "%s", otherwise);
}

/* Presses each in turn. The list ends with NULL. */
static bool press_all(Robot *robot, const char *const *names)
{
    for (; *names; names++)
        if (!robot_press(robot, *names))
            return false;
    return true;
}
#define PRESS(robot, ...) press_all(robot, (const char *const[]){__VA_ARGS__, NULL})

/* As it is on the disk, once the writes under way are done. */
static const Slot *spare_slot(Robot *robot)
{
    game_loss_on_quitting(robot->app->game);
    return &game_list_slots(robot->app->game)->slots[SPARE_SLOT - 1];
}

static bool start_game(Robot *robot)
{
    return robot_await(robot, SCENE_TITLE, 1) && robot_start_campaign(robot) &&
           expect(robot, robot->app->game->slot == 1, "it did not take the first slot");
}

static bool visit_sections(Robot *robot)
{
    static const char *const SECTIONS[][2] = {{"comms", "start_mission"}, {"shop", "item"},
                                              {"stats", "bestiary"},      {"saves", "slot#5"},
                                              {"options", "autosave"},    {"planets", "briefing"}};
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (!PRESS(robot, SECTIONS[i][0]) || !robot_reach(robot, SECTIONS[i][1]))
            return false;
    return true;
}

static bool win_mission(Robot *robot)
{
    const Game *game = robot->app->game;
    if (!PRESS(robot, "comms", "start_mission") || !robot_await(robot, SCENE_STAGE, 1))
        return false;
    robot_tap(robot, MENU_ACCEPT);
    return robot_await(robot, SCENE_DEBRIEF, MISSION_TICKS) &&
           expect(robot, game->debrief.ending == ENDING_WON, "the autopilot lost") &&
           expect(robot, campaign_missions_done(&game->campaign) == 1, "the win was not counted");
}

static bool return_to_base(Robot *robot)
{
    if (!PRESS(robot, "continue"))
        return false;
    if (robot->app->scene == SCENE_STORY)
        robot_tap(robot, MENU_BACK);
    return robot_await(robot, SCENE_INTERMISSION, TICKS_PER_SECOND);
}

static bool buy_upgrade(Robot *robot)
{
    const Campaign *campaign = &robot->app->game->campaign;
    const Content *content = campaign->content;
    for (int item = 0; item < content->item_count; item++) {
        ShopOffer offer = shop_offer(campaign, item);
        if (content->items[item].kind != ITEM_UPGRADE || offer.buy != DEAL_DONE)
            continue;
        int before = campaign->catnip;
        return PRESS(robot, "shop", WIDGET_NAME("item", item), "deal") &&
               expect(robot, campaign->catnip == before - offer.price, "the wrong price was taken") &&
               expect(robot, shop_offer(campaign, item).level == offer.level + 1,
                      "the upgrade was not fitted");
    }
    return expect(robot, false, "the first win pays for no upgrade");
}

static bool save(Robot *robot)
{
    if (!PRESS(robot, "saves", "slot#2", "save"))
        return false;
    const Slot *slot = spare_slot(robot);
    return expect(robot, slot->state == SAVE_READY, "the slot holds no save") &&
           expect(robot, save_checksum(&slot->latest.campaign) == save_checksum(&robot->app->game->campaign),
                  "the slot holds another campaign");
}

static bool load(Robot *robot)
{
    const Game *game = robot->app->game;
    uint64_t saved = save_checksum(&game->campaign);
    robot_tap(robot, MENU_BACK);
    robot_tap(robot, MENU_BACK);
    return PRESS(robot, "confirm_quit") &&
           expect(robot, !game_mode(game)->has_campaign, "the campaign was not left") &&
           PRESS(robot, "load", "slot#2", "load") && robot_await(robot, SCENE_INTERMISSION, 1) &&
           expect(robot, game->slot == SPARE_SLOT && save_checksum(&game->campaign) == saved,
                  "it is not the campaign that was saved");
}

static bool delete_save(Robot *robot)
{
    return PRESS(robot, "saves", "slot#2", "delete", "confirm_delete") &&
           expect(robot, spare_slot(robot)->state == SAVE_EMPTY, "the slot is not empty");
}

static const Step STEPS[] = {
    {"new game", start_game},
    {"the six sections", visit_sections},
    {"first mission", win_mission},
    {"debrief", return_to_base},
    {"purchase", buy_upgrade},
    {"save", save},
    {"load", load},
    {"delete", delete_save},
};

static bool run_steps(App *app, const Options *options, Error *error)
{
    (void)options;
    Robot robot;
    robot_start(&robot, app, DEVICE_KEYBOARD);
    FOR_EACH (step, STEPS, COUNT_OF(STEPS))
        if (!step->run(&robot))
            return error_set(error, "smoke test: %s: %s", step->name, robot.error.text);
    return true;
}

bool smoke_test_run(const Options *options, const Scene *const *scenes, Error *error)
{
    return scripted_run(options, scenes, SKILL_EXPERT, run_steps, error);
}
