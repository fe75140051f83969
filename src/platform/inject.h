/* Makes up input for the smoke test and the tests. It joins the real event queue, so input_poll cannot
 * tell it from a player's. */
#pragma once

#include "platform/input.h"

/* `name` is as in the settings file, without "key:": "Return", "Escape", "Left", "W". */
void inject_key(const char *name, bool down);
/* Positions are logical. */
void inject_pointer(const Window *window, Vec2 at);
void inject_button(const Window *window, Vec2 at, PointerButton button, bool down);
void inject_wheel(int notches);
void inject_drop(const char *path);

/* A virtual controller, which the system treats as a real one. It is an SDL_Joystick. */
typedef struct VirtualPad VirtualPad;

/* The ids are 0 for one of no known make. NULL if the system cannot make one. */
VirtualPad *inject_pad_plug(Input *input, uint16_t usb_vendor, uint16_t usb_product);
void inject_pad_unplug(VirtualPad *pad);
/* `name` is a button ("a", "start", "dpup") or an axis ("leftx", "righttrigger"). `value` is 0 or 1 for a
 * button, 0 to 1 for a trigger and -1 to 1 for a stick. Only the last value before a poll is seen. */
void inject_pad(VirtualPad *pad, const char *name, float value);
