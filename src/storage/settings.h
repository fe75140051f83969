/* The player's options, as kept in config.json. SETTINGS_FIELDS has each one's range and default. */
#pragma once

#include "base/translate.h"
#include "sim/world.h"

enum { MAX_BINDINGS = 48, BINDING_NAME_SIZE = 32, BINDING_TEXT_SIZE = 128 };

/* What one action is bound to. app/preferences.c names the actions, and platform/ the controls. */
typedef struct BindingText {
    char action[BINDING_NAME_SIZE];
    char text[BINDING_TEXT_SIZE];
} BindingText;

/* A number is a percentage from 0 to 100, unless its comment says otherwise. */
typedef struct Settings {
    int master_volume, music_volume, effects_volume;
    bool mono;

    bool fullscreen, vsync;
    int window_width, window_height; /* pixels */
    int monitor;                     /* that the window was last on, from 0 */
    int frame_cap;                   /* frames a second, up to 1000; 0 follows the display */

    char language[LANGUAGE_CODE_SIZE]; /* a code, or "" to follow the system */
    bool autosave;
    char last_pack[256];   /* its folder's name, or "" if the campaign was played since */
    Difficulty difficulty; /* of a new game, and of flights outside a campaign */

    int game_speed; /* 50 to 100 */
    bool auto_fire;
    int aim_assist;
    int damage_taken;
    bool large_text;
    int radio_speed;  /* 50 to 200 */
    int backdrop_dim; /* 0 leaves it as it is */
    int shake, flash;
    int hud_size;    /* 80 to 120 */
    int hud_opacity; /* 20 to 100 */

    int move_dead_zone, aim_dead_zone; /* 0 to 60 */
    int rumble;
    BindingText bindings[MAX_BINDINGS]; /* an action that is not here has its default */
    int binding_count;
} Settings;
extern const Field SETTINGS_FIELDS[];

Settings settings_default(void);
/* A TickInput that has the player's assists, and nothing pressed. */
TickInput settings_input(const Settings *settings);

/* NULL when the action has its default. */
const char *settings_binding(const Settings *settings, const char *action);
/* A NULL `text` gives the action its default again. */
void settings_bind(Settings *settings, const char *action, const char *text);

/* A bad setting takes its default and adds a problem; the rest are read. */
void settings_read(Settings *settings, const cJSON *json, Problems *problems);
/* Leaves the object's other keys alone. */
void settings_write(const Settings *settings, cJSON *json);
