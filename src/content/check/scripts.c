#include <string.h>

#include "base/utf8.h"
#include "content/check/checker.h"

static bool check_group(Checker *checker, const char *key, int group)
{
    if (group == NONE || checker->summary->named[group])
        return true;
    const NameTable *all = &checker->summary->mission->tables[TABLE_GROUP];
    const char *names[MAX_GROUPS];
    NameTable named = {.what = "group", .names = names};
    for (int i = 0; i < all->count; i++)
        if (checker->summary->named[i])
            names[named.count++] = all->names[i];
    Error error = {""};
    if (checker->problems->count < PROBLEMS_KEPT)
        names_suggest(&named, all->names[group], &error);
    checker_report(checker, key, "%s", error.text);
    return false;
}

static void check_begun(Checker *checker, const char *key, int objective)
{
    if (!checker->summary->begun[objective])
        checker_report(checker, key, "no script begins the objective \"%s\"",
                       checker->summary->mission->objectives[objective].name);
}

static void check_condition(Checker *checker, const char *key, const Condition *condition)
{
    if (condition->measure == NONE)
        return;
    if (MEASURE_RULES[condition->measure].of_group)
        check_group(checker, key, condition->subject);
    if (MEASURE_RULES[condition->measure].of_objective)
        check_begun(checker, key, condition->subject);
    if (condition->at_most != NONE && condition->at_least > condition->at_most)
        checker_report(checker, key, "atLeast is above atMost, so it never holds");
    if (condition->measure == MEASURE_FINISHED && checker->summary->endless[condition->subject] &&
        !checker->summary->stopped[condition->subject])
        checker_report(checker, key, "that script repeats for ever");
}

static void check_prompt(Checker *checker, const char *text)
{
    checker_text(checker, "prompt", text, PROMPT_BOX);
    NameTable tokens = names_of_list("control", PROMPT_TOKENS);
    for (const char *open = text; (open = strchr(open, '{')); open++) {
        char token[32];
        Error error;
        FORMAT(token, "%.*s", (int)strcspn(open, "}") + 1, open);
        if (names_find(&tokens, token) == NONE && !names_suggest(&tokens, token, &error))
            checker_report(checker, "prompt", "%s", error.text);
    }
}

static void check_hazard(Checker *checker, const Command *command)
{
    if (command->subject == HAZARD_ASTEROIDS && command->ship == NONE)
        checker_report(checker, "ship", "is missing");
    if (command->subject == HAZARD_ASTEROIDS && vec_is_zero(command->velocity))
        checker_report(checker, "velocity", "is missing");
    if (command->subject == HAZARD_BARRIER && vec_is_zero(command->span))
        checker_report(checker, "span", "is missing");
    check_group(checker, "power", command->power);
}

static void check_command(Checker *checker, const Command *command)
{
    CommandLinks links = command_links(checker->summary->mission, command);
    check_condition(checker, "if", &command->only_if);
    if (links.orders)
        check_group(checker, "attack", links.orders->attack_group);
    if (links.place)
        check_group(checker, "near", links.place->near);
    check_group(checker, command_key(command), links.acts_on);
    if (command->kind == COMMAND_SAY || command->kind == COMMAND_LOSE)
        checker_text(checker, command_key(command), command->line.text, RADIO_BOX);
    else if (command->kind == COMMAND_UNTIL)
        check_condition(checker, "until", &command->until);
    else if (command->kind == COMMAND_HAZARD)
        check_hazard(checker, command);
    else if (command->kind == COMMAND_PROMPT)
        check_prompt(checker, command->line.text);
    if (command->kind == COMMAND_CARD) {
        checker_text(checker, "card", command->line.text, TITLE_BOX);
        checker_text(checker, "detail", command->detail, CARD_BOX);
    }
}

