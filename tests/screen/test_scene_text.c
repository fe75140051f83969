/* All that the data has to say fits its place on the screen, at both sizes of text. */
#include "app/preferences.h"
#include "base/utf8.h"
#include "scenes/intermission/bestiary.h"
#include "sitting.h"
#include "ui/words.h"

/* Puts the pointer on it, clicks unless told only to look, and fails on any text that is then cut short. */
static void visit(Sitting *sitting, const char *label, bool click)
{
    if (!robot_reach(&sitting->robot, label))
        fail_msg("%s", sitting->robot.error.text);
    if (click)
        robot_tap(&sitting->robot, MENU_ACCEPT);
    robot_wait(&sitting->robot, 1);
    assert_string_equal(sitting->overflow.text, "");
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

static void visit_shop(Sitting *sitting)
{
    const Content *content = sitting->app->content;
    PRESS("Shop");
    FOR_EACH (item, content->items, content->item_count)
        visit(sitting, item->title, true);
}

static void visit_story(Sitting *sitting, const Mission *mission)
{
    PRESS("What Happened Next");
    while (sitting->app->scene == SCENE_STORY)
        PRESS("Next");
    if (mission->ends_game)
        PRESS("Done");
    assert_string_equal(sitting->overflow.text, "");
}

static void visit_missions(Sitting *sitting)
{
    const Content *content = sitting->app->content;
    FOR_EACH (system, content->systems, content->system_count) {
        FOR_EACH (planet, system->planets, system->planet_count) {
            visit(sitting, "Planets", true);
            visit(sitting, system->title, true);
            visit(sitting, words_name(content->missions[*planet]->name).text, true);
            visit(sitting, "Comms", true);
            if (content->missions[*planet]->story_count)
                visit_story(sitting, content->missions[*planet]);
        }
    }
}

static void visit_bestiary(Sitting *sitting)
{
    Pages pages = campaign_pages(&sitting->game->campaign);
    PRESS("Stats", "Missions");
    visit(sitting,
          words_name(sitting->app->content->missions[sitting->app->content->mission_count - 1]->name).text,
          false);
    PRESS("Bestiary");
    FOR_EACH (ship, pages.ships, pages.count)
        visit(sitting, sitting->app->content->catalog.ships[*ship].title, true);
}

static void visit_practice(Sitting *sitting)
{
    const Content *content = sitting->app->content;
    int unbeaten = 0;
    FORMAT(sitting->game->profile.planets[0].boss, "anvil");
    robot_settle(&sitting->robot);
    PRESS("Practice");
    visit(sitting, "Not yet beaten", true);

    FOR_EACH (widget, sitting->app->ui.page.widgets, sitting->app->ui.page.count)
        unbeaten += widget->disabled;
    assert_true(unbeaten >= content->system_count);
    sitting_tap(sitting, MENU_BACK);
}

static void check_text(Sitting *sitting, bool large_text)
{
    sitting->game->settings.large_text = large_text;
    preferences_apply(sitting->app);
    sitting_pick_up(sitting, DEVICE_MOUSE);
    visit_practice(sitting);
    PRESS("Trophies");
    FOR_EACH (trophy, sitting->game->trophies.items, sitting->game->trophies.count)
        visit(sitting, trophy->title, false);
    sitting_tap(sitting, MENU_BACK);
    PRESS("New Game");
    visit_shop(sitting);
    finish_campaign(&sitting->game->campaign);
    visit_shop(sitting);
    visit_missions(sitting);
    visit_bestiary(sitting);
    PRESS("Options");
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        visit(sitting, "Difficulty", true);
}

SITTING_TEST(usual_text_fits)
{
    check_text(sitting, false);
}

SITTING_TEST(larger_text_fits)
{
    check_text(sitting, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SITTING_ENTRY(usual_text_fits), SITTING_ENTRY(larger_text_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
