#include "content/check/script_summary.h"

static void summarise_script(ScriptSummary *summary, int index, bool repeats);

static void add_count(int *counts, int group, int count)
{
    if (group != NONE)
        counts[group] = min_int(counts[group] + count, UNLIMITED);
}

static void summarise_orders(ScriptSummary *summary, int group, const Orders *orders)
{
    summary->routed[group] |= orders->route != NONE && !summary->mission->routes[orders->route].loop;
}

static void summarise_arrivals(ScriptSummary *summary, const Command *command, bool repeats)
{
    int count = repeats || command->kind == COMMAND_HAZARD ? UNLIMITED : command->count;
    if (command->kind == COMMAND_SPAWN && command->carry == PICKUP_CARGO) {
        add_count(summary->cargo, command->cargo, count);
        if (command->cargo != NONE)
            summary->named[command->cargo] = true;
    }
    if (command->group == NONE)
        return;
    summary->named[command->group] = true;
    if (command->kind != COMMAND_DROP)
        add_count(summary->ships, command->group, count);
    else if (command->subject == PICKUP_CARGO)
        add_count(summary->cargo, command->group, count);
    if (command->kind != COMMAND_SPAWN) {
        summary->vulnerable[command->group] = true;
        return;
    }
    summarise_orders(summary, command->group, &command->orders);
    summary->vulnerable[command->group] |=
        !(summary->mission->catalog.ships[command->subject]->first.traits & TRAIT_IMMUNE);
}

static void summarise_command(ScriptSummary *summary, const Command *command, bool repeats)
{
    CommandLinks links = command_links(summary->mission, command);
    if (links.group != NONE || links.cargo != NONE)
        summarise_arrivals(summary, command, repeats);
    if (links.orders && links.acts_on != NONE)
        summarise_orders(summary, links.acts_on, links.orders);
    summary->arena_moves |= command->kind == COMMAND_ARENA;
    if (command->kind == COMMAND_BEGIN)
        summary->begun[command->subject] = true;
    if (command->kind == COMMAND_COMPLETE)
        summary->completed[command->subject] = true;
    if (command->kind == COMMAND_STOP)
        summary->stopped[command->subject] = true;
    FOR_EACH (script, links.scripts, links.script_count)
        summarise_script(summary, *script, repeats);
}

/* A script may also run many times by being started from a loop, or from two places. */
static void summarise_script(ScriptSummary *summary, int index, bool repeats)
{
    if (index == NONE || summary->repeats[index])
        return;
    repeats |= summary->runs[index];
    summary->runs[index] = true;
    const Script *script = &summary->mission->scripts[index];
    FOR_EACH (command, script->commands, script->command_count) {
        bool loops = command->kind == COMMAND_REPEAT;
        repeats |= loops;
        summary->endless[index] |= loops && command->count == 0 && command->only_if.measure == NONE;
    }
    summary->repeats[index] = repeats;
    FOR_EACH (command, script->commands, script->command_count)
        summarise_command(summary, command, repeats);
}

ScriptSummary script_summary_make(const Mission *mission)
{
    ScriptSummary summary = {mission, .named[GROUP_PLAYER] = true};
    summarise_script(&summary, mission->main_script, false);
    return summary;
}
