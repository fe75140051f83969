/* Looks ahead through the scripts for ships or cargo that have yet to join a group. */
#include "sim/sim.h"

static bool supplies(const Command *command, int group)
{
    bool spawns = command->kind == COMMAND_SPAWN;
    return ((spawns || command->kind == COMMAND_DROP || command->kind == COMMAND_HAZARD) &&
            command->group == group) ||
           (spawns && command->cargo == group);
}

/* A look through the scripts for more of a group. */
typedef struct Search {
    const Mission *mission;
    int group;
    bool read[MAX_SCRIPTS]; /* from the top */
} Search;

static bool rest_supplies(Search *search, int index, int from);

static bool script_supplies(Search *search, int index)
{
    if (index == NONE || search->read[index])
        return false;
    search->read[index] = true;
    return rest_supplies(search, index, 0);
}

static bool rest_supplies(Search *search, int index, int from)
{
    const Script *script = &search->mission->scripts[index];
    for (int i = from; i < script->command_count; i++) {
        const Command *command = &script->commands[i];
        int next = command->kind == COMMAND_REPEAT  ? index
                   : command->kind == COMMAND_START ? command->subject
                   : command->kind == COMMAND_BEGIN ? search->mission->objectives[command->subject].script
                                                    : NONE;
        if (supplies(command, search->group) || script_supplies(search, next))
            return true;
        FOR_EACH (choice, command->choices, command->choice_count)
            if (script_supplies(search, *choice))
                return true;
    }
    return false;
}

/* A pick that is under way has made its choice, and only the rest of that choice is still to come. */
static bool thread_will_supply(Search *search, const World *world, int index)
{
    for (int depth = 0; depth < MAX_SCRIPTS && index != NONE && world->threads[index].running; depth++) {
        const Thread *thread = &world->threads[index];
        if (rest_supplies(search, index, thread->next + (thread->called != NONE)))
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
            supplies(&mission->scripts[i].commands[thread->next], def->group))
            return true;
    }
    return thread_will_supply(&(Search){mission, def->group}, sim->world, def->script);
}

bool supply_may_come(const Sim *sim, int group)
{
    Search search = {sim->mission, group};
    for (int i = 0; i < sim->mission->script_count; i++)
        if (thread_will_supply(&search, sim->world, i))
            return true;
    FOR_EACH (hazard, sim->world->hazards, sim->world->hazard_count)
        if (supplies(command_at(sim->mission, hazard->command), group))
            return true;
    return false;
}
