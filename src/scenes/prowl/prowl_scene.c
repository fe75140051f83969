/* A Prowl or a Boss Rush between its fights, under a bar that keeps the ship's state in view. */
#include "platform/host.h"
#include "prowl/route.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/sky.h"
#include "scenes/prowl/pages.h"
#include "scenes/scenes.h"

enum { AUTOPILOT_PAUSE_TICKS = 2 * TICKS_PER_SECOND };
enum { ANSWER_TITLE, ANSWER_DESKTOP, ANSWER_END_RUN };
static const char ASK_QUIT[] = "confirm_quit", ASK_END[] = "confirm_give_up";

typedef struct ProwlScene {
    MapPage map;
    DealPage deal;
    int ticks;
    float catnip; /* as shown, which runs after what it is */
    Error cause;  /* why the last fight was lost, or "" */
} ProwlScene;

static void preload(App *app)
{
    pictures_preload_folder(app->canvas, "icons");
    sky_preload(app, prowl_system(&app->game->prowl));
}

static void turn_page(ProwlScene *scene, App *app)
{
    const Prowl *run = &app->game->prowl;
    scene->deal.swapping = NONE;
    if (run->phase == PROWL_MAP)
        map_page_open(&scene->map, app);
    audio_music(app->audio, run->phase == PROWL_WON    ? "title"
                            : run->phase == PROWL_LOST ? "quiet"
                                                       : "intermission");
    game_autosave(app->game);
    ui_turn_page(&app->ui);
}

static void enter(void *state, App *app)
{
    ProwlScene *scene = state;
    const Flight *flight = app->game->flight;
    scene->catnip = app->game->prowl.catnip;
    if (flight && flight->world.outcome == OUTCOME_LOST)
        error_set(&scene->cause, "%s", tr(flight_loss_reason(flight)));
    game_finish(app->game);
    if (scene->cause.text[0] && !prowl_is_over(&app->game->prowl))
        ui_toast(&app->ui, TOAST_WARNING,
                 tr_format(app->ui.texts, "{reason} That cost a life.", scene->cause.text));
    turn_page(scene, app);
}

static SceneId quit_menu(ProwlScene *scene, App *app)
{
    Ui *ui = &app->ui;
    if (ui_back(ui, tr("Quit")) || ui_take(ui, MENU_PAUSE)) {
        const char *loss = game_loss_on_leaving(app->game);
        ui_ask(ui, (Question){ASK_QUIT,
                              tr("Time for a nap?"),
                              loss ? loss : tr("The run is kept, to be continued from here."),
                              {[ANSWER_TITLE] = tr("Quit to Title"),
                               [ANSWER_DESKTOP] = host_can(HOST_QUIT) ? tr("Quit Game") : NULL,
                               [ANSWER_END_RUN] = tr("End Run")}});
    }
    int answer = ui_answer(ui, ASK_QUIT);
    if (answer == ANSWER_END_RUN) {
        ui_ask(ui, (Question){
                       ASK_END, tr("Give up?"), tr(game_mode(app->game)->give_up_warning), {tr("End Run")}});
    } else if (ui_answer(ui, ASK_END) != NONE) {
        scene->cause = (Error){""};
        game_end_run(app->game);
        turn_page(scene, app);
    }
    return answer == ANSWER_TITLE ? SCENE_TITLE : answer == ANSWER_DESKTOP ? SCENE_QUIT : SCENE_STAY;
}

static SceneId menu(void *state, App *app)
{
    ProwlScene *scene = state;
    ProwlPhase phase = app->game->prowl.phase;
    SceneId next = SCENE_STAY;
    app->ui.footer.alarm = game_saving_problem(app->game);
    if (prowl_is_over(&app->game->prowl))
        return results_page_menu(app);
    if (phase == PROWL_MAP || phase == PROWL_FLYING)
        next = map_page_menu(&scene->map, app);
    bool has_moved_on = phase == PROWL_DRAFT || phase == PROWL_SHOP ? deal_page_menu(&scene->deal, app)
                        : phase == PROWL_ENCOUNTER || phase == PROWL_REPLY
                            ? encounter_page_menu(app)
                            : app->game->prowl.phase != phase && !app->game->flight;
    if (has_moved_on)
        turn_page(scene, app);
    return next != SCENE_STAY || scene->deal.swapping != NONE ? next : quit_menu(scene, app);
}

