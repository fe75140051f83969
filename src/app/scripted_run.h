/* Runs the app for a script's own purposes, away from the player's files. */
#pragma once

#include "app/app.h"

typedef bool AppScript(App *app, const Options *options, Error *error);

/* Opens the title in a temporary user folder, with a fixed seed and `skill` at the controls unless the
 * options name others, and hands the app to `script`. */
bool scripted_run(const Options *options, const Scene *const *scenes, Skill skill, AppScript *script,
                  Error *error);
