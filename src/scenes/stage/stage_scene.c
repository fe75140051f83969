/* The stage scene: flies the game's flight, and turns to the opening card, the pause and the defeat. */

#include "content/commands.h"
#include "scenes/common/campaign_art.h"
#include "scenes/fight/art_preload.h"
#include "scenes/fight/sounds.h"
#include "scenes/scenes.h"
#include "scenes/stage/cutscene_page.h"
#include "scenes/stage/mission_panel.h"
#include "scenes/stage/offer_page.h"
#include "scenes/stage/pause_menu.h"
#include "scenes/stage/player_input.h"

static void preload(App *app)
{
    const Flight *flight = app->game->flight;
    if (!flight)
        return;
    FightArt art;
    art_open(&art, app->canvas, flight->mission);
    art_choose_airframe(&art, app->canvas, flight->mission,
                        kit_airframe(flight->mission->content, &flight->world.kit));
    art_preload(&art, app->canvas, flight->mission, &flight->world.kit);
    art_close(&art);
}

static StagePage first_page(const App *app, const World *world)
{
    bool asked_for = app->previous == SCENE_STAY && (app->options.mission || app->options.autopilot != NONE);
    if (defeat_is_final(world))
        return PAGE_DEFEAT;
    /* A Prowl's map has said what is coming, so only its first fight opens with the controls. */
    bool is_briefed = app->previous == SCENE_PROWL && prowl_stops_made(&app->game->prowl) > 1;
    if (asked_for || is_briefed || app->previous == SCENE_STAGE)
        return PAGE_FLYING;
    return world->costs.ticks == 0 && app->previous != SCENE_LOAD && app->previous != SCENE_STAY
               ? PAGE_OPENING
               : PAGE_PAUSE;
}

static void preload_busts(const Ui *ui, const Mission *mission, const Script *cutscene)
{
    FOR_EACH (command, cutscene->commands, cutscene->command_count) {
        const Line *line = command_links(mission, command).speech;
        if (line)
            preload_picture(ui->canvas, bust_picture(ui, &mission->content->cast[line->who], line->mood));
    }
}

static void preload_portraits(const Ui *ui, const Mission *mission)
{
    FOR_EACH_COMMAND (command, mission) {
        const Line *line = command_links(mission, command).speech;
        if (line)
            preload_portrait(ui, &mission->content->cast[line->who], line->mood);
        if (command->kind == COMMAND_SCENE)
            preload_busts(ui, mission, &mission->scripts[command->subject]);
    }
}

static void follow_music(const Stage *stage, App *app)
{
    const World *world = stage->world;
    audio_set_intensity(app->audio,
                        world->cutscene != NONE ? AUDIO_ORDINARY_INTENSITY : fight_intensity(world));
    if (world->outcome == OUTCOME_FLYING)
        audio_music(app->audio, table_name(stage->mission->tables, TABLE_MUSIC, world->music));
    else
        audio_music(app->audio, world->outcome == OUTCOME_WON ? "victory" : "defeat");
}

static void show_flight(Stage *stage, App *app)
{
    fight_view_free(stage->view);
    stage->rewind = (Rewind){0};
    stage->cutscene = (CutscenePage){0};
    stage->world = &app->game->flight->world;
    stage->mission = app->game->flight->mission;
    stage->view = fight_view_new(app->canvas, stage->mission, &app->game->settings);
    stage->hud = hud_make(app, stage->view);
    fight_view_reset(stage->view, stage->world);
    art_preload(&stage->view->art, app->canvas, stage->mission, &stage->world->kit);
    preload_portraits(&app->ui, stage->mission);
    follow_music(stage, app);
}

static void enter(void *state, App *app)
{
    Stage *stage = state;
    show_flight(stage, app);
    stage_turn_to(stage, app,
                  (app->options.workshop && app->previous == SCENE_STAY) || app->previous == SCENE_WORKSHOP
                      ? PAGE_WORKSHOP
                      : first_page(app, stage->world));
}

static void leave(void *state)
{
    Stage *stage = state;
    fight_view_free(stage->view);
    workshop_free(&stage->workshop);
}

static void interrupt(void *state, App *app)
{
    Stage *stage = state;
    if (!stage_page(stage)->in_pause_menu)
        stage_turn_to(stage, app, PAGE_PAUSE);
}

static void play_heartbeat(const Stage *stage, App *app)
{
    const World *world = stage->world;
    FOR_EACH_PLAYER (player, world)
        if (hull_is_low(world, player) && world->outcome == OUTCOME_FLYING && world->cutscene == NONE &&
            world->tick % HEARTBEAT_TICKS == 0)
            audio_play(app->audio, &(Sound){"heartbeat", .exact = true});
}

