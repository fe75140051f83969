#include "scenes/stage/pause_menu.h"

#include "platform/host.h"
#include "scenes/common/fitted_kit.h"
#include "scenes/hud/radio.h"
#include "scenes/stage/mission_panel.h"

enum { MENU_WIDTH = 340, BUILD_WIDTH = 290, LOG_ROWS = 4 };
enum { WAYS_OUT = 4 }; /* the buttons that leave the flight stand apart, at the foot */
enum { DEFEATS_BEFORE_EASING = 2 };

static const Color DEFEAT_VEIL = HEX(0x26070A);

/* The menu is at the left of it, then the mission, and then the build. */
static Rect panel_area(void)
{
    return inset(PAGE_AREA, (PAGE_AREA.w - MENU_WIDTH - BUILD_WIDTH - MISSION_PANEL_WIDTH - 2 * SPACE_L) / 2,
                 0);
}

/* Under its caption. */
static Rect build_area(void)
{
    Rect panel = panel_area(), box = inset(cut_right(&panel, BUILD_WIDTH), SPACE_L, SPACE_M);
    cut_top(&box, HEADING_HEIGHT);
    return box;
}

static void resume(Stage *stage, App *app)
{
    input_drop(app->input);
    stage_turn_to(stage, app, PAGE_FLYING);
}

static void retry(Stage *stage, App *app, Difficulty difficulty)
{
    game_retry(app->game, difficulty);
    fight_view_reset(stage->view, stage->world);
    stage->hud = hud_make(app, stage->view);
    stage->rewind.count = 0;
    resume(stage, app);
}

static bool main_button(Ui *ui, Widget button)
{
    button.preferred = button.primary = true;
    return ui_button(ui, button);
}

static void retry_buttons(Stage *stage, App *app, Rect *rest)
{
    Ui *ui = &app->ui;
    Difficulty difficulty = stage->world->difficulty;
    const char *help = tr("Goes back to the last checkpoint, with full hull, ammo and spare lives.");
    if (main_button(ui, column_button(rest, tr("Retry from Checkpoint"), "retry", "play", help))) {
        retry(stage, app, difficulty);
    } else if (difficulty != DIFFICULTY_EASY && game_defeats(app->game) >= DEFEATS_BEFORE_EASING) {
        const char *easier = tr(app->content->difficulties[difficulty - 1].title);
        help = tr("An easier fight, from now on. Options changes it back.");
        if (ui_button(ui, column_button(rest, tr_format(ui->texts, "Retry on {difficulty}", easier),
                                        "retry_easier", "life", help)))
            retry(stage, app, difficulty - 1);
    }
}

static void wingmate_button(App *app, Rect *rest)
{
    bool joined = input_has_joined(app->input);
    if (input_pad_count(app->input) == 0 ||
        !ui_button(
            &app->ui,
            column_button(rest, joined ? tr("Wingmate Leaves") : tr("Wingmate Joins"), "wingmate", "life",
                          tr("A second player can also join by pressing Start, Options or + on their own "
                             "controller."))))
        return;
    if (joined)
        input_leave(app->input);
    else if (!input_join(app->input))
        ui_toast(&app->ui, TOAST_WARNING,
                 tr("The wingmate needs a controller that the first player is not using."));
}

static void page_buttons(Stage *stage, App *app, Rect *rest)
{
    Ui *ui = &app->ui;
    if (stage->world->radio_count > 0 &&
        ui_button(ui, column_button(rest, tr("Radio Log"), "radio_log", "comms",
                                    tr("What has been said so far.")))) {
        stage->radio_scroll = (Scroll){0};
        stage_turn_to(stage, app, PAGE_RADIO);
    }
    if (game_mode(app->game)->has_campaign &&
        ui_button(ui, column_button(rest, tr("Load/Save"), "saves", "saves",
                                    tr("A save keeps this very moment of the mission.")))) {
        saves_panel_open(&stage->saves, app, SAVES_MANAGE);
        stage_turn_to(stage, app, PAGE_SAVES);
    }
    if (stage_has_workshop(app) &&
        ui_button(
            ui, column_button(rest, tr("Workshop"), "workshop", "mark",
                              tr("Shows the whole arena, its coordinates, and what each script is doing."))))
        stage_turn_to(stage, app, PAGE_WORKSHOP);
    if (ui_button(ui, column_button(rest, tr("Options"), "options", "options",
                                    tr("Sound, video, controls and accessibility.")))) {
        stage->options = (OptionsPanel){0};
        stage_turn_to(stage, app, PAGE_OPTIONS);
    }
}

