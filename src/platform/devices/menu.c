/* The fixed controls of menus, and the repeat of a held direction. */
#include "platform/devices/input_private.h"

enum { REPEAT_DELAY = 22, REPEAT_INTERVAL = 5 }; /* ticks */

/* Prompts name the first control of each device. */
static const Control CONTROLS[MENU_ACTION_COUNT][4] = {
    [MENU_UP] = {KEY(UP), KEY(W), BUTTON(DPAD_UP), AXIS_MINUS(LEFTY)},
    [MENU_DOWN] = {KEY(DOWN), KEY(S), BUTTON(DPAD_DOWN), AXIS_PLUS(LEFTY)},
    [MENU_LEFT] = {KEY(LEFT), KEY(A), BUTTON(DPAD_LEFT), AXIS_MINUS(LEFTX)},
    [MENU_RIGHT] = {KEY(RIGHT), KEY(D), BUTTON(DPAD_RIGHT), AXIS_PLUS(LEFTX)},
    [MENU_ACCEPT] = {KEY(RETURN), KEY(KP_ENTER), KEY(SPACE), BUTTON(A)},
    [MENU_BACK] = {KEY(ESCAPE), KEY(BACKSPACE), BUTTON(B)},
    [MENU_PREVIOUS_TAB] = {KEY(Q), KEY(PAGEUP), BUTTON(LEFTSHOULDER)},
    [MENU_NEXT_TAB] = {KEY(E), KEY(PAGEDOWN), BUTTON(RIGHTSHOULDER)},
    [MENU_PAUSE] = {KEY(ESCAPE), KEY(PAUSE), BUTTON(START)},
    [MENU_FULLSCREEN] = {KEY(F11)},
    [MENU_RELOAD] = {KEY(F5)},
    [MENU_WORKSHOP] = {KEY(F2)},
};

static const bool REPEATS[MENU_ACTION_COUNT] = {
    [MENU_UP] = true, [MENU_DOWN] = true, [MENU_LEFT] = true, [MENU_RIGHT] = true};

const MenuInput *input_menu(const Input *input)
{
    return &input->menu;
}

const char *input_menu_label(Arena *arena, const Input *input, MenuAction action)
{
    FOR_EACH (control, CONTROLS[action], COUNT_OF(CONTROLS[action]))
        if (control->kind != CONTROL_NONE &&
            (control_device(*control) == DEVICE_PAD) == (input->device == DEVICE_PAD))
            return control_label(arena, *control, input_pad_family(input));
    return control_label(arena, CONTROLS[action][0], input_pad_family(input));
}

static bool triggers(Control control, MenuAction action)
{
    FOR_EACH (listed, CONTROLS[action], COUNT_OF(CONTROLS[action]))
        if (control_equal(*listed, control))
            return true;
    return false;
}

/* NONE for anything else. */
static int pointer_button_of(Control control)
{
    int button = control.code - SDL_BUTTON_LEFT;
    return control.kind == CONTROL_MOUSE_BUTTON && button >= 0 && button < POINTER_BUTTON_COUNT ? button
                                                                                                : NONE;
}

static char typed_by(Control control)
{
    static const char CHARACTERS[] =
        "1234567890"; /* in the order of their keys, on the top row and the keypad */
    if (control.kind != CONTROL_KEY)
        return 0;
    if (control.code >= SDL_SCANCODE_1 && control.code <= SDL_SCANCODE_0)
        return CHARACTERS[control.code - SDL_SCANCODE_1];
    if (control.code >= SDL_SCANCODE_KP_1 && control.code <= SDL_SCANCODE_KP_0)
        return CHARACTERS[control.code - SDL_SCANCODE_KP_1];
    return control.code == SDL_SCANCODE_BACKSPACE ? '\b' : 0;
}

void menu_press(Input *input, Press press)
{
    MenuInput *menu = &input->menu;
    menu->any_pressed = true;
    menu->typed = typed_by(press.control);
    int button = pointer_button_of(press.control);
    if (button != NONE)
        menu->pointer.held[button] = menu->pointer.pressed[button] = true;
    for (MenuAction action = 0; action < MENU_ACTION_COUNT; action++) {
        if (!triggers(press.control, action))
            continue;
        menu->pressed[action] = true;
        if (REPEATS[action]) {
            input->repeating = press;
            input->repeating_action = action;
            input->repeat_countdown = REPEAT_DELAY;
        }
    }
}

void menu_release(Input *input, Press press)
{
    int button = pointer_button_of(press.control);
    if (button != NONE) {
        input->menu.pointer.held[button] = false;
        input->menu.pointer.released[button] = true;
    }
    if (press_equal(press, input->repeating))
        input->repeat_countdown = 0;
}

void menu_end_tick(Input *input)
{
    Pointer pointer = {.at = input->menu.pointer.at};
    SDL_memcpy(pointer.held, input->menu.pointer.held, sizeof pointer.held);
    input->menu = (MenuInput){.pointer = pointer};
    if (input->repeat_countdown > 0 && --input->repeat_countdown == 0) {
        input->menu.repeated[input->repeating_action] = true;
        input->repeat_countdown = REPEAT_INTERVAL;
    }
}
