/* Keyboard, mouse and controllers, as menu actions and as each player's flying controls.
 *
 * input_poll gathers events each frame. What they pressed stays latched, for any number of readers, until
 * input_end_tick: so a tap is never lost between ticks, and never counts twice. */
#pragma once

#include "base/file.h"
#include "base/vec.h"
#include "platform/bindings.h"
#include "platform/window.h"

typedef struct Input Input;

/* Controllers are opened after the first frame, with the gamecontrollerdb.txt in `user_dir` if any. */
Input *input_open(Window *window, const char *user_dir);
/* Before the window is closed. */
void input_close(Input *input);

typedef struct InputSettings {
    Bindings bindings;
    float move_dead_zone, aim_dead_zone; /* shares of a stick's travel */
    float rumble;                        /* strength, from 0 to 1 */
} InputSettings;

InputSettings input_default_settings(void);
/* A binding that its column does not allow counts as none. */
void input_apply(Input *input, const InputSettings *settings);

typedef enum Quit {
    QUIT_NONE,
    QUIT_CLOSED, /* the close button */
    QUIT_SIGNAL, /* or a lost display: nobody may be there to answer a question */
} Quit;

/* Takes in all pending events. Each request to quit is returned once. */
Quit input_poll(Input *input);
/* The oldest file or folder that was dropped on the window and has not been taken; false if there is none. */
bool input_take_dropped(Input *input, Path *path);
/* Forgets the latched presses and times the key repeat. Call it after every tick. */
void input_end_tick(Input *input);
/* Forgets all presses, and ignores whatever is held until it is pressed afresh. Sticks still steer. */
void input_drop(Input *input);
/* Nothing is held or latched, so ticks can wait for the next event. */
bool input_is_idle(const Input *input);
/* The device last used, for prompts in menus. */
Device input_device(const Input *input);
/* Of the controller last used or, failing that, of any that is plugged in. */
PadFamily input_pad_family(const Input *input);
/* Whether a controller has been pressed in the last half minute. */
bool input_pad_is_in_use(const Input *input);

/* Menus. Every device drives them. */

typedef enum MenuAction {
    MENU_UP, /* arrows, WASD, d-pad, left stick */
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,       /* Enter, Space, A */
    MENU_BACK,         /* Escape, Backspace, B */
    MENU_PREVIOUS_TAB, /* Q, Page Up, left shoulder */
    MENU_NEXT_TAB,     /* E, Page Down, right shoulder */
    MENU_PAUSE,        /* Escape, Pause, Start */
    MENU_FULLSCREEN,   /* F11, Alt+Enter */
    MENU_RELOAD,       /* F5 */
    MENU_WORKSHOP,     /* F2 */
    MENU_ACTION_COUNT,
} MenuAction;

/* In the order of SDL's own. */
typedef enum PointerButton {
    POINTER_LEFT,
    POINTER_MIDDLE,
    POINTER_RIGHT,
    POINTER_BUTTON_COUNT
} PointerButton;

typedef struct Pointer {
    Vec2 at; /* logical; outside the view when in the bars */
    bool moved;
    bool held[POINTER_BUTTON_COUNT], pressed[POINTER_BUTTON_COUNT], released[POINTER_BUTTON_COUNT];
    int wheel; /* notches, positive away from the player */
} Pointer;

/* All that has happened since the last tick. */
typedef struct MenuInput {
    bool pressed[MENU_ACTION_COUNT];  /* afresh */
    bool repeated[MENU_ACTION_COUNT]; /* by holding a direction */
    bool any_pressed;                 /* any key or button at all */
    char typed;                       /* a digit, '\b' for Backspace, or 0 */
    Pointer pointer;
    bool focus_lost; /* which also lets go of everything; minimising counts */
    bool pad_lost;   /* a controller that had been used was unplugged */
    bool pad_added;
    bool join_asked; /* Start on a controller that player 0 is not using; MENU_PAUSE is pressed too */
} MenuInput;

const MenuInput *input_menu(const Input *input);
/* What a prompt should call the action on the device last used: "Enter", "A". */
const char *input_menu_label(Arena *arena, const Input *input, MenuAction action);

/* Pressed or repeated. */
static inline bool menu_stepped(const MenuInput *menu, MenuAction action)
{
    return menu->pressed[action] || menu->repeated[action];
}

/* Flying. Every device drives player 0, but for the controller that player 1 has joined on. */

enum { INPUT_PLAYERS = 2 };

/* Chosen by the last fire button pressed; on a controller, by whether the aiming stick is pushed. */
typedef enum Aiming { AIMING_LOCK, AIMING_POINTER, AIMING_STICK } Aiming;

typedef struct PilotInput {
    Vec2 move; /* no longer than 1 */
    Aiming aiming;
    Vec2 aim;                   /* POINTER: its logical position. STICK: a unit vector */
    bool held[ACTION_COUNT];    /* true too for a tap that is already over */
    bool pressed[ACTION_COUNT]; /* since the last tick */
    Device device;              /* for this player's prompts */
    PadFamily pad_family;
} PilotInput;

/* All zero for a player 1 who has not joined. */
PilotInput input_pilot(const Input *input, int player);
/* Gives player 1 the controller that has just asked to join or, failing that, any that player 0 is not
 * using. False if there is none. Unplugging it leaves. */
bool input_join(Input *input);
void input_leave(Input *input);
bool input_has_joined(const Input *input);
int input_pad_count(const Input *input);
/* Shakes the controller that the player is flying with, if any. `strength` is from 0 to 1. */
void input_rumble(Input *input, int player, float strength, float seconds);

/* Rebinding. */

typedef enum Capture { CAPTURE_OFF, CAPTURE_WAITING, CAPTURE_DONE, CAPTURE_CANCELLED } Capture;

/* Waits for the next control that `column` allows, and meanwhile presses do nothing else. Escape, Start,
 * a button of another device, losing focus and input_drop all cancel. */
void input_begin_capture(Input *input, Column column);
/* DONE, which sets `control`, and CANCELLED last until the end of the tick. */
Capture input_capture(const Input *input, Control *control);
