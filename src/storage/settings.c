#include "storage/settings.h"

#include <string.h>

#include "base/utf8.h"

#define PERCENT_AT(member) INT_AT(Settings, member), RANGE(0, 100)

static const char BINDINGS_KEY[] = "bindings";

const Field SETTINGS_FIELDS[] = {
    {"masterVolume", PERCENT_AT(master_volume), .fallback = 80},
    {"musicVolume", PERCENT_AT(music_volume), .fallback = 70},
    {"effectsVolume", PERCENT_AT(effects_volume), .fallback = 80},
    {"mono", BOOL_AT(Settings, mono)},
    {"fullscreen", BOOL_AT(Settings, fullscreen)},
    {"vsync", BOOL_AT(Settings, vsync), .fallback = true},
    {"windowWidth", INT_AT(Settings, window_width), RANGE(320, 16384), .fallback = VIEW_WIDTH},
    {"windowHeight", INT_AT(Settings, window_height), RANGE(180, 16384), .fallback = VIEW_HEIGHT},
    {"monitor", INT_AT(Settings, monitor), RANGE(0, 255)},
    {"frameCap", INT_AT(Settings, frame_cap), RANGE(0, 1000)},
    {"language", TEXT_AT(Settings, language)},
    {"lastPack", TEXT_AT(Settings, last_pack)},
    {"autosave", BOOL_AT(Settings, autosave), .fallback = true},
    {"difficulty", ENUM_AT(Settings, difficulty, DIFFICULTY_NAMES), .fallback = DIFFICULTY_NORMAL},
    {"gameSpeed", INT_AT(Settings, game_speed), RANGE(50, 100), .fallback = 100},
    {"autoFire", BOOL_AT(Settings, auto_fire)},
    {"aimAssist", PERCENT_AT(aim_assist)},
    {"damageTaken", PERCENT_AT(damage_taken), .fallback = 100},
    {"largeText", BOOL_AT(Settings, large_text)},
    {"radioSpeed", INT_AT(Settings, radio_speed), RANGE(50, 200), .fallback = 100},
    {"backdropDim", PERCENT_AT(backdrop_dim)},
    {"shake", PERCENT_AT(shake), .fallback = 100},
    {"flash", PERCENT_AT(flash), .fallback = 50},
    {"hudSize", INT_AT(Settings, hud_size), RANGE(80, 120), .fallback = 100},
    {"hudOpacity", INT_AT(Settings, hud_opacity), RANGE(20, 100), .fallback = 100},
    {"moveDeadZone", INT_AT(Settings, move_dead_zone), RANGE(0, 60), .fallback = 20},
    {"aimDeadZone", INT_AT(Settings, aim_dead_zone), RANGE(0, 60), .fallback = 25},
    {"rumble", PERCENT_AT(rumble), .fallback = 70},
    {0},
};

Settings settings_default(void)
{
    Settings settings = {0};
    fields_reset(SETTINGS_FIELDS, &settings);
    return settings;
}

TickInput settings_input(const Settings *settings)
{
    return (TickInput){
        .aim_assist = settings->aim_assist,
        .damage_relief = 100 - settings->damage_taken,
        .radio_patience = 100 * 100 / settings->radio_speed - 100,
    };
}

static int find_binding(const Settings *settings, const char *action)
{
    for (int i = 0; i < settings->binding_count; i++)
        if (name_equal(settings->bindings[i].action, action))
            return i;
    return NONE;
}

const char *settings_binding(const Settings *settings, const char *action)
{
    int index = find_binding(settings, action);
    return index == NONE ? NULL : settings->bindings[index].text;
}

void settings_bind(Settings *settings, const char *action, const char *text)
{
    BindingText binding = {0};
    FORMAT(binding.action, "%s", action);
    FORMAT(binding.text, "%s", text ? text : "");
    int index = find_binding(settings, action);
    if (index != NONE)
        settings->bindings[index] = text ? binding : settings->bindings[--settings->binding_count];
    else if (text && settings->binding_count < MAX_BINDINGS)
        settings->bindings[settings->binding_count++] = binding;
}

static void read_bindings(Settings *settings, const cJSON *json, Problems *problems)
{
    if (json && !cJSON_IsObject(json)) {
        problems_add(problems, "%s: must be an object in curly brackets", BINDINGS_KEY);
        return;
    }
    const cJSON *member;
    cJSON_ArrayForEach (member, json) {
        if (cJSON_IsString(member) && strlen(member->valuestring) < BINDING_TEXT_SIZE)
            settings_bind(settings, member->string, member->valuestring);
        else if (!cJSON_IsNull(member))
            problems_add(problems, "%s.%s: must be a short text in double quotes", BINDINGS_KEY,
                         member->string);
    }
}

void settings_read(Settings *settings, const cJSON *json, Problems *problems)
{
    *settings = (Settings){0};
    fields_read(&(FieldReader){.problems = problems}, SETTINGS_FIELDS, json, settings);
    read_bindings(settings, json_member(json, BINDINGS_KEY), problems);
}

void settings_write(const Settings *settings, cJSON *json)
{
    fields_write(&(FieldWriter){0}, SETTINGS_FIELDS, settings, json);
    cJSON *bindings = cJSON_CreateObject();
    FOR_EACH (binding, settings->bindings, settings->binding_count)
        cJSON_AddStringToObject(bindings, binding->action, binding->text);
    json_set(json, BINDINGS_KEY, bindings);
}
