#include "content/check.h"

#include <string.h>

#include "base/utf8.h"
#include "content/typeface.h"

const char *const PROMPT_TOKENS[] = {"{move}", "{aim}", "{gun}", "{secondary}", "{pounce}", "{cycle}", NULL};

/* What the scripts that can run are able to bring about. */
typedef struct Survey {
    const Mission *mission;
    const Typeface *typeface;
    Problems *problems;
    char path[160];
    bool runs[MAX_SCRIPTS], stopped[MAX_SCRIPTS];
    bool begun[MAX_OBJECTIVES], completed[MAX_OBJECTIVES];
    bool repeats[MAX_SCRIPTS], endless[MAX_SCRIPTS];
    bool named[MAX_GROUPS], routed[MAX_GROUPS], vulnerable[MAX_GROUPS];
    bool arena_moves;
    int ships[MAX_GROUPS], cargo[MAX_GROUPS];
} Survey;

enum { COUNTLESS = 100000 };

PRINTF_LIKE(3) static void report(Survey *survey, const char *key, const char *format, ...)
{
    char what[300];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(what, sizeof what, format, arguments);
    va_end(arguments);
    problems_add(survey->problems, "%s%s%s: %s", survey->path, survey->path[0] && key[0] ? "." : "", key,
                 what);
}

static void check_text(Survey *survey, const char *key, const char *text, TextBox box)
{
    Error error;
    if (!typeface_fits(survey->typeface, text, box, &error))
        report(survey, key, "%s", error.text);
}

static void survey_script(Survey *survey, int index, bool repeats);

static void add_count(int *counts, int group, int count)
{
    if (group != NONE)
        counts[group] = min_int(counts[group] + count, COUNTLESS);
}

static void survey_orders(Survey *survey, int group, const Orders *orders)
{
    survey->routed[group] |= orders->route != NONE && !survey->mission->routes[orders->route].loop;
}

static void survey_arrivals(Survey *survey, const Command *command, bool repeats)
{
    int count = repeats || command->kind == COMMAND_HAZARD ? COUNTLESS : command->count;
    if (command->kind == COMMAND_SPAWN && command->carry == PICKUP_CARGO) {
        add_count(survey->cargo, command->power, count);
        if (command->power != NONE)
            survey->named[command->power] = true;
    }
    if (command->group == NONE)
        return;
    survey->named[command->group] = true;
    if (command->kind != COMMAND_DROP)
        add_count(survey->ships, command->group, count);
    else if (command->subject == PICKUP_CARGO)
        add_count(survey->cargo, command->group, count);
    if (command->kind != COMMAND_SPAWN) {
        survey->vulnerable[command->group] = true;
        return;
    }
    survey_orders(survey, command->group, &command->orders);
    survey->vulnerable[command->group] |=
        !(survey->mission->catalog.ships[command->subject].first.traits & TRAIT_IMMUNE);
}

static void survey_command(Survey *survey, const Command *command, bool repeats)
{
    switch (command->kind) {
    case COMMAND_SPAWN:
    case COMMAND_DROP:
    case COMMAND_HAZARD:
        survey_arrivals(survey, command, repeats);
        break;
    case COMMAND_ORDER:
        survey_orders(survey, command->subject, &command->orders);
        break;
    case COMMAND_ARENA:
        survey->arena_moves = true;
        break;
    case COMMAND_BEGIN:
        survey->begun[command->subject] = true;
        survey_script(survey, survey->mission->objectives[command->subject].script, repeats);
        break;
    case COMMAND_COMPLETE:
        survey->completed[command->subject] = true;
        break;
    case COMMAND_START:
        survey_script(survey, command->subject, repeats);
        break;
    case COMMAND_STOP:
        survey->stopped[command->subject] = true;
        break;
    case COMMAND_PICK:
        FOR_EACH (choice, command->choices, command->choice_count)
            survey_script(survey, *choice, repeats);
        break;
    default:
        break;
    }
}

/* A script may also run many times by being started from a loop, or from two places. */
static void survey_script(Survey *survey, int index, bool repeats)
{
    if (index == NONE || survey->repeats[index])
        return;
    repeats |= survey->runs[index];
    survey->runs[index] = true;
    const Script *script = &survey->mission->scripts[index];
    FOR_EACH (command, script->commands, script->command_count) {
        bool loops = command->kind == COMMAND_REPEAT;
        repeats |= loops;
        survey->endless[index] |= loops && command->count == 0 && command->only_if.measure == NONE;
    }
    survey->repeats[index] = repeats;
    FOR_EACH (command, script->commands, script->command_count)
        survey_command(survey, command, repeats);
}

