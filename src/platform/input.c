/* The event loop, the set of held controls, and capture for rebinding. The rest of input.h is in devices/. */
#include "platform/input.h"

#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "platform/devices/input_private.h"
#include "platform/window_events.h"

enum { SETTLING_TICKS = 20, PAD_USE_TICKS = 30 * TICKS_PER_SECOND };

InputSettings input_default_settings(void)
{
    return (InputSettings){bindings_default(), .move_dead_zone = 0.2f, .aim_dead_zone = 0.3f, .rumble = 1};
}

Input *input_open(Window *window, const char *user_dir)
{
    Input *input = allocate(1, sizeof *input);
    input->window = window;
    input->mappings = path_join(user_dir, "gamecontrollerdb.txt");
    input->settings = input_default_settings();
    input->menu.pointer.at = vec(VIEW_WIDTH / 2.0f, VIEW_HEIGHT / 2.0f);
    return input;
}

void input_close(Input *input)
{
    if (input)
        pads_stop(input);
    if (input)
        free(input->dropped);
    free(input);
}

void input_apply(Input *input, const InputSettings *settings)
{
    input->settings = *settings;
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            Control *control = &input->settings.bindings.controls[action][column];
            if (!bindings_allow(column, *control))
                *control = (Control){CONTROL_NONE};
        }
    }
}

Device input_device(const Input *input)
{
    return input->device;
}

void input_begin_capture(Input *input, Column column)
{
    input_drop(input);
    input->capture = CAPTURE_WAITING;
    input->capture_column = column;
}

Capture input_capture(const Input *input, Control *control)
{
    if (input->capture == CAPTURE_DONE)
        *control = input->captured;
    return input->capture;
}

static void capture(Input *input, Control control)
{
    bool other_device = control_device(control) != column_device(input->capture_column);
    if (bindings_allow(input->capture_column, control)) {
        input->captured = control;
        input->capture = CAPTURE_DONE;
    } else if (control_equal(control, (Control)KEY(ESCAPE)) ||
               control_equal(control, (Control)BUTTON(START)) ||
               (other_device && !control_is_stick(control))) {
        input->capture = CAPTURE_CANCELLED;
    }
}

static int held_index(const Input *input, Press press)
{
    for (int i = 0; i < input->held_count; i++)
        if (press_equal(input->held[i], press))
            return i;
    return NONE;
}

void input_press(Input *input, Press press)
{
    input->device = control_device(press.control);
    if (press.pad) {
        press.pad->used = true;
        input->last_pad = press.pad;
        input->pad_use_ticks = PAD_USE_TICKS;
    }
    if (input->capture == CAPTURE_WAITING) {
        capture(input, press.control);
    } else if (input->capture == CAPTURE_OFF) {
        if (held_index(input, press) == NONE && input->held_count < HELD_MAX)
            input->held[input->held_count++] = press;
        menu_press(input, press);
        pilot_press(input, press);
    }
}

void input_release(Input *input, Press press)
{
    int index = held_index(input, press);
    if (index == NONE)
        return;
    input->held[index] = input->held[--input->held_count];
    menu_release(input, press);
}

void input_forget_pad(Input *input, const Pad *pad)
{
    for (int i = input->held_count - 1; i >= 0; i--)
        if (input->held[i].pad == pad)
            input_release(input, input->held[i]);
    FOR_EACH (pilot, input->pilots, INPUT_PLAYERS)
        if (pilot->pad == pad)
            *pilot = (Pilot){0};
    if (input->joiner == pad)
        input->joiner = NULL;
}

static void forget_flying_presses(Input *input)
{
    FOR_EACH (pilot, input->pilots, INPUT_PLAYERS)
        memset(pilot->pressed, 0, sizeof pilot->pressed);
}

void input_end_tick(Input *input)
{
    input->settling = max_int(input->settling - 1, 0);
    input->pad_use_ticks = max_int(input->pad_use_ticks - 1, 0);
    menu_end_tick(input);
    forget_flying_presses(input);
    if (input->capture != CAPTURE_WAITING)
        input->capture = CAPTURE_OFF;
}

void input_drop(Input *input)
{
    MenuInput old = input->menu;
    input->menu = (MenuInput){.pointer.at = old.pointer.at,
                              .focus_lost = old.focus_lost,
                              .pad_lost = old.pad_lost,
                              .pad_added = old.pad_added};
    input->held_count = input->repeat_countdown = 0;
    forget_flying_presses(input);
    if (input->capture == CAPTURE_WAITING)
        input->capture = CAPTURE_CANCELLED;
}

bool input_is_idle(const Input *input)
{
    const MenuInput *menu = &input->menu;
    bool latched = menu->any_pressed || menu->pressed[MENU_FULLSCREEN] || menu->pointer.moved ||
                   menu->pointer.wheel || menu->focus_lost || menu->pad_lost || menu->pad_added ||
                   input->capture == CAPTURE_DONE || input->capture == CAPTURE_CANCELLED;
    FOR_EACH (released, menu->pointer.released, POINTER_BUTTON_COUNT)
        latched |= *released;
    return !latched && input->held_count == 0;
}

/* Keys that type a character go by their place, so that WASD keeps its shape in every layout. The others go
 * by their meaning, so that Escape is wherever the player has moved it. */
