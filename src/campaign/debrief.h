/* What a flight came to, and what that does to a campaign. */
#pragma once

#include "campaign/campaign.h"
#include "content/trophies.h"
#include "flight/rank.h"

typedef enum Ending { ENDING_WON, ENDING_LOST, ENDING_ABANDONED } Ending;

/* It shares nothing with the flight, and so outlives it. */
typedef struct Debrief {
    Ending ending;
    int planet; /* or NONE; its Mission has the debrief's lines and the story */
    int par;    /* ticks */
    int ticks;  /* flown in all, which is what par and best times measure */
    int wave;
    Gains gains;
    Costs costs;
    uint32_t assists; /* Assist bits */
    uint32_t medals;  /* Medal bits */
    bool best_time;   /* faster than an earlier best */
    RankResult rank;
    Difficulty difficulty;
    Kit kit;
    int place; /* a survival run's place in the score table, from 1; 0 for none */

    /* The rest is set by a win in a campaign. */
    bool first_win; /* so its story follows, and then the credits if it ends the game */
    uint32_t new_medals;
    int catnip_before;
    int loot, reward, medal_bonus; /* each is added to `catnip_before` */
    int repaired;                  /* hull mended for nothing */
    int new_system;                /* reached by this win, which refills the lives; or NONE */
} Debrief;

/* Sums up a flight. One that is still undecided counts as abandoned. */
Debrief debrief_make(const Flight *flight);
/* Also applies it to the campaign, so call it once for each campaign_launch. */
Debrief debrief_settle(Campaign *campaign, const Flight *flight);

static inline Ranking ranking_of(uint32_t assists)
{
    return assists ? RANKING_ASSISTED : RANKING_PLAIN;
}

/* Keeps the faster of two times, where 0 is none. Returns whether an earlier time was beaten. */
bool best_time_improve(int *best, int ticks);
