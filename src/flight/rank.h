/* How well a flight went, from C to S, and what would have raised that. */
#pragma once

#include "flight/flight.h"

typedef enum Rank { RANK_NONE, RANK_C, RANK_B, RANK_A, RANK_S } Rank;
extern const char *const RANK_NAMES[];

typedef enum RankAdvice {
    ADVICE_NONE,
    ADVICE_LIVES,    /* lose no life */
    ADVICE_CHAIN,    /* average a multiplier of `target` */
    ADVICE_OPTIONAL, /* do the optional objective */
    ADVICE_PAR,      /* finish within `target` ticks */
    ADVICE_DAMAGE,   /* take no more than `target` damage */
    ADVICE_SCORE,    /* in an endless mission, score `target` */
} RankAdvice;

typedef struct RankResult {
    Rank rank; /* RANK_NONE unless it was won, or is endless */
    RankAdvice advice;
    int target;
} RankResult;

RankResult flight_rank(const Flight *flight);
