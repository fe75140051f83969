/* Steps through the scripts and notes what each command may bring about. */
#include "content/check/reachability.h"

#include "content/check/blockers.h"

/* Difficulty, pressure and co-op may add to a crowd. */
static int most_spawned(const Reachability *reach, const Command *command, bool repeats)
{
    return repeats || spawn_may_be_scaled(reach->mission, command) ? UNLIMITED : command->count;
}

static void add_up_to_unlimited(int *total, int count)
{
    *total = min_int(*total + count, UNLIMITED);
}

static bool may_have_trait(const ShipDef *def, Trait trait)
{
    for (int phase = 0; phase <= def->later_count; phase++)
        if (ship_def_phase(def, phase)->traits & trait)
            return true;
    return false;
}

static bool pattern_may_launch(const Catalog *catalog, int pattern)
{
    if (pattern == NONE)
        return false;
    const PatternDef *def = catalog->patterns[pattern];
    const ShotDef *shot = def->shot == NONE ? NULL : catalog->shots[def->shot];
    return def->launch != NONE || (shot && (shot->burst != NONE || shot->sheds != NONE));
}

/* Whether ships of other kinds may come with it, or from it. */
static bool may_bring_others(const Catalog *catalog, const ShipDef *def)
{
    for (int phase = 0; phase <= def->later_count; phase++)
        FOR_EACH (gun, ship_def_phase(def, phase)->guns, ship_def_phase(def, phase)->gun_count)
            if (pattern_may_launch(catalog, gun->pattern))
                return true;
    return def->part_count > 0 || pattern_may_launch(catalog, def->death) || def->backfire != NONE;
}

static void note_ship(Reachability *reach, const ShipDef *def)
{
    bool others = may_bring_others(&reach->mission->catalog, def);
    reach->has_ships = true;
    reach->has_fodder |= may_have_trait(def, TRAIT_FODDER) || others;
    reach->has_more_than_fodder |= !(def->first.traits & TRAIT_FODDER) || others;
}

static void note_spawn(Reachability *reach, const Command *command, bool repeats)
{
    const Catalog *catalog = &reach->mission->catalog;
    const ShipDef *def = catalog->ships[command->subject];
    bool allied = spawn_team(reach->mission, command) == TEAM_ALLY;
    bool others = may_bring_others(catalog, def);
    int count = most_spawned(reach, command, repeats);
    note_ship(reach, def);
    reach->has_danger |= !allied || others;
    reach->has_solids |= may_have_trait(def, TRAIT_SOLID) || others;
    if (command->carry == PICKUP_CARGO && command->cargo != NONE)
        add_up_to_unlimited(&reach->groups[command->cargo].cargo, count);
    if (command->group == NONE)
        return;
    GroupReach *group = &reach->groups[command->group];
    bool immune = def->first.traits & TRAIT_IMMUNE;
    add_up_to_unlimited(&group->ships, count);
    group->has_targets |= !immune && !allied;
    group->has_allies |= !immune && allied;
    group->may_leave |= spawn_may_leave(reach->mission, command);
}

static void note_hazard(Reachability *reach, const Command *command)
{
    if (command->subject == HAZARD_NEBULA)
        return;
    reach->has_danger = true;
    reach->has_wells |= command->subject == HAZARD_WELL;
    if (command->subject == HAZARD_ASTEROIDS && command->ship != NONE)
        note_ship(reach, reach->mission->catalog.ships[command->ship]);
    reach->has_solids |= command->subject == HAZARD_ASTEROIDS || command->subject == HAZARD_BARRIER;
    if (command->subject == HAZARD_ASTEROIDS && command->group != NONE) {
        reach->groups[command->group].ships = UNLIMITED;
        reach->groups[command->group].may_leave = true;
    }
}

static void note_arena(Reachability *reach, const Command *command)
{
    bool fixed = command->place.near == NONE && point_is_given(command->place.at);
    Rect arena =
        fixed ? rect_around(command->place.at, command->size) : rect_around(vec(0, 0), vec(NOWHERE, NOWHERE));
    reach->bounds = rect_holding(reach->bounds, arena);
    reach->arena_moves = true;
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

static void note_begin(Reachability *reach, const Script *script, const Command *command)
{
    const ObjectiveDef *def = &reach->mission->objectives[command->subject];
    ObjectiveReach *state = &reach->objectives[command->subject];
    const Script *own = def->script != NONE ? &reach->mission->scripts[def->script] : NULL;
    state->begins_with_ships = (!state->begun || state->begins_with_ships) &&
                               (spawns_by(script, command, def->group) ||
                                (own && own->command_count > 0 && always_spawns(own->commands, def->group)));
    state->begun = true;
    if (def->kind == OBJECTIVE_RESCUE || def->kind == OBJECTIVE_TOW)
        reach->groups[def->group].may_leave = true;
}

static void note_command(Reachability *reach, int script, const Command *command)
{
    bool repeats = reach->summary->repeats[script];
    CommandLinks links = command_links(reach->mission, command);
    const Orders *orders = links.orders;
    FOR_EACH (started, links.scripts, links.script_count)
        reach->scripts[*started].starts++;
    if (links.acts_on != NONE) {
        reach->has_danger |= orders && orders->team != NONE && orders->team != TEAM_ALLY;
        reach->groups[links.acts_on].may_leave |= !orders || orders->move != NONE || orders->route != NONE;
    }
    reach->has_waves |= command->kind == COMMAND_ESCALATE;
    if (command->kind == COMMAND_SPAWN)
        note_spawn(reach, command, repeats);
    else if (command->kind == COMMAND_DROP && command->subject == PICKUP_CARGO && links.group != NONE)
        add_up_to_unlimited(&reach->groups[links.group].cargo, repeats ? UNLIMITED : command->count);
    else if (command->kind == COMMAND_HAZARD)
        note_hazard(reach, command);
    else if (command->kind == COMMAND_BEGIN)
        note_begin(reach, &reach->mission->scripts[script], command);
    else if (command->kind == COMMAND_COMPLETE)
        reach->objectives[command->subject].completed = true;
    else if (command->kind == COMMAND_FAIL)
        reach->objectives[command->subject].failed = true;
    else if (command->kind == COMMAND_STOP)
        reach->scripts[command->subject].stopped = true;
    else if (command->kind == COMMAND_ARENA)
        note_arena(reach, command);
}

/* Takes a script as far as it can go for now. Returns whether anything new may happen. */
static bool advance(Reachability *reach, int index)
{
    const Script *script = &reach->mission->scripts[index];
    ScriptReach *state = &reach->scripts[index];
    bool changed = false;
    while (state->starts > 0 && state->next < script->command_count) {
        const Command *command = &script->commands[state->next];
        /* A spawn's first ships arrive, and a pick's choice starts, before either waits. */
        if (!state->arrived) {
            note_command(reach, index, command);
            state->arrived = changed = true;
        }
        if (script_blocker(reach, index))
            break;
        state->next++;
        state->arrived = false;
        changed = true;
    }
    return changed;
}

Reachability reachability_find(const ScriptSummary *summary)
{
    const Mission *mission = summary->mission;
    Reachability reach = {summary, mission, .bounds = rect_around(vec(0, 0), mission->arena)};
    reach.scripts[mission->main_script].starts = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < mission->script_count; i++)
            changed |= advance(&reach, i);
    }
    return reach;
}
