#include "web/describe.h"

#include "app/robot.h"
#include "app/translations.h"
#include "ui/interaction.h"

static const char *const SCENE_NAMES[SCENE_COUNT] = {
    [SCENE_TITLE] = "title",     [SCENE_INTERMISSION] = "intermission",
    [SCENE_STAGE] = "stage",     [SCENE_DEBRIEF] = "debrief",
    [SCENE_PROWL] = "prowl",     [SCENE_STORY] = "story",
    [SCENE_CREDITS] = "credits",
};

static void add_point(cJSON *json, const char *key, Vec2 point)
{
    cJSON_AddItemToObject(json, key, cJSON_CreateFloatArray((float[]){point.x, point.y}, 2));
}

static void add_menus(cJSON *json, const Ui *ui)
{
    const Layer *layer = ui_top_layer(ui);
    cJSON *widgets = cJSON_AddObjectToObject(json, "widgets");
    FOR_EACH (widget, layer->widgets, layer->count) {
        const char *name = widget->index ? WIDGET_NAME(widget->id, widget->index) : widget->id;
        add_point(widgets, name, rect_centre(widget->rect));
        if (widget->focused)
            cJSON_AddStringToObject(json, "focus", name);
    }
    cJSON *toasts = cJSON_AddArrayToObject(json, "toasts");
    FOR_EACH (toast, ui->toasts.queue, ui->toasts.count)
        cJSON_AddItemToArray(toasts, cJSON_CreateString(toast->text));
}

char *describe_app(const App *app)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", SCENE_NAMES[app->scene]);
    cJSON_AddBoolToObject(json, "fading", transition_is_fading(&app->transition));
    cJSON_AddBoolToObject(json, "waiting", app->waited_ticks > 0);
    cJSON_AddBoolToObject(json, "inPlay", app_is_in_play(app));
    cJSON_AddBoolToObject(json, "sound", audio_is_ready(app->audio));
    cJSON_AddBoolToObject(json, "fullscreen", app->shown.fullscreen);
    cJSON_AddStringToObject(json, "renderer", window_renderer_name(app->window));
    cJSON_AddStringToObject(json, "language", translations_code(&app->translations));
    cJSON_AddNumberToObject(json, "frames", app->frames);
    cJSON_AddNumberToObject(json, "slot", app->game->slot);
    if (app->game->flight) {
        cJSON_AddNumberToObject(json, "tick", app->game->flight->world.tick);
        add_point(json, "ship", app->game->flight->world.players[0].pos);
    }
    add_menus(json, &app->ui);
    char *text = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    return text;
}
