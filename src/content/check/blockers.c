#include "content/check/blockers.h"

/* How far a solid ship of the largest size can push the player over the arena's edge. */
#define LONGEST_PUSH 550.0f

/* ---- Ships ---- */

bool spawn_may_leave(const Mission *mission, const Command *spawn)
{
    const ShipDef *def = mission->catalog.ships[spawn->subject];
    Move move = spawn_move(mission, spawn);
    /* A bump from the player sends a drifting ship on its way, and out of the arena in the end. */
    bool bumped = move == MOVE_DRIFT && def->contact > 0 && spawn_team(mission, spawn) != TEAM_ALLY;
    return bumped || def->life > 0 || MOVE_RULES[move].passes_by || def->later_count > 0 ||
           def->first.traits & (TRAIT_FRAGILE | TRAIT_FODDER | TRAIT_ARMOURED) ||
           spawn->orders.route != NONE || spawn->orders.move == MOVE_DRIFT || !vec_is_zero(spawn->velocity);
}

/* A moving arena leaves ships behind, and a well drags them out of it. */
static bool any_ship_may_be_lost(const Reachability *reach)
{
    return reach->arena_moves || reach->has_wells;
}

/* To any ship of a group that has some being destroyed, or leaving. */
static const char *removal_blocker(const Reachability *reach, int index)
{
    const GroupReach *group = &reach->groups[index];
    if (group->has_targets || group->may_leave || (group->has_allies && reach->has_danger) ||
        any_ship_may_be_lost(reach))
        return NULL;
    return group->has_allies
               ? "that group's ships are allies, which the player cannot harm, and nothing else does"
               : "that group's ships cannot be harmed, and never leave";
}

static bool spawn_stays_for_ever(const Reachability *reach, const Command *spawn)
{
    const Mission *mission = reach->mission;
    bool unharmed = mission->catalog.ships[spawn->subject]->first.traits & TRAIT_IMMUNE ||
                    (spawn_team(mission, spawn) == TEAM_ALLY && !reach->has_danger);
    return unharmed && !spawn_may_leave(mission, spawn) && !any_ship_may_be_lost(reach) &&
           (spawn->group == NONE || !reach->groups[spawn->group].may_leave);
}

/* Only "main" is certain to run, so only its ships are certain to take up room. */
static const char *room_blocker(const Reachability *reach, int script, const Command *spawn)
{
    const Mission *mission = reach->mission;
    if (script != mission->main_script)
        return NULL;
    int needed = 1 + mission->catalog.ships[spawn->subject]->part_count;
    for (const Command *command = mission->scripts[script].commands; command <= spawn; command++) {
        if (command->kind != COMMAND_SPAWN || command->only_if.measure != NONE ||
            !spawn_stays_for_ever(reach, command))
            continue;
        int least = spawn_may_be_scaled(mission, command) ? 1 : command->count;
        needed += least - (command == spawn);
    }
    return needed > MAX_SHIPS ? "ships that can never be destroyed or leave take up all the room for ships"
                              : NULL;
}

/* ---- Scripts ---- */

static bool script_may_end_itself(const Reachability *reach, int script)
{
    const ScriptReach *state = &reach->scripts[script];
    return state->stopped ||
           (state->starts > 0 && state->next == reach->mission->scripts[script].command_count);
}

bool script_may_finish(const Reachability *reach, int script, int except)
{
    for (int i = 0; i < reach->mission->objective_count; i++) {
        const ObjectiveReach *objective = &reach->objectives[i];
        if (i != except && reach->mission->objectives[i].script == script &&
            (objective->begun || objective->completed || objective->failed))
            return true;
    }
    return script_may_end_itself(reach, script);
}

/* A pick passes over a script that is running already, or whose first command is not allowed. */
static const char *pick_blocker(const Reachability *reach, int script, const Command *pick)
{
    if (pick->choice_count == 0 || script_may_finish(reach, script, NONE))
        return NULL;
    FOR_EACH (choice, pick->choices, pick->choice_count)
        if (script_may_finish(reach, *choice, NONE) || reach->scripts[*choice].starts > 1 ||
            reach->mission->scripts[*choice].commands[0].only_if.measure != NONE)
            return NULL;
    return "none of those scripts can end";
}

/* ---- Conditions ---- */

static const char *reach_blocker(const Reachability *reach, const Condition *condition)
{
    Rect reachable = rect_grow(reach->bounds, reach->has_solids ? LONGEST_PUSH : 0);
    float distance = vec_distance(condition->at, rect_clamp(reachable, condition->at));
    return (int)distance > condition_most(condition) ? "that point is too far outside the arena" : NULL;
}

