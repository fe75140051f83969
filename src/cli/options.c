#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/mission_choice.h"
#include "prowl/data.h"
#include "storage/slot_reader.h"

/* An option sets one member of Options, or chooses a task, or both. */
typedef struct Option {
    const char *name, *value; /* `value` is its argument's name in the help, if it takes one */
    const char *help;
    Field field;
    Task task;
} Option;

enum { LONGEST_SKIP_SECONDS = 3600 };

static const Option OPTIONS[] = {
    {"--help", NULL, "Print this and exit", .task = TASK_HELP},
    {"--version", NULL, "Print the version and exit", .task = TASK_VERSION},
    {"--user-dir", "DIR", "Keep saves, settings and custom missions here", {STRING_AT(Options, user_dir)}},
    {"--data-dir", "DIR", "Find data, gfx, music, sound and fonts here", {STRING_AT(Options, data_dir)}},
    {"--windowed", NULL, "Open in a window, for this run", {BOOL_AT(Options, windowed)}},
    {"--fullscreen", NULL, "Fill the screen, for this run", {BOOL_AT(Options, fullscreen)}},
    {"--mute", NULL, "Make no sound, for this run", {BOOL_AT(Options, mute)}},
    {"--language", "CODE", "Such as de, pt_BR or ja, for this run", {STRING_AT(Options, language)}},
    {"--hide-hud", NULL, "Show the fight alone, for pictures", {BOOL_AT(Options, hide_hud)}},
    {"--load", "N", "Open slot N (1 to 5) at once", {INT_AT(Options, load), RANGE(1, SLOT_COUNT)}},
    {"--mission",
     "NAME|FILE",
     "Fly at once: practice, or with --load for real",
     {STRING_AT(Options, mission)}},
    {"--workshop", NULL, "Open the mission FILE in the workshop", {BOOL_AT(Options, workshop)}},
    {"--kit",
     "ITEM[:RANK],...",
     "Fit these to a practice ship, or none for no modules",
     {STRING_AT(Options, kit)}},
    {"--ship", "NAME", "Prowl in kit-e, kit-b, kit-c or kit-d", {STRING_AT(Options, ship)}},
    {"--heat", "N", "Prowl with the first N modifiers", {INT_AT(Options, heat), RANGE(0, MAX_HEAT)}},
    {"--difficulty",
     "NAME",
     "easy, normal, hard or brutal",
     {ENUM_AT(Options, difficulty, DIFFICULTY_NAMES)}},
    {"--seed", "N", "Start the random numbers from N", {LONG_AT(Options, seed), RANGE(0, UINT32_MAX)}},
    {"--autopilot",
     "SKILL",
     "idle, novice, average or expert flies",
     {ENUM_AT(Options, autopilot, SKILL_NAMES)}},
    {"--skip",
     "SECONDS",
     "Simulate this much before the first frame",
     {SECONDS_AT(Options, skip), RANGE(0, LONGEST_SKIP_SECONDS)}},
    {"--frames", "N", "Quit after N frames", {INT_AT(Options, frames), RANGE(0, INT32_MAX)}},
    {"--screenshot", "FILE", "Write the last frame as a PNG", {STRING_AT(Options, screenshot)}},
    {"--smoke-test", NULL, "Drive every screen in a temporary user folder", .task = TASK_SMOKE_TEST},
    {"--benchmark", NULL, "Measure the cost of ticks and frames", .task = TASK_BENCHMARK},
    {"--list-saves", NULL, "Print a JSON line for each slot", .task = TASK_LIST_SAVES},
    {"--check", NULL, "Validate the game's data, or each mission or pack", .task = TASK_CHECK},
    {"--simulate",
     "WHAT",
     "Autopilot campaign, prowl, rush, survival, a NAME or a FILE",
     {STRING_AT(Options, simulate)},
     TASK_SIMULATE},
    {"--compose",
     "PIECE,...",
     "Print the Prowl sortie that these pieces make",
     {STRING_AT(Options, compose)},
     TASK_COMPOSE},
    {"--schema",
     "WHAT",
     "Print the JSON Schema of a mission or a pack",
     {STRING_AT(Options, schema)},
     TASK_SCHEMA},
};

void options_print_help(FILE *out)
{
    fputs("Usage: shooter3 [OPTION...]\n"
          "       shooter3 --check [FILE...]\n"
          "KIT-E: Nine Lives, a shoot 'em up.\n\n",
          out);
    FOR_EACH (option, OPTIONS, COUNT_OF(OPTIONS)) {
        char usage[32];
        FORMAT(usage, "%s %s", option->name, option->value ? option->value : "");
        fprintf(out, "  %-21s %s\n", usage, option->help);
    }
    fputs("\nExit status: 0 success, 1 failure, 2 wrong usage.\n", out);
}

static const Option *find_option(const char *argument, Error *error)
{
    const char *names[COUNT_OF(OPTIONS)];
    size_t length = strcspn(argument, "=");
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        names[i] = OPTIONS[i].name;
        if (strlen(names[i]) == length && strncmp(argument, names[i], length) == 0)
            return &OPTIONS[i];
    }
    names_suggest(&(NameTable){"option", names, COUNT_OF(names)}, argument, error);
    return NULL;
}

