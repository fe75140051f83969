/* How well a flight went, from C to S, and what would have raised that. */
#pragma once

#include "flight/flight.h"

typedef enum Rank { RANK_NONE, RANK_C, RANK_B, RANK_A, RANK_S } Rank;
extern const char *const RANK_NAMES[];

/* A flight with less plain score than this had too little to fight for its chain to be judged. */
enum { LEAST_TO_CHAIN = 1000 };
/* The average multipliers that are asked for. */
enum { FAIR_MULTIPLIER = 3, FINE_MULTIPLIER = 6 };

typedef enum AdviceKind {
    ADVICE_LIVES,    /* lose no life */
    ADVICE_CHAIN,    /* average a multiplier of `target` */
    ADVICE_OPTIONAL, /* do the optional objective */
    ADVICE_PAR,      /* finish within `target` ticks */
    ADVICE_DAMAGE,   /* take no more than `target` damage */
    ADVICE_SCORE,    /* in an endless mission, score `target` */
} AdviceKind;

typedef struct Advice {
    AdviceKind kind;
    int target;
} Advice;

typedef struct RankResult {
    Rank rank;        /* RANK_NONE unless it was won, or is endless */
    Advice advice[2]; /* which, all together, would have earned the next rank */
    int advice_count;
} RankResult;

RankResult flight_rank(const Flight *flight);
