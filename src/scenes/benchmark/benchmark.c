#include "scenes/benchmark/benchmark.h"

#include <string.h>
#include <time.h>

#include "app/robot.h"
#include "app/scene_manager.h"
#include "app/scripted_run.h"
#include "base/clock.h"
#include "base/utf8.h"
#include "cli/mission_choice.h"
#include "scenes/benchmark/late_prowl.h"
#include "scenes/benchmark/measure.h"
#include "scenes/scenes.h"
#include "sim/query.h"

enum {
    SCENE_FRAMES = 20 * TICKS_PER_SECOND,
    MENU_FRAMES = 2 * TICKS_PER_SECOND,
    STRESS_WARM_UP = 4 * TICKS_PER_SECOND,
    STRESS_SHIPS = 200,
    STRESS_SPRITES = 10000, /* shots and particles */
};

/* Ships that cannot be destroyed mill about in view and fire without pause. */
#define STRESS_MISSION                                                                                       \
    "{\"name\": \"Stress\", \"planet\": \"planets/radish\", \"arena\": [1060, 500],"                         \
    " \"patterns\": {\"hail\": {\"shot\": \"orb\", \"count\": 8, \"spread\": 360, \"speed\": 200,"           \
    "                           \"every\": 1, \"range\": 2000}},"                                            \
    " \"ships\": {\"gnat\": {\"like\": \"mite\", \"hull\": 100000, \"move\": \"wander\","                    \
    "                        \"guns\": [{\"pattern\": \"hail\"}]}},"                                         \
    " \"scripts\": {\"main\": [{\"spawn\": \"gnat\", \"count\": %d, \"spacing\": 40}, {\"wait\": 600}]}}"

/* In a campaign, so that checkpoints autosave. */
static double launch(App *app, int planet)
{
    Game *game = app->game;
    scene_manager_leave(app);
    game_new(game, 1, app_difficulty(app));
    Launch fit = launch_for_practice(app->content->missions[planet], NULL, game->campaign.difficulty, 0);
    game->campaign.kit = fit.kit;
    game->campaign.hull = fit.hull;
    campaign_own_kit(&game->campaign);
    memset(game->campaign.done, true, (size_t)planet);
    double start = clock_now();
    game_launch(game, planet);
    return measure_enter_stage(app, start);
}

static void run_until_boss(App *app)
{
    for (int i = 0; i < MISSION_FRAMES && measure_is_in_fight(app) &&
                    !boss_find(&app->game->flight->world, app->game->flight->mission);
         i++)
        app_tick(app);
}

static bool measure_stress(App *app, const char *name, int divisor, Error *error)
{
    char text[sizeof STRESS_MISSION + 8];
    Path path = path_join(app->game->folder.text, "stress.json");
    FORMAT(text, STRESS_MISSION, STRESS_SHIPS / divisor);
    scene_manager_leave(app);
    bool started = file_replace(path.text, text, strlen(text), error) &&
                   game_fly_custom(app->game, path.text, DIFFICULTY_NORMAL, error);
    measure_enter_stage(app, clock_now());
    app->game->settings.damage_taken = 0;
    for (int i = 0; started && i < STRESS_WARM_UP; i++)
        app_tick(app);
    if (started)
        measure_frames(app, name, SCENE_FRAMES / 2, STRESS_SPRITES / divisor);
    app->game->settings.damage_taken = 100;
    return started;
}

/* The title's dogfight and the shop's range start only once their pictures are in. */
static void await_pictures(Robot *robot)
{
    while (pictures_loading(robot->app->canvas) && !robot->app->quitting)
        robot_wait(robot, 1);
}

static bool measure_menus(App *app, Error *error)
{
    static const Tab SECTIONS[] = {{"planets", "Planets"}, {"comms", "Comms"},     {"shop", "Shop"},
                                   {"stats", "Stats"},     {"saves", "Load/Save"}, {"options", "Options"}};
    Robot robot;
    bool reached = robot_start(&robot, app, DEVICE_MOUSE);
    robot_wait(&robot, MENU_FRAMES);
    /* Its first frame loads, and then the rest. */
    for (int i = 0; i < 2; i++) {
        await_pictures(&robot);
        robot_wait(&robot, MENU_FRAMES);
    }
    measure_frames(app, "Title", SCENE_FRAMES, 0);
    reached = reached && robot_start_campaign(&robot);
    for (int i = 0; reached && i < COUNT_OF(SECTIONS); i++) {
        reached = robot_press(&robot, SECTIONS[i].id);
        /* A gun is shown on the firing range, which is the dearest part of the shop. */
        if (reached && strcmp(SECTIONS[i].id, "shop") == 0)
            reached = robot_press(&robot, WIDGET_NAME("item", app->content->first_kit.gun));
        await_pictures(&robot);
        measure_frames(app, SECTIONS[i].label, MENU_FRAMES, 0);
    }
    *error = robot.error;
    robot_stop(&robot);
    return reached;
}

