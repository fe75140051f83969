#include "app/scene_manager.h"

#include <stdlib.h>

#include "app/translations.h"
#include "platform/picture.h"

static const char CONFIRM_EXIT[] = "quit_unsaved";

static const Scene *current_scene(const App *app)
{
    return app->scenes[app->scene];
}

/* With NULL for `input` it only lays the widgets out. */
static SceneId run_menu(App *app, const MenuInput *input)
{
    const Scene *scene = current_scene(app);
    ui_begin(&app->ui, input);
    SceneId next = scene->menu ? scene->menu(app->state, app) : SCENE_STAY;
    ui_end(&app->ui);
    return next;
}

void app_follow_pack(App *app)
{
    static const PackFiles NO_FILES;
    if (app->pack_changes == app->game->pack_changes)
        return;
    app->pack_changes = app->game->pack_changes;
    app->content = app->game->content;
    const PackFiles *files = app->game->pack ? &app->game->pack->files : &NO_FILES;
    pictures_use_pack(app->canvas, &files->pictures);
    audio_use_pack(app->audio, &files->sounds, &files->tunes);
    translations_follow_pack(app);
}

void scene_manager_enter(App *app, SceneId id)
{
    app_follow_pack(app);
    app->scene = id;
    const Scene *scene = current_scene(app);
    app->state = allocate(1, scene->size);
    if (scene->enter)
        scene->enter(app->state, app);
    run_menu(app, NULL);
}

void scene_manager_leave(App *app)
{
    const Scene *scene = current_scene(app);
    if (scene->leave)
        scene->leave(app->state);
    audio_set_intensity(app->audio, AUDIO_ORDINARY_INTENSITY);
    audio_bend_music(app->audio, false);
    free(app->state);
    app->state = NULL;
    ui_reset(&app->ui);
}

bool app_is_in_play(const App *app)
{
    const Scene *scene = app->scenes[app->scene];
    return scene->is_in_play && scene->is_in_play(app->state);
}

SceneId app_after_flight(const App *app)
{
    return game_mode(app->game)->has_prowl ? SCENE_PROWL : SCENE_DEBRIEF;
}

bool app_offers_retry(const App *app)
{
    return !app->game->flight->mission->endless && !game_mode(app->game)->has_prowl;
}

SceneId app_home(const App *app)
{
    const Flight *flight = app->game->flight;
    const ModeRules *mode = game_mode(app->game);
    if (flight)
        return flight->world.outcome == OUTCOME_LOST && !app_offers_retry(app) ? app_after_flight(app)
                                                                               : SCENE_STAGE;
    return mode->has_campaign ? SCENE_INTERMISSION : mode->has_prowl ? SCENE_PROWL : SCENE_TITLE;
}

SceneId app_load(App *app, int slot, SaveCopy copy)
{
    app->load_slot = slot;
    app->load_copy = copy;
    return SCENE_LOAD;
}

SceneId app_fly(App *app, bool started, const Error *error)
{
    if (!started)
        ui_toast_error(&app->ui, 0, error);
    return started ? app_home(app) : SCENE_STAY;
}

static SceneId finish_load(App *app)
{
    Error error;
    if (!game_load(app->game, app->load_slot, app->load_copy, &error))
        ui_toast_error(&app->ui, TOPIC_REQUEST, &error);
    app->previous = SCENE_LOAD;
    return app_home(app);
}

static SceneId restart_flight(App *app)
{
    Error error;
    ui_withdraw_failures(&app->ui, TOPIC_REQUEST);
    if (game_mode(app->game)->has_prowl)
        game_start_prowl(app->game, app->next_prowl);
    else if (!game_restart(app->game, &error))
        ui_toast_error(&app->ui, TOPIC_REQUEST, &error);
    return app_home(app);
}

static SceneId open_workshop(App *app)
{
    Error error;
    if (game_fly_pack_mission(app->game, &error))
        app->previous = SCENE_WORKSHOP;
    else
        ui_toast_error(&app->ui, TOPIC_REQUEST, &error);
    return app_home(app);
}

