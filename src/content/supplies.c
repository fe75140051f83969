#include "content/supplies.h"

#include <stdlib.h>

/* The groups that a command adds ships and cargo to. Either may be NONE. */
typedef struct Supplied {
    int group, cargo;
} Supplied;

static Supplied supplied_by(const Command *command)
{
    bool spawns = command->kind == COMMAND_SPAWN;
    bool has_group = spawns || command->kind == COMMAND_DROP || command->kind == COMMAND_HAZARD;
    return (Supplied){has_group ? command->group : NONE, spawns ? command->cargo : NONE};
}

bool command_supplies(const Command *command, int group)
{
    Supplied supplied = supplied_by(command);
    return group != NONE && (supplied.group == group || supplied.cargo == group);
}

static void note_end(int *ends, int subject, int end)
{
    if (subject != NONE)
        ends[subject] = end;
}

/* Finds the end of the last command that adds to each group, and of the last that starts each script. */
static void read_script(const Mission *mission, int index, int *supply_ends, int *start_ends)
{
    const Script *script = &mission->scripts[index];
    for (int end = 1; end <= script->command_count; end++) {
        const Command *command = &script->commands[end - 1];
        note_end(supply_ends, supplied_by(command).group, end);
        note_end(supply_ends, supplied_by(command).cargo, end);
        if (command->kind == COMMAND_REPEAT)
            note_end(start_ends, index, end);
        if (command->kind == COMMAND_START)
            note_end(start_ends, command->subject, end);
        if (command->kind == COMMAND_BEGIN)
            note_end(start_ends, mission->objectives[command->subject].script, end);
        FOR_EACH (choice, command->choices, command->choice_count)
            note_end(start_ends, *choice, end);
    }
}

/* A command that starts a script supplies all that the script does. Returns whether that changed anything. */
static bool inherit(int *supply_ends, const int *started, int group_count, int end)
{
    bool changed = false;
    for (int group = 0; group < group_count; group++) {
        if (started[group] > 0 && supply_ends[group] < end) {
            supply_ends[group] = end;
            changed = true;
        }
    }
    return changed;
}

void supplies_find(Mission *mission, Script *scripts)
{
    int count = mission->script_count, group_count = mission->tables[TABLE_GROUP].count;
    int *start_ends = allocate((size_t)count * (size_t)count, sizeof *start_ends);
    for (int i = 0; i < count; i++) {
        scripts[i].supply_ends = arena_take(&mission->memory, (size_t)group_count, sizeof(int));
        read_script(mission, i, scripts[i].supply_ends, &start_ends[i * count]);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++)
            for (int started = 0; started < count; started++)
                if (start_ends[i * count + started] > 0)
                    changed |= inherit(scripts[i].supply_ends, scripts[started].supply_ends, group_count,
                                       start_ends[i * count + started]);
    }
    free(start_ends);
}
