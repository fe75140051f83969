/* Which groups each script may yet add to. It is worked out once, as objectives ask on every tick. */
#pragma once

#include "content/mission.h"

/* Sets the `supply_ends` of each of the mission's scripts, which are given here to be written to. */
void supplies_find(Mission *mission, Script *scripts);

/* Whether the command itself adds ships or cargo to the group. */
bool command_supplies(const Command *command, int group);

/* Whether a command from number `from` on does, or starts a script that may. */
static inline bool script_supplies(const Script *script, int from, int group)
{
    return from < script->supply_ends[group];
}
