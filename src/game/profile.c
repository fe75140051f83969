#include "game/profile.h"

#include <string.h>

#include "game/debrief.h"
#include "game/roster.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

const Field SCORE_FIELDS[] = {
    {"score", INT_AT(Score, score), ANY_AMOUNT},
    {"wave", INT_AT(Score, wave), ANY_AMOUNT},
    {"seed", UNSIGNED_AT(Score, seed)},
    {"daily", BOOL_AT(Score, daily)},
    {"difficulty", ENUM_AT(Score, difficulty, DIFFICULTY_NAMES), .fallback = DIFFICULTY_NORMAL},
    {"date", LONG_AT(Score, date), ANY_DATE},
    {0},
};

static const Field PROFILE_FIELDS[] = {
    {"scores", ARRAY_AT(Profile, scores, score_count), EACH_OBJECT(SCORE_FIELDS)},
    {0},
};

static const Field PLANET_FIELDS[] = {
    {"bestTicks", INT_AT(PlanetBest, ticks), ANY_AMOUNT},
    {"boss", TEXT_AT(PlanetBest, boss)},
    {"bossTicks", INT_AT(PlanetBest, boss_ticks), ANY_AMOUNT},
    {0},
};

static const Field TROPHY_FIELDS[] = {
    {"earned", LONG_AT(TrophyProgress, earned), ANY_DATE},
    {"progress", INT_AT(TrophyProgress, progress), ANY_AMOUNT},
    {0},
};

uint32_t profile_daily_seed(int64_t date)
{
    return hash_bits((uint32_t)(date / SECONDS_A_DAY));
}

static void remove_score(Profile *profile, Score *score)
{
    profile->score_count--;
    memmove(score, score + 1, (size_t)(profile->scores + profile->score_count - score) * sizeof *score);
}

int profile_add_score(Profile *profile, Score score)
{
    FOR_EACH (listed, profile->scores, profile->score_count) {
        if (listed->date != score.date || listed->seed != score.seed)
            continue;
        if (listed->score >= score.score)
            return (int)(listed - profile->scores) + 1;
        remove_score(profile, listed);
        break;
    }
    int place = 0;
    while (place < profile->score_count && profile->scores[place].score >= score.score)
        place++;
    if (place == MAX_SCORES || score.score <= 0)
        return 0;
    profile->score_count = min_int(profile->score_count + 1, MAX_SCORES);
    for (int i = profile->score_count - 1; i > place; i--)
        profile->scores[i] = profile->scores[i - 1];
    profile->scores[place] = score;
    return place + 1;
}

const ShipDef *profile_boss(const Profile *profile, const Content *content, int planet)
{
    const Mission *mission = content->missions[planet];
    int ship = names_find(&mission->tables[TABLE_SHIP], profile->planets[planet].boss);
    return ship == NONE ? NULL : &mission->catalog.ships[ship];
}

int profile_trophy_count(const Profile *profile)
{
    int count = 0;
    FOR_EACH (trophy, profile->trophies, MAX_TROPHIES)
        count += trophy->earned != 0;
    return count;
}

static void merge_planet(PlanetBest *best, const PlanetBest *other)
{
    best_time_improve(&best->ticks, other->ticks);
    best_time_improve(&best->boss_ticks, other->boss_ticks);
    if (!best->boss[0])
        memcpy(best->boss, other->boss, sizeof best->boss);
}

static void merge_trophy(TrophyProgress *trophy, const TrophyProgress *other)
{
    trophy->progress = max_int(trophy->progress, other->progress);
    if (other->earned && (!trophy->earned || other->earned < trophy->earned))
        trophy->earned = other->earned;
}

static void merge(Profile *profile, const Profile *other)
{
    FOR_EACH (score, other->scores, other->score_count)
        profile_add_score(profile, *score);
    for (int i = 0; i < MAX_PLANETS; i++)
        merge_planet(&profile->planets[i], &other->planets[i]);
    for (int i = 0; i < MAX_TROPHIES; i++)
        merge_trophy(&profile->trophies[i], &other->trophies[i]);
}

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
    Profile found = {0};
    fields_read(&reader, PROFILE_FIELDS, json, &found);
    roster_read_map(&reader, json, planet_map(content), found.planets);
    roster_read_map(&reader, json, trophy_map(trophies), found.trophies);
    if (problems.count > 0)
        return error_set(error, "%s", problems.kept[0].text);
    merge(profile, &found);
    return true;
}

void profile_write(const Profile *profile, const Content *content, const Trophies *trophies, cJSON *json)
{
    fields_write(&(FieldWriter){0}, PROFILE_FIELDS, profile, json);
    roster_write_map(json, planet_map(content), profile->planets);
    roster_write_map(json, trophy_map(trophies), profile->trophies);
}
