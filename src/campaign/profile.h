/* Records that span campaigns, as kept in profile.json.
 *
 * What one flight adds is itself a Profile, called a result. A profile remembers which flights it has
 * counted, so a result can be added again after a crash without counting twice. */
#pragma once

#include "campaign/campaign.h"
#include "content/kit_request.h"
#include "content/trophies.h"
#include "flight/rank.h"

enum { MAX_SCORES = 10, MAX_RUN_RECORDS = 20, BOSS_NAME_SIZE = 64, FLIGHTS_REMEMBERED = 256 };
enum { SECONDS_A_DAY = 24 * 60 * 60 };

/* One survival run. */
typedef struct Score {
    int score, wave;
    uint32_t seed;
    bool daily;
    Difficulty difficulty;
    int64_t date; /* when it began, in seconds from 1970 */
} Score;

typedef struct ScoreTable {
    Score scores[MAX_SCORES]; /* best first */
    int count;
} ScoreTable;

/* One Prowl or Boss Rush. */
typedef struct RunRecord {
    int64_t date; /* when it began */
    uint32_t seed;
    Difficulty difficulty;
    int heat, stops, system; /* the last counts from 1 */
    int score, ticks;
    bool won, daily, assisted;
    char ship[33];
    char kit[KIT_TEXT_SIZE]; /* at the end, as kit_describe has it */
} RunRecord;

typedef struct RunTable {
    RunRecord records[MAX_RUN_RECORDS]; /* wins first, by heat; then by how far they got, and by score */
    int count;
} RunTable;

typedef struct BestRanks {
    Rank on[DIFFICULTY_COUNT];
} BestRanks;

typedef struct PlanetBest {
    int ticks[RANKING_COUNT];      /* the fastest win, or 0 */
    char boss[BOSS_NAME_SIZE];     /* the ship beaten there, which may now be practised; or "" */
    int boss_ticks[RANKING_COUNT]; /* the fastest practice against it, or 0 */
    BestRanks ranks[RANKING_COUNT];
} PlanetBest;

typedef struct TrophyProgress {
    int64_t earned; /* the date, or 0 */
    int progress;   /* toward TrophyDef.goal */
} TrophyProgress;

typedef struct Profile {
    ScoreTable tables[RANKING_COUNT];
    BestRanks survival_ranks[RANKING_COUNT];
    RunTable prowls, rushes;
    PlanetBest planets[MAX_PLANETS];
    TrophyProgress trophies[MAX_TROPHIES]; /* numbered as Trophies.items is */
    uint32_t flights[FLIGHTS_REMEMBERED];  /* the ids of the latest that were counted, oldest first */
    int flight_count;
    int last_slot; /* the save slot last played, or 0 */
} Profile;

/* The same for every player during one UTC day. It is also the id of that day's run. */
uint32_t profile_daily_seed(int64_t date);
/* Returns its place from 1, or 0 if it missed the table. A run is listed once, at its best. */
int score_table_add(ScoreTable *table, Score score);
/* Likewise. */
int run_table_add(RunTable *table, RunRecord record);
/* Whether some campaign has been won to its end. */
bool profile_has_seen_credits(const Profile *profile, const Content *content);
/* The boss beaten at a planet, or NULL. */
const ShipDef *profile_boss(const Profile *profile, const Content *content, int planet);
int profile_trophy_count(const Profile *profile);
/* Whether the trophy of that name has been earned. The name "" needs none. */
bool profile_has_trophy(const Profile *profile, const Trophies *trophies, const char *name);
bool profile_has_counted(const Profile *profile, uint32_t flight_id);

/* Keeps the better of each record. */
void profile_merge(Profile *profile, const Profile *other);
/* The same, but progress that adds up is added, unless the result's flight has been counted. A trophy that
 * reaches its goal is earned on `date`. */
void profile_add_result(Profile *profile, const Profile *result, const Trophies *trophies, int64_t date);
