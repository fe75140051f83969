/* The trophies of data/trophies.json: what each is called, and what earns it. */
#pragma once

#include "content/content.h"

#define TROPHIES_FILE "data/trophies.json"

enum { MAX_TROPHIES = 64, MAX_CLAUSES = 6 };

/* What a flight had besides the player's own skill. */
typedef enum Assist {
    ASSIST_DAMAGE = 1 << 0, /* less than full damage */
    ASSIST_SPEED = 1 << 1,  /* a slower game */
    ASSIST_AIM = 1 << 2,
    ASSIST_AUTOPILOT = 1 << 3,
    ASSIST_KIT = 1 << 4, /* chosen on the command line */
    ASSISTS_THAT_EARN_NOTHING = ASSIST_AUTOPILOT | ASSIST_KIT,
} Assist;
extern const char *const ASSIST_NAMES[];

/* What a trophy can ask about. docs/trophies.md says what each one measures. */
typedef enum Gauge {
    GAUGE_WON, /* these are of the flight that has just ended */
    GAUGE_CAMPAIGN,
    GAUGE_SURVIVAL,
    GAUGE_DAILY,
    GAUGE_PRACTICE,
    GAUGE_DIFFICULTY,
    GAUGE_THREAT,
    GAUGE_PILOTS,
    GAUGE_MEDALS,
    GAUGE_PAR_PERCENT,
    GAUGE_HULL,
    GAUGE_LIVES,
    GAUGE_DEATHS,
    GAUGE_RETRIES,
    GAUGE_DAMAGE_TAKEN,
    GAUGE_VOLLEYS,
    GAUGE_SECONDARIES,
    GAUGE_ACCURACY,
    GAUGE_KILLS,
    GAUGE_BOSSES,
    GAUGE_POUNCES,
    GAUGE_GULPS,
    GAUGE_BEST_GULP,
    GAUGE_POWERUPS,
    GAUGE_RESCUES,
    GAUGE_WAVE,
    GAUGE_MODULES,
    GAUGE_UPGRADES,
    GAUGE_COMBINATIONS,
    GAUGE_FAMILY,
    GAUGE_MISSIONS_DONE, /* of the campaign */
    GAUGE_SYSTEM,
    GAUGE_COMPLETE,
    GAUGE_MEDALS_HELD,
    GAUGE_CATNIP_HELD,
    GAUGE_WEAPONS_OWNED,
    GAUGE_BESTIARY_PERCENT,
    GAUGE_LOOP,
    GAUGE_PROWL, /* of the run that the flight was settled into */
    GAUGE_RUSH,
    GAUGE_RUN_WON,
    GAUGE_RUN_SYSTEM,
    GAUGE_RUN_DAILY,
    GAUGE_RUN_DEATHS,
    GAUGE_HEAT,
    GAUGE_AIRFRAME,
    GAUGE_ELITES,
    GAUGE_BOSSES_BEATEN, /* of the profile */
    GAUGE_COUNT,
} Gauge;
extern const char *const GAUGE_NAMES[];

typedef struct Clause {
    Gauge gauge;
    int at_least, at_most; /* NONE when not given; with neither, it means at least 1 */
} Clause;

typedef struct TrophyDef {
    const char *name;
    const char *title, *about;
    int art;                  /* its badge, in TABLE_ART; or NONE */
    Clause when[MAX_CLAUSES]; /* progress is made only when all of these hold */
    int clause_count;
    int fitted[MOST_SOCKETS + 2]; /* and the flight had all of these items */
    int fitted_count;
    uint32_t not_with; /* the Assist bits that would make it empty */
    int count;         /* the Gauge that gives the progress, or NONE for 1 */
    bool adds;         /* progress adds up over flights; otherwise the best is kept */
    int goal;
} TrophyDef;

typedef struct Trophies {
    const TrophyDef *items;
    int count;
    NameTable names;
    Arena arena;
} Trophies;

/* Adds problems as "file: key.path: what is wrong". Free it whether or not it succeeds. */
bool trophies_load(Trophies *trophies, const Content *content, Problems *problems);
void trophies_free(Trophies *trophies);
