/* Runs the current scene, and changes it for the next. */
#pragma once

#include "app/state.h"

/* Return this from `menu` to load a save once the screen is dark. If that fails the player is told, and the
 * scene for the running game is entered again. */
SceneId app_load(App *app, int slot, SaveCopy copy);
/* Where the game now is: the stage if it has a flight, the intermission in a campaign, the Prowl's map in
 * a run, or else the title. */
SceneId app_home(const App *app);
/* The scene that ends the game's flight and shows what it came to. */
SceneId app_after_flight(const App *app);
/* Whether losing that flight leads to a retry from its checkpoint. */
bool app_offers_retry(const App *app);
/* Return this from `menu` after trying to start a flight. If that failed, the player is shown the error. */
SceneId app_fly(App *app, bool started, const Error *error);
/* Whether ticks should follow the game speed option. */
bool app_is_in_play(const App *app);

/* These are for app/, and for the benchmark, which skips the fades. */
void scene_manager_enter(App *app, SceneId id);
void scene_manager_leave(App *app);
void scene_manager_tick(App *app);
/* For when the player has gone: stops any fight, or the one that is about to begin. */
void scene_manager_pause(App *app);
/* Quits at once, unless progress would be lost: then it asks. */
void scene_manager_close_window(App *app);
/* Takes up the content, pictures and sounds of a pack that the game has opened or closed. Each change of
 * scene does this; call it for a change within one. */
void app_follow_pack(App *app);