/* A menu hid the fight, so the player is given a moment to find the ship and the shots. */
static void ease_back_in(Stage *stage, App *app)
{
    const double first_look = 0.4, deepest_slowing = 0.75;
    if (stage->easing_ticks == 0)
        return;
    if (stage->world->cutscene == NONE)
        app->tempo = (Tempo){stage->easing_ticks == EASING_TICKS ? first_look : app->tempo.hold,
                             fmax(app->tempo.slowing, deepest_slowing * stage->easing_ticks / EASING_TICKS)};
    stage->easing_ticks--;
}

static SceneId fly(Stage *stage, App *app)
{
    Events events;
    events.count = 0;
    TickInput input = player_input_read(stage, app);
    if (stage->choice)
        input.players[0].choice = stage->choice;
    stage->choice = 0;
    rewind_record(&stage->rewind, stage->view, stage->world);
    FlightStep step = game_step(app->game, &input, &events);
    fight_sounds_play(app->audio, stage->world, stage->mission, &events);
    player_input_rumble(app, &events);
    if (step == FLIGHT_REWOUND) {
        rewind_begin(&stage->rewind, stage->view, stage->world, &events);
        stage->hud = hud_make(app, stage->view);
        return SCENE_STAY;
    }
    fight_view_tick(stage->view, stage->world, &events);
    fight_sounds_follow(app->audio, stage->view, stage->world);
    app->tempo = stage->view->tempo;
    ease_back_in(stage, app);
    hud_tick(&stage->hud, &events);
    play_heartbeat(stage, app);
    follow_music(stage, app);
    if (victory_waits_for_radio(stage->world) &&
        (app->ui.input.pointer.pressed[POINTER_LEFT] || ui_take(&app->ui, MENU_ACCEPT)))
        stage->choice = 1;
    if (step != FLIGHT_OVER)
        return SCENE_STAY;
    ui_await_calm(&app->ui);
    if (stage->world->outcome == OUTCOME_WON || !app_offers_retry(app))
        return app_after_flight(app);
    input_drop(app->input);
    stage_turn_to(stage, app, PAGE_DEFEAT);
    return SCENE_STAY;
}

/* A skipped cutscene is played through at speed, so that it leaves the world as it would have. */
static SceneId fly_or_watch(Stage *stage, App *app)
{
    for (int steps = cutscene_page_tick(stage, app); steps > 1 && stage->world->cutscene != NONE; steps--)
        game_step(app->game, &(TickInput){.players = {{.choice = 1}, {stage->world->players[1].present}}},
                  NULL);
    return fly(stage, app);
}

static bool should_pause(App *app)
{
    const MenuInput *menu = input_menu(app->input);
    if (menu->join_asked && input_join(app->input)) {
        ui_toast(&app->ui, TOAST_DONE, tr("A wingmate has joined."));
        return false;
    }
    bool clicked =
        menu->pointer.pressed[POINTER_LEFT] && rect_contains(hud_pause_button(app->canvas), menu->pointer.at);
    return ui_take(&app->ui, MENU_PAUSE) || clicked;
}

static void follow_offer(Stage *stage, App *app)
{
    bool autopilot_chooses = app->options.autopilot != NONE && app->options.autopilot != SKILL_IDLE;
    if (stage->page == PAGE_FLYING && stage->world->offer_count > 0) {
        stage->offer_ticks = 0;
        input_drop(app->input);
        stage_turn_to(stage, app, PAGE_OFFER);
    } else if (stage->page == PAGE_OFFER && ui_take(&app->ui, MENU_PAUSE)) {
        stage_turn_to(stage, app, PAGE_PAUSE);
    } else if (stage->page == PAGE_OFFER && offer_page_tick(stage) && (stage->choice || autopilot_chooses)) {
        input_drop(app->input);
        stage_turn_to(stage, app, PAGE_FLYING);
    }
}

static const char ASK_WORKSHOP[] = "confirm_workshop";

static void ask_about_workshop(Stage *stage, App *app)
{
    interrupt(stage, app);
    ui_ask(&app->ui, (Question){ASK_WORKSHOP,
                                tr("Open the workshop?"),
                                tr("It flies a copy of this mission, which does not count. Your own flight "
                                   "waits in the pack."),
                                {tr("Workshop")}});
}

