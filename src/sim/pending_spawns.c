/* Looks ahead through the scripts for ships or cargo that have yet to join a group. */
#include "content/group_sources.h"
#include "sim/sim.h"

/* A pick that is under way has made its choice, and only the rest of that choice is still to come. */
static bool script_will_add_to(const Sim *sim, int index, int group)
{
    const World *world = sim->world;
    for (int depth = 0; depth < MAX_SCRIPTS && index != NONE && world->scripts[index].running; depth++) {
        const ScriptState *state = &world->scripts[index];
        if (script_adds_to(&sim->mission->scripts[index], state->next + (state->called != NONE), group))
            return true;
        index = state->called;
    }
    return false;
}

bool spawns_are_due(const Sim *sim, const ObjectiveDef *def)
{
    const Mission *mission = sim->mission;
    for (int i = 0; i < mission->script_count; i++) {
        const ScriptState *state = &sim->world->scripts[i];
        if (state->running && state->made > 0 &&
            command_adds_to(mission, &mission->scripts[i].commands[state->next], def->group))
            return true;
    }
    return script_will_add_to(sim, def->script, def->group);
}

bool spawns_may_come(const Sim *sim, int group)
{
    for (int i = 0; i < sim->mission->script_count; i++)
        if (script_will_add_to(sim, i, group))
            return true;
    FOR_EACH (hazard, sim->world->hazards, sim->world->hazard_count)
        if (command_adds_to(sim->mission, command_at(sim->mission, hazard->command), group))
            return true;
    return false;
}
