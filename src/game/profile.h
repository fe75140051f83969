/* Records that span campaigns, as kept in profile.json. They only ever improve, so two profiles merge. */
#pragma once

#include "content/trophies.h"

enum { MAX_SCORES = 10, BOSS_NAME_SIZE = 64 };

/* One survival run. */
typedef struct Score {
    int score, wave;
    uint32_t seed;
    bool daily;
    Difficulty difficulty;
    int64_t date; /* when it began, in seconds from 1970 */
} Score;
extern const Field SCORE_FIELDS[];

typedef struct PlanetBest {
    int ticks;                 /* the fastest win, or 0 */
    char boss[BOSS_NAME_SIZE]; /* the ship beaten there, which may now be practised; or "" */
    int boss_ticks;            /* the fastest practice against it, or 0 */
} PlanetBest;

typedef struct TrophyProgress {
    int64_t earned; /* the date, or 0 */
    int progress;   /* toward TrophyDef.goal */
} TrophyProgress;

typedef struct Profile {
    Score scores[MAX_SCORES]; /* best first */
    int score_count;
    PlanetBest planets[MAX_PLANETS];
    TrophyProgress trophies[MAX_TROPHIES]; /* numbered as Trophies.items is */
} Profile;

/* The same for every player during one UTC day. */
uint32_t profile_daily_seed(int64_t date);
/* Returns its place from 1, or 0 if it missed the table. A run is listed once, at its best. */
int profile_add_score(Profile *profile, Score score);
/* The boss beaten at a planet, or NULL. */
const ShipDef *profile_boss(const Profile *profile, const Content *content, int planet);
int profile_trophy_count(const Profile *profile);

/* Merges the records of `json` into the profile, or on failure leaves it alone. */
bool profile_read(Profile *profile, const Content *content, const Trophies *trophies, const cJSON *json,
                  Error *error);
/* Leaves the object's other keys and names alone. */
void profile_write(const Profile *profile, const Content *content, const Trophies *trophies, cJSON *json);
