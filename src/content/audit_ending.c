/* Reports the wait or the objective that keeps a mission from ever being won, and what holds that up. */
#include "base/utf8.h"
#include "content/audit.h"
#include "content/obstacles.h"

typedef struct Trace {
    Audit *audit;
    Forecast forecast;
    bool script_reported[MAX_SCRIPTS], objective_reported[MAX_OBJECTIVES];
} Trace;

static void report_script(Trace *trace, int index);

static void report_objective(Trace *trace, int index)
{
    const ObjectiveDef *def = &trace->forecast.mission->objectives[index];
    const char *obstacle = objective_obstacle(&trace->forecast, index);
    if (!obstacle || !trace->forecast.objectives[index].begun || trace->objective_reported[index])
        return;
    trace->objective_reported[index] = true;
    bool by_script = def->kind == OBJECTIVE_CLEAR && def->script != NONE &&
                     !script_may_finish(&trace->forecast, def->script, index);
    FORMAT(trace->audit->path, "objectives.%s", def->name);
    audit_report(trace->audit,
                 def->kind == OBJECTIVE_FEAT ? "done"
                 : by_script                 ? "script"
                                             : "group",
                 "nothing can complete this: %s", obstacle);
    if (by_script)
        report_script(trace, def->script);
}

static void report_script(Trace *trace, int index)
{
    const Script *script = &trace->forecast.mission->scripts[index];
    const ScriptForecast *state = &trace->forecast.scripts[index];
    if (state->starts == 0 || state->next == script->command_count || trace->script_reported[index])
        return;
    trace->script_reported[index] = true;
    const Command *command = &script->commands[state->next];
    FORMAT(trace->audit->path, "scripts.%s[%d]", script->name, state->next);
    audit_report(trace->audit, command_key(command), "waits for ever: %s",
                 script_obstacle(&trace->forecast, index));
    FOR_EACH (choice, command->choices, command->kind == COMMAND_PICK ? command->choice_count : 0)
        report_script(trace, *choice);
    if (command->kind == COMMAND_UNTIL && command->until.measure == MEASURE_FINISHED)
        report_script(trace, command->until.subject);
    if (command->kind == COMMAND_UNTIL && command->until.measure == MEASURE_DONE)
        report_objective(trace, command->until.subject);
}

void audit_ending(Audit *audit)
{
    const Mission *mission = audit->survey->mission;
    Trace trace = {audit, forecast_make(audit->survey)};
    if (!script_may_finish(&trace.forecast, mission->main_script, NONE)) {
        report_script(&trace, mission->main_script);
        return;
    }
    /* The win is certain to wait only for an objective that "main" is certain to begin. */
    const Script *main_script = &mission->scripts[mission->main_script];
    const ScriptForecast *state = &trace.forecast.scripts[mission->main_script];
    FOR_EACH (command, main_script->commands, state->stopped ? 0 : state->next)
        if (command->kind == COMMAND_BEGIN && command->only_if.measure == NONE &&
            !mission->objectives[command->subject].optional)
            report_objective(&trace, command->subject);
}
