/* One attempt of --simulate at a mission: the autopilot flies it, and a line of JSON says how it went. */
#pragma once

#include <stdio.h>

#include "campaign/campaign.h"
#include "content/kit_request.h"
#include "flight/autopilot.h"
#include "prowl/run.h"

typedef enum Verdict { VERDICT_WON, VERDICT_LOST, VERDICT_TIMEOUT } Verdict;

typedef struct Simulation {
    const Content *content;
    Difficulty difficulty;
    Skill skill;
    KitRequest kit;
    uint32_t seed;
    const Campaign *pack; /* while a pack's is being flown */
    uint32_t attempts;    /* so far: each has a pilot with a different seed */
    FILE *out;
} Simulation;

/* `run` is NULL unless the flight is a Prowl's. */
Verdict attempt_fly(Simulation *simulation, Flight *flight, const Prowl *run);
