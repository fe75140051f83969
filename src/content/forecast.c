/* Steps through the scripts and notes what each command may bring about. */
#include "content/forecast.h"

#include "content/obstacles.h"

static void note_start(Forecast *forecast, int script)
{
    if (script != NONE)
        forecast->scripts[script].starts++;
}

/* Difficulty, pressure and co-op may add to a crowd. */
static int most_spawned(const Forecast *forecast, const Command *command, bool repeats)
{
    return repeats || spawn_may_be_scaled(forecast->mission, command) ? COUNTLESS : command->count;
}

static void add_up_to_countless(int *total, int count)
{
    *total = min_int(*total + count, COUNTLESS);
}

static bool may_be_solid(const ShipDef *def)
{
    for (int phase = 0; phase <= def->later_count; phase++)
        if (ship_def_phase(def, phase)->traits & TRAIT_SOLID)
            return true;
    return false;
}

static bool pattern_may_launch(const Catalog *catalog, int pattern)
{
    if (pattern == NONE)
        return false;
    const PatternDef *def = &catalog->patterns[pattern];
    return def->launch != NONE || (def->shot != NONE && catalog->shots[def->shot].burst != NONE);
}

/* Whether ships of other kinds may come with it, or from it. */
static bool may_bring_others(const Catalog *catalog, const ShipDef *def)
{
    for (int phase = 0; phase <= def->later_count; phase++)
        FOR_EACH (gun, ship_def_phase(def, phase)->guns, ship_def_phase(def, phase)->gun_count)
            if (pattern_may_launch(catalog, gun->pattern))
                return true;
    return def->part_count > 0 || pattern_may_launch(catalog, def->death);
}

static void note_spawn(Forecast *forecast, const Command *command, bool repeats)
{
    const Catalog *catalog = &forecast->mission->catalog;
    const ShipDef *def = &catalog->ships[command->subject];
    bool allied = spawn_team(forecast->mission, command) == TEAM_ALLY;
    bool others = may_bring_others(catalog, def);
    int count = most_spawned(forecast, command, repeats);
    forecast->has_ships = true;
    forecast->has_danger |= !allied || others;
    forecast->has_solids |= may_be_solid(def) || others;
    if (command->carry == PICKUP_CARGO && command->cargo != NONE)
        add_up_to_countless(&forecast->groups[command->cargo].cargo, count);
    if (command->group == NONE)
        return;
    GroupForecast *group = &forecast->groups[command->group];
    bool immune = def->first.traits & TRAIT_IMMUNE;
    add_up_to_countless(&group->ships, count);
    group->has_targets |= !immune && !allied;
    group->has_allies |= !immune && allied;
    group->may_leave |= spawn_may_leave(forecast->mission, command);
}

static void note_hazard(Forecast *forecast, const Command *command)
{
    if (command->subject == HAZARD_NEBULA)
        return;
    forecast->has_danger = true;
    forecast->has_wells |= command->subject == HAZARD_WELL;
    forecast->has_ships |= command->subject == HAZARD_ASTEROIDS;
    forecast->has_solids |= command->subject == HAZARD_ASTEROIDS || command->subject == HAZARD_BARRIER;
    if (command->subject == HAZARD_ASTEROIDS && command->group != NONE) {
        forecast->groups[command->group].ships = COUNTLESS;
        forecast->groups[command->group].may_leave = true;
    }
}

static void note_arena(Forecast *forecast, const Command *command)
{
    bool fixed = command->place.near == NONE && point_is_given(command->place.at);
    Rect a = forecast->bounds;
    Rect b =
        fixed ? rect_around(command->place.at, command->size) : rect_around(vec(0, 0), vec(NOWHERE, NOWHERE));
    float left = min_float(a.x, b.x), top = min_float(a.y, b.y);
    forecast->bounds =
        (Rect){left, top, max_float(a.x + a.w, b.x + b.w) - left, max_float(a.y + a.h, b.y + b.h) - top};
    forecast->arena_moves = true;
}

