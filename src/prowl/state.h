/* A run in progress: its map, its ship, and what it is waiting for the player to do.
 *
 * It holds no pointers, and names its pieces by string, so that it outlives changes to them. All its chance
 * comes from its seed and the stop that it is at, so nothing is gained by loading it again. */
#pragma once

#include "flight/flight.h"
#include "prowl/data.h"

enum {
    PROWL_LANES = 3,
    MAX_STOPS = 128,
    PIECE_NAME_SIZE = 40,
    MAX_DRAFT = 4,
};

typedef enum StopKind {
    STOP_SORTIE = FIGHT_SORTIE,
    STOP_ELITE = FIGHT_ELITE,
    STOP_BOSS = FIGHT_BOSS,
    STOP_SHOP,
    STOP_REST,
    STOP_ENCOUNTER,
    STOP_KINDS,
} StopKind;
extern const char *const STOP_KIND_NAMES[];

static inline bool stop_is_fight(StopKind kind)
{
    return (int)kind < FIGHT_KINDS;
}

typedef struct Stop {
    StopKind kind;
    int system;
    int depth; /* how many stops come before it in the whole run */
    int lane;
    int links;                     /* a bit for each lane of the next depth that it leads to */
    char subject[PIECE_NAME_SIZE]; /* its objective, boss or encounter */
    char setting[PIECE_NAME_SIZE]; /* its place, or the boss's variant */
    char twist[PIECE_NAME_SIZE];   /* or "" */
    bool visited, failed;
} Stop;

static inline bool stop_leads_to(const Stop *from, const Stop *to)
{
    return to->depth == from->depth + 1 && from->links >> to->lane & 1;
}

typedef enum ProwlPhase {
    PROWL_MAP,
    PROWL_FLYING,
    PROWL_DRAFT,
    PROWL_SHOP,
    PROWL_ENCOUNTER,
    PROWL_REPLY, /* to the choice that was made there */
    PROWL_WON,
    PROWL_LOST,
    PROWL_PHASES,
} ProwlPhase;

/* What a player settles before a run. */
typedef struct ProwlSetup {
    bool is_rush; /* only the bosses, one after another */
    bool daily;
    uint32_t seed;
    int airframe, heat;
    Difficulty difficulty;
    bool locked[MAX_ITEMS]; /* modules that stay out of its drafts */
} ProwlSetup;

typedef struct Prowl {
    ProwlSetup setup;
    uint32_t id;      /* so that the profile counts it once */
    int64_t date;     /* when it began */
    uint32_t assists; /* every Assist bit of its flights */
    Stop stops[MAX_STOPS];
    int stop_count;
    int at; /* the stop, or NONE before the first */
    ProwlPhase phase;
    Rng rng;

    Kit kit;
    int hull, ammo, lives, catnip, rerolls;
    char extra_twist[PIECE_NAME_SIZE]; /* a twist that the next sortie will have too, or "" */

    int offer[MAX_DRAFT]; /* the draft's items, or the shop's */
    int offer_count;
    int sold;                /* a bit for each of the shop's */
    int drafts;              /* still to come, the present one included */
    int family;              /* to which they are limited, or NONE */
    int choice, consequence; /* at the encounter */

    int score, ticks, kills, gulps, deaths;
    int loot; /* of the last fight */
} Prowl;

static inline bool prowl_is_over(const Prowl *run)
{
    return run->phase == PROWL_WON || run->phase == PROWL_LOST;
}

bool prowl_can_go(const Prowl *run, int stop);
/* The first stop that it can go to; or NONE, at the end of the map. */
int prowl_first_way_on(const Prowl *run);
/* The system whose map is on show: that of the next stop while there is one to choose. */
int prowl_system(const Prowl *run);
int prowl_sockets(const Prowl *run, const ProwlData *data);
/* The RunRule bits of its heat. */
uint32_t prowl_rules(const Prowl *run, const ProwlData *data);
