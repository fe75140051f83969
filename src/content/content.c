#include "content/content.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/worker.h"

enum { MAX_ASSETS = 2048 };

const char *const DIFFICULTY_NAMES[] = {[DIFFICULTY_EASY] = "easy",
                                        [DIFFICULTY_NORMAL] = "normal",
                                        [DIFFICULTY_HARD] = "hard",
                                        [DIFFICULTY_BRUTAL] = "brutal",
                                        NULL};
ASSERT_NAMES(DIFFICULTY_NAMES, DIFFICULTY_COUNT);

static const char *const TABLE_WHATS[TABLE_COUNT] = {[TABLE_ART] = "picture",
                                                     [TABLE_SOUND] = "sound",
                                                     [TABLE_MUSIC] = "tune",
                                                     [TABLE_SHOT] = "shot",
                                                     [TABLE_PATTERN] = "pattern",
                                                     [TABLE_SHIP] = "ship",
                                                     [TABLE_ITEM] = "item",
                                                     [TABLE_COMBINATION] = "combination",
                                                     [TABLE_SKY] = "sky",
                                                     [TABLE_AIRFRAME] = "ship",
                                                     [TABLE_TERRAIN] = "style of terrain",
                                                     [TABLE_FAMILY] = "family",
                                                     [TABLE_CAST] = "speaker",
                                                     [TABLE_SYSTEM] = "system",
                                                     [TABLE_PLANET] = "planet",
                                                     [TABLE_GROUP] = "group",
                                                     [TABLE_OBJECTIVE] = "objective",
                                                     [TABLE_SCRIPT] = "script",
                                                     [TABLE_ROUTE] = "route"};
static const char *const ART_FOLDERS[] = {"ships", "bosses",  "pickups", "items", "parts",
                                          "fx",    "planets", "scenery", "story", "busts"};

#define COLOUR_OF(Type) FIXED_ARRAY_AT(Type, colour), EACH(.type = FIELD_INT, RANGE(0, 255), .fallback = 255)
#define FACTOR(member) FLOAT_AT(DifficultyDef, member), RANGE(0.1, 4), .fallback = 1

static const Field DIFFICULTY_FIELDS[] = {
    {"title", STRING_AT(DifficultyDef, title), .required = true},
    {"about", STRING_AT(DifficultyDef, about), .required = true},
    {"fireRate", FACTOR(fire_rate)},
    {"shotSpeed", FACTOR(shot_speed)},
    {"density", FACTOR(density)},
    {"numbers", FACTOR(numbers)},
    {"speed", FACTOR(speed)},
    {"hull", FACTOR(hull)},
    {"cunning", FLOAT_AT(DifficultyDef, cunning), RANGE(0, 1)},
    {"mercy", FACTOR(mercy)},
    {"harm", FACTOR(harm)},
    {0},
};

static const Field DIFFICULTIES_FIELDS[] = {
    {"easy", OBJECT_AT(Content, difficulties[DIFFICULTY_EASY], DIFFICULTY_FIELDS), .required = true},
    {"normal", OBJECT_AT(Content, difficulties[DIFFICULTY_NORMAL], DIFFICULTY_FIELDS), .required = true},
    {"hard", OBJECT_AT(Content, difficulties[DIFFICULTY_HARD], DIFFICULTY_FIELDS), .required = true},
    {"brutal", OBJECT_AT(Content, difficulties[DIFFICULTY_BRUTAL], DIFFICULTY_FIELDS), .required = true},
    {0},
};

const Field CAST_FIELDS[] = {
    {"title", STRING_AT(CastMember, title), .required = true},
    {"colour", COLOUR_OF(CastMember)},
    {0},
};

