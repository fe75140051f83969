#include "app/app.h"

#include <stdlib.h>

#include "app/download_bar.h"
#include "app/preferences.h"
#include "app/translations.h"
#include "cli/folders.h"
#include "cli/startup.h"
#include "platform/download.h"
#include "platform/draw.h"
#include "platform/host.h"
#include "storage/install.h"

/* ---- Opening and closing ---- */

/* The title's pictures decode on another thread while the data is read and the window opens. */
static bool load_content(App *app, Error *error)
{
    Path root;
    if (!folders_find_data(&root, app->options.data_dir, error))
        return false;
    app->canvas = canvas_create(root.text);
    app->audio = audio_create(root.text);
    if (!app->options.load && !app->options.mission)
        app->scenes[SCENE_TITLE]->preload(app);
    Problems *problems = allocate(1, sizeof *problems);
    app->content = app->own_content = content_load(root.text, problems);
    if (!app->content)
        *error = problems->kept[0];
    free(problems);
    return app->content != NULL;
}

static bool open_game(App *app, Error *error)
{
    Path folder;
    if (!folders_find_user(&folder, app->options.user_dir, error))
        return false;
    app->game = game_open(app->content, folder.text, error);
    return app->game != NULL;
}

/* The window comes before the command line is acted on, so that a run with no display launches nothing. */
static bool open_devices(App *app, Error *error)
{
    app->shown = preferences_window(app);
    app->window = window_open(app->canvas, &app->shown, error);
    if (!app->window)
        return false;
    app->shown = window_settings(app->window);
    app->input = input_open(app->window, app->game->folder.text);
    ui_init(&app->ui, app->canvas, app->audio, app->input);
    preferences_apply(app);
    return true;
}

/* Takes an app at any stage of opening. */
static bool free_app(App *app)
{
    bool saved = !app->game || game_close(app->game);
    ui_free(&app->ui);
    translations_close(&app->translations);
    audio_destroy(app->audio);
    input_close(app->input);
    window_close(app->window);
    canvas_destroy(app->canvas);
    content_free(app->own_content);
    free(app);
    return saved;
}

App *app_open(const Options *options, const Scene *const *scenes, Error *error)
{
    App *app = allocate(1, sizeof *app);
    app->options = *options;
    app->scenes = scenes;
    if (!load_content(app, error) || !translations_open(app, error) || !open_game(app, error) ||
        !open_devices(app, error) || !startup_apply(app->game, options, &app->pilot, error)) {
        free_app(app);
        return NULL;
    }
    scene_manager_enter(app, app_home(app));
    return app;
}

bool app_close(App *app, Error *error)
{
    scene_manager_leave(app);
    *error = app->error;
    if (!free_app(app))
        return error_set(error, "the game could not be saved");
    return !error->text[0];
}

Difficulty app_difficulty(const App *app)
{
    return options_difficulty(&app->options, app->game->settings.difficulty);
}

void app_choose_difficulty(App *app, Difficulty difficulty)
{
    app->options.difficulty = NONE;
    app->game->settings.difficulty = difficulty;
}

SceneId app_new_game(App *app, int slot)
{
    const Slot *slots = app->game->list.slots;
    if (app->plus_slot != NO_SLOT && slots[app->plus_slot - 1].state == SAVE_READY)
        game_new_plus(app->game, slot, app_difficulty(app), &slots[app->plus_slot - 1].latest.campaign);
    else
        game_new(app->game, slot, app_difficulty(app));
    app->story = NONE;
    return SCENE_STORY;
}

/* ---- Each frame ---- */

static void show_notice(App *app, const Notice *notice)
{
    static const ToastKind TOASTS[] = {[NOTICE_DONE] = TOAST_DONE,
                                       [NOTICE_WARNING] = TOAST_WARNING,
                                       [NOTICE_FAILURE] = TOAST_FAILURE,
                                       [NOTICE_TROPHY] = TOAST_TROPHY};
    if (notice->kind == NOTICE_AUTOSAVED)
        ui_mark_saved(&app->ui);
    else
        ui_toast_on(&app->ui, (int)notice->topic, TOASTS[notice->kind],
                    error_translate(app->ui.texts, &notice->message));
    /* Settings that were unreadable at the start may just have been read. */
    if (notice->topic == TOPIC_SETTINGS)
        preferences_apply(app);
}

