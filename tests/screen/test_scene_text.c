/* All that the data has to say fits its place on the screen, at both sizes of text. */
#include "app/preferences.h"
#include "base/utf8.h"
#include "running_game.h"
#include "scenes/intermission/bestiary.h"

/* Puts the pointer on it, clicks unless told only to look, and fails on any text that is then cut short. */
static void visit(RunningGame *running, const char *name, bool click)
{
    if (!robot_reach(&running->robot, name))
        fail_msg("%s", running->robot.error.text);
    if (click)
        robot_tap(&running->robot, MENU_ACCEPT);
    robot_wait(&running->robot, 1);
    assert_string_equal(running->overflow.text, "");
}

static void finish_campaign(Campaign *campaign)
{
    const Content *content = campaign->content;
    campaign->catnip = 99999;
    for (int planet = 0; planet < content->mission_count; planet++) {
        campaign->done[planet] = true;
        campaign->records[planet] = (PlanetRecord){MEDAL_PAR, 0, {0, 0}, {123450, 123450}};
        campaign->records[planet].best_ticks[planet % RANKING_COUNT] = 12 * 60 * TICKS_PER_SECOND;
    }
    for (int ship = 0; ship < content->catalog.ship_count; ship++)
        campaign->bestiary[ship] = (BestiaryEntry){120, 12345};
    for (int item = 0; item < content->item_count; item++)
        while (content->items[item].kind == ITEM_UPGRADE && kit_lacks(&campaign->kit, content->items, item))
            kit_fit(&campaign->kit, content->items, item);
    campaign->hull = campaign->kit.tracks[TRACK_HULL];
    campaign->ammo = campaign->kit.tracks[TRACK_CAPACITY];
}

static void visit_shop(RunningGame *running)
{
    const Content *content = running->app->content;
    PRESS("shop");
    for (int item = 0; item < content->item_count; item++) {
        PRESS(content->items[item].kind == ITEM_MODULE ? "modules" : "ship");
        visit(running, WIDGET_NAME("item", item), true);
    }
    PRESS("combinations");
    for (int i = 0; i < content->combination_count; i++)
        visit(running, WIDGET_NAME("combination", i), true);
}

static void visit_story(RunningGame *running, const Mission *mission)
{
    PRESS("what_happened_next");
    while (running->app->scene == SCENE_STORY)
        PRESS("next");
    if (mission->ends_game)
        PRESS("done");
    assert_string_equal(running->overflow.text, "");
}

static void visit_missions(RunningGame *running)
{
    const Content *content = running->app->content;
    FOR_EACH (system, content->systems, content->system_count) {
        FOR_EACH (planet, system->planets, system->planet_count) {
            visit(running, "planets", true);
            visit(running, WIDGET_NAME("system", system - content->systems), true);
            visit(running, WIDGET_NAME("planet", *planet), true);
            visit(running, "comms", true);
            if (content->missions[*planet]->story_count)
                visit_story(running, content->missions[*planet]);
        }
    }
}

static void visit_bestiary(RunningGame *running)
{
    BestiaryPages pages = campaign_bestiary(&running->game->campaign);
    PRESS("stats", "missions");
    visit(running, WIDGET_NAME("record", running->app->content->mission_count - 1), false);
    PRESS("bestiary");
    for (int page = 0; page < pages.count; page++)
        visit(running, WIDGET_NAME("enemy", page), true);
}

static void visit_practice(RunningGame *running)
{
    const Content *content = running->app->content;
    int unbeaten = 0;
    FORMAT(running->game->profile.planets[0].boss, "anvil");
    robot_settle(&running->robot);
    PRESS("practice");
    int last_unbeaten = NONE;
    FOR_EACH (widget, running->app->ui.page.widgets, running->app->ui.page.count) {
        unbeaten += widget->disabled;
        last_unbeaten = widget->disabled ? widget->index : last_unbeaten;
    }
    visit(running, WIDGET_NAME("boss", last_unbeaten), true);
    assert_true(unbeaten >= content->system_count);
    running_tap(running, MENU_BACK);
}

static void check_text(RunningGame *running, bool large_text)
{
    running->game->settings.large_text = large_text;
    preferences_apply(running->app);
    running_pick_up(running, DEVICE_MOUSE);
    visit_practice(running);
    PRESS("trophies");
    for (int trophy = 0; trophy < running->game->trophies.count; trophy++)
        visit(running, WIDGET_NAME("trophy", trophy), false);
    running_tap(running, MENU_BACK);
    running_start_campaign(running);
    visit_shop(running);
    finish_campaign(&running->game->campaign);
    visit_shop(running);
    visit_missions(running);
    visit_bestiary(running);
    PRESS("options");
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        visit(running, "difficulty", true);
}

APP_TEST(usual_text_fits)
{
    check_text(running, false);
}

APP_TEST(larger_text_fits)
{
    check_text(running, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {APP_ENTRY(usual_text_fits), APP_ENTRY(larger_text_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
