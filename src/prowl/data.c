#include "prowl/data.h"

#include <stdlib.h>

const char *const PIECE_KIND_NAMES[] = {[PIECE_OBJECTIVE] = "objectives",
                                        [PIECE_PLACE] = "places",
                                        [PIECE_SQUAD] = "squads",
                                        [PIECE_TWIST] = "twists",
                                        [PIECE_BOSS] = "bosses",
                                        [PIECE_VARIANT] = "variants",
                                        [PIECE_HEAT] = "heat",
                                        NULL};
ASSERT_NAMES(PIECE_KIND_NAMES, PIECE_KINDS);
const char *const ROLE_NAMES[] = {
    [ROLE_CROWD] = "crowd", [ROLE_FIGHTERS] = "fighters", [ROLE_FEAST] = "feast",
    [ROLE_HEAVY] = "heavy", [ROLE_ELITE] = "elite",       NULL};
ASSERT_NAMES(ROLE_NAMES, ROLE_COUNT);
static const char *const TAG_NAMES[] = {
    "elite", "boss", "walls", "open",  "cramped", "fog",   "sun",      "wells",   "rocks", "barriers", "ward",
    "tow",   "race", "zone",  "timed", "quiet",   "noGun", "noPounce", "closing", "mines", "turrets",  NULL};
static const char *const RUN_RULE_NAMES[] = {"alwaysTwisted", "twistedBosses", "shortDrafts", "noMending",
                                             "blindMap",      "harder",        NULL};

/* clang-format off */
#define SYSTEMS_OF(Type) \
    {"from", INT_AT(Type, systems.first), RANGE(1, MAX_SYSTEMS), .fallback = 1}, \
    {"to", INT_AT(Type, systems.last), RANGE(1, MAX_SYSTEMS), .fallback = MAX_SYSTEMS}
/* clang-format on */

static const Field PIECE_FIELDS[] = {
    {"title", STRING_AT(Piece, title), .max = 32},
    {"about", STRING_AT(Piece, about)},
    {"art", REF_AT(Piece, art, TABLE_ART)},
    SYSTEMS_OF(Piece),
    {"tags", FLAGS_AT(Piece, tags, TAG_NAMES)},
    {"needs", FLAGS_AT(Piece, needs, TAG_NAMES)},
    {"avoids", FLAGS_AT(Piece, avoids, TAG_NAMES)},
    {"role", ENUM_AT(Piece, role, ROLE_NAMES)},
    {"look", REF_AT(Piece, look, TABLE_PLANET)},
    {"spots", ARRAY_AT(Piece, spots, spot_count), EACH(.type = FIELD_VEC, RANGE(-ARENA_LIMIT, ARENA_LIMIT))},
    {"boss", STRING_AT(Piece, boss)},
    {"run", FLAGS_AT(Piece, run_rules, RUN_RULE_NAMES)},
    {0},
};

