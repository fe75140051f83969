/* What a Control's code means: a scancode, one of SDL's buttons, or twice an axis plus one for its positive
 * half. */
#pragma once

#include <SDL.h>

#include "platform/bindings.h"

/* clang-format off */
#define KEY(name) {CONTROL_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {CONTROL_MOUSE_BUTTON, SDL_BUTTON_##name}
#define BUTTON(name) {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name}
#define AXIS_MINUS(name) {CONTROL_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_##name}
#define AXIS_PLUS(name) {CONTROL_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_##name + 1}
/* clang-format on */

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
    return control.kind == CONTROL_KEY            ? DEVICE_KEYBOARD
           : control.kind == CONTROL_MOUSE_BUTTON ? DEVICE_MOUSE
                                                  : DEVICE_PAD;
}
