#include "storage/profile_format.h"

#include "storage/named_fields.h"

const Field SCORE_FIELDS[] = {
    {"score", INT_AT(Score, score), ANY_AMOUNT},
    {"wave", INT_AT(Score, wave), ANY_AMOUNT},
    {"seed", UNSIGNED_AT(Score, seed)},
    {"daily", BOOL_AT(Score, daily)},
    {"difficulty", ENUM_AT(Score, difficulty, DIFFICULTY_NAMES), .fallback = DIFFICULTY_NORMAL},
    {"date", LONG_AT(Score, date), ANY_DATE},
    {0},
};

static const Field RUN_FIELDS[] = {
    {"won", BOOL_AT(RunRecord, won)},
    {"stops", INT_AT(RunRecord, stops), ANY_AMOUNT},
    {"system", INT_AT(RunRecord, system), RANGE(1, MAX_SYSTEMS), .fallback = 1},
    {"score", INT_AT(RunRecord, score), ANY_AMOUNT},
    {"ticks", INT_AT(RunRecord, ticks), ANY_AMOUNT},
    {"ship", TEXT_AT(RunRecord, ship)},
    {"kit", TEXT_AT(RunRecord, kit)},
    {"heat", INT_AT(RunRecord, heat), ANY_AMOUNT},
    {"seed", UNSIGNED_AT(RunRecord, seed)},
    {"daily", BOOL_AT(RunRecord, daily)},
    {"assisted", BOOL_AT(RunRecord, assisted)},
    {"difficulty", ENUM_AT(RunRecord, difficulty, DIFFICULTY_NAMES), .fallback = DIFFICULTY_NORMAL},
    {"date", LONG_AT(RunRecord, date), ANY_DATE},
    {0},
};

#define RANK_ON(difficulty) ENUM_AT(BestRanks, on[difficulty], RANK_NAMES)
static const Field RANK_FIELDS[] = {
    {"easy", RANK_ON(DIFFICULTY_EASY)},
    {"normal", RANK_ON(DIFFICULTY_NORMAL)},
    {"hard", RANK_ON(DIFFICULTY_HARD)},
    {"brutal", RANK_ON(DIFFICULTY_BRUTAL)},
    {0},
};

static const Field PROFILE_FIELDS[] = {
    {"scores", ARRAY_AT(Profile, tables[RANKING_PLAIN].scores, tables[RANKING_PLAIN].count),
     EACH_OBJECT(SCORE_FIELDS)},
    {"assistedScores", ARRAY_AT(Profile, tables[RANKING_ASSISTED].scores, tables[RANKING_ASSISTED].count),
     EACH_OBJECT(SCORE_FIELDS)},
    {"survivalRanks", OBJECT_AT(Profile, survival_ranks[RANKING_PLAIN], RANK_FIELDS)},
    {"assistedSurvivalRanks", OBJECT_AT(Profile, survival_ranks[RANKING_ASSISTED], RANK_FIELDS)},
    {"prowls", ARRAY_AT(Profile, prowls.records, prowls.count), EACH_OBJECT(RUN_FIELDS)},
    {"bossRushes", ARRAY_AT(Profile, rushes.records, rushes.count), EACH_OBJECT(RUN_FIELDS)},
    {"countedFlights", ARRAY_AT(Profile, flights, flight_count), EACH(.type = FIELD_UNSIGNED)},
    {"lastSlot", INT_AT(Profile, last_slot), ANY_AMOUNT},
    {0},
};

static const Field PLANET_FIELDS[] = {
    {"bestTicks", INT_AT(PlanetBest, ticks[RANKING_PLAIN]), ANY_AMOUNT},
    {"assistedTicks", INT_AT(PlanetBest, ticks[RANKING_ASSISTED]), ANY_AMOUNT},
    {"ranks", OBJECT_AT(PlanetBest, ranks[RANKING_PLAIN], RANK_FIELDS)},
    {"assistedRanks", OBJECT_AT(PlanetBest, ranks[RANKING_ASSISTED], RANK_FIELDS)},
    {"boss", TEXT_AT(PlanetBest, boss)},
    {"bossTicks", INT_AT(PlanetBest, boss_ticks[RANKING_PLAIN]), ANY_AMOUNT},
    {"assistedBossTicks", INT_AT(PlanetBest, boss_ticks[RANKING_ASSISTED]), ANY_AMOUNT},
    {0},
};

static const Field TROPHY_FIELDS[] = {
    {"earned", LONG_AT(TrophyProgress, earned), ANY_DATE},
    {"progress", INT_AT(TrophyProgress, progress), ANY_AMOUNT},
    {0},
};

static NameMap planet_map(const Content *content)
{
    return (NameMap){"planets", &content->tables[TABLE_PLANET], PLANET_FIELDS, sizeof(PlanetBest)};
}

static NameMap trophy_map(const Trophies *trophies)
{
    return (NameMap){"trophies", &trophies->names, TROPHY_FIELDS, sizeof(TrophyProgress)};
}

bool profile_read(Profile *profile, const Content *content, const Trophies *trophies, const cJSON *json,
                  Error *error)
{
    Problems problems = {0}, adjusted = {0};
    FieldReader reader = {&problems, &adjusted};
    *profile = (Profile){0};
    fields_read(&reader, PROFILE_FIELDS, json, profile);
    name_map_read(&reader, json, planet_map(content), profile->planets);
    name_map_read(&reader, json, trophy_map(trophies), profile->trophies);
    return problems.count == 0 || error_set(error, "%s", problems.kept[0].text);
}

void profile_write(const Profile *profile, const Content *content, const Trophies *trophies, cJSON *json)
{
    fields_write(&(FieldWriter){0}, PROFILE_FIELDS, profile, json);
    name_map_write(json, planet_map(content), profile->planets);
    name_map_write(json, trophy_map(trophies), profile->trophies);
}
