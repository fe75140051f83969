/* Puts a newly opened game where the command line asks for it. */
#pragma once

#include "cli/options.h"
#include "storage/game.h"

/* Applies --seed, --load, --mission, --difficulty and --skip. Afterwards the first scene is the stage if
 * there is a flight, the intermission in MODE_CAMPAIGN, and otherwise the title. `pilot` is made for
 * --autopilot (idle if not given) and has flown the skipped time. On failure nothing has been written. */
bool startup_apply(Game *game, const Options *options, Autopilot *pilot, Error *error);