static const Field SYSTEM_FIELDS[] = {
    {"title", STRING_AT(System, title), .required = true},
    {"about", STRING_AT(System, about)},
    {"colour", COLOUR_OF(System)},
    {"music", REF_AT(System, music, TABLE_MUSIC), .required = true},
    {"toughness", FLOAT_AT(System, toughness), RANGE(0.1, 100), .fallback = 1},
    {"plusToughness", FLOAT_AT(System, plus_toughness), RANGE(0.1, 100), .fallback = 1},
    {"sockets", INT_AT(System, sockets), RANGE(1, MOST_SOCKETS), .required = true},
    {"kit", OBJECT_AT(System, kit, KIT_FIELDS), .required = true},
    {"planets", ARRAY_AT(System, planets, planet_count), EACH(.type = FIELD_REF, .table = TABLE_PLANET),
     .required = true},
    {0},
};

static const Field SHOP_FIELDS[] = {
    {"families", MAP_AT(Content, families, family_count), .max = MAX_FAMILIES, EACH_OBJECT(FAMILY_FIELDS),
     .required = true},
    {"items", MAP_AT(Content, items, item_count), .max = MAX_ITEMS, EACH_OBJECT(ITEM_FIELDS),
     .required = true},
    {"combinations", MAP_AT(Content, combinations, combination_count), .max = MAX_COMBINATIONS,
     EACH_OBJECT(COMBINATION_FIELDS), .required = true},
    {0},
};

static const Field CAMPAIGN_FIELDS[] = {
    {"airframes", MAP_AT(Content, airframes, airframe_count), .max = MAX_AIRFRAMES,
     EACH_OBJECT(AIRFRAME_FIELDS), .required = true},
    {"kit", OBJECT_AT(Content, first_kit, KIT_FIELDS), .required = true},
    {"prologue", OBJECT_AT(Content, prologue, STORY_FIELDS), .required = true},
    {"difficulties", .type = FIELD_OBJECT, .fields = DIFFICULTIES_FIELDS, .required = true},
    {"cast", MAP_AT(Content, cast, cast_count), .max = MAX_CAST, EACH_OBJECT(CAST_FIELDS), .required = true},
    {"systems", MAP_AT(Content, systems, system_count), .max = MAX_SYSTEMS, EACH_OBJECT(SYSTEM_FIELDS),
     .required = true},
    {0},
};

typedef struct AssetScan {
    Arena *memory;
    NameTable *table;
    const char *folder; /* goes in front of each name, if not empty */
} AssetScan;

static void add_asset(const char *path, void *context)
{
    AssetScan *scan = context;
    const char *file = path_name(path);
    char name[128];
    FORMAT(name, "%s%s%.*s", scan->folder, scan->folder[0] ? "/" : "", (int)strcspn(file, "."), file);
    if (scan->table->count < MAX_ASSETS)
        scan->table->names[scan->table->count++] = arena_copy_text(scan->memory, name);
}

/* Data can name only files that are found here, so it can never name a path of its own. */
static void scan_assets(Content *content, Table table, const char *parent, const char *folder,
                        const char *suffix)
{
    AssetScan scan = {&content->memory, &content->tables[table], folder};
    if (!scan.table->names)
        scan.table->names = arena_take(&content->memory, MAX_ASSETS, sizeof *scan.table->names);
    Path path = path_join(content->root.text, parent);
    path = path_join(path.text, folder);
    folder_visit(path.text, suffix, add_asset, &scan);
}

static void open_tables(Content *content)
{
    for (int table = 0; table < TABLE_COUNT; table++)
        content->tables[table].what = TABLE_WHATS[table];
    for (int i = 0; i < COUNT_OF(ART_FOLDERS); i++)
        scan_assets(content, TABLE_ART, "gfx", ART_FOLDERS[i], "");
    scan_assets(content, TABLE_SKY, "gfx", "backdrops", "");
    scan_assets(content, TABLE_TERRAIN, "gfx/terrain", "", "");
    scan_assets(content, TABLE_SOUND, "sound", "", ".ogg");
    scan_assets(content, TABLE_MUSIC, "music", "", ".ogg");
    NameTable *planets = &content->tables[TABLE_PLANET];
    planets->names = arena_take(&content->memory, MAX_PLANETS, sizeof *planets->names);
    planets->capacity = MAX_PLANETS;
}

