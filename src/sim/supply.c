/* Looks ahead through the scripts for ships or cargo that have yet to join a group. */
#include "content/supplies.h"
#include "sim/sim.h"

/* A pick that is under way has made its choice, and only the rest of that choice is still to come. */
static bool thread_will_supply(const Sim *sim, int index, int group)
{
    const World *world = sim->world;
    for (int depth = 0; depth < MAX_SCRIPTS && index != NONE && world->threads[index].running; depth++) {
        const Thread *thread = &world->threads[index];
        if (script_supplies(&sim->mission->scripts[index], thread->next + (thread->called != NONE), group))
            return true;
        index = thread->called;
    }
    return false;
}

bool supply_is_due(const Sim *sim, const ObjectiveDef *def)
{
    const Mission *mission = sim->mission;
    for (int i = 0; i < mission->script_count; i++) {
        const Thread *thread = &sim->world->threads[i];
        if (thread->running && thread->made > 0 &&
            command_supplies(&mission->scripts[i].commands[thread->next], def->group))
            return true;
    }
    return thread_will_supply(sim, def->script, def->group);
}

bool supply_may_come(const Sim *sim, int group)
{
    for (int i = 0; i < sim->mission->script_count; i++)
        if (thread_will_supply(sim, i, group))
            return true;
    FOR_EACH (hazard, sim->world->hazards, sim->world->hazard_count)
        if (command_supplies(command_at(sim->mission, hazard->command), group))
            return true;
    return false;
}
