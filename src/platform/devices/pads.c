/* Controllers: plugging and unplugging, and sticks and triggers as presses. */
#include "platform/devices/input_private.h"
#include "platform/sdl_setup.h"

/* A press needs more travel than a release allows, so that resting near either does not chatter. */
static const float STICK_PRESS = 0.55f, STICK_RELEASE = 0.35f;
static const float TRIGGER_PRESS = 0.25f, TRIGGER_RELEASE = 0.15f;

void pads_start(Input *input)
{
    if (input->pads_state != PADS_UNTRIED)
        return;
    /* Read during the start, so that its mappings count for controllers already plugged in. */
    if (file_exists(input->mappings.text))
        SDL_SetHint(SDL_HINT_GAMECONTROLLERCONFIG_FILE, input->mappings.text);
    input->pads_state = sdl_start(SDL_INIT_GAMECONTROLLER) ? PADS_OPEN : PADS_UNAVAILABLE;
}

void pads_stop(Input *input)
{
    FOR_EACH (pad, input->pads, PADS_MAX)
        if (pad->controller)
            SDL_GameControllerClose(pad->controller);
    if (input->pads_state == PADS_OPEN)
        sdl_stop(SDL_INIT_GAMECONTROLLER);
}

int input_pad_count(const Input *input)
{
    int count = 0;
    FOR_EACH (pad, input->pads, PADS_MAX)
        count += pad->controller != NULL;
    return count;
}

PadFamily input_pad_family(const Input *input)
{
    if (input->last_pad)
        return input->last_pad->family;
    FOR_EACH (pad, input->pads, PADS_MAX)
        if (pad->controller)
            return pad->family;
    return PAD_XBOX;
}

bool input_pad_is_in_use(const Input *input)
{
    return input->pad_use_ticks > 0;
}

/* SDL reports a Nintendo controller's A, B, X and Y by their labels, so those need no swapping. */
static PadFamily family_of(int device_index)
{
    enum { USB_VENDOR_SONY = 0x054C, USB_VENDOR_NINTENDO = 0x057E };
    switch (SDL_GameControllerTypeForIndex(device_index)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_NINTENDO;
    default:
        break;
    }
    /* A model that SDL does not list goes by its maker. */
    int vendor = SDL_JoystickGetDeviceVendor(device_index);
    return vendor == USB_VENDOR_SONY       ? PAD_PLAYSTATION
           : vendor == USB_VENDOR_NINTENDO ? PAD_NINTENDO
                                           : PAD_XBOX;
}

static Pad *find(Input *input, SDL_JoystickID id)
{
    FOR_EACH (pad, input->pads, PADS_MAX)
        if (pad->controller && pad->id == id)
            return pad;
    return NULL;
}

static void plug(Input *input, int device_index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find(input, id))
        return;
    FOR_EACH (pad, input->pads, PADS_MAX) {
        if (!pad->controller) {
            *pad = (Pad){SDL_GameControllerOpen(device_index), id, family_of(device_index)};
            input->menu.pad_added |= pad->controller != NULL;
            return;
        }
    }
}

static void unplug(Input *input, Pad *pad)
{
    input->menu.pad_lost |= pad->used;
    input_forget_pad(input, pad);
    if (input->last_pad == pad)
        input->last_pad = NULL;
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
}

Vec2 pad_stick(const Pad *pad, int stick)
{
    return vec(pad->axes[2 * stick], pad->axes[2 * stick + 1]);
}

float pad_travel(const Pad *pad, Control half_axis)
{
    float value = pad->axes[control_axis(half_axis)];
    return max_float(control_is_positive(half_axis) ? value : -value, 0);
}

static void set_pushed(Input *input, Pad *pad, Control half_axis, bool pushed)
{
    if (pad->pushed[half_axis.code] == pushed)
        return;
    pad->pushed[half_axis.code] = pushed;
    (pushed ? input_press : input_release)(input, (Press){half_axis, pad});
}

static void move_axis(Input *input, Pad *pad, int axis, int value)
{
    pad->axes[axis] = max_float((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
    Control trigger = control_of_axis(axis, true);
    if (!control_is_stick(trigger))
        set_pushed(input, pad, trigger,
                   pad->axes[axis] > (pad->pushed[trigger.code] ? TRIGGER_RELEASE : TRIGGER_PRESS));
}

/* A stick presses one direction at a time, so that a slanting push moves a menu only one way. */
static void read_stick(Input *input, Pad *pad, int stick)
{
    for (int code = 4 * stick; code < 4 * (stick + 1); code++) {
        Control direction = {CONTROL_PAD_AXIS, code};
        if (pad->pushed[code] && pad_travel(pad, direction) > STICK_RELEASE)
            return;
        set_pushed(input, pad, direction, false);
    }
    Vec2 push = pad_stick(pad, stick);
    Control strongest = fabsf(push.x) > fabsf(push.y) ? control_of_axis(2 * stick, push.x > 0)
                                                      : control_of_axis(2 * stick + 1, push.y > 0);
    /* A worn stick, which needs a wide dead zone in flight, must not drift in menus either. */
    float dead_zone = max_float(input->settings.move_dead_zone, input->settings.aim_dead_zone);
    set_pushed(input, pad, strongest, pad_travel(pad, strongest) > max_float(STICK_PRESS, dead_zone));
}

void pads_read_sticks(Input *input)
{
    FOR_EACH (pad, input->pads, PADS_MAX)
        for (int stick = 0; stick < STICKS && pad->controller; stick++)
            read_stick(input, pad, stick);
}

void pads_handle_event(Input *input, const SDL_Event *event)
{
    Pad *pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = find(input, event->cdevice.which);
        if (pad)
            unplug(input, pad);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = find(input, event->cbutton.which);
        if (pad)
            (event->cbutton.state ? input_press : input_release)(
                input, (Press){{CONTROL_PAD_BUTTON, event->cbutton.button}, pad});
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = find(input, event->caxis.which);
        if (pad && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            move_axis(input, pad, event->caxis.axis, event->caxis.value);
        break;
    default:
        break;
    }
}