static void read_catalog(Content *content, FieldReader *reader, cJSON *json)
{
    for (const cJSON *map = json->child; map; map = map->next)
        for (const cJSON *entry = map->child; entry && entry->string && map->string; entry = entry->next)
            for (Table table = TABLE_SHOT; table <= TABLE_SHIP; table++)
                if (name_equal(map->string, CATALOG_FIELDS[table - TABLE_SHOT].key) &&
                    content_find(content, table, entry->string) != NONE)
                    problems_add(reader->problems, "%s.%s: is in an earlier file too", map->string,
                                 entry->string);
    Catalog earlier = content->catalog;
    catalog_read(reader, json, &earlier, content->ship_json, &content->catalog);
    if (content->catalog.ship_count >
        MAX_DEFS) /* a bestiary has room for this many, and as many of a pack's */
        problems_add(reader->problems, "ships: with the earlier files there are %d, and the limit is %d",
                     content->catalog.ship_count, MAX_DEFS);
    cJSON *ships = json_member(json, "ships");
    while (cJSON_IsObject(ships) && ships->child)
        cJSON_AddItemToArray(content->ship_json, cJSON_DetachItemViaPointer(ships, ships->child));
}

static void read_shop(Content *content, FieldReader *reader, cJSON *json)
{
    table_extend(reader, TABLE_FAMILY, json, "families");
    table_extend(reader, TABLE_ITEM, json, "items");
    table_extend(reader, TABLE_COMBINATION, json, "combinations");
    if (!fields_read(reader, SHOP_FIELDS, json, content))
        return;
    FOR_EACH (item, content->items, content->item_count) {
        const char *problem = item_problem(item, content->items, &content->catalog);
        if (problem)
            problems_add(reader->problems, "items.%s: %s", item->name, problem);
    }
    FOR_EACH (combination, content->combinations, content->combination_count)
        if (combination_problem(combination, content->items))
            problems_add(reader->problems, "combinations.%s: %s", combination->name,
                         combination_problem(combination, content->items));
}

static void read_campaign(Content *content, FieldReader *reader, cJSON *json)
{
    table_extend(reader, TABLE_AIRFRAME, json, "airframes");
    table_extend(reader, TABLE_CAST, json, "cast");
    table_extend(reader, TABLE_SYSTEM, json, "systems");
    if (!fields_read(reader, CAMPAIGN_FIELDS, json, content))
        return;
    content->maps = content->systems;
    content->map_count = content->system_count;
    content->tables[TABLE_PLANET].capacity = 0;
    if (content->tables[TABLE_PLANET].count == 0)
        problems_add(reader->problems, "systems: there are no planets");
    if (content->airframe_count == 0)
        problems_add(reader->problems, "airframes: is empty");
    FOR_EACH (airframe, content->airframes, content->airframe_count) {
        const char *problem = content->items[airframe->pounce].kind != ITEM_POUNCE
                                  ? "\"pounce\" must name one"
                                  : rules_problem(&airframe->rules, false);
        if (problem)
            problems_add(reader->problems, "airframes.%s: %s", airframe->name, problem);
    }
    if (!kit_is_valid(&content->first_kit, content->items))
        problems_add(reader->problems, "kit: holds an item of the wrong kind");
    FOR_EACH (system, content->systems, content->system_count)
        if (!kit_is_valid(&system->kit, content->items))
            problems_add(reader->problems, "systems.%s.kit: holds an item of the wrong kind", system->name);
}

static bool load_file(Content *content, const char *name, void (*read)(Content *, FieldReader *, cJSON *),
                      Problems *problems)
{
    int problems_before = problems->count;
    Path path = path_join(content->root.text, name);
    Error error;
    cJSON *json = json_load(path.text, &error);
    FieldReader reader = {
        .problems = problems, .strict = true, .arena = &content->memory, .tables = content->tables};
    if (json)
        read(content, &reader, json);
    else
        problems_add(problems, "%s", error.text);
    cJSON_Delete(json);
    problems_prefix(problems, problems_before, path.text);
    return problems->count == problems_before;
}

typedef struct CatalogLoad {
    Content *content;
    Problems *problems;
    bool failed;
} CatalogLoad;

