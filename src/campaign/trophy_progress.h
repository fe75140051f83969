/* Measures what the player has done, and turns it into progress on trophies. */
#pragma once

#include "campaign/mode.h"
#include "campaign/profile.h"

typedef struct Readings {
    int gauges[GAUGE_COUNT]; /* NONE where there is no flight or no campaign to measure */
    const Kit *kit;          /* the flight's, or NULL */
    uint32_t assists;        /* the flight's */
} Readings;

/* Of a flight that has just ended, and of the campaign that it was settled into, which may be NULL. */
Readings readings_of_flight(const Flight *flight, const ModeRules *mode, bool daily,
                            const Campaign *campaign);
/* Between flights. `campaign` may be NULL. */
Readings readings_of_profile(const Profile *profile, const Campaign *campaign);
/* How far these readings go toward the trophy's goal. */
int trophy_progress(const TrophyDef *trophy, const Readings *readings);
