/* What the input devices need of the window. Not for use outside platform/. */
#pragma once

#include <SDL.h>

#include "base/vec.h"
#include "platform/window.h"

void window_handle_event(Window *window, const SDL_WindowEvent *event);
bool window_has_presented(const Window *window);

/* Between the logical view and the coordinates of pointer events, which on a high-DPI display are not
 * output pixels. */
Vec2 window_to_view(const Window *window, SDL_Point point);
SDL_Point window_from_view(const Window *window, Vec2 at);