static void load_catalog_file(const char *path, void *context)
{
    CatalogLoad *load = context;
    Path name = path_join("data/catalog", path_name(path));
    load->failed = load->failed || !load_file(load->content, name.text, read_catalog, load->problems);
}

/* The files are read in the order of their names, and each may use what the earlier ones define. */
static bool load_catalog(Content *content, Problems *problems)
{
    CatalogLoad load = {content, problems};
    Path folder = path_join(content->root.text, "data/catalog");
    content->ship_json = cJSON_CreateObject();
    folder_visit(folder.text, ".json", load_catalog_file, &load);
    if (!load.failed && content->catalog.ship_count == 0)
        problems_add(problems, "%s: is missing, or holds no ships", folder.text);
    return !load.failed && content->catalog.ship_count > 0;
}

int content_map_of(const Content *content, int planet)
{
    FOR_EACH (map, content->maps, content->map_count)
        FOR_EACH (member, map->planets, map->planet_count)
            if (*member == planet)
                return (int)(map - content->maps);
    return 0;
}

Path content_mission_path(const Content *content, const char *folder, const char *name)
{
    char file[128];
    FORMAT(file, "data/%s/%s.json", folder, name);
    for (char *letter = file; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter += 'a' - 'A';
    return path_join(content->root.text, file);
}

static Mission *load_mission(const Content *content, const char *folder, const char *name, Problems *problems)
{
    int problems_before = problems->count;
    Path path = content_mission_path(content, folder, name);
    Mission *mission = mission_load(content, path.text, problems);
    if (mission && strcmp(mission->name, name) != 0)
        problems_add(problems, "name: must be \"%s\"", name);
    problems_prefix(problems, problems_before, path.text);
    return mission;
}

typedef struct MissionJob {
    Job job;
    const Content *content;
    const char *folder, *name;
    Mission **result;
    bool failed;
} MissionJob;

static void run_mission_job(Job *job)
{
    MissionJob *load = (MissionJob *)job;
    Problems problems;
    problems.count = 0;
    *load->result = load_mission(load->content, load->folder, load->name, &problems);
    load->failed = problems.count > 0;
}

/* They are the largest cost of starting, so a second thread shares the work. One that fails is read
 * again here, for its problems to be listed in order. */
static void load_missions(Content *content, Problems *problems)
{
    const NameTable *planets = &content->tables[TABLE_PLANET];
    MissionJob jobs[MAX_PLANETS + 3], *end = jobs;
    for (int i = 0; i < planets->count; i++)
        *end++ =
            (MissionJob){{run_mission_job}, content, "missions", planets->names[i], &content->missions[i]};
    *end++ = (MissionJob){{run_mission_job}, content, "modes", "Survival", &content->survival};
    *end++ = (MissionJob){{run_mission_job}, content, "modes", "Demo", &content->demo};
    *end++ = (MissionJob){{run_mission_job}, content, "modes", "Range", &content->range};
    Worker *worker = worker_start(NULL);
    FOR_EACH (load, jobs, end - jobs)
        worker_send(worker, &load->job);
    worker_help(worker);
    FOR_EACH (load, jobs, end - jobs) {
        worker_finish(worker, &load->job);
        if (load->failed)
            mission_free(load_mission(content, load->folder, load->name, problems));
    }
    worker_stop(worker);
    content->mission_count = planets->count;
}

Content *content_load(const char *root, Problems *problems)
{
    int problems_before = problems->count;
    Content *content = allocate(1, sizeof *content);
    FORMAT(content->root.text, "%s", root);
    open_tables(content);
    if (load_catalog(content, problems) && load_file(content, "data/shop.json", read_shop, problems) &&
        load_file(content, "data/campaign.json", read_campaign, problems))
        load_missions(content, problems);
    if (problems->count == problems_before)
        return content;
    content_free(content);
    return NULL;
}

void content_free(Content *content)
{
    if (!content)
        return;
    for (int i = 0; i < content->mission_count; i++)
        mission_free(content->missions[i]);
    mission_free(content->survival);
    mission_free(content->demo);
    mission_free(content->range);
    cJSON_Delete(content->ship_json);
    arena_free(&content->memory);
    free(content);
}
