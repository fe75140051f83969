/* What a Reachability rules out. A blocker is the reason why something can never happen, worded to follow a
 * colon, or NULL if it may happen. */
#pragma once

#include "content/check/reachability.h"

/* To the script's getting past the command at its `next`. */
const char *script_blocker(const Reachability *reach, int script);
/* To the completion of an objective that has begun. */
const char *objective_blocker(const Reachability *reach, int objective);
/* An objective's end also ends its script. That of the objective `except`, unless NONE, is not counted. */
bool script_may_finish(const Reachability *reach, int script, int except);

/* Whether the ships of a "spawn" may go unharmed, with no further command. */
bool spawn_may_leave(const Mission *mission, const Command *spawn);
