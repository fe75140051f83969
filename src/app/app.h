/* Opens and closes the App, and runs it a tick and a frame at a time. */
#pragma once

#include "app/scene_manager.h"

/* Of a new game, and of a flight outside a campaign: the setting, unless the command line named one. */
Difficulty app_difficulty(const App *app);
/* It takes the place of any that the command line gave. */
void app_choose_difficulty(App *app, Difficulty difficulty);
/* Starts a campaign in the slot. Return its result from the scene. */
SceneId app_new_game(App *app, int slot);

/* Loads the game, opens the window and enters the first scene. `scenes` is indexed by SceneId.
 * NULL on failure. */
App *app_open(const Options *options, const Scene *const *scenes, Error *error);
/* Saves, and frees the app. False if the run failed or the last save did. */
bool app_close(App *app, Error *error);

/* Takes in events, requests to quit, and news from the game. Call it before each frame's ticks. */
void app_poll(App *app);
void app_tick(App *app);
/* Draws and presents a frame. False if it was the same as the last. */
bool app_draw(App *app, float blend);
