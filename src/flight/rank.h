/* How well a flight went, from C to S, and what would have raised that. */
#pragma once

#include "flight/flight.h"

typedef enum Rank { RANK_NONE, RANK_C, RANK_B, RANK_A, RANK_S } Rank;
extern const char *const RANK_NAMES[];

/* A flight with less plain score than this had too little to fight for its chain to be judged. */
enum { LEAST_TO_CHAIN = 1000 };
/* The average multipliers that are asked for. */
enum { FAIR_MULTIPLIER = 3, FINE_MULTIPLIER = 6 };

typedef enum MarkKind {
    MARK_LIVES,      /* lives lost */
    MARK_PAR,        /* ticks flown */
    MARK_FAIR_CHAIN, /* the average multiplier, in tenths */
    MARK_FINE_CHAIN,
    MARK_DAMAGE,   /* hull lost */
    MARK_OPTIONAL, /* optional objectives done */
    MARK_COUNT,
} MarkKind;

typedef struct Mark {
    bool met;
    int result, target;
} Mark;

typedef struct RankResult {
    Rank rank;     /* RANK_NONE unless it was won, or is endless */
    bool by_score; /* it is endless, and so has no marks */
    Mark marks[MARK_COUNT];
    int wanted; /* for the next rank: so many more marks, or that score. 0 at the top */
} RankResult;

/* In tenths, rounded down so that it never seems to meet a mark that it missed. */
int rank_average_multiplier(const Gains *gains);
RankResult flight_rank(const Flight *flight);