static SDL_Scancode scancode_of(const SDL_Keysym *key)
{
    switch (key->sym) {
    case SDLK_ESCAPE:
        return SDL_SCANCODE_ESCAPE;
    case SDLK_RETURN:
        return SDL_SCANCODE_RETURN;
    case SDLK_BACKSPACE:
        return SDL_SCANCODE_BACKSPACE;
    case SDLK_TAB:
        return SDL_SCANCODE_TAB;
    case SDLK_DELETE:
        return SDL_SCANCODE_DELETE;
    default:
        break;
    }
    int named = key->sym & SDLK_SCANCODE_MASK ? key->sym & ~SDLK_SCANCODE_MASK : SDL_SCANCODE_UNKNOWN;
    return named > SDL_SCANCODE_UNKNOWN && named < SDL_NUM_SCANCODES ? (SDL_Scancode)named : key->scancode;
}

static void handle_key(Input *input, const SDL_KeyboardEvent *event)
{
    SDL_Scancode code = scancode_of(&event->keysym);
    Press press = {{CONTROL_KEY, code}};
    bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (event->repeat)
        return;
    if (!event->state)
        input_release(input, press);
    else if (enter && (event->keysym.mod & KMOD_ALT))
        input->menu.pressed[MENU_FULLSCREEN] = true;
    else
        input_press(input, press);
}

static void handle_motion(Input *input, int x, int y)
{
    Pointer *pointer = &input->menu.pointer;
    Vec2 at = window_to_view(input->window, (SDL_Point){x, y});
    if (vec_is_zero(vec_sub(at, pointer->at)))
        return;
    pointer->at = at;
    if (input->settling > 0)
        return;
    pointer->moved = true;
    input->device = DEVICE_MOUSE;
}

static void handle_button(Input *input, const SDL_MouseButtonEvent *event)
{
    handle_motion(input, event->x, event->y);
    (event->state ? input_press : input_release)(input, (Press){{CONTROL_MOUSE_BUTTON, event->button}});
}

/* Adds `turn` to `*fraction`, and takes the whole notches out. A touchpad turns by less than one at a time.
 */
static int take_notches(float *fraction, float turn)
{
    *fraction = *fraction * turn < 0 ? turn : *fraction + turn;
    int notches = (int)*fraction;
    *fraction -= (float)notches;
    return notches;
}

static void handle_wheel(Input *input, const SDL_MouseWheelEvent *event)
{
    int right = take_notches(&input->wheel_fraction.x, event->preciseX);
    int up = take_notches(&input->wheel_fraction.y, event->preciseY);
    if (right == 0 && up == 0)
        return;
    WheelDirection direction = up ? (up > 0 ? WHEEL_UP : WHEEL_DOWN) : (right > 0 ? WHEEL_RIGHT : WHEEL_LEFT);
    Control notch = {CONTROL_MOUSE_WHEEL, direction};
    input->device = DEVICE_MOUSE;
    /* A wheel may still be spinning, so it cancels no capture and does not count as "any key". */
    if (input->capture == CAPTURE_OFF) {
        input->menu.pointer.wheel += up;
        pilot_press(input, (Press){notch});
    } else if (input->capture == CAPTURE_WAITING && input->capture_column == COLUMN_MOUSE) {
        capture(input, notch);
    }
}

static void handle_window(Input *input, const SDL_WindowEvent *event)
{
    window_handle_event(input->window, event);
    /* A pointer at rest must not take the focus because the window came to lie differently under it. */
    if (event->event == SDL_WINDOWEVENT_SHOWN || event->event == SDL_WINDOWEVENT_MOVED ||
        event->event == SDL_WINDOWEVENT_SIZE_CHANGED || event->event == SDL_WINDOWEVENT_RESTORED) {
        input->settling = SETTLING_TICKS;
        input->menu.pointer.moved = false;
    }
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST || event->event == SDL_WINDOWEVENT_MINIMIZED) {
        input_drop(input);
        input->menu.focus_lost = true;
    }
}

static void handle_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(input, &event->key);
        break;
    case SDL_MOUSEMOTION:
        handle_motion(input, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(input, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(input, &event->wheel);
        break;
    case SDL_DROPFILE:
        input->dropped =
            array_make_room(input->dropped, input->dropped_count, &input->dropped_capacity, sizeof(Path));
        input->dropped[input->dropped_count++] = path_extend(event->drop.file, "");
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        handle_window(input, &event->window);
        break;
    default:
        pads_handle_event(input, event);
        break;
    }
}

Quit input_poll(Input *input)
{
    if (window_has_presented(input->window))
        pads_start(input);
    bool closed = false, close_button = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        closed |= event.type == SDL_QUIT;
        close_button |= event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
        handle_event(input, &event);
    }
    pads_read_sticks(input);
    /* On Wayland, a request to quit that came from no close button means that the compositor has gone. */
    bool display_lost = closed && !close_button && strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
    return process_take_signal() || display_lost ? QUIT_SIGNAL : closed ? QUIT_CLOSED : QUIT_NONE;
}

bool input_take_dropped(Input *input, Path *path)
{
    if (input->dropped_count == 0)
        return false;
    *path = input->dropped[0];
    SDL_memmove(input->dropped, input->dropped + 1, --input->dropped_count * sizeof(Path));
    return true;
}
