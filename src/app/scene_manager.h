/* Runs the present scene, and changes it for the next. For app/, and for the benchmark, which skips the
 * fades. */
#pragma once

#include "app/app.h"

void scene_manager_enter(App *app, SceneId id);
void scene_manager_leave(App *app);
void scene_manager_tick(App *app);
/* Quits at once, unless progress would be lost: then it asks. */
void scene_manager_close_window(App *app);