/* Processor time on all threads, for the flight that is running. */
static bool measure_storage(App *app, Error *error)
{
    const double to_ms = 1000.0 / CLOCKS_PER_SEC;
    Game *game = app->game;
    int ships = 0, shots = game->flight->world.shot_count;
    FOR_EACH_SHIP (ship, &game->flight->world)
        ships++;
    scene_manager_leave(app);
    game_loss_on_quitting(game);
    clock_t start = clock();
    for (int slot = 1; slot <= SLOT_COUNT; slot++) {
        game_save(game, slot);
        game_loss_on_quitting(game);
    }
    clock_t saved = clock();
    game_list_slots(game);
    clock_t listed = clock();
    bool loaded = game_load(game, 1, COPY_LATEST, error);
    printf("\nA flight with %d ships and %d shots, CPU ms: save %.1f, load %.1f, list five slots %.1f\n",
           ships, shots, to_ms * (double)(saved - start) / SLOT_COUNT, to_ms * (double)(clock() - listed),
           to_ms * (double)(listed - saved));
    scene_manager_enter(app, SCENE_TITLE);
    return loaded;
}

static bool measure_usual(App *app, Error *error)
{
    if (!measure_menus(app, error))
        return false;
    launch(app, 0);
    measure_frames(app, "Light fight", SCENE_FRAMES, 0);
    if (!measure_stress(app, "Stress, a tenth", 10, error) || !measure_stress(app, "Stress", 1, error))
        return false;
    launch(app, app->content->mission_count - 1);
    run_until_boss(app);
    measure_frames(app, "Boss", 2 * SCENE_FRAMES, 0);
    return measure_storage(app, error);
}

static bool measure_missions(App *app, const char *name, const char *kit, Error *error)
{
    if (name_equal(name, PROWL_WORD))
        return late_prowl_measure(app, kit, error);
    bool all = name_equal(name, "campaign");
    int chosen = content_find(app->content, TABLE_PLANET, name);
    if (!all && chosen == NONE)
        return names_suggest(&app->content->tables[TABLE_PLANET], name, error);
    double slowest = 0;
    for (int planet = all ? 0 : chosen;
         planet <= (all ? app->content->mission_count - 1 : chosen) && !app->quitting; planet++) {
        slowest = fmax(slowest, launch(app, planet));
        measure_frames(app, app->content->missions[planet]->name, MISSION_FRAMES, 0);
    }
    printf("\nThe slowest mission to load took %.0f ms.\n", 1000 * slowest);
    return true;
}

static bool measure_all(App *app, const Options *options, Error *error)
{
    WindowSettings unpaced = window_settings(app->window);
    unpaced.vsync = false;
    window_apply(app->window, &unpaced);
    app_draw(app, 1);
    app_poll(app); /* which starts the controllers: that is part of launching, not of any scene */
    printf("%s renderer, %s. Milliseconds: median, 99th percentile, worst.\n\n",
           window_renderer_name(app->window),
           unpaced.fullscreen ? "fullscreen"
                              : arena_format(app->ui.texts, "%dx%d", unpaced.width, unpaced.height));
    printf("| %-20s | Frames |  Drawn | %-20s | %-20s |\n|---|---|---|---|---|\n", "Scene", "Tick", "Frame");
    bool measured = options->mission ? measure_missions(app, options->mission, options->kit, error)
                                     : measure_usual(app, error);
    printf("Most texture switches in a frame: %d\n", window_most_texture_switches(app->window));
    return app->quitting ? error_set(error, "the benchmark was interrupted") : measured;
}

bool benchmark_run(const Options *options, Error *error)
{
    return scripted_run(options, SCENES, SKILL_AVERAGE, measure_all, error);
}
