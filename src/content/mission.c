#include "content/mission.h"

#include <stdlib.h>
#include <string.h>

#include "content/commands.h"
#include "content/content.h"
#include "content/group_sources.h"

const Field STORY_FIELDS[] = {
    {"picture", REF_AT(StoryCard, picture, TABLE_ART), .required = true},
    {"text", STRING_AT(StoryCard, text), .required = true},
    {0},
};

const Field MISSION_FIELDS[] = {
    {"$schema", STRING_AT(Mission, schema)},
    {"name", STRING_AT(Mission, name), .max = MISSION_NAME_LENGTH, .required = true},
    {"title", STRING_AT(Mission, title)},
    {"summary", STRING_AT(Mission, summary)},
    {"author", STRING_AT(Mission, author), .max = MISSION_NAME_LENGTH},
    {"kit", KIT_NAMES_AT(Mission, kit_names, kit_name_count)},
    {"system", REF_AT(Mission, system, TABLE_SYSTEM)},
    {"planet", REF_AT(Mission, planet_art, TABLE_ART)},
    {"sky", REF_AT(Mission, sky, TABLE_SKY)},
    {"scenery", LIST_AT(Mission, scenery, scenery_count), .max = MAX_SCENERY, EACH_OBJECT(SCENERY_FIELDS)},
    {"terrain", OBJECT_AT(Mission, terrain, TERRAIN_FIELDS)},
    {"music", REF_AT(Mission, music, TABLE_MUSIC)},
    {"after", LIST_AT(Mission, after, after_count), .max = MAX_PLANETS,
     EACH(.type = FIELD_REF, .table = TABLE_PLANET)},
    {"threat", INT_AT(Mission, threat), RANGE(1, 5), .fallback = 1},
    {"reward", INT_AT(Mission, reward), RANGE(0, 100000)},
    {"loot", INT_AT(Mission, loot), RANGE(0, 1000000), .fallback = 500},
    {"par", SECONDS_AT(Mission, par), RANGE(1, 3600), .fallback = 240},
    {"toughness", FLOAT_AT(Mission, toughness), RANGE(0, 100)},
    {"harm", FLOAT_AT(Mission, harm), RANGE(0.25, 4), .fallback = 1},
    {"repairs", FLOAT_AT(Mission, repairs), RANGE(0, 4), .fallback = 1},
    {"elites", INT_AT(Mission, elites), RANGE(0, 1000)},
    {"arena", VEC_AT(Mission, arena), RANGE(400, 2 * ARENA_LIMIT), .fallback = 3000},
    {"widestView", FLOAT_AT(Mission, widest_view), RANGE(1, WIDEST_VIEW), .fallback = 1},
    {"rankB", INT_AT(Mission, rank_scores[0]), RANGE(0, 1e9), .fallback = 20000},
    {"rankA", INT_AT(Mission, rank_scores[1]), RANGE(0, 1e9), .fallback = 80000},
    {"rankS", INT_AT(Mission, rank_scores[2]), RANGE(0, 1e9), .fallback = 250000},
    {"start", VEC_AT(Mission, start), RANGE(-ARENA_LIMIT, ARENA_LIMIT)},
    {"lives", INT_AT(Mission, lives), RANGE(0, FULL_LIVES), .fallback = FULL_LIVES},
    {"endless", BOOL_AT(Mission, endless)},
    {"endsGame", BOOL_AT(Mission, ends_game)},
    {"briefing", LIST_AT(Mission, briefing, briefing_count), .max = 64, EACH_OBJECT(LINE_FIELDS)},
    {"debrief", LIST_AT(Mission, debrief, debrief_count), .max = 16, EACH_OBJECT(LINE_FIELDS)},
    {"story", LIST_AT(Mission, story, story_count), .max = 16, EACH_OBJECT(STORY_FIELDS)},
    {"objectives", MAP_AT(Mission, objectives, objective_count), .max = MAX_OBJECTIVES,
     EACH_OBJECT(OBJECTIVE_FIELDS)},
    {"routes", MAP_AT(Mission, routes, route_count), .max = MAX_ROUTES, EACH_OBJECT(ROUTE_FIELDS)},
    {"scripts", MAP_AT(Mission, scripts, script_count), .max = MAX_SCRIPTS, .required = true,
     EACH(LIST_AT(Script, commands, command_count), .max = MAX_COMMANDS,
          EACH(.type = FIELD_VARIANT, .variants = COMMAND_VARIANTS))},
    {0},
};

static void open_tables(Mission *mission, FieldReader *reader, const cJSON *json)
{
    memcpy(mission->tables, mission->content->tables, sizeof mission->tables);
    NameTable *groups = &mission->tables[TABLE_GROUP];
    groups->names = arena_take(&mission->memory, MAX_GROUPS, sizeof *groups->names);
    groups->capacity = MAX_GROUPS;
    groups->names[groups->count++] = "player";
    table_extend(reader, TABLE_OBJECTIVE, json, "objectives");
    table_extend(reader, TABLE_SCRIPT, json, "scripts");
    table_extend(reader, TABLE_ROUTE, json, "routes");
}

