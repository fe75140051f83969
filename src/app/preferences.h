/* Carries the player's settings to the window, the sound, the controls and the menus, and back. */
#pragma once

#include "app/state.h"

/* Call it after changing `game->settings`. */
void preferences_apply(App *app);
/* Also ends the hold that --windowed or --fullscreen has on this run. */
void preferences_set_fullscreen(App *app, bool fullscreen);
/* Writes `app->bindings` into the settings, and applies them. */
void preferences_store_bindings(App *app);

/* The window that the settings and the command line ask for. */
WindowSettings preferences_window(const App *app);
/* Remembers what the player has done to the window by hand. */
void preferences_follow_window(App *app);
