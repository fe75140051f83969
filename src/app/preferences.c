#include "app/preferences.h"

#include "app/translations.h"
#include "base/utf8.h"

/* Much slower, and the loop would take each frame for a stall and slow the game. */
enum { LEAST_FRAME_CAP = 15 };

static const char *const ACTION_KEYS[] = {
    [ACTION_UP] = "up",         [ACTION_DOWN] = "down",         [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right",   [ACTION_GUN] = "gun",           [ACTION_SECONDARY] = "secondary",
    [ACTION_POUNCE] = "pounce", [ACTION_HAIRBALL] = "hairball", [ACTION_CYCLE_LOCK] = "cycleLock"};
static const char *const COLUMN_KEYS[] = {
    [COLUMN_KEY] = "key", [COLUMN_OTHER_KEY] = "otherKey", [COLUMN_MOUSE] = "mouse", [COLUMN_PAD] = "pad"};
_Static_assert(COUNT_OF(ACTION_KEYS) == ACTION_COUNT && COUNT_OF(COLUMN_KEYS) == COLUMN_COUNT,
               "name them all");

typedef struct BindingName {
    char text[BINDING_NAME_SIZE];
} BindingName;

/* "pounce.pad" */
static BindingName binding_name(Action action, Column column)
{
    BindingName name;
    FORMAT(name.text, "%s.%s", ACTION_KEYS[action], COLUMN_KEYS[column]);
    return name;
}

/* A binding that makes no sense keeps its default. */
static Bindings read_bindings(App *app)
{
    Bindings bindings = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            BindingName name = binding_name(action, column);
            const char *text = settings_binding(&app->game->settings, name.text);
            Control control;
            if (!text)
                continue;
            if (control_from_text(text, &control) && bindings_allow(column, control)) {
                bindings.controls[action][column] = control;
                continue;
            }
            ui_toast(&app->ui, TOAST_WARNING,
                     tr_format(app->ui.texts,
                               "config.json: {action} cannot be \"{control}\", so it has its default.",
                               name.text, text));
            settings_bind(&app->game->settings, name.text, NULL);
        }
    }
    /* Bindings that were stored before there was a Hairball keep their controls. */
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (!settings_binding(&app->game->settings, binding_name(ACTION_HAIRBALL, column).text))
            bindings_give_way(&bindings, ACTION_HAIRBALL, column);
    return bindings;
}

void preferences_store_bindings(App *app)
{
    Bindings defaults = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            Control control = app->bindings.controls[action][column];
            ControlText text = control_to_text(control);
            bool usual = control_equal(control, defaults.controls[action][column]);
            settings_bind(&app->game->settings, binding_name(action, column).text, usual ? NULL : text.text);
        }
    }
    preferences_apply(app);
}

static float fraction(int percentage)
{
    return percentage / 100.0f;
}

WindowSettings preferences_window(const App *app)
{
    const Settings *settings = &app->game->settings;
    bool fullscreen = app->options.fullscreen || (settings->fullscreen && !app->options.windowed);
    int cap = settings->frame_cap ? max_int(settings->frame_cap, LEAST_FRAME_CAP) : 0;
    return (WindowSettings){settings->window_width, settings->window_height, fullscreen, settings->vsync, cap,
                            settings->monitor};
}

static void apply_to_window(App *app)
{
    WindowSettings wanted = preferences_window(app);
    const WindowSettings *shown = &app->shown;
    if (wanted.fullscreen == shown->fullscreen && wanted.vsync == shown->vsync &&
        wanted.frame_cap == shown->frame_cap)
        return;
    wanted.width = shown->width;
    wanted.height = shown->height;
    window_apply(app->window, &wanted);
    app->shown = window_settings(app->window);
}

void preferences_apply(App *app)
{
    const Settings *settings = &app->game->settings;
    translations_follow_settings(app);
    app->ui.large_text = settings->large_text;
    app->bindings = read_bindings(app);
    audio_set_volumes(app->audio, fraction(settings->master_volume), fraction(settings->music_volume),
                      fraction(settings->effects_volume));
    audio_set_mono(app->audio, settings->mono);
    input_apply(app->input, &(InputSettings){app->bindings, fraction(settings->move_dead_zone),
                                             fraction(settings->aim_dead_zone), fraction(settings->rumble)});
    apply_to_window(app);
}

void preferences_set_fullscreen(App *app, bool fullscreen)
{
    app->options.windowed = app->options.fullscreen = false;
    app->game->settings.fullscreen = fullscreen;
    apply_to_window(app);
}

void preferences_follow_window(App *app)
{
    WindowSettings now = window_settings(app->window);
    if (now.fullscreen != app->shown.fullscreen)
        app->shown.fullscreen = app->game->settings.fullscreen = now.fullscreen;
    if (now.monitor != app->shown.monitor)
        app->shown.monitor = app->game->settings.monitor = now.monitor;
    if (now.width == app->shown.width && now.height == app->shown.height)
        return;
    app->shown.width = app->game->settings.window_width = now.width;
    app->shown.height = app->game->settings.window_height = now.height;
}