static bool check_group(Survey *survey, const char *key, int group)
{
    if (group == NONE || survey->named[group])
        return true;
    const NameTable *all = &survey->mission->tables[TABLE_GROUP];
    const char *names[MAX_GROUPS];
    NameTable named = {.what = "group", .names = names};
    for (int i = 0; i < all->count; i++)
        if (survey->named[i])
            names[named.count++] = all->names[i];
    Error error = {""};
    if (survey->problems->count < PROBLEMS_KEPT)
        names_suggest(&named, all->names[group], &error);
    report(survey, key, "%s", error.text);
    return false;
}

static void check_begun(Survey *survey, const char *key, int objective)
{
    if (!survey->begun[objective])
        report(survey, key, "no script begins the objective \"%s\"",
               survey->mission->objectives[objective].name);
}

static void check_condition(Survey *survey, const char *key, const Condition *condition)
{
    if (condition->measure == NONE)
        return;
    if (condition->measure <= MEASURE_NEAR)
        check_group(survey, key, condition->subject);
    if (condition->measure >= MEASURE_DONE && condition->measure <= MEASURE_PROGRESS)
        check_begun(survey, key, condition->subject);
    if (condition->at_most != NONE && condition->at_least > condition->at_most)
        report(survey, key, "atLeast is above atMost, so it never holds");
    if (condition->measure == MEASURE_FINISHED && survey->endless[condition->subject] &&
        !survey->stopped[condition->subject])
        report(survey, key, "that script repeats for ever");
}

static void check_prompt(Survey *survey, const char *text)
{
    check_text(survey, "prompt", text, PROMPT_BOX);
    NameTable tokens = names_of_list("control", PROMPT_TOKENS);
    for (const char *open = text; (open = strchr(open, '{')); open++) {
        char token[32];
        Error error;
        FORMAT(token, "%.*s", (int)strcspn(open, "}") + 1, open);
        if (names_find(&tokens, token) == NONE && !names_suggest(&tokens, token, &error))
            report(survey, "prompt", "%s", error.text);
    }
}

static void check_hazard(Survey *survey, const Command *command)
{
    if (command->subject == HAZARD_ASTEROIDS && command->ship == NONE)
        report(survey, "ship", "is missing");
    if (command->subject == HAZARD_ASTEROIDS && vec_is_zero(command->velocity))
        report(survey, "velocity", "is missing");
    if (command->subject == HAZARD_BARRIER && vec_is_zero(command->size))
        report(survey, "span", "is missing");
    check_group(survey, "power", command->power);
}

static void check_command(Survey *survey, const Command *command)
{
    check_condition(survey, "if", &command->only_if);
    switch (command->kind) {
    case COMMAND_SAY:
        check_text(survey, "say", command->line.text, RADIO_BOX);
        break;
    case COMMAND_UNTIL:
        check_condition(survey, "until", &command->until);
        break;
    case COMMAND_HAZARD:
        check_hazard(survey, command);
        check_group(survey, "near", command->place.near);
        break;
    case COMMAND_SPAWN:
        check_group(survey, "attack", command->orders.prey);
        check_group(survey, "near", command->place.near);
        break;
    case COMMAND_DROP:
    case COMMAND_ARENA:
        check_group(survey, "near", command->place.near);
        break;
    case COMMAND_ORDER:
        check_group(survey, "attack", command->orders.prey);
        check_group(survey, "order", command->subject);
        break;
    case COMMAND_DISMISS:
    case COMMAND_DESTROY:
        check_group(survey, "", command->subject);
        break;
    case COMMAND_PROMPT:
        check_prompt(survey, command->line.text);
        break;
    case COMMAND_CARD:
        check_text(survey, "card", command->line.text, PROMPT_BOX);
        check_text(survey, "detail", command->detail, PROMPT_BOX);
        break;
    case COMMAND_LOSE:
        check_text(survey, "lose", command->line.text, RADIO_BOX);
        break;
    default:
        break;
    }
}

static void check_supply(Survey *survey, const ObjectiveDef *objective)
{
    ObjectiveKind kind = objective->kind;
    int group = objective->group;
    int supply = kind == OBJECTIVE_COLLECT ? survey->cargo[group] : survey->ships[group];
    if (supply < max_int(objective->count, 1))
        report(survey, "group", "nothing can complete this: the scripts put %d %s in that group", supply,
               kind == OBJECTIVE_COLLECT ? "cargo" : "ships");
    else if (kind == OBJECTIVE_ESCORT && !survey->routed[group] && objective->done.measure == NONE &&
             !survey->completed[objective - survey->mission->objectives])
        report(survey, "group", "nothing can complete this: that group is never given a route that ends");
    else if ((kind <= OBJECTIVE_DESTROY || kind == OBJECTIVE_CHASE || kind == OBJECTIVE_DISABLE) &&
             !survey->vulnerable[group])
        report(survey, "group", "nothing can complete this: that group cannot be harmed");
}

