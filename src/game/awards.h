/* Measures what the player has done, and turns it into progress on trophies. */
#pragma once

#include "game/game.h"

typedef struct Readings {
    int gauges[GAUGE_COUNT]; /* NONE where there is no flight or no campaign to measure */
    const Kit *kit;          /* the flight's, or NULL */
} Readings;

/* `flight` has just ended, or is NULL. */
Readings awards_measure(const Game *game, const Flight *flight);
/* Returns whether these readings earn it, which they do only once. */
bool awards_advance(TrophyProgress *progress, const TrophyDef *trophy, const Readings *readings,
                    int64_t date);
/* The sturdiest boss that the flight destroyed, or NULL. */
const ShipDef *awards_boss_beaten(const Flight *flight);
