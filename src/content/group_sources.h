/* Which groups each script may yet add to. It is worked out once, as objectives ask on every tick. */
#pragma once

#include "content/commands.h"

/* Sets the `source_ends` of each of the mission's scripts, which are given here to be written to. */
void group_sources_find(Mission *mission, Script *scripts);

/* Whether the command itself adds ships or cargo to the group. */
static inline bool command_adds_to(const Mission *mission, const Command *command, int group)
{
    CommandLinks links = command_links(mission, command);
    return group != NONE && (links.group == group || links.cargo == group);
}

/* Whether a command from number `from` on does, or starts a script that may. */
static inline bool script_adds_to(const Script *script, int from, int group)
{
    return from < script->source_ends[group];
}
