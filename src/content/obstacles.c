#include "content/obstacles.h"

enum { LEAST_SCALED_SPAWN = 3 };
/* How far a solid ship of the largest size can push the player over the arena's edge. */
#define LONGEST_PUSH 550.0f

/* ---- Ships ---- */

Team spawn_team(const Mission *mission, const Command *spawn)
{
    return spawn->orders.team != NONE ? (Team)spawn->orders.team
                                      : mission->catalog.ships[spawn->subject].team;
}

bool spawn_may_be_scaled(const Mission *mission, const Command *spawn)
{
    const ShipDef *def = &mission->catalog.ships[spawn->subject];
    return spawn->count >= LEAST_SCALED_SPAWN && def->team == TEAM_ENEMY && def->first.move > MOVE_DRIFT &&
           spawn->carry == NONE;
}

bool spawn_may_leave(const Mission *mission, const Command *spawn)
{
    const ShipDef *def = &mission->catalog.ships[spawn->subject];
    Move move = spawn->orders.move != NONE ? (Move)spawn->orders.move : def->first.move;
    /* A bump from the player sends a drifting ship on its way, and out of the arena in the end. */
    bool bumped = move == MOVE_DRIFT && def->contact > 0 && spawn_team(mission, spawn) != TEAM_ALLY;
    return bumped || def->life > 0 || def->later_count > 0 ||
           def->first.traits & (TRAIT_FRAGILE | TRAIT_ARMOURED) || spawn->orders.route != NONE ||
           spawn->orders.move == MOVE_DRIFT || !vec_is_zero(spawn->velocity);
}

/* A moving arena leaves ships behind, and a well drags them out of it. */
static bool any_ship_may_be_lost(const Forecast *forecast)
{
    return forecast->arena_moves || forecast->has_wells;
}

/* To any ship of a group that has some being destroyed, or leaving. */
static const char *removal_obstacle(const Forecast *forecast, int index)
{
    const GroupForecast *group = &forecast->groups[index];
    if (group->has_targets || group->may_leave || (group->has_allies && forecast->has_danger) ||
        any_ship_may_be_lost(forecast))
        return NULL;
    return group->has_allies
               ? "that group's ships are allies, which the player cannot harm, and nothing else does"
               : "that group's ships cannot be harmed, and never leave";
}

static bool spawn_stays_for_ever(const Forecast *forecast, const Command *spawn)
{
    const Mission *mission = forecast->mission;
    bool unharmed = mission->catalog.ships[spawn->subject].first.traits & TRAIT_IMMUNE ||
                    (spawn_team(mission, spawn) == TEAM_ALLY && !forecast->has_danger);
    return unharmed && !spawn_may_leave(mission, spawn) && !any_ship_may_be_lost(forecast) &&
           (spawn->group == NONE || !forecast->groups[spawn->group].may_leave);
}

/* Only "main" is certain to run, so only its ships are certain to take up room. */
static const char *room_obstacle(const Forecast *forecast, int script, const Command *spawn)
{
    const Mission *mission = forecast->mission;
    if (script != mission->main_script)
        return NULL;
    int needed = 1 + mission->catalog.ships[spawn->subject].part_count;
    for (const Command *command = mission->scripts[script].commands; command <= spawn; command++) {
        if (command->kind != COMMAND_SPAWN || command->only_if.measure != NONE ||
            !spawn_stays_for_ever(forecast, command))
            continue;
        int least = spawn_may_be_scaled(mission, command) ? 1 : command->count;
        needed += least - (command == spawn);
    }
    return needed > SHIP_ROOM ? "ships that can never be destroyed or leave take up all the room for ships"
                              : NULL;
}

/* ---- Scripts ---- */

static bool script_may_end_itself(const Forecast *forecast, int script)
{
    const ScriptForecast *state = &forecast->scripts[script];
    return state->stopped ||
           (state->starts > 0 && state->next == forecast->mission->scripts[script].command_count);
}

bool script_may_finish(const Forecast *forecast, int script, int except)
{
    for (int i = 0; i < forecast->mission->objective_count; i++) {
        const ObjectiveForecast *objective = &forecast->objectives[i];
        if (i != except && forecast->mission->objectives[i].script == script &&
            (objective->begun || objective->completed || objective->failed))
            return true;
    }
    return script_may_end_itself(forecast, script);
}

/* A pick passes over a script that is running already, or whose first command is not allowed. */
static const char *pick_obstacle(const Forecast *forecast, int script, const Command *pick)
{
    if (pick->choice_count == 0 || script_may_finish(forecast, script, NONE))
        return NULL;
    FOR_EACH (choice, pick->choices, pick->choice_count)
        if (script_may_finish(forecast, *choice, NONE) || forecast->scripts[*choice].starts > 1 ||
            forecast->mission->scripts[*choice].commands[0].only_if.measure != NONE)
            return NULL;
    return "none of those scripts can end";
}

/* ---- Conditions ---- */

static bool is_distance(const Condition *condition)
{
    return condition->measure == MEASURE_NEAR || condition->measure == MEASURE_REACH;
}

/* The least and the greatest value of its measure that satisfy a condition. */
static int least_wanted(const Condition *condition)
{
    bool usual = condition->at_least == NONE && condition->at_most == NONE;
    return usual && !is_distance(condition) ? 1 : max_int(condition->at_least, 0);
}

static int most_wanted(const Condition *condition)
{
    if (condition->at_most != NONE)
        return condition->at_most;
    return condition->at_least == NONE && is_distance(condition) ? USUAL_NEARNESS : COUNTLESS;
}

