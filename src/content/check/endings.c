/* Reports the wait or the objective that keeps a mission from ever being won, and what holds that up. */
#include "base/utf8.h"
#include "content/check/blockers.h"
#include "content/check/checker.h"

typedef struct Trace {
    Checker *checker;
    Reachability reach;
    bool script_reported[MAX_SCRIPTS], objective_reported[MAX_OBJECTIVES];
} Trace;

static void report_script(Trace *trace, int index);

static void report_objective(Trace *trace, int index)
{
    const ObjectiveDef *def = &trace->reach.mission->objectives[index];
    const char *blocker = objective_blocker(&trace->reach, index);
    if (!blocker || !trace->reach.objectives[index].begun || trace->objective_reported[index])
        return;
    trace->objective_reported[index] = true;
    bool by_script = def->kind == OBJECTIVE_CLEAR && def->script != NONE &&
                     !script_may_finish(&trace->reach, def->script, index);
    FORMAT(trace->checker->path, "objectives.%s", def->name);
    checker_report(trace->checker,
                   def->kind == OBJECTIVE_FEAT ? "done"
                   : by_script                 ? "script"
                                               : "group",
                   "nothing can complete this: %s", blocker);
    if (by_script)
        report_script(trace, def->script);
}

static void report_script(Trace *trace, int index)
{
    const Script *script = &trace->reach.mission->scripts[index];
    const ScriptReach *state = &trace->reach.scripts[index];
    if (state->starts == 0 || state->next == script->command_count || trace->script_reported[index])
        return;
    trace->script_reported[index] = true;
    const Command *command = &script->commands[state->next];
    FORMAT(trace->checker->path, "scripts.%s[%d]", script->name, state->next);
    checker_report(trace->checker, command_key(command), "waits for ever: %s",
                   script_blocker(&trace->reach, index));
    FOR_EACH (choice, command->choices, command->kind == COMMAND_PICK ? command->choice_count : 0)
        report_script(trace, *choice);
    if (command->kind == COMMAND_UNTIL && command->until.measure == MEASURE_FINISHED)
        report_script(trace, command->until.subject);
    if (command->kind == COMMAND_UNTIL && command->until.measure == MEASURE_DONE)
        report_objective(trace, command->until.subject);
}

void checker_ending(Checker *checker)
{
    const Mission *mission = checker->summary->mission;
    Trace trace = {checker, reachability_find(checker->summary)};
    if (!script_may_finish(&trace.reach, mission->main_script, NONE)) {
        report_script(&trace, mission->main_script);
        return;
    }
    /* The win is certain to wait only for an objective that "main" is certain to begin. */
    const Script *main_script = &mission->scripts[mission->main_script];
    const ScriptReach *state = &trace.reach.scripts[mission->main_script];
    FOR_EACH (command, main_script->commands, state->stopped ? 0 : state->next)
        if (command->kind == COMMAND_BEGIN && command->only_if.measure == NONE &&
            !mission->objectives[command->subject].optional)
            report_objective(&trace, command->subject);
}
