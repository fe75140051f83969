#include <string.h>

#include "base/utf8.h"
#include "content/audit.h"

static bool check_group(Audit *audit, const char *key, int group)
{
    if (group == NONE || audit->survey->named[group])
        return true;
    const NameTable *all = &audit->survey->mission->tables[TABLE_GROUP];
    const char *names[MAX_GROUPS];
    NameTable named = {.what = "group", .names = names};
    for (int i = 0; i < all->count; i++)
        if (audit->survey->named[i])
            names[named.count++] = all->names[i];
    Error error = {""};
    if (audit->problems->count < PROBLEMS_KEPT)
        names_suggest(&named, all->names[group], &error);
    audit_report(audit, key, "%s", error.text);
    return false;
}

static void check_begun(Audit *audit, const char *key, int objective)
{
    if (!audit->survey->begun[objective])
        audit_report(audit, key, "no script begins the objective \"%s\"",
                     audit->survey->mission->objectives[objective].name);
}

static void check_condition(Audit *audit, const char *key, const Condition *condition)
{
    if (condition->measure == NONE)
        return;
    if (condition->measure <= MEASURE_NEAR)
        check_group(audit, key, condition->subject);
    if (condition->measure >= MEASURE_DONE && condition->measure <= MEASURE_PROGRESS)
        check_begun(audit, key, condition->subject);
    if (condition->at_most != NONE && condition->at_least > condition->at_most)
        audit_report(audit, key, "atLeast is above atMost, so it never holds");
    if (condition->measure == MEASURE_FINISHED && audit->survey->endless[condition->subject] &&
        !audit->survey->stopped[condition->subject])
        audit_report(audit, key, "that script repeats for ever");
}

static void check_prompt(Audit *audit, const char *text)
{
    audit_text(audit, "prompt", text, PROMPT_BOX);
    NameTable tokens = names_of_list("control", PROMPT_TOKENS);
    for (const char *open = text; (open = strchr(open, '{')); open++) {
        char token[32];
        Error error;
        FORMAT(token, "%.*s", (int)strcspn(open, "}") + 1, open);
        if (names_find(&tokens, token) == NONE && !names_suggest(&tokens, token, &error))
            audit_report(audit, "prompt", "%s", error.text);
    }
}

static void check_hazard(Audit *audit, const Command *command)
{
    if (command->subject == HAZARD_ASTEROIDS && command->ship == NONE)
        audit_report(audit, "ship", "is missing");
    if (command->subject == HAZARD_ASTEROIDS && vec_is_zero(command->velocity))
        audit_report(audit, "velocity", "is missing");
    if (command->subject == HAZARD_BARRIER && vec_is_zero(command->size))
        audit_report(audit, "span", "is missing");
    check_group(audit, "power", command->power);
}

static void check_command(Audit *audit, const Command *command)
{
    check_condition(audit, "if", &command->only_if);
    switch (command->kind) {
    case COMMAND_SAY:
        audit_text(audit, "say", command->line.text, RADIO_BOX);
        break;
    case COMMAND_UNTIL:
        check_condition(audit, "until", &command->until);
        break;
    case COMMAND_HAZARD:
        check_hazard(audit, command);
        check_group(audit, "near", command->place.near);
        break;
    case COMMAND_SPAWN:
        check_group(audit, "attack", command->orders.prey);
        check_group(audit, "near", command->place.near);
        break;
    case COMMAND_DROP:
    case COMMAND_ARENA:
        check_group(audit, "near", command->place.near);
        break;
    case COMMAND_ORDER:
        check_group(audit, "attack", command->orders.prey);
        check_group(audit, "order", command->subject);
        break;
    case COMMAND_DISMISS:
    case COMMAND_DESTROY:
        check_group(audit, "", command->subject);
        break;
    case COMMAND_PROMPT:
        check_prompt(audit, command->line.text);
        break;
    case COMMAND_CARD:
        audit_text(audit, "card", command->line.text, TITLE_BOX);
        audit_text(audit, "detail", command->detail, CARD_BOX);
        break;
    case COMMAND_LOSE:
        audit_text(audit, "lose", command->line.text, RADIO_BOX);
        break;
    default:
        break;
    }
}