static SceneId logic(void *state, App *app)
{
    Stage *stage = state;
    if (workshop_watch(&stage->workshop, app, stage->page == PAGE_WORKSHOP)) {
        show_flight(stage, app);
        if (stage->page != PAGE_WORKSHOP)
            stage_turn_to(stage, app, stage->page == PAGE_FLYING ? PAGE_FLYING : PAGE_PAUSE);
    }
    if (game_mode(app->game)->reloads && ui_take(&app->ui, MENU_RELOAD))
        return SCENE_RESTART;
    if (stage_has_workshop(app) && ui_take(&app->ui, MENU_WORKSHOP))
        stage_turn_to(stage, app, PAGE_WORKSHOP);
    else if (app->game->pack && ui_take(&app->ui, MENU_WORKSHOP))
        ask_about_workshop(stage, app);
    if (stage->page == PAGE_WORKSHOP)
        workshop_tick(&stage->workshop, app, stage->view);
    if (stage->page == PAGE_OPENING &&
        (input_menu(app->input)->any_pressed || app->options.autopilot != NONE)) {
        stage_turn_to(stage, app, PAGE_FLYING);
        return SCENE_STAY; /* so that the press is no pounce or Hairball too */
    }
    if (stage->page == PAGE_FLYING && should_pause(app))
        stage_turn_to(stage, app, PAGE_PAUSE);
    follow_offer(stage, app);
    if (stage->page != PAGE_FLYING)
        return SCENE_STAY;
    if (!rewind_is_showing(&stage->rewind))
        return fly_or_watch(stage, app);
    rewind_tick(&stage->rewind, stage->view, stage->world, app->audio);
    return SCENE_STAY;
}

static void follow_workshop(Stage *stage, App *app)
{
    WorkshopRequest request = workshop_menu(&stage->workshop, app);
    if (request == WORKSHOP_STAY)
        return;
    show_flight(stage, app);
    if (request == WORKSHOP_RELOADED)
        return;
    input_drop(app->input);
    stage_turn_to(stage, app, request == WORKSHOP_FLY ? PAGE_FLYING : PAGE_PAUSE);
}

static SceneId menu(void *state, App *app)
{
    Stage *stage = state;
    if (stage->page == PAGE_WORKSHOP) {
        follow_workshop(stage, app);
        return SCENE_STAY;
    }
    if (ui_answer(&app->ui, ASK_WORKSHOP) != NONE)
        return SCENE_WORKSHOP;
    if (stage->page == PAGE_OFFER)
        offer_page_menu(stage, app);
    return stage_page(stage)->in_pause_menu ? pause_menu(stage, app) : SCENE_STAY;
}

static void draw(const void *state, const App *app, float blend)
{
    const Stage *stage = state;
    if (stage->page == PAGE_WORKSHOP) {
        workshop_draw(&stage->workshop, app, stage->view, blend);
        return;
    }
    bool moving = stage->page == PAGE_FLYING && !transition_is_leaving(&app->transition);
    Lens lens = fight_lens(stage->view, app->canvas, stage->world, moving ? blend : 1);
    if (rewind_is_showing(&stage->rewind)) {
        rewind_draw(&stage->rewind, stage->view, stage->world, &app->ui);
    } else if (stage->page == PAGE_FLYING && !app->options.hide_hud && stage->world->cutscene == NONE) {
        fight_view_draw_ground(stage->view, stage->world, &lens);
        hud_draw(&stage->hud, &lens);
        fight_view_draw_foreground(stage->view, stage->world, &lens);
        hud_draw_sights(&stage->hud, &lens);
    } else {
        fight_view_draw(stage->view, stage->world, &lens);
    }
    if (stage->page == PAGE_FLYING)
        cutscene_page_draw(stage, app);
    else if (stage->page == PAGE_OFFER)
        offer_page_draw(stage, app);
    else if (stage->page == PAGE_OPENING)
        mission_panel_draw_opening(stage, app);
    else if (stage_page(stage)->in_pause_menu)
        pause_draw(stage, app);
}

static bool is_in_play(const void *state)
{
    const Stage *stage = state;
    return stage->page == PAGE_FLYING;
}

static bool is_telling_story(const void *state)
{
    const Stage *stage = state;
    return stage->page == PAGE_FLYING && stage->world->cutscene != NONE;
}

const Scene STAGE_SCENE = {
    .size = sizeof(Stage),
    .preload = preload,
    .enter = enter,
    .menu = menu,
    .logic = logic,
    .draw = draw,
    .leave = leave,
    .is_in_play = is_in_play,
    .interrupt = interrupt,
    .is_telling_story = is_telling_story,
};
