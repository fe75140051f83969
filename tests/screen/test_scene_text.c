/* All that the data has to say fits its place on the screen, at both sizes of text. */
#include "app/preferences.h"
#include "base/utf8.h"
#include "running_game.h"
#include "scenes/intermission/bestiary.h"

/* Puts the pointer on it, clicks unless told only to look, and fails on any text that is then cut short. */
static void visit(RunningGame *running, const char *label, bool click)
{
    if (!robot_reach(&running->robot, label))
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
    PRESS("Shop");
    FOR_EACH (item, content->items, content->item_count)
        visit(running, item->title, true);
}

static void visit_story(RunningGame *running, const Mission *mission)
{
    PRESS("What Happened Next");
    while (running->app->scene == SCENE_STORY)
        PRESS("Next");
    if (mission->ends_game)
        PRESS("Done");
    assert_string_equal(running->overflow.text, "");
}

static void visit_missions(RunningGame *running)
{
    const Content *content = running->app->content;
    FOR_EACH (system, content->systems, content->system_count) {
        FOR_EACH (planet, system->planets, system->planet_count) {
            visit(running, "Planets", true);
            visit(running, system->title, true);
            visit(running, words_name(content->missions[*planet]->name).text, true);
            visit(running, "Comms", true);
            if (content->missions[*planet]->story_count)
                visit_story(running, content->missions[*planet]);
        }
    }
}

static void visit_bestiary(RunningGame *running)
{
    BestiaryPages pages = campaign_bestiary(&running->game->campaign);
    PRESS("Stats", "Missions");
    visit(running,
          words_name(running->app->content->missions[running->app->content->mission_count - 1]->name).text,
          false);
    PRESS("Bestiary");
    FOR_EACH (ship, pages.ships, pages.count)
        visit(running, running->app->content->catalog.ships[*ship].title, true);
}

static void visit_practice(RunningGame *running)
{
    const Content *content = running->app->content;
    int unbeaten = 0;
    FORMAT(running->game->profile.planets[0].boss, "anvil");
    robot_settle(&running->robot);
    PRESS("Practice");
    visit(running, "Not yet beaten", true);

    FOR_EACH (widget, running->app->ui.page.widgets, running->app->ui.page.count)
        unbeaten += widget->disabled;
    assert_true(unbeaten >= content->system_count);
    running_tap(running, MENU_BACK);
}

static void check_text(RunningGame *running, bool large_text)
{
    running->game->settings.large_text = large_text;
    preferences_apply(running->app);
    running_pick_up(running, DEVICE_MOUSE);
    visit_practice(running);
    PRESS("Trophies");
    FOR_EACH (trophy, running->game->trophies.items, running->game->trophies.count)
        visit(running, trophy->title, false);
    running_tap(running, MENU_BACK);
    PRESS("New Game");
    visit_shop(running);
    finish_campaign(&running->game->campaign);
    visit_shop(running);
    visit_missions(running);
    visit_bestiary(running);
    PRESS("Options");
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        visit(running, "Difficulty", true);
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