static void check_supply(Audit *audit, const ObjectiveDef *objective)
{
    ObjectiveKind kind = objective->kind;
    int group = objective->group;
    int supply = kind == OBJECTIVE_COLLECT ? audit->survey->cargo[group] : audit->survey->ships[group];
    if (supply < max_int(objective->count, 1))
        audit_report(audit, "group", "nothing can complete this: the scripts put %d %s in that group", supply,
                     kind == OBJECTIVE_COLLECT ? "cargo" : "ships");
    else if (kind == OBJECTIVE_ESCORT && !audit->survey->routed[group] && objective->done.measure == NONE &&
             !audit->survey->completed[objective - audit->survey->mission->objectives])
        audit_report(audit, "group",
                     "nothing can complete this: that group is never given a route that ends");
    else if ((kind <= OBJECTIVE_DESTROY || kind == OBJECTIVE_CHASE || kind == OBJECTIVE_DISABLE) &&
             !audit->survey->vulnerable[group])
        audit_report(audit, "group", "nothing can complete this: that group cannot be harmed");
}

static void check_gates(Audit *audit, const Route *route)
{
    Rect arena = rect_around(vec(0, 0), audit->survey->mission->arena);
    FOR_EACH (gate, route->points, route->point_count)
        if (!audit->survey->arena_moves && !rect_contains(arena, *gate))
            audit_report(audit, "route", "the gate at [%g, %g] is outside the arena", gate->x, gate->y);
}

static void check_objective(Audit *audit, int index)
{
    const ObjectiveDef *objective = &audit->survey->mission->objectives[index];
    FORMAT(audit->path, "objectives.%s", objective->name);
    audit_text(audit, "text", objective->text, OBJECTIVE_BOX);
    audit_text(audit, "failure", objective->failure, RADIO_BOX);
    check_begun(audit, "", index);
    check_group(audit, "near", objective->place.near);
    check_condition(audit, "done", &objective->done);
    check_condition(audit, "fail", &objective->fail);
    if (objective->group != NONE && check_group(audit, "group", objective->group))
        check_supply(audit, objective);
    if (objective->kind == OBJECTIVE_RACE)
        check_gates(audit, &audit->survey->mission->routes[objective->route]);
    int script = objective->script;
    if (objective->kind == OBJECTIVE_CLEAR && script != NONE && audit->survey->endless[script] &&
        !audit->survey->stopped[script] && !audit->survey->completed[index])
        audit_report(audit, "script", "nothing can complete this: that script repeats for ever");
    if (objective->limit > 0 && objective->bonus == 0 && objective->duration > objective->limit)
        audit_report(audit, "limit", "nothing can complete this: it is less than \"seconds\"");
}

/* The mission cannot be won while "main" waits. */
static void check_main_wait(Audit *audit, const Command *command)
{
    const Condition *until = &command->until;
    if (command->kind != COMMAND_UNTIL || command->duration > 0 || command->only_if.measure != NONE ||
        until->measure != MEASURE_DONE || audit->survey->completed[until->subject])
        return;
    const ObjectiveDef *objective = &audit->survey->mission->objectives[until->subject];
    if (objective_is_standing(objective))
        audit_report(audit, "until", "waits for ever: \"%s\" is not done until the win", objective->name);
    else if (objective->optional)
        audit_report(audit, "until", "needs a timeout, as \"%s\" is optional and may never be done",
                     objective->name);
}

static void check_scripts(Audit *audit)
{
    const Mission *mission = audit->survey->mission;
    for (int i = 0; i < mission->script_count; i++) {
        const Script *script = &mission->scripts[i];
        FORMAT(audit->path, "scripts.%s", script->name);
        if (!audit->survey->runs[i])
            audit_report(audit, "", "nothing starts this script");
        if (i == mission->main_script && audit->survey->endless[i] && !audit->survey->stopped[i] &&
            !mission->endless)
            audit_report(audit, "", "repeats for ever, so the mission cannot be won");
        for (int j = 0; audit->survey->runs[i] && j < script->command_count; j++) {
            FORMAT(audit->path, "scripts.%s[%d]", script->name, j);
            check_command(audit, &script->commands[j]);
            if (i == mission->main_script)
                check_main_wait(audit, &script->commands[j]);
        }
    }
}

void audit_scripts(Audit audit, const Mission *mission)
{
    Survey survey = survey_make(mission);
    audit.survey = &survey;
    int problems_before = audit.problems->count;
    for (int i = 0; i < mission->objective_count; i++)
        check_objective(&audit, i);
    check_scripts(&audit);
    /* A misspelt group, say, would otherwise be reported twice. */
    if (audit.problems->count == problems_before && !mission->endless)
        audit_ending(&audit);
}
