#include "content/group_sources.h"

#include <stdlib.h>

static void note_end(int *ends, int subject, int end)
{
    if (subject != NONE)
        ends[subject] = end;
}

/* Finds the end of the last command that adds to each group, and of the last that starts each script. */
static void read_script(const Mission *mission, int index, int *source_ends, int *start_ends)
{
    const Script *script = &mission->scripts[index];
    for (int end = 1; end <= script->command_count; end++) {
        const Command *command = &script->commands[end - 1];
        CommandLinks links = command_links(mission, command);
        note_end(source_ends, links.group, end);
        note_end(source_ends, links.cargo, end);
        note_end(start_ends, command->kind == COMMAND_REPEAT ? index : NONE, end);
        FOR_EACH (started, links.scripts, links.script_count)
            note_end(start_ends, *started, end);
    }
}

/* A command that starts a script supplies all that the script does. Returns whether that changed anything. */
static bool inherit(int *source_ends, const int *started, int group_count, int end)
{
    bool changed = false;
    for (int group = 0; group < group_count; group++) {
        if (started[group] > 0 && source_ends[group] < end) {
            source_ends[group] = end;
            changed = true;
        }
    }
    return changed;
}

void group_sources_find(Mission *mission, Script *scripts)
{
    int count = mission->script_count, group_count = mission->tables[TABLE_GROUP].count;
    int *start_ends = allocate((size_t)count * (size_t)count, sizeof *start_ends);
    for (int i = 0; i < count; i++) {
        scripts[i].source_ends = arena_take(&mission->memory, (size_t)group_count, sizeof(int));
        read_script(mission, i, scripts[i].source_ends, &start_ends[i * count]);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++)
            for (int started = 0; started < count; started++)
                if (start_ends[i * count + started] > 0)
                    changed |= inherit(scripts[i].source_ends, scripts[started].source_ends, group_count,
                                       start_ends[i * count + started]);
    }
    free(start_ends);
}