static void swap_scene(App *app, SceneId next)
{
    scene_manager_leave(app);
    pictures_release(app->canvas);
    audio_duck(app->audio, false);
    input_drop(app->input);
    app->previous = app->scene;
    if (next == SCENE_RESTART)
        next = restart_flight(app);
    else if (next == SCENE_WORKSHOP)
        next = open_workshop(app);
    scene_manager_enter(app, next == SCENE_LOAD ? finish_load(app) : next);
    game_autosave(app->game);
}

/* This comes before the menu, so that news of a leaving cannot undo the Resume that the player pressed on
 * coming back. A scene that is fading out cannot pause, so the news waits for the next. */
static void pause_if_player_left(App *app)
{
    const MenuInput *menu = input_menu(app->input);
    app->player_away |= menu->pad_lost || (menu->focus_lost && app->options.autopilot == NONE);
    if (transition_is_leaving(&app->transition))
        return;
    if (app->player_away && app_is_in_play(app)) {
        input_drop(app->input);
        scene_manager_pause(app);
    }
    app->player_away = false;
}

/* Whether the player can go there without losing progress. If not, they are asked. */
static bool confirm_exit(App *app, SceneId next)
{
    const char *loss = next == SCENE_QUIT                              ? game_loss_on_quitting(app->game)
                       : next == SCENE_TITLE || next == SCENE_WORKSHOP ? game_loss_on_leaving(app->game)
                                                                       : NULL;
    if (!loss)
        return true;
    if (current_scene(app)->interrupt)
        current_scene(app)->interrupt(app->state, app);
    input_drop(app->input);
    window_raise(app->window);
    app->unconfirmed = next;
    ui_ask(&app->ui, (Question){CONFIRM_EXIT, tr("Quit without saving?"), loss, {tr("Quit Anyway")}});
    return false;
}

void scene_manager_close_window(App *app)
{
    /* A scene that is fading out takes no answers, so the request waits for the next one. */
    app->close_waiting = transition_is_leaving(&app->transition);
    if (!app->close_waiting && confirm_exit(app, SCENE_QUIT))
        app->quitting = true;
}

static void go(App *app, SceneId next)
{
    transition_begin(&app->transition, next);
    /* A pack's pictures are not the canvas's until this scene, which may be showing the game's, has gone. */
    if (next < SCENE_COUNT && app->scenes[next]->preload && app->pack_changes == app->game->pack_changes)
        app->scenes[next]->preload(app);
}

static void run_scene(App *app)
{
    const Scene *scene = current_scene(app);
    SceneId next = run_menu(app, input_menu(app->input));
    if (ui_answer(&app->ui, CONFIRM_EXIT) != NONE) {
        go(app, app->unconfirmed);
        return;
    }
    if (next == SCENE_STAY && scene->logic)
        next = scene->logic(app->state, app);
    if (next != SCENE_STAY && confirm_exit(app, next))
        go(app, next);
}

void scene_manager_pause(App *app)
{
    if (transition_is_leaving(&app->transition)) {
        app->player_away = true;
    } else if (app_is_in_play(app)) {
        current_scene(app)->interrupt(app->state, app);
        run_menu(app, NULL);
    }
}

/* A new scene stays dark until all that it has preloaded is here, but for the title, whose menu needs none of
 * that. Later, a menu can do without a picture for a moment, but an enemy must never be invisible. */
static bool must_wait_for_pictures(const App *app)
{
    if (transition_is_dark(&app->transition))
        return app->scene != SCENE_TITLE && pictures_downloading(app->canvas);
    return !transition_is_leaving(&app->transition) && app_is_in_play(app) &&
           pictures_were_missed(app->canvas);
}

static void wait_for_pictures(App *app)
{
    app->waited_ticks++;
    if (input_menu(app->input)->pressed[MENU_PAUSE])
        scene_manager_pause(app);
}

void scene_manager_tick(App *app)
{
    pause_if_player_left(app);
    if (must_wait_for_pictures(app)) {
        wait_for_pictures(app);
        return;
    }
    app->waited_ticks = 0;
    if (!transition_is_leaving(&app->transition))
        run_scene(app);
    SceneId next = transition_tick(&app->transition);
    if (next == SCENE_QUIT)
        app->quitting = true;
    else if (next != SCENE_STAY)
        swap_scene(app, next);
    if (app->close_waiting && !app->quitting)
        scene_manager_close_window(app);
    run_menu(app, NULL);
}
