/* Puts a newly opened game where the command line asks for it. */
#pragma once

#include "cli/options.h"
#include "storage/game.h"

/* Applies --seed, --load, --mission, --kit, --difficulty and --skip. `pilot` is made for --autopilot
 * (idle if not given) and has flown the skipped time. On failure nothing has been written. */
bool startup_apply(Game *game, const Options *options, Autopilot *pilot, Error *error);
