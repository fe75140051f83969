/* The ways of playing, and all that differs between them. */
#pragma once

#include "base/basics.h"

typedef enum Mode {
    MODE_NONE, /* at the title */
    MODE_CAMPAIGN,
    MODE_PRACTICE, /* a planet's mission, alone */
    MODE_BOSS,     /* only its boss */
    MODE_CUSTOM,
    MODE_PACK, /* a campaign of a player's making */
    MODE_SURVIVAL,
    MODE_PROWL,
    MODE_RUSH, /* a Prowl of nothing but bosses */
    MODE_COUNT,
} Mode;

typedef struct ModeRules {
    bool has_campaign;    /* a campaign is running, and its slot holds the flight */
    const char *run_file; /* of the user folder, which holds the run and its flight; or NULL */
    bool is_survival;     /* its score goes in the table */
    bool has_prowl;       /* each flight is a stop of Game.prowl, and there is no second try */
    bool sets_records;    /* and earns trophies */
    bool boss_only;       /* so it has best times of its own, and no medals */
    bool reloads;         /* a restart reads the mission's file again, and it has the workshop */
    bool can_fly_again;   /* straight from the debrief */
    const char *give_up_label, *give_up_warning;
} ModeRules;
extern const ModeRules MODE_RULES[MODE_COUNT];

/* Whether a flight outlives quitting. */
static inline bool mode_stores_flight(const ModeRules *mode)
{
    return mode->has_campaign || mode->run_file;
}
