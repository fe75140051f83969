/* Which keys and buttons fly the ship. Menus have fixed controls, so no binding can lock a player out. */
#pragma once

#include "base/arena.h"

typedef enum Action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_GUN,
    ACTION_SECONDARY,
    ACTION_POUNCE,
    ACTION_HAIRBALL,
    ACTION_CYCLE_LOCK,
    ACTION_COUNT,
} Action;

typedef enum Device { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

/* Whose names a controller's buttons go by. One of unknown make has the Xbox's. */
typedef enum PadFamily { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

/* Each action has one control, or none, in each column. */
typedef enum Column { COLUMN_KEY, COLUMN_OTHER_KEY, COLUMN_MOUSE, COLUMN_PAD, COLUMN_COUNT } Column;

typedef enum ControlKind {
    CONTROL_NONE,
    CONTROL_KEY, /* by its place on the keyboard */
    CONTROL_MOUSE_BUTTON,
    CONTROL_MOUSE_WHEEL, /* one direction of it; each notch is a tap */
    CONTROL_PAD_BUTTON,
    CONTROL_PAD_AXIS, /* a trigger, or one direction of a stick */
} ControlKind;

typedef struct Control {
    ControlKind kind;
    int code;
} Control;

typedef struct Bindings {
    Control controls[ACTION_COUNT][COLUMN_COUNT];
} Bindings;

typedef struct ControlText {
    char text[32];
} ControlText;

Bindings bindings_default(void);
/* Restores the defaults of one device. */
void bindings_reset(Bindings *bindings, Device device);
/* Whether `control` may go in `column`: it is none, or of that device and not kept for pausing, fullscreen
 * or reloading. */
bool bindings_allow(Column column, Control control);
/* Binds an allowed control. If another action had it, the two swap, and that action is returned so that
 * the player can be told; otherwise NONE. */
int bindings_assign(Bindings *bindings, Action action, Column column, Control control);
/* Gives the action another control in that column, if a different action has its own. It is for an action
 * that is newer than the player's bindings. */
void bindings_give_way(Bindings *bindings, Action action, Column column);
/* What a prompt should name for a player on `device`. Keyboard and mouse stand in for each other. */
Control bindings_prompt(const Bindings *bindings, Action action, Device device);

Device column_device(Column column);
bool control_equal(Control a, Control b);
/* For the player, by their keyboard layout and controller: "Z", "Left click", "R2"; "" for none. */
const char *control_label(Arena *arena, Control control, PadFamily family);
/* One name for them all, such as "Left stick" or "D-pad"; or NULL if they have none. */
const char *control_group_label(const Control *controls, int count);
/* Of the button that pauses and joins: "Start", "Options" or "+". */
const char *pad_start_label(Arena *arena, PadFamily family);
/* For the settings file, the same on every machine: "key:W", "mouse:left", "pad:a", "pad:-leftx", "none". */
ControlText control_to_text(Control control);
/* False, leaving `control` alone, if the text names none. Needs no window. */
bool control_from_text(const char *text, Control *control);