static const char *reach_obstacle(const Forecast *forecast, const Condition *condition)
{
    Rect reachable = rect_grow(forecast->bounds, forecast->has_solids ? LONGEST_PUSH : 0);
    float distance = vec_distance(condition->at, rect_clamp(reachable, condition->at));
    return (int)distance > most_wanted(condition) ? "that point is too far outside the arena" : NULL;
}

static const char *group_obstacle(const Forecast *forecast, const Condition *condition)
{
    static const char EMPTY[] = "no ship can have joined that group by then";
    static const char TOO_FEW[] = "too few can have joined that group by then";
    const GroupForecast *group = &forecast->groups[condition->subject];
    int least = least_wanted(condition), most = most_wanted(condition);
    if (condition->subject == GROUP_PLAYER)
        return NULL;
    if (condition->measure == MEASURE_HULL || condition->measure == MEASURE_NEAR) {
        /* An empty group has all its hull, and is far away. */
        return group->ships == 0 && most < (condition->measure == MEASURE_HULL ? 100 : COUNTLESS) ? EMPTY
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
        return removal_obstacle(forecast, condition->subject);
    return NULL;
}

static const char *counter_obstacle(const Forecast *forecast, Counter counter)
{
    if (counter == COUNTER_WAVE)
        return forecast->has_waves ? NULL : "no \"escalate\" can have counted a wave by then";
    bool needs_ships = counter == COUNTER_ENEMIES || counter == COUNTER_KILLS || counter == COUNTER_SEEN ||
                       counter == COUNTER_ALARMS;
    return needs_ships && !forecast->has_ships ? "no ship can have been spawned by then" : NULL;
}

/* Whether an objective that has begun can be done is a matter for the caller. */
static const char *condition_obstacle(const Forecast *forecast, const Condition *condition)
{
    static const char NOT_BEGUN[] = "that objective cannot have begun by then";
    int subject = condition->subject, least = least_wanted(condition);
    bool is_yes_or_no = condition->measure == MEASURE_CLEARED || condition->measure == MEASURE_DONE ||
                        condition->measure == MEASURE_FAILED || condition->measure == MEASURE_FINISHED;
    if (is_yes_or_no && least > 1)
        return "that measure is never more than 1";
    switch ((Measure)condition->measure) {
    case MEASURE_CLEARED:
    case MEASURE_ALIVE:
    case MEASURE_DESTROYED:
    case MEASURE_ARRIVED:
    case MEASURE_TAKEN:
    case MEASURE_HULL:
    case MEASURE_PHASE:
    case MEASURE_WAYPOINT:
    case MEASURE_NEAR:
        return group_obstacle(forecast, condition);
    case MEASURE_REACH:
        return reach_obstacle(forecast, condition);
    case MEASURE_DONE:
        return least == 0 || forecast->objectives[subject].begun || forecast->objectives[subject].completed
                   ? NULL
                   : NOT_BEGUN;
    case MEASURE_FAILED:
        return least == 0 || forecast->objectives[subject].begun || forecast->objectives[subject].failed
                   ? NULL
                   : NOT_BEGUN;
    case MEASURE_PROGRESS:
        return least == 0 || forecast->objectives[subject].begun ? NULL : NOT_BEGUN;
    case MEASURE_FINISHED:
        return least == 0 || script_may_finish(forecast, subject, NONE)
                   ? NULL
                   : "that script cannot have ended by then";
    case MEASURE_COUNT:
        return least == 0 ? NULL : counter_obstacle(forecast, (Counter)subject);
    }
    return NULL;
}

/* ---- Objectives and waits ---- */

const char *objective_obstacle(const Forecast *forecast, int objective)
{
    const ObjectiveDef *def = &forecast->mission->objectives[objective];
    if (forecast->objectives[objective].completed || objective_is_standing(def))
        return NULL;
    if (def->done.measure != NONE) {
        const char *obstacle = condition_obstacle(forecast, &def->done);
        if (!obstacle || def->kind == OBJECTIVE_FEAT)
            return obstacle;
    }
    if (def->kind == OBJECTIVE_CLEAR && def->script != NONE &&
        !script_may_finish(forecast, def->script, objective))
        return "its script cannot end";
    bool needs_harm = def->kind == OBJECTIVE_CLEAR || def->kind == OBJECTIVE_DESTROY ||
                      def->kind == OBJECTIVE_CHASE || def->kind == OBJECTIVE_DISABLE;
    /* With no ships, a "clear" or a "destroy" is done by itself in the end. */
    return needs_harm && def->group != NONE && forecast->objectives[objective].begins_with_ships
               ? removal_obstacle(forecast, def->group)
               : NULL;
}

static const char *until_obstacle(const Forecast *forecast, const Condition *until)
{
    const char *obstacle = condition_obstacle(forecast, until);
    if (!obstacle && until->measure == MEASURE_DONE && least_wanted(until) > 0 &&
        objective_obstacle(forecast, until->subject))
        return "nothing can complete that objective";
    return obstacle;
}

const char *script_obstacle(const Forecast *forecast, int script)
{
    const Script *def = &forecast->mission->scripts[script];
    int next = forecast->scripts[script].next;
    if (next == def->command_count || def->commands[next].only_if.measure != NONE)
        return NULL;
    const Command *command = &def->commands[next];
    if (command->kind == COMMAND_UNTIL && command->duration == 0)
        return until_obstacle(forecast, &command->until);
    if (command->kind == COMMAND_SPAWN)
        return room_obstacle(forecast, script, command);
    if (command->kind == COMMAND_PICK)
        return pick_obstacle(forecast, script, command);
    return command->kind == COMMAND_REPEAT && command->count == 0 ? "it repeats with no end" : NULL;
}