static void check_supply(Checker *checker, const ObjectiveDef *objective)
{
    ObjectiveKind kind = objective->kind;
    int group = objective->group;
    int supply = kind == OBJECTIVE_COLLECT ? checker->summary->cargo[group] : checker->summary->ships[group];
    if (supply < max_int(objective->count, 1))
        checker_report(checker, "group", "nothing can complete this: the scripts put %d %s in that group",
                       supply, kind == OBJECTIVE_COLLECT ? "cargo" : "ships");
    else if (kind == OBJECTIVE_ESCORT && !checker->summary->routed[group] &&
             objective->done.measure == NONE &&
             !checker->summary->completed[objective - checker->summary->mission->objectives])
        checker_report(checker, "group",
                       "nothing can complete this: that group is never given a route that ends");
    else if (OBJECTIVE_RULES[kind].needs_harm && !checker->summary->vulnerable[group])
        checker_report(checker, "group", "nothing can complete this: that group cannot be harmed");
}

static void check_gates(Checker *checker, const Route *route)
{
    Rect arena = rect_around(vec(0, 0), checker->summary->mission->arena);
    FOR_EACH (gate, route->points, route->point_count)
        if (!checker->summary->arena_moves && !rect_contains(arena, *gate))
            checker_report(checker, "route", "the gate at [%g, %g] is outside the arena", gate->x, gate->y);
}

static void check_objective(Checker *checker, int index)
{
    const ObjectiveDef *objective = &checker->summary->mission->objectives[index];
    FORMAT(checker->path, "objectives.%s", objective->name);
    checker_text(checker, "text", objective->text, OBJECTIVE_BOX);
    checker_text(checker, "failure", objective->failure, RADIO_BOX);
    check_begun(checker, "", index);
    check_group(checker, "near", objective->place.near);
    check_condition(checker, "done", &objective->done);
    check_condition(checker, "fail", &objective->fail);
    if (objective->group != NONE && check_group(checker, "group", objective->group))
        check_supply(checker, objective);
    if (objective->kind == OBJECTIVE_RACE)
        check_gates(checker, &checker->summary->mission->routes[objective->route]);
    int script = objective->script;
    if (objective->kind == OBJECTIVE_CLEAR && script != NONE && checker->summary->endless[script] &&
        !checker->summary->stopped[script] && !checker->summary->completed[index])
        checker_report(checker, "script", "nothing can complete this: that script repeats for ever");
    if (objective->limit > 0 && objective->bonus == 0 && objective->duration > objective->limit)
        checker_report(checker, "limit", "nothing can complete this: it is less than \"seconds\"");
}

/* The mission cannot be won while "main" waits. */
static void check_main_wait(Checker *checker, const Command *command)
{
    const Condition *until = &command->until;
    if (command->kind != COMMAND_UNTIL || command->duration > 0 || command->only_if.measure != NONE ||
        until->measure != MEASURE_DONE || checker->summary->completed[until->subject])
        return;
    const ObjectiveDef *objective = &checker->summary->mission->objectives[until->subject];
    if (objective_is_standing(objective))
        checker_report(checker, "until", "waits for ever: \"%s\" is not done until the win", objective->name);
    else if (objective->optional)
        checker_report(checker, "until", "needs a timeout, as \"%s\" is optional and may never be done",
                       objective->name);
}

static void check_scripts(Checker *checker)
{
    const Mission *mission = checker->summary->mission;
    for (int i = 0; i < mission->script_count; i++) {
        const Script *script = &mission->scripts[i];
        FORMAT(checker->path, "scripts.%s", script->name);
        if (!checker->summary->runs[i])
            checker_report(checker, "", "nothing starts this script");
        if (i == mission->main_script && checker->summary->endless[i] && !checker->summary->stopped[i] &&
            !mission->endless)
            checker_report(checker, "", "repeats for ever, so the mission cannot be won");
        for (int j = 0; checker->summary->runs[i] && j < script->command_count; j++) {
            FORMAT(checker->path, "scripts.%s[%d]", script->name, j);
            check_command(checker, &script->commands[j]);
            if (i == mission->main_script)
                check_main_wait(checker, &script->commands[j]);
        }
    }
}

void checker_scripts(Checker checker, const Mission *mission)
{
    ScriptSummary summary = script_summary_make(mission);
    checker.summary = &summary;
    int problems_before = checker.problems->count;
    for (int i = 0; i < mission->objective_count; i++)
        check_objective(&checker, i);
    check_scripts(&checker);
    checker_places(&checker);
    /* A misspelt group, say, would otherwise be reported twice. */
    if (checker.problems->count == problems_before && !mission->endless)
        checker_ending(&checker);
}
