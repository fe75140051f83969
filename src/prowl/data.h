/* All that runs are made from, as data/prowl/ has it. docs/prowl-pieces.md describes each key. It is loaded
 * only when it is wanted, and is read-only from then on. */
#pragma once

#include "content/content.h"

enum { MAX_PIECES = 96, MAX_SPOTS = 8, MAX_GIFT_ITEMS = 4, MAX_ENCOUNTER_CHOICES = 3, MAX_HEAT = 24 };

typedef enum PieceKind {
    PIECE_OBJECTIVE,
    PIECE_PLACE,
    PIECE_SQUAD,
    PIECE_TWIST,
    PIECE_BOSS, /* an objective and a place in one */
    PIECE_VARIANT,
    PIECE_HEAT,
    PIECE_KINDS,
} PieceKind;
/* Also the names of their files. */
extern const char *const PIECE_KIND_NAMES[];

/* What a squad is for. An objective asks for one by picking a script of this name. */
typedef enum Role { ROLE_CROWD, ROLE_FIGHTERS, ROLE_FEAST, ROLE_HEAVY, ROLE_ELITE, ROLE_COUNT } Role;
extern const char *const ROLE_NAMES[];

/* An objective with this tag is for an elite's stop. The other tags only match each other. */
enum { TAG_ELITE = 1 << 0 };

/* What a heat modifier does to the run, besides what it adds to each sortie. */
typedef enum RunRule {
    RUN_ALWAYS_TWISTED = 1 << 0,
    RUN_TWISTED_BOSSES = 1 << 1,
    RUN_SHORT_DRAFTS = 1 << 2,
    RUN_NO_MENDING = 1 << 3,
    RUN_BLIND_MAP = 1 << 4,
    RUN_HARDER = 1 << 5, /* by one difficulty */
} RunRule;

/* Which systems, counted from 1, a thing is met in. */
typedef struct SystemRange {
    int first, last;
} SystemRange;

/* A part of a mission, with what it goes with. */
typedef struct Piece {
    const char *name;
    const char *title, *about;
    int art; /* on the map, or NONE */
    SystemRange systems;
    uint32_t tags, needs, avoids; /* all that it needs, and none that it avoids, must be others' tags */
    Role role;                    /* a squad's */
    int look;                     /* the planet whose sky and far scenery it borrows, or NONE */
    Vec2 spots[MAX_SPOTS];        /* a place's points of interest */
    int spot_count;
    const char *boss;     /* of which it is a variant */
    uint32_t run_rules;   /* a heat modifier's RunRule bits */
    const cJSON *mission; /* its keys of the mission, or NULL */
} Piece;

typedef struct PieceList {
    Piece *items;
    int count;
} PieceList;

/* A change to a run, for better or worse. A negative number takes away. */
typedef struct Gift {
    int catnip, hull, most_hull, lives, rerolls;
    int drafts;
    int family; /* to which those are limited, or NONE */
    int items[MAX_GIFT_ITEMS];
    int item_count;
    int raises; /* ranks, of modules chosen by chance */
    bool takes_module;
    const char *twist; /* for the next sortie, or "" */
} Gift;

typedef struct Consequence {
    const char *reply;
    Mood mood;
    Gift gift;
} Consequence;

typedef struct Choice {
    const char *text;
    int odds; /* the percentage chance of the first consequence, and otherwise it is the second */
    Consequence consequences[2];
} Choice;

typedef struct Encounter {
    const char *name;
    const char *title;
    Line line;
    SystemRange systems;
    bool is_rest;
    Choice choices[MAX_ENCOUNTER_CHOICES];
    int choice_count;
} Encounter;

/* One system's part of a run. */
typedef struct Leg {
    float toughness[2];  /* at its first stop and its last */
    float harm, repairs; /* as a mission has them */
    int loot;            /* of a sortie */
    Gift refit;          /* on reaching it */
} Leg;

/* Modules that stay out of the drafts until a trophy is earned. */
typedef struct Unlock {
    const char *name; /* the trophy's */
    const int *modules;
    int module_count;
} Unlock;

typedef enum FightKind { FIGHT_SORTIE, FIGHT_ELITE, FIGHT_BOSS, FIGHT_KINDS } FightKind;

typedef struct ProwlData {
    const Content *content;
    PieceList pieces[PIECE_KINDS];
    const Encounter *encounters;
    int encounter_count;
    Leg legs[MAX_SYSTEMS];
    int leg_count;
    Gift spoils[FIGHT_KINDS];
    Gift rush_spoils; /* of each boss in a Boss Rush */
    const Unlock *unlocks;
    int unlock_count;
    const char *heat_trophy; /* that opens the heat */
    int rerolls, skip_catnip, repair_price, life_price;
    float twist_chance;
    cJSON *missions; /* owns the pieces' */
    Arena memory;
} ProwlData;

/* NULL if it adds a problem, as "file: key.path: what is wrong". */
ProwlData *prowl_data_load(const Content *content, Problems *problems);
void prowl_data_free(ProwlData *data);

/* These two give NULL if there is none of that name. */
const Piece *prowl_data_piece(const ProwlData *data, PieceKind kind, const char *name);
const Encounter *prowl_data_encounter(const ProwlData *data, const char *name);

/* `system` counts from 0. */
static inline bool system_range_has(SystemRange range, int system)
{
    return system + 1 >= range.first && system + 1 <= range.last;
}
