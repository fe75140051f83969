#include "platform/inject.h"

#include <assert.h>

#include "platform/devices/input_private.h"
#include "platform/window_events.h"

void inject_key(const char *name, bool down)
{
    SDL_Scancode code = SDL_GetScancodeFromName(name);
    assert(code != SDL_SCANCODE_UNKNOWN);
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .keysym = {code, SDL_GetKeyFromScancode(code)}}});
}

void inject_pointer(const Window *window, Vec2 at)
{
    SDL_Point point = window_from_view(window, at);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = point.x, .y = point.y}});
}

void inject_button(const Window *window, Vec2 at, PointerButton button, bool down)
{
    SDL_Point point = window_from_view(window, at);
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (Uint8)(SDL_BUTTON_LEFT + button),
                                          .state = down,
                                          .x = point.x,
                                          .y = point.y}});
}

void inject_drop(const char *path)
{
    SDL_Event event = {.drop = {SDL_DROPFILE}};
    event.drop.file = SDL_strdup(path);
    if (SDL_PushEvent(&event) != 1)
        SDL_free(event.drop.file);
}

void inject_wheel(int notches)
{
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

VirtualPad *inject_pad_plug(Input *input, uint16_t usb_vendor, uint16_t usb_product)
{
    /* A window that nobody sees never has the focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_start(input);
    int index =
        SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                               .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                               .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                               .vendor_id = usb_vendor,
                                                               .product_id = usb_product});
    VirtualPad *pad = index >= 0 ? (VirtualPad *)SDL_JoystickOpen(index) : NULL;
    if (!pad)
        return NULL;
    inject_pad(pad, "lefttrigger", 0);
    inject_pad(pad, "righttrigger", 0);
    return pad;
}

void inject_pad_unplug(VirtualPad *pad)
{
    SDL_JoystickID id = SDL_JoystickInstanceID((SDL_Joystick *)pad);
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--)
        if (SDL_JoystickGetDeviceInstanceID(index) == id)
            SDL_JoystickDetachVirtual(index);
    SDL_JoystickClose((SDL_Joystick *)pad);
}

void inject_pad(VirtualPad *pad, const char *name, float value)
{
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) {
        SDL_JoystickSetVirtualButton((SDL_Joystick *)pad, button, value != 0);
        return;
    }
    assert(axis != SDL_CONTROLLER_AXIS_INVALID);
    /* A trigger at rest is at the bottom of its axis. */
    float position = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * value - 1 : value;
    float extent = position < 0 ? -(float)SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX;
    SDL_JoystickSetVirtualAxis((SDL_Joystick *)pad, axis, (Sint16)(clamp_float(position, -1, 1) * extent));
}
