/* Made-up input that only the tests need, on top of platform/inject.h. */
#pragma once

#include "platform/inject.h"

/* Down, then up. */
void inject_tap(const char *name);
/* Moves there, then presses and releases the left button. */
void inject_click(const Window *window, Vec2 at);
void inject_focus_loss(void);
/* As the close button does. */
void inject_quit(void);