static const Field GIFT_FIELDS[] = {
    {"catnip", INT_AT(Gift, catnip), RANGE(-5000, 5000)},
    {"hull", INT_AT(Gift, hull), RANGE(-99, 99)},
    {"mostHull", INT_AT(Gift, most_hull), RANGE(-20, 20)},
    {"lives", INT_AT(Gift, lives), RANGE(-FULL_LIVES, FULL_LIVES)},
    {"rerolls", INT_AT(Gift, rerolls), RANGE(-9, 9)},
    {"drafts", INT_AT(Gift, drafts), RANGE(0, 5)},
    {"family", REF_AT(Gift, family, TABLE_FAMILY)},
    {"items", ARRAY_AT(Gift, items, item_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {"raises", INT_AT(Gift, raises), RANGE(-3, 3)},
    {"takesModule", BOOL_AT(Gift, takes_module)},
    {"twist", STRING_AT(Gift, twist)},
    {0},
};

static const Field CONSEQUENCE_FIELDS[] = {
    {"reply", STRING_AT(Consequence, reply), .required = true},
    {"mood", ENUM_AT(Consequence, mood, MOOD_NAMES)},
    {"gift", OBJECT_AT(Consequence, gift, GIFT_FIELDS)},
    {0},
};

static const Field CHOICE_FIELDS[] = {
    {"text", STRING_AT(Choice, text), .required = true},
    {"odds", INT_AT(Choice, odds), RANGE(1, 100), .fallback = 100},
    {"then", OBJECT_AT(Choice, consequences[0], CONSEQUENCE_FIELDS), .required = true},
    {"otherwise", OBJECT_AT(Choice, consequences[1], CONSEQUENCE_FIELDS)},
    {0},
};

static const Field ENCOUNTER_FIELDS[] = {
    {"title", STRING_AT(Encounter, title), .max = 32, .required = true},
    {"line", OBJECT_AT(Encounter, line, LINE_FIELDS), .required = true},
    SYSTEMS_OF(Encounter),
    {"rest", BOOL_AT(Encounter, is_rest)},
    {"choices", ARRAY_AT(Encounter, choices, choice_count), EACH_OBJECT(CHOICE_FIELDS), .required = true},
    {0},
};

static const Field LEG_FIELDS[] = {
    {"toughness", FIXED_ARRAY_AT(Leg, toughness), EACH(.type = FIELD_FLOAT, RANGE(0.1, 50)),
     .required = true},
    {"harm", FLOAT_AT(Leg, harm), RANGE(0.25, 4), .fallback = 1},
    {"repairs", FLOAT_AT(Leg, repairs), RANGE(0, 4), .fallback = 1},
    {"loot", INT_AT(Leg, loot), RANGE(0, 10000), .required = true},
    {"refit", OBJECT_AT(Leg, refit, GIFT_FIELDS)},
    {0},
};

static const Field RUN_FIELDS[] = {
    {"legs", ARRAY_AT(ProwlData, legs, leg_count), EACH_OBJECT(LEG_FIELDS), .required = true},
    {"sortieSpoils", OBJECT_AT(ProwlData, spoils[FIGHT_SORTIE], GIFT_FIELDS)},
    {"eliteSpoils", OBJECT_AT(ProwlData, spoils[FIGHT_ELITE], GIFT_FIELDS)},
    {"bossSpoils", OBJECT_AT(ProwlData, spoils[FIGHT_BOSS], GIFT_FIELDS)},
    {"rushSpoils", OBJECT_AT(ProwlData, rush_spoils, GIFT_FIELDS)},
    {"unlocks", MAP_AT(ProwlData, unlocks, unlock_count), .max = MAX_ITEMS,
     EACH(LIST_AT(Unlock, modules, module_count), .max = MAX_ITEMS,
          EACH(.type = FIELD_REF, .table = TABLE_ITEM))},
    {"heatTrophy", STRING_AT(ProwlData, heat_trophy), .required = true},
    {"rerolls", INT_AT(ProwlData, rerolls), RANGE(0, 9)},
    {"skipCatnip", INT_AT(ProwlData, skip_catnip), RANGE(0, 1000)},
    {"repairPrice", INT_AT(ProwlData, repair_price), RANGE(0, 10000)},
    {"lifePrice", INT_AT(ProwlData, life_price), RANGE(0, 10000)},
    {"twistChance", FLOAT_AT(ProwlData, twist_chance), RANGE(0, 1)},
    {0},
};

static const Field ENCOUNTERS_FIELDS[] = {
    {"encounters", MAP_AT(ProwlData, encounters, encounter_count), .max = MAX_PIECES,
     EACH_OBJECT(ENCOUNTER_FIELDS), .required = true},
    {0},
};

/* A piece's "mission" is kept as JSON, since it means nothing until it has been joined to others. */
static void read_pieces(ProwlData *data, FieldReader *reader, cJSON *json, PieceKind kind)
{
    const Field fields[] = {{PIECE_KIND_NAMES[kind], MAP_AT(PieceList, items, count),
                             .max = kind == PIECE_HEAT ? MAX_HEAT : MAX_PIECES, EACH_OBJECT(PIECE_FIELDS),
                             .required = true},
                            {0}};
    const cJSON *missions[MAX_PIECES] = {0};
    cJSON *entries = json_member(json, PIECE_KIND_NAMES[kind]), *entry;
    int count = 0;
    cJSON_ArrayForEach (entry, entries) {
        cJSON *mission = cJSON_IsObject(entry) ? json_detach(entry, "mission") : NULL;
        if (mission && !cJSON_IsObject(mission))
            problems_add(reader->problems, "%s.%s.mission: must be an object", entries->string,
                         entry->string);
        if (mission)
            cJSON_AddItemToArray(data->missions, mission);
        if (count < MAX_PIECES)
            missions[count++] = mission;
    }
    PieceList *list = &data->pieces[kind];
    if (!fields_read(reader, fields, json, list))
        return;
    for (int i = 0; i < list->count; i++)
        list->items[i].mission = missions[i];
}

/* `kind` is NONE for a file that `fields` describes. */
static void load_file(ProwlData *data, const char *name, const Field *fields, int kind, Problems *problems)
{
    int problems_before = problems->count;
    Path path = content_mission_path(data->content, "prowl", name);
    Error error;
    cJSON *json = json_load(path.text, &error);
    FieldReader reader = {.problems = problems,
                          .strict = true,
                          .arena = &data->memory,
                          .tables = (NameTable *)data->content->tables};
    if (!json)
        problems_add(problems, "%s", error.text);
    else if (kind == NONE)
        fields_read(&reader, fields, json, data);
    else
        read_pieces(data, &reader, json, (PieceKind)kind);
    cJSON_Delete(json);
    problems_prefix(problems, problems_before, path.text);
}

ProwlData *prowl_data_load(const Content *content, Problems *problems)
{
    int problems_before = problems->count;
    ProwlData *data = allocate(1, sizeof *data);
    *data = (ProwlData){content, .missions = cJSON_CreateArray()};
    load_file(data, "run", RUN_FIELDS, NONE, problems);
    if (problems->count == problems_before && data->leg_count != content->system_count)
        problems_add(problems, "data/prowl/run.json: legs: there must be one for each of the %d systems",
                     content->system_count);
    load_file(data, "encounters", ENCOUNTERS_FIELDS, NONE, problems);
    for (int kind = 0; kind < PIECE_KINDS; kind++)
        load_file(data, PIECE_KIND_NAMES[kind], NULL, kind, problems);
    if (problems->count == problems_before)
        return data;
    prowl_data_free(data);
    return NULL;
}

void prowl_data_free(ProwlData *data)
{
    if (!data)
        return;
    cJSON_Delete(data->missions);
    arena_free(&data->memory);
    free(data);
}

const Piece *prowl_data_piece(const ProwlData *data, PieceKind kind, const char *name)
{
    FOR_EACH (piece, data->pieces[kind].items, data->pieces[kind].count)
        if (name_equal(piece->name, name))
            return piece;
    return NULL;
}

const Encounter *prowl_data_encounter(const ProwlData *data, const char *name)
{
    FOR_EACH (encounter, data->encounters, data->encounter_count)
        if (name_equal(encounter->name, name))
            return encounter;
    return NULL;
}