static void check_gates(Survey *survey, const Route *route)
{
    Rect arena = rect_around(vec(0, 0), survey->mission->arena);
    FOR_EACH (gate, route->points, route->point_count)
        if (!survey->arena_moves && !rect_contains(arena, *gate))
            report(survey, "route", "the gate at [%g, %g] is outside the arena", gate->x, gate->y);
}

static void check_objective(Survey *survey, int index)
{
    const ObjectiveDef *objective = &survey->mission->objectives[index];
    FORMAT(survey->path, "objectives.%s", objective->name);
    check_text(survey, "text", objective->text, OBJECTIVE_BOX);
    check_text(survey, "failure", objective->failure, RADIO_BOX);
    check_begun(survey, "", index);
    check_group(survey, "near", objective->place.near);
    check_condition(survey, "done", &objective->done);
    check_condition(survey, "fail", &objective->fail);
    if (objective->group != NONE && check_group(survey, "group", objective->group))
        check_supply(survey, objective);
    if (objective->kind == OBJECTIVE_RACE)
        check_gates(survey, &survey->mission->routes[objective->route]);
    int script = objective->script;
    if (objective->kind == OBJECTIVE_CLEAR && script != NONE && survey->endless[script] &&
        !survey->stopped[script] && !survey->completed[index])
        report(survey, "script", "nothing can complete this: that script repeats for ever");
    if (objective->limit > 0 && objective->bonus == 0 && objective->duration > objective->limit)
        report(survey, "limit", "nothing can complete this: it is less than \"seconds\"");
}

/* The mission cannot be won while "main" waits. */
static void check_main_wait(Survey *survey, const Command *command)
{
    const Condition *until = &command->until;
    if (command->kind != COMMAND_UNTIL || command->duration > 0 || command->only_if.measure != NONE ||
        until->measure != MEASURE_DONE || survey->completed[until->subject])
        return;
    const ObjectiveDef *objective = &survey->mission->objectives[until->subject];
    if (objective_is_standing(objective))
        report(survey, "until", "waits for ever: \"%s\" is not done until the win", objective->name);
    else if (objective->optional)
        report(survey, "until", "needs a timeout, as \"%s\" is optional and may never be done",
               objective->name);
}

static void check_scripts(Survey *survey)
{
    const Mission *mission = survey->mission;
    for (int i = 0; i < mission->script_count; i++) {
        const Script *script = &mission->scripts[i];
        FORMAT(survey->path, "scripts.%s", script->name);
        if (!survey->runs[i])
            report(survey, "", "nothing starts this script");
        if (i == mission->main_script && survey->endless[i] && !survey->stopped[i] && !mission->endless)
            report(survey, "", "repeats for ever, so the mission cannot be won");
        for (int j = 0; survey->runs[i] && j < script->command_count; j++) {
            FORMAT(survey->path, "scripts.%s[%d]", script->name, j);
            check_command(survey, &script->commands[j]);
            if (i == mission->main_script)
                check_main_wait(survey, &script->commands[j]);
        }
    }
}

static void check_catalog(Survey *survey, const Catalog *catalog, const Catalog *base)
{
    FOR_EACH (pattern, catalog->patterns + base->pattern_count,
              catalog->pattern_count - base->pattern_count) {
        FORMAT(survey->path, "patterns.%s", pattern->name);
        if ((pattern->shot == NONE) == (pattern->launch == NONE))
            report(survey, "", "needs either \"shot\" or \"launch\"");
    }
    FOR_EACH (ship, catalog->ships + base->ship_count, catalog->ship_count - base->ship_count) {
        FORMAT(survey->path, "ships.%s", ship->name);
        check_text(survey, "title", ship->title, TITLE_BOX);
        check_text(survey, "about", ship->about, SUMMARY_BOX);
        if (ship->first.traits & TRAIT_ARMOURED && ship->part_count == 0)
            report(survey, "parts", "is missing, and an armoured ship dies with its last part");
        FOR_EACH (part, ship->parts, ship->part_count)
            if (part->phase > ship->later_count + 1)
                report(survey, "parts", "one wakes in phase %d, which the ship does not have", part->phase);
    }
}

static void check_lines(Survey *survey, const char *key, const Line *lines, int count)
{
    for (int i = 0; i < count; i++) {
        FORMAT(survey->path, "%s[%d]", key, i);
        check_text(survey, "say", lines[i].text, CHAT_BOX);
    }
}

