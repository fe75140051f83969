/* Times the frames of the running scene, for the benchmark's table. */
#pragma once

#include "app/app.h"

enum { MISSION_FRAMES = 10 * 60 * TICKS_PER_SECOND }; /* more than any fight needs */

bool measure_is_in_fight(const App *app);
/* Prints a row. A frame is one tick and its drawing, with no waiting, and a fight is measured until it ends.
 * Sparks are added to keep `sprites` shots and particles in view. */
void measure_frames(App *app, const char *name, int frames, int sprites);
/* Returns the time from `start` until every picture has loaded, which a transition's fade would cover. */
double measure_enter_stage(App *app, double start);
