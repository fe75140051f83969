/* The inside of an Input. Every device's events become presses and releases of Controls, which input.c hands
 * to menu.c and flying.c. */
#pragma once

#include "base/file.h"
#include "platform/devices/controls.h"
#include "platform/input.h"

enum { PADS_MAX = 8, STICKS = 2, HELD_MAX = 32 };

typedef struct Pad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    PadFamily family;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool pushed[2 * SDL_CONTROLLER_AXIS_MAX]; /* each half of each axis, as if it were a button */
    bool used;
} Pad;

/* One control on one device. */
typedef struct Press {
    Control control;
    Pad *pad; /* NULL for the keyboard and the mouse */
} Press;

typedef struct Pilot {
    bool pressed[ACTION_COUNT];
    Device device;        /* last used */
    Device aiming_device; /* last fired or aimed with */
    Pad *pad;             /* last used. Player 1 has joined if it has one */
} Pilot;

struct Input {
    Window *window;
    Path mappings;
    InputSettings settings;
    Device device;
    Pad *last_pad;     /* pressed, or NULL */
    int pad_use_ticks; /* left until the controllers count as put down */

    Press held[HELD_MAX];
    int held_count;

    int settling;        /* ticks left in which the window may have moved under the pointer */
    Vec2 wheel_fraction; /* of a notch, turned and not yet counted */
    MenuInput menu;
    Path *dropped;
    int dropped_count, dropped_capacity;
    Press repeating; /* the direction last pressed, while it is held */
    MenuAction repeating_action;
    int repeat_countdown; /* ticks; 0 when nothing repeats */

    Pilot pilots[INPUT_PLAYERS];
    Pad *joiner; /* the last to ask */

    Capture capture;
    Column capture_column;
    Control captured;

    enum { PADS_UNTRIED, PADS_OPEN, PADS_UNAVAILABLE } pads_state;
    Pad pads[PADS_MAX];
};

static inline bool press_equal(Press a, Press b)
{
    return a.pad == b.pad && control_equal(a.control, b.control);
}

/* input.c */
void input_press(Input *input, Press press);
void input_release(Input *input, Press press);
/* Lets go of all that the controller held, and removes every reference to it. */
void input_forget_pad(Input *input, const Pad *pad);

/* menu.c */
void menu_press(Input *input, Press press);
void menu_release(Input *input, Press press);
void menu_end_tick(Input *input);

/* flying.c */
void pilot_press(Input *input, Press press);

/* pads.c */
void pads_start(Input *input);
void pads_stop(Input *input);
void pads_handle_event(Input *input, const SDL_Event *event);
/* After the events, as a stick's two axes arrive one by one and mean something only together. */
void pads_read_sticks(Input *input);
/* 0 is the left stick. */
Vec2 pad_stick(const Pad *pad, int stick);
/* How far that half of an axis is pushed, from 0 to 1. */
float pad_travel(const Pad *pad, Control half_axis);
