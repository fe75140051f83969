#include "content/trophies.h"

#include <string.h>

const char *const ASSIST_NAMES[] = {"damage", "speed", "aim", "autopilot", "kit", NULL};

const char *const GAUGE_NAMES[] = {
    [GAUGE_WON] = "won",
    [GAUGE_CAMPAIGN] = "campaign",
    [GAUGE_SURVIVAL] = "survival",
    [GAUGE_DAILY] = "daily",
    [GAUGE_PRACTICE] = "practice",
    [GAUGE_DIFFICULTY] = "difficulty",
    [GAUGE_THREAT] = "threat",
    [GAUGE_PILOTS] = "pilots",
    [GAUGE_MEDALS] = "medals",
    [GAUGE_PAR_PERCENT] = "parPercent",
    [GAUGE_HULL] = "hull",
    [GAUGE_LIVES] = "lives",
    [GAUGE_DEATHS] = "deaths",
    [GAUGE_RETRIES] = "retries",
    [GAUGE_DAMAGE_TAKEN] = "damageTaken",
    [GAUGE_VOLLEYS] = "volleys",
    [GAUGE_SECONDARIES] = "secondaries",
    [GAUGE_ACCURACY] = "accuracy",
    [GAUGE_KILLS] = "kills",
    [GAUGE_BOSSES] = "bosses",
    [GAUGE_POUNCES] = "pounces",
    [GAUGE_GULPS] = "gulps",
    [GAUGE_BEST_GULP] = "bestGulp",
    [GAUGE_POWERUPS] = "powerups",
    [GAUGE_RESCUES] = "rescues",
    [GAUGE_WAVE] = "wave",
    [GAUGE_MODULES] = "modules",
    [GAUGE_UPGRADES] = "upgrades",
    [GAUGE_MISSIONS_DONE] = "missionsDone",
    [GAUGE_SYSTEM] = "system",
    [GAUGE_COMPLETE] = "complete",
    [GAUGE_MEDALS_HELD] = "medalsHeld",
    [GAUGE_CATNIP_HELD] = "catnipHeld",
    [GAUGE_WEAPONS_OWNED] = "weaponsOwned",
    [GAUGE_BESTIARY_PERCENT] = "bestiaryPercent",
    [GAUGE_BOSSES_BEATEN] = "bossesBeaten",
    [GAUGE_COMBINATIONS] = "combinations",
    [GAUGE_FAMILY] = "family",
    [GAUGE_LOOP] = "loop",
    [GAUGE_PROWL] = "prowl",
    [GAUGE_RUSH] = "rush",
    [GAUGE_RUN_WON] = "runWon",
    [GAUGE_RUN_SYSTEM] = "runSystem",
    [GAUGE_RUN_DAILY] = "runDaily",
    [GAUGE_RUN_DEATHS] = "runDeaths",
    [GAUGE_HEAT] = "heat",
    [GAUGE_AIRFRAME] = "airframe",
    [GAUGE_ELITES] = "elites",
    [GAUGE_COUNT] = NULL,
};

static const Field CLAUSE_FIELDS[] = {
    {"gauge", ENUM_AT(Clause, gauge, GAUGE_NAMES), .required = true},
    {"atLeast", INT_AT(Clause, at_least), RANGE(0, 1e6), .fallback = NONE},
    {"atMost", INT_AT(Clause, at_most), RANGE(0, 1e6), .fallback = NONE},
    {0},
};

static const Field TROPHY_FIELDS[] = {
    {"title", STRING_AT(TrophyDef, title), .required = true},
    {"about", STRING_AT(TrophyDef, about), .required = true},
    {"art", REF_AT(TrophyDef, art, TABLE_ART)},
    {"when", ARRAY_AT(TrophyDef, when, clause_count), EACH_OBJECT(CLAUSE_FIELDS)},
    {"fitted", ARRAY_AT(TrophyDef, fitted, fitted_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {"notWith", FLAGS_AT(TrophyDef, not_with, ASSIST_NAMES)},
    {"count", ENUM_AT(TrophyDef, count, GAUGE_NAMES), .fallback = NONE},
    {"adds", BOOL_AT(TrophyDef, adds)},
    {"goal", INT_AT(TrophyDef, goal), RANGE(1, 1e6), .fallback = 1},
    {0},
};

static const Field FILE_FIELDS[] = {
    {"trophies", MAP_AT(Trophies, items, count), .max = MAX_TROPHIES, EACH_OBJECT(TROPHY_FIELDS),
     .required = true},
    {0},
};

static void name_trophies(Trophies *trophies)
{
    const char **names = arena_take(&trophies->arena, (size_t)trophies->count, sizeof *names);
    for (int i = 0; i < trophies->count; i++)
        names[i] = trophies->items[i].name;
    trophies->names = (NameTable){"trophy", names, trophies->count};
}

bool trophies_load(Trophies *trophies, const Content *content, Problems *problems)
{
    *trophies = (Trophies){0};
    Path path = path_join(content->root.text, TROPHIES_FILE);
    NameTable tables[TABLE_COUNT];
    memcpy(tables, content->tables, sizeof tables);
    FieldReader reader = {.problems = problems, .strict = true, .arena = &trophies->arena, .tables = tables};
    if (!fields_load(&reader, FILE_FIELDS, path.text, trophies))
        return false;
    name_trophies(trophies);
    return true;
}

void trophies_free(Trophies *trophies)
{
    arena_free(&trophies->arena);
}
