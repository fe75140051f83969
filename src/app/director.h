/* Runs the present scene, and changes it for the next. For app/, and for the benchmark, which skips the
 * fades. */
#pragma once

#include "app/app.h"

void director_enter(App *app, SceneId id);
void director_leave(App *app);
void director_tick(App *app);
/* Quits at once, unless progress would be lost: then it asks. */
void director_close_window(App *app);