/* Numbers and names are checked as they would be in a file, so that the messages are the same. */
static bool read_value(Options *options, const Option *option, const char *text, Error *error)
{
    char *end;
    double number = strtod(text, &end);
    bool numeric = option->field.type != FIELD_ENUM && !*end && isfinite(number);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObjectCS(json, option->name,
                            numeric ? cJSON_CreateNumber(number) : cJSON_CreateString(text));
    Field fields[] = {option->field, {0}};
    fields[0].key = option->name;
    Problems problems = {0};
    fields_read(&(FieldReader){.problems = &problems}, fields, json, options);
    cJSON_Delete(json);
    return problems.count == 0 || error_set(error, "%s", problems.kept[0].text);
}

static bool set_value(Options *options, const Option *option, const char *text, Error *error)
{
    void *member = (char *)options + option->field.offset;
    if (!option->value && text)
        return error_set(error, "%s takes no value", option->name);
    if (option->value && (!text || !*text))
        return error_set(error, "%s needs %s after it", option->name, option->value);
    if (option->field.type == FIELD_STRING)
        *(const char **)member = text;
    else if (option->value)
        return read_value(options, option, text, error);
    else if (option->task == TASK_PLAY)
        *(bool *)member = true;
    return true;
}

static const char *task_option(Task task)
{
    const Option *option = OPTIONS;
    while (option->task != task)
        option++;
    return option->name;
}

static bool set_task(Options *options, Task task, Error *error)
{
    if (task == TASK_PLAY || options->task == TASK_HELP)
        return true;
    if (options->task != TASK_PLAY && options->task != task && task != TASK_HELP)
        return error_set(error, "%s and %s cannot be combined", task_option(options->task),
                         task_option(task));
    options->task = task;
    return true;
}

static bool check_combination(const Options *options, Error *error)
{
    if (options->task == TASK_HELP)
        return true;
    if (options->file_count > 0 && options->task != TASK_CHECK)
        return error_set(error, "\"%s\" is not an option", options->files[0]);
    if (options->windowed && options->fullscreen)
        return error_set(error, "--windowed and --fullscreen cannot be combined");
    if ((options->load || options->mission) && options->task != TASK_PLAY && options->task != TASK_BENCHMARK)
        return error_set(error, "%s and %s cannot be combined", task_option(options->task),
                         options->load ? "--load" : "--mission");
    if (options->workshop && !options->mission)
        return error_set(error, "--workshop needs --mission and a mission's file");
    const char *flown = options->task == TASK_SIMULATE                 ? options->simulate
                        : options->task == TASK_PLAY && !options->load ? options->mission
                                                                       : NULL;
    bool is_run = flown && (name_equal(flown, PROWL_WORD) || name_equal(flown, RUSH_WORD));
    bool one_mission = flown && !is_run && !(options->task == TASK_SIMULATE && names_a_campaign(flown));
    if ((options->ship || options->heat > 0) && !is_run)
        return error_set(error, "%s needs --mission prowl or --simulate prowl",
                         options->ship ? "--ship" : "--heat");
    bool is_late_prowl =
        options->task == TASK_BENCHMARK && options->mission && name_equal(options->mission, PROWL_WORD);
    if (options->kit && !one_mission && !is_late_prowl)
        return error_set(error, "--kit needs --mission without --load, or --simulate of one mission");
    if (options->skip > 0 && !options->load && !options->mission)
        return error_set(error, "--skip needs --mission or --load");
    return true;
}

/* Takes the option at *cursor and steps past its value, if that is a separate argument. */
static bool take_option(Options *options, char ***cursor, char **end, Error *error)
{
    const Option *option = find_option(**cursor, error);
    if (!option)
        return false;
    const char *equals = strchr(**cursor, '='), *value = equals ? equals + 1 : NULL;
    if (!value && option->value && *cursor + 1 < end && strncmp((*cursor)[1], "--", 2) != 0)
        value = *++*cursor;
    return set_value(options, option, value, error) && set_task(options, option->task, error);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options =
        (Options){.difficulty = NONE, .seed = NONE, .autopilot = NONE, .frames = NONE, .files = argv + 1};
    bool only_files = false;
    for (char **cursor = argv + 1; cursor < argv + argc; cursor++) {
        if (only_files || **cursor != '-')
            options->files[options->file_count++] = *cursor;
        else if (strcmp(*cursor, "--") == 0)
            only_files = true;
        else if (!take_option(options, &cursor, argv + argc, error))
            return false;
    }
    return check_combination(options, error);
}

Difficulty options_difficulty(const Options *options, Difficulty otherwise)
{
    return options->difficulty == NONE ? otherwise : (Difficulty)options->difficulty;
}

Skill options_skill(const Options *options, Skill otherwise)
{
    return options->autopilot == NONE ? otherwise : (Skill)options->autopilot;
}

uint32_t options_seed(const Options *options, uint32_t otherwise)
{
    return options->seed == NONE ? otherwise : (uint32_t)options->seed;
}