static bool always_spawns(const Command *command, int group)
{
    return command->kind == COMMAND_SPAWN && command->group == group && command->only_if.measure == NONE;
}

/* Whether the script spawns some of the group before its command `begin`, or straight after it. */
static bool spawns_by(const Script *script, const Command *begin, int group)
{
    const Command *end = script->commands + script->command_count;
    for (const Command *command = script->commands; command < end && command <= begin + 1; command++)
        if (always_spawns(command, group))
            return true;
    return false;
}

static void note_begin(Forecast *forecast, const Script *script, const Command *command)
{
    const ObjectiveDef *def = &forecast->mission->objectives[command->subject];
    ObjectiveForecast *state = &forecast->objectives[command->subject];
    const Script *own = def->script != NONE ? &forecast->mission->scripts[def->script] : NULL;
    state->begins_with_ships = (!state->begun || state->begins_with_ships) &&
                               (spawns_by(script, command, def->group) ||
                                (own && own->command_count > 0 && always_spawns(own->commands, def->group)));
    state->begun = true;
    note_start(forecast, def->script);
    if (def->kind == OBJECTIVE_RESCUE || def->kind == OBJECTIVE_TOW)
        forecast->groups[def->group].may_leave = true;
}

static void note_command(Forecast *forecast, int script, const Command *command)
{
    bool repeats = forecast->survey->repeats[script];
    const Orders *orders = &command->orders;
    switch (command->kind) {
    case COMMAND_SPAWN:
        note_spawn(forecast, command, repeats);
        break;
    case COMMAND_DROP:
        if (command->subject == PICKUP_CARGO && command->group != NONE)
            add_up_to_countless(&forecast->groups[command->group].cargo,
                                repeats ? COUNTLESS : command->count);
        break;
    case COMMAND_HAZARD:
        note_hazard(forecast, command);
        break;
    case COMMAND_ORDER:
        forecast->has_danger |= orders->team != NONE && orders->team != TEAM_ALLY;
        forecast->groups[command->subject].may_leave |= orders->move != NONE || orders->route != NONE;
        break;
    case COMMAND_DISMISS:
    case COMMAND_DESTROY:
        forecast->groups[command->subject].may_leave = true;
        break;
    case COMMAND_BEGIN:
        note_begin(forecast, &forecast->mission->scripts[script], command);
        break;
    case COMMAND_COMPLETE:
        forecast->objectives[command->subject].completed = true;
        break;
    case COMMAND_FAIL:
        forecast->objectives[command->subject].failed = true;
        break;
    case COMMAND_START:
        note_start(forecast, command->subject);
        break;
    case COMMAND_PICK:
        FOR_EACH (choice, command->choices, command->choice_count)
            note_start(forecast, *choice);
        break;
    case COMMAND_STOP:
        forecast->scripts[command->subject].stopped = true;
        break;
    case COMMAND_ARENA:
        note_arena(forecast, command);
        break;
    case COMMAND_ESCALATE:
        forecast->has_waves = true;
        break;
    default:
        break;
    }
}

/* Takes a script as far as it can go for now. Returns whether anything new may happen. */
static bool advance(Forecast *forecast, int index)
{
    const Script *script = &forecast->mission->scripts[index];
    ScriptForecast *state = &forecast->scripts[index];
    bool changed = false;
    while (state->starts > 0 && state->next < script->command_count) {
        const Command *command = &script->commands[state->next];
        /* A spawn's first ships arrive, and a pick's choice starts, before either waits. */
        if (!state->arrived) {
            note_command(forecast, index, command);
            state->arrived = changed = true;
        }
        if (script_obstacle(forecast, index))
            break;
        state->next++;
        state->arrived = false;
        changed = true;
    }
    return changed;
}

Forecast forecast_make(const Survey *survey)
{
    const Mission *mission = survey->mission;
    Forecast forecast = {survey, mission, .bounds = rect_around(vec(0, 0), mission->arena)};
    note_start(&forecast, mission->main_script);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < mission->script_count; i++)
            changed |= advance(&forecast, i);
    }
    return forecast;
}
