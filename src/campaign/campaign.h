/* A player's progress through the planets, and the ship between missions.
 * A planet is an index into Content.missions, and a system is one into Content.systems. */
#pragma once

#include "campaign/stats.h"
#include "flight/flight.h"

enum { CATNIP_LIMIT = 999999999, LIVES_BOUGHT_LIMIT = 99, LOOP_LIMIT = 99 };
enum { MOST_BESTIARY_SHIPS = 2 * MAX_DEFS }; /* the game's and a pack's */

/* Results flown with an assist are kept apart from the rest. */
typedef enum Ranking { RANKING_PLAIN, RANKING_ASSISTED, RANKING_COUNT } Ranking;

/* The best of every win at one planet. */
typedef struct PlanetRecord {
    uint32_t medals;               /* Medal bits */
    uint32_t assisted_medals;      /* those of them that were owed to an assist, which count for no trophy */
    int best_ticks[RANKING_COUNT]; /* 0 for none */
    int best_score[RANKING_COUNT];
    bool only_autopilot; /* no player has won it yet */
} PlanetRecord;

typedef struct BestiaryEntry {
    int met; /* in how many flights; its page is open from 1 */
    int kills;
} BestiaryEntry;

typedef struct Campaign {
    const Content *content;
    Stats stats;
    uint32_t seed;         /* varies its missions, and tells it from other campaigns */
    Difficulty difficulty; /* may be set at any time, and holds from the next launch */
    int loop;              /* 0, or in New Game+ how many campaigns its ship has finished */
    int catnip;
    int hull, ammo, lives;
    int lives_bought; /* in this system */
    Kit kit;
    bool owned[MAX_ITEMS];        /* equipment, fitted or not */
    int raises[MAX_ITEMS];        /* how far each module that is owned is above its first rank */
    bool found[MAX_COMBINATIONS]; /* those that have been fitted at some time */
    bool done[MAX_PLANETS];
    PlanetRecord records[MAX_PLANETS];
    BestiaryEntry bestiary[MOST_BESTIARY_SHIPS]; /* numbered as Content.catalog.ships is */
} Campaign;

/* The ships that have a page in the bestiary, in the catalog's order. */
typedef struct BestiaryPages {
    int ships[MOST_BESTIARY_SHIPS];
    int count, open;
} BestiaryPages;

typedef enum PlanetState { PLANET_LOCKED, PLANET_OPEN, PLANET_DONE } PlanetState;

Campaign campaign_make(const Content *content, Difficulty difficulty, uint32_t seed);
/* Marks as owned all that is fitted, at its rank, with a new ship's gun and pounce and the base of each
 * branch. Marks the combinations of the fitted modules as found. */
void campaign_own_kit(Campaign *campaign);
/* Fills the sockets with the items whose flags are set, each at the rank that is owned. They go in the shop's
 * order, so that a kit is the same however it was arrived at. */
void campaign_fit_modules(Campaign *campaign, const bool fitted[MAX_ITEMS]);
/* Whether `other` is the same campaign but has got less far: by missions, then medals, then time. */
bool campaign_is_ahead_of(const Campaign *campaign, const Campaign *other);

PlanetState campaign_planet(const Campaign *campaign, int planet);
/* The planet to preselect: the first that is open, or else the last that is done. */
int campaign_next_planet(const Campaign *campaign);
/* The furthest system reached. Every one before it has been reached too. */
int campaign_system(const Campaign *campaign);
/* The furthest of Content.maps that has been reached. */
int campaign_map(const Campaign *campaign);
int campaign_missions_done(const Campaign *campaign);
int campaign_medal_count(const Campaign *campaign);
int campaign_done_in(const Campaign *campaign, const System *system);
/* A mission that ends the game has been won. */
bool campaign_is_complete(const Campaign *campaign);
BestiaryPages campaign_bestiary(const Campaign *campaign);

/* What a win would pay now, which is less for a planet that is done. */
int campaign_reward(const Campaign *campaign, const Mission *mission);

void campaign_earn(Campaign *campaign, int amount);
/* Takes catnip, or with a negative price gives it back. */
void campaign_spend(Campaign *campaign, int price);
/* The hull up to which repair costs nothing. */
int campaign_free_hull(const Campaign *campaign);
/* Counts a mission as started, and says what the ship takes into it. */
Launch campaign_launch(Campaign *campaign);

/* How many modules may be fitted. */
int campaign_sockets(const Campaign *campaign);