/* Without what its first frame needs, the game is not installed. Later, a fight is worth finishing. */
static void report_missing_files(App *app)
{
    Error error;
    if (!canvas_take_error(app->canvas, &error) && !audio_take_error(app->audio, &error))
        return;
    if (app->frames <= 1 && app->scene == SCENE_TITLE)
        app->quitting = true;
    ui_toast_error(&app->ui, 0, &error);
    error_keep_first(&app->error, &error);
}

/* Call it after input_poll, which starts the controllers once the first frame is up: SDL cannot start them
 * while the audio worker is starting the sound. */
static void follow_audio(App *app)
{
    if (app->frames == 0 || app->options.mute)
        return;
    if (!host_can(HOST_PLAY_SOUND)) {
        if (!pictures_loading(app->canvas))
            audio_download(app->audio);
        return;
    }
    audio_start(app->audio);
    audio_update(app->audio);
    if (app->told_of_no_sound || app->game->settings.master_volume == 0 || !audio_lacks_device(app->audio))
        return;
    app->told_of_no_sound = true;
    ui_toast(&app->ui, TOAST_WARNING,
             tr("No sound device is available. Sound will start when there is one."));
}

static void follow_downloads(App *app)
{
    bool failing = download_state() == DOWNLOADS_FAILING;
    if (failing && !app->told_of_failing_download && app->waited_ticks == 0)
        ui_toast(&app->ui, TOAST_WARNING, tr("A download failed. Trying again…"));
    app->told_of_failing_download = failing;
}

static void import_files(App *app)
{
    for (ImportedFile file; host_take_file(&file); free(file.text)) {
        scene_manager_pause(app);
        if (file.text && install_text_is_mission(file.text, file.size)) {
            Notice notice =
                install_text(app->own_content, app->game->folder.text, file.name, file.text, &app->installed);
            show_notice(app, &notice);
        } else {
            game_import(app->game, file.name, file.text, file.size);
        }
    }
}

static void install_dropped_files(App *app)
{
    for (Path path; input_take_dropped(app->input, &path);) {
        if (app_is_in_play(app) && !transition_is_leaving(&app->transition))
            app->scenes[app->scene]->interrupt(app->state, app);
        Notice notice = install_custom(app->own_content, app->game->folder.text, path.text, &app->installed);
        notice.topic = TOPIC_REQUEST;
        show_notice(app, &notice);
    }
}

void app_poll(App *app)
{
    Quit quit = input_poll(app->input);
    if (quit == QUIT_SIGNAL)
        app->quitting = app->signalled = true;
    else if (quit == QUIT_CLOSED)
        scene_manager_close_window(app);
    import_files(app);
    Notice notice;
    while (game_poll(app->game, &notice))
        show_notice(app, &notice);
    install_dropped_files(app);
    preferences_follow_window(app);
    follow_audio(app);
    translations_follow_settings(app);
    follow_downloads(app);
}

/* The desktop does not count a controller as activity, so it would blank a menu that is in use. */
static void update_screensaver(App *app)
{
    window_block_screensaver(app->window, app_is_in_play(app) || input_pad_is_in_use(app->input));
}

void app_tick(App *app)
{
    if (input_menu(app->input)->pressed[MENU_FULLSCREEN])
        preferences_set_fullscreen(app, !app->shown.fullscreen);
    scene_manager_tick(app);
    const Scene *scene = app->scenes[app->scene];
    app->ui.toasts.fighting = app_is_in_play(app);
    app->ui.toasts.held = scene->is_telling_story && scene->is_telling_story(app->state);
    input_end_tick(app->input);
    update_screensaver(app);
}

static void update_pointer(App *app)
{
    window_show_pointer(app->window, !app_is_in_play(app) && input_device(app->input) != DEVICE_PAD);
    /* Someone who is watching the autopilot has other uses for the pointer. */
    window_confine_pointer(app->window, app_is_in_play(app) && app->options.autopilot == NONE);
}

bool app_draw(App *app, float blend)
{
    bool waiting = app->waited_ticks > 0;
    float darkness = transition_darkness(&app->transition, waiting ? 0 : blend);
    update_pointer(app);
    window_begin_frame(app->window);
    /* A scene that is waiting or fading out gets no ticks, so there is nothing to blend toward. */
    bool still = waiting || transition_is_leaving(&app->transition);
    app->scenes[app->scene]->draw(app->state, app, still ? 1 : blend);
    ui_draw(&app->ui);
    if (darkness > 0)
        draw_fade(app->canvas, color_alpha(COLOR_BLACK, darkness));
    download_bar_draw(app);
    bool changed = window_present(app->window);
    if (app->frames < INT32_MAX)
        app->frames++;
    report_missing_files(app);
    return changed;
}
