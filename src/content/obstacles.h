/* What a Forecast rules out. An obstacle is the reason why something can never happen, worded to follow a
 * colon, or NULL if it may happen. */
#pragma once

#include "content/forecast.h"

/* To the script's getting past the command at its `next`. */
const char *script_obstacle(const Forecast *forecast, int script);
/* To the completion of an objective that has begun. */
const char *objective_obstacle(const Forecast *forecast, int objective);
/* An objective's end also ends its script. That of the objective `except`, unless NONE, is not counted. */
bool script_may_finish(const Forecast *forecast, int script, int except);

/* These describe the ships of a "spawn" command. */
Team spawn_team(const Mission *mission, const Command *spawn);
/* Whether there may be more or fewer than its count. */
bool spawn_may_be_scaled(const Mission *mission, const Command *spawn);
/* Whether they may go unharmed, with no further command. */
bool spawn_may_leave(const Mission *mission, const Command *spawn);