static SceneId give_up_buttons(App *app, Rect *rest)
{
    Ui *ui = &app->ui;
    const ModeRules *mode = game_mode(app->game);
    const char *loss = tr(mode->give_up_warning), *away = tr(mode->give_up_label);
    if (mode->has_prowl)
        cut_top(rest, BUTTON_HEIGHT + SPACE_S);
    else if (ui_button(ui, column_button(rest, tr("Restart"), "restart", "replay",
                                         tr("Starts again from the beginning."))))
        ui_ask(ui, (Question){"confirm_restart", tr("Start again?"), loss, {tr("Restart")}});
    if (ui_button(ui, column_button(rest, away, "give_up", "planets", tr("Gives up this flight."))))
        ui_ask(ui, (Question){"confirm_give_up", tr("Give up?"), loss, {away}});
    if (ui_answer(ui, "confirm_restart") == 0)
        return SCENE_RESTART;
    if (ui_answer(ui, "confirm_give_up") == 0)
        return mode->has_campaign ? SCENE_INTERMISSION : app_after_flight(app);
    return SCENE_STAY;
}

/* There is nothing to give up once the mission is won. */
static SceneId debrief_button(App *app, Rect *rest)
{
    cut_top(rest, BUTTON_HEIGHT + SPACE_S);
    if (!ui_button(&app->ui, column_button(rest, tr("Skip to Debrief"), "skip_to_debrief", "tick",
                                           tr("The mission is won."))))
        return SCENE_STAY;
    /* The spoils are still flying in. */
    TickInput input = {.players[1].present = app->game->flight->world.players[1].present};
    while (!victory_waits_for_radio(&app->game->flight->world))
        game_step(app->game, &input, NULL);
    return app_after_flight(app);
}

static SceneId quit_buttons(App *app, Rect *rest)
{
    Ui *ui = &app->ui;
    bool kept = mode_stores_flight(game_mode(app->game));
    const char *problem = game_saving_problem(app->game);
    const char *help = !kept     ? tr("This flight is not kept.")
                       : problem ? problem
                                 : tr("The flight is kept, to be continued from this moment.");
    bool to_title = ui_button(ui, column_button(rest, tr("Quit to Title"), "quit_to_title", "left", help));
    bool to_desktop = host_can(HOST_QUIT) &&
                      ui_button(ui, column_button(rest, tr("Quit Game"), "quit_game", "cross", help));
    if ((to_title || to_desktop) && !kept)
        ui_ask(ui,
               (Question){
                   to_title ? "confirm_to_title" : "confirm_to_desktop", tr("Quit?"), help, {tr("Quit")}});
    if ((to_title && kept) || ui_answer(ui, "confirm_to_title") == 0)
        return SCENE_TITLE;
    return (to_desktop && kept) || ui_answer(ui, "confirm_to_desktop") == 0 ? SCENE_QUIT : SCENE_STAY;
}