static const char *group_blocker(const Reachability *reach, const Condition *condition)
{
    static const char EMPTY[] = "no ship can have joined that group by then";
    static const char TOO_FEW[] = "too few can have joined that group by then";
    const GroupReach *group = &reach->groups[condition->subject];
    int least = condition_least(condition), most = condition_most(condition);
    if (condition->subject == GROUP_PLAYER)
        return NULL;
    if (condition->measure == MEASURE_HULL || condition->measure == MEASURE_NEAR) {
        /* An empty group has all its hull, and is far away. */
        return group->ships == 0 && most < (condition->measure == MEASURE_HULL ? 100 : UNLIMITED) ? EMPTY
                                                                                                  : NULL;
    }
    if (least == 0)
        return NULL;
    if (condition->measure == MEASURE_TAKEN)
        return least > group->ships + group->cargo ? TOO_FEW : NULL;
    if (group->ships == 0)
        return EMPTY;
    if ((condition->measure == MEASURE_ALIVE || condition->measure == MEASURE_DESTROYED) &&
        least > group->ships)
        return TOO_FEW;
    if (condition->measure == MEASURE_CLEARED || condition->measure == MEASURE_DESTROYED)
        return removal_blocker(reach, condition->subject);
    return NULL;
}

static const char *counter_blocker(const Reachability *reach, const Condition *condition)
{
    Counter counter = (Counter)condition->subject;
    const CounterRules *rules = &COUNTER_RULES[counter];
    int least = condition_least(condition);
    if (condition_most(condition) < rules->least || (rules->most > 0 && least > rules->most))
        return "that count never has such a value";
    if (least <= rules->least)
        return NULL;
    if (counter == COUNTER_WAVE && !reach->has_waves)
        return "no \"escalate\" can have counted a wave by then";
    if (rules->needs_ships && !reach->has_ships)
        return "no ship can have been spawned by then";
    if (counter == COUNTER_ENEMIES && !reach->has_more_than_fodder)
        return "only fodder can have been spawned by then, and that is not counted";
    return counter == COUNTER_FODDER && !reach->has_fodder ? "no fodder can have been spawned by then" : NULL;
}

/* Whether an objective that has begun can be done is a matter for the caller. */
static const char *condition_blocker(const Reachability *reach, const Condition *condition)
{
    static const char NOT_BEGUN[] = "that objective cannot have begun by then";
    int subject = condition->subject, least = condition_least(condition);
    if (MEASURE_RULES[condition->measure].is_yes_or_no && least > 1)
        return "that measure is never more than 1";
    switch (condition->measure) {
    case MEASURE_REACH:
        return reach_blocker(reach, condition);
    case MEASURE_DONE:
        return least == 0 || reach->objectives[subject].begun || reach->objectives[subject].completed
                   ? NULL
                   : NOT_BEGUN;
    case MEASURE_FAILED:
        return least == 0 || reach->objectives[subject].begun || reach->objectives[subject].failed
                   ? NULL
                   : NOT_BEGUN;
    case MEASURE_PROGRESS:
        return least == 0 || reach->objectives[subject].begun ? NULL : NOT_BEGUN;
    case MEASURE_FINISHED:
        return least == 0 || script_may_finish(reach, subject, NONE)
                   ? NULL
                   : "that script cannot have ended by then";
    case MEASURE_COUNT:
        return counter_blocker(reach, condition);
    default:
        return group_blocker(reach, condition);
    }
}

/* ---- Objectives and waits ---- */

const char *objective_blocker(const Reachability *reach, int objective)
{
    const ObjectiveDef *def = &reach->mission->objectives[objective];
    if (reach->objectives[objective].completed || objective_is_standing(def))
        return NULL;
    if (def->done.measure != NONE) {
        const char *blocker = condition_blocker(reach, &def->done);
        if (!blocker || def->kind == OBJECTIVE_FEAT)
            return blocker;
    }
    if (def->kind == OBJECTIVE_CLEAR && def->script != NONE &&
        !script_may_finish(reach, def->script, objective))
        return "its script cannot end";
    /* With no ships, a "clear" or a "destroy" is done by itself in the end. */
    return OBJECTIVE_RULES[def->kind].needs_harm && def->group != NONE &&
                   reach->objectives[objective].begins_with_ships
               ? removal_blocker(reach, def->group)
               : NULL;
}

static const char *until_blocker(const Reachability *reach, const Condition *until)
{
    const char *blocker = condition_blocker(reach, until);
    if (!blocker && until->measure == MEASURE_DONE && condition_least(until) > 0 &&
        objective_blocker(reach, until->subject))
        return "nothing can complete that objective";
    return blocker;
}

const char *script_blocker(const Reachability *reach, int script)
{
    const Script *def = &reach->mission->scripts[script];
    int next = reach->scripts[script].next;
    if (next == def->command_count || def->commands[next].only_if.measure != NONE)
        return NULL;
    const Command *command = &def->commands[next];
    if (command->kind == COMMAND_UNTIL && command->duration == 0)
        return until_blocker(reach, &command->until);
    if (command->kind == COMMAND_SPAWN)
        return room_blocker(reach, script, command);
    if (command->kind == COMMAND_PICK)
        return pick_blocker(reach, script, command);
    return command->kind == COMMAND_REPEAT && command->count == 0 ? "it repeats with no end" : NULL;
}
