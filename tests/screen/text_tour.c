#include "text_tour.h"

#include "app/preferences.h"
#include "base/utf8.h"
#include "prowl/compose.h"
#include "prowl/route.h"
#include "scenes/intermission/bestiary.h"
#include "scenes/stage/stage.h"
#include "storage/game_private.h"

/* Puts the pointer on it, and clicks unless told only to look. */
static void visit(RunningGame *running, const char *name, bool click)
{
    if (!robot_reach(&running->robot, name))
        fail_msg("%s", running->robot.error.text);
    if (click)
        robot_tap(&running->robot, MENU_ACCEPT);
    robot_wait(&running->robot, 1);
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

/* ---- In flight ---- */

static void draw_now(RunningGame *running)
{
    robot_wait(&running->robot, 0);
}

static void show_commands(RunningGame *running, Stage *stage, int script)
{
    World *world = &running->game->flight->world;
    const Script *shown = &stage->mission->scripts[script];
    FOR_EACH (command, shown->commands, shown->command_count) {
        CommandRef ref = {script, (int)(command - shown->commands)};
        if (command->kind == COMMAND_PROMPT) {
            world->prompt = ref;
        } else if (command->kind == COMMAND_CARD) {
            world->card = ref;
            world->card_ticks = TICKS_PER_SECOND;
        } else if (command->kind == COMMAND_SCENE) {
            const Script *scene = &stage->mission->scripts[command->subject];
            FOR_EACH (line, scene->commands, scene->command_count) {
                if (line->kind != COMMAND_SAY)
                    continue;
                stage->cutscene = (CutscenePage){TICKS_PER_SECOND, &line->line, 1000};
                draw_now(running);
            }
            stage->cutscene = (CutscenePage){0};
        } else {
            continue;
        }
        draw_now(running);
    }
}

/* Each objective in the HUD, and then as the cause of a defeat. */
static void show_objectives(RunningGame *running, Stage *stage)
{
    World *world = &running->game->flight->world;
    for (int i = 0; i < stage->mission->objective_count; i++) {
        world->objectives[i] =
            (Objective){STATUS_ACTIVE, 10, 12, .clock = stage->mission->objectives[i].limit};
        stage->page = PAGE_FLYING;
        draw_now(running);
        world->failed = i;
        stage->page = PAGE_DEFEAT;
        draw_now(running);
        world->failed = NONE;
        world->objectives[i] = (Objective){0};
    }
}

static void show_flight(RunningGame *running, const Mission *mission)
{
    App *app = running->app;
    scene_manager_leave(app);
    game_begin_alone(running->game, MODE_PRACTICE, mission, DIFFICULTY_NORMAL, 1);
    scene_manager_enter(app, SCENE_STAGE);
    Stage *stage = app->state;
    stage->page = PAGE_OPENING;
    draw_now(running);
    stage->page = PAGE_FLYING;
    for (int script = 0; script < mission->script_count; script++)
        show_commands(running, stage, script);
    show_objectives(running, stage);
}

static void visit_flights(RunningGame *running)
{
    const Content *content = running->app->content;
    FOR_EACH (mission, content->missions, content->mission_count)
        show_flight(running, *mission);
    show_flight(running, content->survival);
    World *world = &running->game->flight->world;
    ((Stage *)running->app->state)->page = PAGE_OFFER;
    for (int item = 0; item < content->item_count; item++) {
        world->offer[item % MAX_OFFER] = item;
        world->offer_count = MAX_OFFER;
        if (item % MAX_OFFER == MAX_OFFER - 1 || item == content->item_count - 1)
            robot_wait(&running->robot, 1);
    }
}

/* ---- The Prowl ---- */

static void show_run(RunningGame *running, const Prowl *run)
{
    scene_manager_leave(running->app);
    running->game->prowl = *run;
    scene_manager_enter(running->app, SCENE_PROWL);
    draw_now(running);
}

/* The first stops all become this one, so that whichever the map chooses shows it. */
static Prowl run_with_stop(const Prowl *start, StopKind kind, const char *subject, const char *setting,
                           const char *twist)
{
    Prowl run = *start;
    FOR_EACH (stop, run.stops, run.stop_count) {
        if (stop->depth > 0)
            continue;
        stop->kind = kind;
        FORMAT(stop->subject, "%s", subject);
        FORMAT(stop->setting, "%s", setting);
        FORMAT(stop->twist, "%s", twist);
    }
    run.phase = PROWL_MAP;
    return run;
}

static void visit_encounter(RunningGame *running, const Prowl *start, const Encounter *encounter)
{
    Prowl run =
        run_with_stop(start, encounter->is_rest ? STOP_REST : STOP_ENCOUNTER, encounter->name, "", "");
    run.at = 0;
    run.phase = PROWL_ENCOUNTER;
    show_run(running, &run);
    run.phase = PROWL_REPLY;
    for (run.choice = 0; run.choice < encounter->choice_count; run.choice++)
        for (run.consequence = 0; run.consequence <= (encounter->choices[run.choice].odds < 100);
             run.consequence++)
            show_run(running, &run);
}

static const char *piece_name(const ProwlData *data, PieceKind kind, int index)
{
    return data->pieces[kind].items[index % data->pieces[kind].count].name;
}

/* The note on each item, at its highest rank. */
static void visit_builds(RunningGame *running, const Prowl *start)
{
    const Content *content = running->app->content;
    for (int item = 0; item < content->item_count; item++) {
        if (ITEM_RULES[content->items[item].kind].is_supply)
            continue;
        Prowl run = *start;
        run.phase = PROWL_MAP;
        kit_fit(&run.kit, content->items, item);
        if (run.kit.module_count > 0)
            run.kit.raises[0] = MODULE_RANKS - 1;
        show_run(running, &run);
        FOR_EACH (widget, running->app->ui.page.widgets, running->app->ui.page.count)
            if (strcmp(widget->id, "fitted") == 0 &&
                strcmp(widget->label, tr(content->items[item].title)) == 0)
                ui_focus(&running->app->ui, widget->id, widget->index);
        robot_wait(&running->robot, 1);
    }
}

static void visit_prowl(RunningGame *running)
{
    Game *game = running->game;
    scene_manager_leave(running->app);
    assert_true(game_load_prowl_data(game, &(Error){0}));
    game_start_prowl(game, (ProwlSetup){.seed = 1});
    scene_manager_enter(running->app, SCENE_PROWL);
    const ProwlData *data = game->prowl_data;
    const Prowl start = game->prowl;
    visit_builds(running, &start);
    FOR_EACH (encounter, data->encounters, data->encounter_count)
        visit_encounter(running, &start, encounter);
    for (int i = 0; i < max_int(data->pieces[PIECE_OBJECTIVE].count, data->pieces[PIECE_PLACE].count); i++)
        show_run(running, (Prowl[]){run_with_stop(&start, STOP_SORTIE, piece_name(data, PIECE_OBJECTIVE, i),
                                                  piece_name(data, PIECE_PLACE, i),
                                                  piece_name(data, PIECE_TWIST, i))});
    FOR_EACH (variant, data->pieces[PIECE_VARIANT].items, data->pieces[PIECE_VARIANT].count)
        show_run(running, (Prowl[]){run_with_stop(&start, STOP_BOSS, variant->boss, variant->name, "")});
    for (int i = 0; i < data->pieces[PIECE_OBJECTIVE].count; i++) {
        Prowl run = run_with_stop(&start, STOP_SORTIE, piece_name(data, PIECE_OBJECTIVE, i),
                                  piece_name(data, PIECE_PLACE, 0), "");
        Recipe recipe = route_recipe(&run, data, 0);
        Mission *mission = compose_mission(data, &recipe, &(Problems){0});
        assert_non_null(mission);
        game->prowl = start;
        show_flight(running, mission);
        mission_free(mission);
    }
}

void text_tour(RunningGame *running, bool large_text)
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
    visit_flights(running);
    visit_prowl(running);
}
