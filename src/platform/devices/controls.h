/* What a Control's code means: a scancode, one of SDL's buttons, a WheelDirection, or twice an axis plus one
 * for its positive half. */
#pragma once

#include <SDL.h>

#include "platform/bindings.h"

typedef enum WheelDirection { WHEEL_UP, WHEEL_DOWN, WHEEL_LEFT, WHEEL_RIGHT } WheelDirection;

/* clang-format off */
#define KEY(name) {CONTROL_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {CONTROL_MOUSE_BUTTON, SDL_BUTTON_##name}
#define WHEEL(name) {CONTROL_MOUSE_WHEEL, WHEEL_##name}
#define BUTTON(name) {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name}
#define AXIS_MINUS(name) {CONTROL_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_##name}
#define AXIS_PLUS(name) {CONTROL_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_##name + 1}
/* clang-format on */

/* Whether it has a name, and so can be stored. */
bool control_exists(Control control);
/* Names the key at `code` in a layout that puts `key` there, and `key_at_a` where a US keyboard has A. */
const char *control_key_label(Arena *arena, SDL_Scancode code, SDL_Keycode key, SDL_Keycode key_at_a);

static inline Control control_of_axis(int axis, bool positive)
{
    return (Control){CONTROL_PAD_AXIS, 2 * axis + positive};
}

static inline int control_axis(Control control)
{
    return control.code / 2;
}

static inline bool control_is_positive(Control control)
{
    return control.code % 2;
}

static inline bool control_is_stick(Control control)
{
    return control.kind == CONTROL_PAD_AXIS && control_axis(control) < SDL_CONTROLLER_AXIS_TRIGGERLEFT;
}

static inline Device control_device(Control control)
{
    if (control.kind == CONTROL_MOUSE_BUTTON || control.kind == CONTROL_MOUSE_WHEEL)
        return DEVICE_MOUSE;
    return control.kind == CONTROL_KEY ? DEVICE_KEYBOARD : DEVICE_PAD;
}