/* Nothing else happens during one, so it must end by itself. */
static void check_cutscenes(const Mission *mission, Problems *problems)
{
    bool staged[MAX_SCRIPTS] = {0};
    FOR_EACH_COMMAND (command, mission)
        if (command->kind == COMMAND_SCENE)
            staged[command->subject] = true;
    FOR_EACH (script, mission->scripts, mission->script_count)
        FOR_EACH (command, script->commands, staged[script - mission->scripts] ? script->command_count : 0)
            if (!command_suits_cutscene(command))
                problems_add(problems, "scripts.%s[%d].%s: %s", script->name,
                             (int)(command - script->commands), command_key(command),
                             command->kind == COMMAND_UNTIL ? "needs a timeout in a scene"
                                                            : "cannot be in a scene");
}

/* What the simulation relies on, and a field table cannot say. */
static void complete(Mission *mission, Problems *problems)
{
    mission->main_script = names_find(&mission->tables[TABLE_SCRIPT], "main");
    if (mission->main_script == NONE)
        problems_add(problems, "scripts.main: is missing");
    FOR_EACH (route, mission->routes, mission->route_count)
        if (route->point_count == 0)
            problems_add(problems, "routes.%s.points: is empty", route->name);
    for (int i = 0; i < mission->scenery_count; i++)
        if (scenery_problem(&mission->scenery[i]))
            problems_add(problems, "scenery[%d].%s", i, scenery_problem(&mission->scenery[i]));
    terrain_compile(&mission->terrain, mission->start, &mission->memory, problems);
    check_cutscenes(mission, problems);
    FOR_EACH (objective, mission->objectives, mission->objective_count) {
        const char *key = objective_missing_key(objective);
        if (key)
            problems_add(problems,
                         "objectives.%s.%s: is missing, and nothing can complete a \"%s\" without it",
                         objective->name, key, OBJECTIVE_NAMES[objective->kind]);
    }

    mission->tables[TABLE_GROUP].capacity = 0;
    kit_request_read_names(&mission->kit, mission->content, mission->kit_names, mission->kit_name_count,
                           problems);
    if (mission->system == NONE)
        mission->system = mission->content->first_system;
    const System *system = &mission->content->systems[mission->system];
    if (mission->music == NONE)
        mission->music = system->music;
    if (mission->toughness == 0)
        mission->toughness = system->toughness;
    if (!mission->title[0])
        mission->title = mission->name;
}

static Mission *compile(const Content *content, cJSON *json, Problems *problems)
{
    int problems_before = problems->count;
    Mission *mission = allocate(1, sizeof *mission);
    mission->content = content;
    FieldReader reader = {
        .problems = problems, .strict = true, .arena = &mission->memory, .tables = mission->tables};
    open_tables(mission, &reader, json);
    cJSON *catalog = catalog_detach(json);
    catalog_read(&reader, catalog, &content->catalog, content->ship_json, &mission->catalog);
    cJSON_Delete(catalog);
    fields_read(&reader, MISSION_FIELDS, json, mission);
    if (problems->count == problems_before)
        complete(mission, problems);
    if (problems->count > problems_before) {
        mission_free(mission);
        return NULL;
    }
    group_sources_find(mission, (Script *)mission->scripts);
    return mission;
}

typedef cJSON *JsonParser(const char *text, size_t size, Error *error);

static Mission *parse_with(JsonParser *parser, const Content *content, const char *text, size_t size,
                           Problems *problems)
{
    Error error;
    cJSON *json = parser(text, size, &error);
    if (!json) {
        problems_add(problems, "%s", error.text);
        return NULL;
    }
    Mission *mission = compile(content, json, problems);
    cJSON_Delete(json);
    if (mission)
        mission->source = arena_copy_text(&mission->memory, text);
    return mission;
}

Mission *mission_parse(const Content *content, const char *text, size_t size, Problems *problems)
{
    return parse_with(json_parse, content, text, size, problems);
}

Mission *mission_parse_stored(const Content *content, const char *text, Problems *problems)
{
    return parse_with(json_parse_stored, content, text, strlen(text), problems);
}

Mission *mission_load(const Content *content, const char *path, Problems *problems)
{
    Error error;
    size_t size;
    char *text = file_read(path, &size, &error);
    if (!text)
        problems_add(problems, "%s", error.text);
    Mission *mission = text ? mission_parse(content, text, size, problems) : NULL;
    free(text);
    return mission;
}

void mission_free(Mission *mission)
{
    if (mission)
        arena_free(&mission->memory);
    free(mission);
}