static SceneId main_menu(Stage *stage, App *app)
{
    Rect rest = inset(panel_area(), SPACE_L, SPACE_L);
    rest.w = MENU_WIDTH;
    if (stage->page == PAGE_DEFEAT)
        retry_buttons(stage, app, &rest);
    else if (main_button(&app->ui, column_button(&rest, tr("Resume"), "resume", "play", NULL)) ||
             ui_take(&app->ui, MENU_PAUSE) || ui_take_back(&app->ui))
        resume(stage, app);
    page_buttons(stage, app, &rest);
    wingmate_button(app, &rest);
    rest = cut_bottom(&rest, (WAYS_OUT - !host_can(HOST_QUIT)) * (BUTTON_HEIGHT + SPACE_S) - SPACE_S);
    SceneId ending = SCENE_STAY;
    if (stage->world->outcome == OUTCOME_WON)
        ending = debrief_button(app, &rest);
    else if (stage->world->outcome == OUTCOME_LOST && game_mode(app->game)->has_prowl)
        cut_top(&rest, 2 * (BUTTON_HEIGHT + SPACE_S)); /* the run goes on, or is over already */
    else
        ending = give_up_buttons(app, &rest);
    fitted_kit_menu(app, &stage->world->kit, build_area(), NULL);
    SceneId quitting = quit_buttons(app, &rest);
    return ending != SCENE_STAY ? ending : quitting;
}

static void paint_log_row(const Ui *ui, const Widget *widget)
{
    const Stage *stage = widget->subject;
    paint_plate(ui, widget);
    radio_draw_line(ui, stage->mission->content,
                    &command_at(stage->mission, stage->world->radio[widget->index])->line,
                    inset(widget->rect, SPACE_L, SPACE_L), INT32_MAX);
}

static void radio_menu(Stage *stage, Ui *ui)
{
    int count = min_int(stage->world->radio_now + 1, stage->world->radio_count);
    CellGrid rows = grid_of(inset(panel_area(), SPACE_L, SPACE_L), 1, LOG_ROWS, SPACE_S);
    ui_scroll_begin_grid(ui, &stage->radio_scroll, rows, count);
    for (int i = 0; i < count; i++)
        ui_widget(ui, (Widget){grid_cell(rows, i), .id = "radio", .index = i, .verb = "", .sound = "",
                               .preferred = i == count - 1, .paint = paint_log_row, .subject = stage});
    ui_scroll_end(ui);
}

SceneId pause_menu(Stage *stage, App *app)
{
    SceneId next = SCENE_STAY;
    if (stage_page(stage)->lists_buttons)
        return main_menu(stage, app);
    if (stage->page == PAGE_RADIO)
        radio_menu(stage, &app->ui);
    else if (stage->page == PAGE_SAVES)
        next = saves_panel_menu(&stage->saves, app);
    else
        options_panel_menu(&stage->options, app);
    if (ui_back(&app->ui, tr("Back")))
        stage_turn_to(stage, app, PAGE_PAUSE);
    return next;
}

static void draw_build_caption(const App *app, Rect box)
{
    draw_rect(app->canvas, inset(cut_left(&box, 1), 0, SPACE_L), THEME_LINE);
    box = inset(box, SPACE_L, SPACE_M);
    paint_caption(&app->ui, cut_top(&box, HEADING_HEIGHT), tr_in("what is fitted to the ship", "BUILD"));
}

void pause_draw(const Stage *stage, const App *app)
{
    Rect menu = panel_area(), build = cut_right(&menu, BUILD_WIDTH),
         panel = cut_right(&menu, MISSION_PANEL_WIDTH);
    bool lost = stage->world->outcome == OUTCOME_LOST;
    draw_fade(app->canvas, color_alpha(lost ? DEFEAT_VEIL : THEME_NIGHT, THEME_VEIL_OPACITY));
    if (stage->page == PAGE_DEFEAT)
        paint_outcome_header(&app->ui, tr("MISSION FAILED"), THEME_ALERT);
    else
        paint_header(&app->ui, tr(stage_page(stage)->title));
    if (stage_page(stage)->lists_buttons) {
        paint_panel(&app->ui, panel_area());
        draw_rect(app->canvas, inset(cut_right(&menu, 1), 0, SPACE_L), THEME_LINE);
        mission_panel_draw(stage, app, panel);
        draw_build_caption(app, build);
    } else if (stage->page == PAGE_RADIO) {
        paint_panel(&app->ui, panel_area());
    } else if (stage->page == PAGE_SAVES) {
        saves_panel_draw(&stage->saves, app);
    } else if (stage->page == PAGE_OPTIONS) {
        options_panel_draw(&stage->options, app);
    }
}
