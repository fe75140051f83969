/* After a flight of any kind: what it came to, and what the crew has to say about it. */
#include "scenes/common/campaign_art.h"
#include "scenes/common/chat.h"
#include "scenes/common/ship_preview.h"
#include "scenes/common/sky.h"
#include "scenes/debrief/rank_panel.h"
#include "scenes/debrief/report.h"
#include "scenes/scenes.h"

enum { REPORT_WIDTH = 496, BUTTON_WIDTH = 260, PLANET_SIZE = 480, SHIP_ROOM = 210 };

#define SHIP_FROM_PLANET (-300.0f)
#define SHIP_ANGLE (PI + 0.3f)

typedef struct DebriefScene {
    Report report;
    Chat chat;
    int ticks;
    /* The mission goes with the flight, so these are copies. */
    int system, planet_art;
    Arena lines;
} DebriefScene;

static void copy_lines(DebriefScene *scene, App *app, const Mission *mission)
{
    Line *lines = arena_take(&scene->lines, mission->debrief_count + 1, sizeof *lines);
    for (int i = 0; i < mission->debrief_count; i++) {
        lines[i] = mission->debrief[i];
        lines[i].text = arena_copy_text(&scene->lines, lines[i].text);
    }
    chat_start(&scene->chat, app, lines, mission->debrief_count);
}

/* A secret one stays a secret unless it began. */
static const char *copy_missed_objective(DebriefScene *scene, const Flight *flight)
{
    for (int i = 0; i < flight->mission->objective_count; i++) {
        const ObjectiveDef *def = &flight->mission->objectives[i];
        Status status = flight->world.objectives[i].status;
        if (def->optional && status != STATUS_DONE && !(def->secret && status == STATUS_WAITING))
            return arena_copy_text(&scene->lines, def->text);
    }
    return NULL;
}

static void debrief_enter(void *state, App *app)
{
    DebriefScene *scene = state;
    const Flight *flight = app->game->flight;
    scene->system = flight->mission->system;
    scene->planet_art = flight->mission->planet_art;
    bool endless = flight->mission->endless;
    if (flight->world.outcome == OUTCOME_WON || endless)
        copy_lines(scene, app, flight->mission);
    const char *title = arena_copy_text(&scene->lines, flight->mission->title);
    const char *missed = copy_missed_objective(scene, flight);
    report_make(&scene->report, app, game_finish(app->game), title, endless);
    scene->report.missed = missed;
    audio_music(app->audio, "intermission");
}

static void debrief_leave(void *state)
{
    DebriefScene *scene = state;
    arena_free(&scene->lines);
}

/* ---- Where next ---- */

static SceneId next_scene(App *app)
{
    const Game *game = app->game;
    if (!game_mode(game)->has_campaign)
        return SCENE_TITLE;
    if (!game->debrief.first_win)
        return SCENE_INTERMISSION;
    app->story = game->debrief.planet;
    const Mission *mission = app->content->missions[app->story];
    return mission->story_count ? SCENE_STORY : mission->ends_game ? SCENE_CREDITS : SCENE_INTERMISSION;
}

typedef struct DebriefLayout {
    Rect report, chat, rank, buttons;
} DebriefLayout;

static DebriefLayout lay_out(const DebriefScene *scene, const App *app)
{
    DebriefLayout layout = {.chat = PAGE_AREA};
    layout.report = cut_column(&layout.chat, REPORT_WIDTH, SPACE_M);
    layout.buttons = cut_bottom(&layout.chat, BUTTON_HEIGHT);
    cut_bottom(&layout.chat, SPACE_M);
    layout.rank = cut_bottom(&layout.chat, rank_panel_height(&scene->report, app, layout.chat.w));
    cut_bottom(&layout.chat, SPACE_S);
    return layout;
}

static SceneId debrief_menu(void *state, App *app)
{
    DebriefScene *scene = state;
    Ui *ui = &app->ui;
    DebriefLayout layout = lay_out(scene, app);
    chat_menu(&scene->chat, ui, scroll_view(layout.chat), 0, "continue");
    Widget next = {cut_right(&layout.buttons, BUTTON_WIDTH),
                   tr("Continue"),
                   "continue",
                   .icon = "play",
                   .verb = tr("Continue"),
                   .preferred = chat_is_over(&scene->chat),
                   .primary = true};
    if (ui_button(ui, next) || ui_take_back(ui))
        return next_scene(app);
    cut_right(&layout.buttons, SPACE_S);
    Error error;
    if (game_mode(app->game)->can_fly_again &&
        ui_button(ui, (Widget){cut_right(&layout.buttons, BUTTON_WIDTH), tr("Fly Again"), "fly_again",
                               .icon = "replay", .sound = "launch"}))
        return app_fly(app, game_fly_again(app->game, app_difficulty(app), &error), &error);
    return SCENE_STAY;
}

static SceneId debrief_logic(void *state, App *app)
{
    DebriefScene *scene = state;
    scene->ticks++;
    report_tick(&scene->report, &app->ui);
    rank_panel_tick(&scene->report.debrief, &app->ui, scene->ticks);
    chat_tick(&scene->chat, app);
    return SCENE_STAY;
}

/* The planet that was fought over rises to just below the conversation, and the KIT-E heads home from it
 * if there is sky enough to show all of it. */
static void draw_planet_and_ship(const DebriefScene *scene, const App *app, Rect area, float ticks)
{
    cut_top(&area, max_float(chat_final_height(&scene->chat, &app->ui), SPACE_L));
    Rect planet = cut_right(&area, PLANET_SIZE);
    planet.h = PLANET_SIZE;
    paint_picture(&app->ui, art_name(app->content, scene->planet_art), planet, COLOR_WHITE);
    if (area.h >= SHIP_ROOM)
        paint_kite_cruising(&app->ui, app->content,
                            vec(rect_centre(planet).x + SHIP_FROM_PLANET, area.y + SHIP_ROOM / 2.0f),
                            SHIP_ANGLE, ticks);
}

static void debrief_draw(const void *state, const App *app, float blend)
{
    const DebriefScene *scene = state;
    DebriefLayout layout = lay_out(scene, app);
    sky_draw(app, (Sky){scene->system, scene->ticks + blend});
    draw_planet_and_ship(scene, app, layout.chat, scene->ticks + blend);
    paint_outcome_header(&app->ui, tr(scene->report.verdict), scene->report.color);
    report_draw(&scene->report, app, layout.report);
    rank_panel_draw(&scene->report, app, layout.rank, scene->ticks + blend);
}

const Scene DEBRIEF_SCENE = {
    .size = sizeof(DebriefScene),
    .preload = report_preload,
    .enter = debrief_enter,
    .menu = debrief_menu,
    .logic = debrief_logic,
    .draw = debrief_draw,
    .leave = debrief_leave,
};