static bool spawns_a_boss(const Mission *mission)
{
    FOR_EACH (script, mission->scripts, mission->script_count)
        FOR_EACH (command, script->commands, script->command_count)
            if (command->kind == COMMAND_SPAWN &&
                mission->catalog.ships[command->subject].first.traits & TRAIT_BOSS)
                return true;
    return false;
}

/* Practice flies a planet's script "boss" alone. Survival and custom missions are never practised. */
static void check_practice(Survey *survey)
{
    const Mission *mission = survey->mission;
    if (content_find(mission->content, TABLE_PLANET, mission->name) != NONE && spawns_a_boss(mission) &&
        names_find(&mission->tables[TABLE_SCRIPT], "boss") == NONE)
        report(survey, "scripts.boss", "is missing, and Practice needs it to fly this planet's boss");
}

static void check_mission(const Mission *mission, const Typeface *typeface, Problems *problems)
{
    Survey survey = {
        .mission = mission, .typeface = typeface, .problems = problems, .named[GROUP_PLAYER] = true};
    survey_script(&survey, mission->main_script, false);
    check_practice(&survey);
    check_text(&survey, "name", mission->name, TITLE_BOX);
    check_text(&survey, "title", mission->title, TITLE_BOX);
    check_text(&survey, "summary", mission->summary, SUMMARY_BOX);
    if (!rect_contains(rect_around(vec(0, 0), mission->arena), mission->start))
        report(&survey, "start", "is outside the arena");
    check_lines(&survey, "briefing", mission->briefing, mission->briefing_count);
    check_lines(&survey, "debrief", mission->debrief, mission->debrief_count);
    for (int i = 0; i < mission->story_count; i++) {
        FORMAT(survey.path, "story[%d]", i);
        check_text(&survey, "text", mission->story[i].text, STORY_BOX);
    }
    for (int i = 0; i < mission->objective_count; i++)
        check_objective(&survey, i);
    check_scripts(&survey);
    check_catalog(&survey, &mission->catalog, &mission->content->catalog);
}

void mission_check(const Mission *mission, Problems *problems)
{
    Typeface typeface;
    if (typeface_load(&typeface, mission->content->root.text, problems))
        check_mission(mission, &typeface, problems);
}

static void check_own_mission(const Mission *mission, const char *folder, const Typeface *typeface,
                              Problems *problems)
{
    int problems_before = problems->count;
    check_mission(mission, typeface, problems);
    Path path = content_mission_path(mission->content, folder, mission->name);
    problems_prefix(problems, problems_before, path.text);
}

static void check_planets(const Content *content, Problems *problems)
{
    bool reached[MAX_PLANETS] = {0};
    for (int pass = 0; pass < content->mission_count; pass++)
        for (int i = 0; i < content->mission_count; i++) {
            reached[i] = true;
            FOR_EACH (earlier, content->missions[i]->after, content->missions[i]->after_count)
                reached[i] = reached[i] && *earlier != i && reached[*earlier];
        }
    FOR_EACH (system, content->systems, content->system_count)
        FOR_EACH (planet, system->planets, system->planet_count) {
            const Mission *mission = content->missions[*planet];
            Path path = content_mission_path(content, "missions", mission->name);
            if (!reached[*planet])
                problems_add(problems, "%s: after: this planet can never be reached", path.text);
            if (&content->systems[mission->system] != system)
                problems_add(problems, "%s: system: must be \"%s\"", path.text, system->name);
            if (mission->planet_art == NONE)
                problems_add(problems, "%s: planet: is missing", path.text);
        }
}

void content_check(const Content *content, Problems *problems)
{
    Typeface typeface;
    if (!typeface_load(&typeface, content->root.text, problems))
        return;
    int problems_before = problems->count;
    Survey survey = {.typeface = &typeface, .problems = problems};
    check_catalog(&survey, &content->catalog, &(Catalog){0});
    problems_prefix(problems, problems_before, "data/catalog");
    problems_before = problems->count;
    FOR_EACH (item, content->items, content->item_count) {
        FORMAT(survey.path, "items.%s", item->name);
        check_text(&survey, "title", item->title, TITLE_BOX);
        check_text(&survey, "about", item->about, SUMMARY_BOX);
    }
    problems_prefix(problems, problems_before, "data/shop.json");
    check_planets(content, problems);
    for (int i = 0; i < content->mission_count; i++)
        check_own_mission(content->missions[i], "missions", &typeface, problems);
    check_own_mission(content->survival, "modes", &typeface, problems);
    check_own_mission(content->demo, "modes", &typeface, problems);
    check_own_mission(content->range, "modes", &typeface, problems);
}