static SceneId logic(void *state, App *app)
{
    ProwlScene *scene = state;
    Game *game = app->game;
    scene->ticks++;
    scene->catnip = glide(scene->catnip, game->prowl.catnip);
    if (game->prowl.phase == PROWL_MAP)
        map_page_tick(&scene->map, app);
    if (!game->autopilot || scene->ticks != AUTOPILOT_PAUSE_TICKS || prowl_is_over(&game->prowl))
        return SCENE_STAY;
    Error error;
    bool launched = game_auto_play(game, (Skill)app->options.autopilot, &error);
    scene->map.chosen = max_int(game->prowl.at, 0);
    return app_fly(app, launched, &error);
}

static const char *heading(const Ui *ui, const App *app)
{
    const Prowl *run = &app->game->prowl;
    if (run->phase == PROWL_SHOP)
        return tr("Fennel's Barrow");
    if (run->phase == PROWL_DRAFT)
        return run->drafts > 1 ? tr_plural(ui->texts, "Choose one, with {count} more to come",
                                           "Choose one, with {count} more to come", run->drafts - 1)
                               : tr("Choose one");
    const Encounter *encounter = run->phase == PROWL_ENCOUNTER || run->phase == PROWL_REPLY
                                     ? route_encounter(run, app->game->prowl_data, run->at)
                                     : NULL;
    return encounter ? tr(encounter->title) : run->setup.is_rush ? tr("Boss Rush") : tr("The Prowl");
}

static void draw_status(const ProwlScene *scene, const App *app)
{
    const Ui *ui = &app->ui;
    const Prowl *run = &app->game->prowl;
    Rect bar = inset(header_area(ui), SPACE_L, 0);
    paint_header(ui, heading(ui, app));
    paint_gauge(ui, &bar, "life", THEME_ACCENT, format_number(ui, run->lives));
    paint_gauge(ui, &bar, "hull", run->hull <= kit_half_hull(&run->kit) ? THEME_ALERT : THEME_TEXT,
                format_fraction(ui, run->hull, run->kit.tracks[TRACK_HULL]));
    paint_gauge(ui, &bar, "dice", THEME_ALLY, format_number(ui, run->rerolls));
    paint_gauge(ui, &bar, "catnip", THEME_CATNIP, format_number(ui, llroundf(scene->catnip)));
    if (run->setup.heat > 0)
        paint_gauge(ui, &bar, "flame", THEME_ALERT, format_number(ui, run->setup.heat));
}

static void draw(const void *state, const App *app, float blend)
{
    const ProwlScene *scene = state;
    const Prowl *run = &app->game->prowl;
    bool on_map = run->phase == PROWL_MAP || run->phase == PROWL_FLYING;
    sky_draw(app, (Sky){prowl_system(run), on_map ? scene->ticks + blend : 0, .quiet = !on_map});
    if (prowl_is_over(run)) {
        results_page_draw(app, scene->cause.text);
        return;
    }
    if (on_map)
        map_page_draw(&scene->map, app, scene->ticks + blend, blend);
    else if (run->phase == PROWL_DRAFT || run->phase == PROWL_SHOP)
        deal_page_draw(&scene->deal, app);
    else
        encounter_page_draw(app);
    draw_status(scene, app);
}

const Scene PROWL_SCENE = {
    .size = sizeof(ProwlScene),
    .preload = preload,
    .enter = enter,
    .menu = menu,
    .logic = logic,
    .draw = draw,
};
