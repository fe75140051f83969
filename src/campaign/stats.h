/* The counters that a campaign keeps for its whole life. */
#pragma once

#include "sim/world.h"

typedef enum Stat {
    STAT_SHOTS_FIRED,
    STAT_SHOTS_HIT,
    STAT_CATNIP_COLLECTED,
    STAT_CATNIP_SPENT,
    STAT_AMMO_USED,
    STAT_ENEMIES_DESTROYED,
    STAT_DAMAGE_TAKEN,
    STAT_MISSIONS_STARTED,
    STAT_MISSIONS_COMPLETED,
    STAT_POWERUPS_COLLECTED,
    STAT_DEATHS,
    STAT_SHOTS_EATEN,
    STAT_TIME_PLAYED, /* seconds */
    STAT_COUNT,
} Stat;
extern const char *const STAT_TITLES[STAT_COUNT]; /* "Shots fired" */

typedef struct Stats {
    int64_t counts[STAT_COUNT];
} Stats;
extern const Field STATS_FIELDS[];

/* A counter stops at 0, and at the most that a save can hold. */
void stats_add(Stats *stats, Stat stat, int64_t amount);
/* Counts what any flight counts for, won or not. */
void stats_add_flight(Stats *stats, const World *world);
/* From 0 to 100. */
int stats_accuracy(const Stats *stats);
