/* What fights are made of: shots, the patterns that fire them, and ships.
 * Distances are logical pixels, speeds are per second, times are ticks, and a reference is an index
 * into the table of that kind, or NONE. docs/missions.md describes every key. */
#pragma once

#include "base/fields.h"

/* The kinds of name that data may refer to. */
typedef enum Table {
    TABLE_ART, /* "ships/mite": a picture under gfx/ */
    TABLE_SKY,
    TABLE_TERRAIN,
    TABLE_SOUND,
    TABLE_MUSIC,
    TABLE_SHOT,
    TABLE_PATTERN,
    TABLE_SHIP,
    TABLE_ITEM,
    TABLE_FAMILY,
    TABLE_COMBINATION,
    TABLE_AIRFRAME,
    TABLE_CAST,
    TABLE_SYSTEM,
    TABLE_PLANET, /* the campaign's missions, in order */
    TABLE_GROUP,  /* this and the rest belong to one mission */
    TABLE_OBJECTIVE,
    TABLE_SCRIPT,
    TABLE_ROUTE,
    TABLE_COUNT,
} Table;

enum { MAX_DEFS = 256, MAX_GUNS = 6, MAX_PARTS = 24, MAX_PHASES = 8, MAX_ENGINES = 6 };

typedef enum Team { TEAM_ENEMY, TEAM_ALLY, TEAM_NEUTRAL } Team;
extern const char *const TEAM_NAMES[];

typedef struct ShotDef {
    const char *name;
    int art, sound; /* the sound is that of its blast */
    float radius, damage, push;
    int life;
    float accel, top_speed; /* a negative accel brakes it */
    float least_speed;      /* at which it stops braking */
    float homing, curve;    /* radians a second */
    float weave;            /* radians to either side of its course, once a second */
    float spin;             /* of the picture only */
    int colour[3];          /* of its trail and sparks; black for gold */
    bool animated;          /* its picture's frames play in a loop */
    float scale;            /* of the picture only */
    float growth;           /* how many times its first size it is at its end */
    int pierce, bounces;
    int jumps;    /* lightning: strikes this many ships at once instead of flying */
    float length; /* above 0 it is a beam, which stays on its gun and does `damage` a second */
    float blast;  /* radius of the harm done where it ends */
    int stun, chill;
    bool ignites;
    bool erases;  /* destroys the foe's shots that it or its blast touches */
    bool fused;   /* ends where its target was when it was fired */
    int burst;    /* the pattern fired where it ends */
    bool returns; /* its homing takes it back to the players, where it ends */

    int pulse;   /* if above 0 it passes through ships, and this often strikes the enemies that it covers */
    int sheds;   /* and fires this pattern */
    float orbit; /* unless below 0, it keeps this far from a player, and its curve takes it round */
    bool clings; /* to the ship that it homes on */
    bool lures;  /* enemies go for it, in place of the players */
    bool slows;  /* the enemy's shots that it covers */
} ShotDef;

typedef enum Aim { AIM_TARGET, AIM_LEAD, AIM_FORWARD, AIM_FIXED, AIM_RANDOM } Aim;

typedef struct PatternDef {
    const char *name;
    int shot, launch; /* fires shots or launches ships */
    int sound;
    Aim aim;
    float angle;
    int count, hole;  /* `hole` shots are left out */
    float hole_drift; /* places that the hole moves at each burst; below 0 for a random place */
    float spread;     /* a full turn makes a ring */
    float width;      /* side by side, as a wall */
    float radius;     /* the shots start this far out */
    int arms, layers; /* copies of the whole: round a circle, and at different speeds */
    float layer_step; /* added to the speed of each layer */
    int petals;       /* how many times the speed rises and falls across the spread, */
    float bulge;      /* and by what share */
    bool mirrored;    /* a second copy turns, sways and curves the other way */
    float sway;       /* the aim swings this far to either side, */
    int sway_bursts;  /* and back, in this many bursts */
    float jitter;
    float speed, speed_jitter, speed_step;
    int bursts, gap;
    float turn; /* added at each burst; for a beam, its whole sweep */
    int every, warn;
    bool sight; /* the warning is a line along the aim */
    float range;
    int most; /* launched ships alive at once */
} PatternDef;

static inline bool pattern_is_ring(const PatternDef *pattern)
{
    return pattern->spread > TAU - DEGREE;
}

enum { LARGEST_BURST = 360 };

/* The most shots in one burst, before difficulty. */
static inline int pattern_size(const PatternDef *pattern)
{
    return pattern->count * pattern->arms * pattern->layers * (1 + pattern->mirrored);
}

typedef struct Gun {
    int pattern;
    Vec2 at;
    float angle;
    int delay;
} Gun;

typedef enum Move {
    MOVE_STILL,
    MOVE_DRIFT,
    MOVE_CHASE,
    MOVE_ORBIT,
    MOVE_STRAFE,
    MOVE_KEEP,
    MOVE_RAM,
    MOVE_WANDER,
    MOVE_SUPPORT,
    MOVE_GUARD,
    MOVE_BLINK,
    MOVE_STEAL,
    MOVE_FLEE,
    MOVE_SEEK,
    MOVE_DUEL,
    MOVE_WING,
    MOVE_STREAM,
    MOVE_SWOOP,
    MOVE_MARCH,
    MOVE_SHOAL,
    MOVE_ENCIRCLE,
    MOVE_DODGE,
    MOVE_BOUNCE,
    MOVE_COUNT,
} Move;
extern const char *const MOVE_NAMES[];

typedef struct MoveRules {
    bool flies_in;  /* from beyond the view, with no warp */
    bool passes_by; /* and is gone once it has crossed it */
    bool exact;     /* it keeps to its figure, whatever is in the way and wherever the arena ends */
} MoveRules;
extern const MoveRules MOVE_RULES[MOVE_COUNT];

/* Whether a ship with this behaviour steers itself. */
static inline bool move_is_powered(Move move)
{
    return move != MOVE_STILL && move != MOVE_DRIFT;
}

typedef enum Facing { FACE_TARGET, FACE_HEADING, FACE_SPIN, FACE_FIXED } Facing;

typedef enum Trait {
    TRAIT_MINOR = 1 << 0,    /* ordnance: not counted as an enemy */
    TRAIT_SOLID = 1 << 1,    /* stops ships, shots, beams and flares */
    TRAIT_FRAGILE = 1 << 2,  /* dies on touching a foe */
    TRAIT_IMMUNE = 1 << 3,   /* cannot be harmed */
    TRAIT_ARMOURED = 1 << 4, /* a hull that is flown over, and dies with its last part */
    TRAIT_SHIELD = 1 << 5,   /* stops shots from the front */
    TRAIT_MIRROR = 1 << 6,   /* sends shots from the front back */
    TRAIT_CLOAK = 1 << 7,    /* unseen except when near, firing or hit */
    TRAIT_BOSS = 1 << 8,
    TRAIT_DECOY = 1 << 9,   /* marked like the rest of its group, but never rescued */
    TRAIT_FODDER = 1 << 10, /* dies of any hit or touch, and holds up no script or objective */
    TRAIT_ELITE = 1 << 11,  /* gilded, and as hard to stun as a boss */
} Trait;

/* A great hull and a part of the set pass over the terrain. */
enum { TRAITS_OVER_WALLS = TRAIT_ARMOURED | TRAIT_IMMUNE };

typedef enum AuraKind { AURA_NONE, AURA_HEAL, AURA_SHIELD, AURA_PULL, AURA_SCAN } AuraKind;

typedef struct Aura {
    AuraKind kind;
    float radius, power;
} Aura;

/* How a ship fights. Every ship has one to begin with, and a boss has more. */
typedef struct Phase {
    float below;  /* begins when the ship's health falls to this percentage */
    int patience; /* or when the phase before has lasted this long */
    Move move;
    float speed, range;
    uint32_t traits; /* a later phase keeps those of the first too */
    Aura aura;
    Gun guns[MAX_GUNS];
    int gun_count;
    const char *signature; /* the name of a boss's way of fighting, or "" */
} Phase;

typedef struct Part {
    int ship;
    Vec2 at;
    float angle;
    int phase; /* counted from 1: shut and silent until then */
} Part;

/* A great flame or a gout of steam, which burns for as long as its ship does. */
typedef struct Jet {
    Vec2 at;
    float angle; /* the way it blows */
    float radius;
    bool steam;
} Jet;

typedef struct ShipDef {
    const char *name;
    const char *like;
    const char *title, *about; /* a ship with both has a page in the bestiary */
    int art;
    int portrait; /* shown as each of its signatures begins; or NONE */
    float scale;
    Team team;
    float hull, mass;
    float radius, length; /* a circle, drawn out along the heading by `length` */
    float agility, turn;
    Facing facing;
    float contact; /* the damage of touching it */
    int catnip;
    int life;      /* leaves after this long; 0 for never */
    int death;     /* the pattern fired as it dies */
    int backfire;  /* and the one that counts as the player's own, if they killed it */
    int colour[3]; /* of its sparks; black for its team's */
    Vec2 engines[MAX_ENGINES];
    int engine_count;
    const Jet *jets;
    int jet_count;
    Phase first;
    const Phase *later;
    int later_count;
    const Part *parts;
    int part_count;
} ShipDef;

/* It lists pointers, so that every mission's catalog shares the game's definitions. */
typedef struct Catalog {
    const ShotDef *const *shots;
    const PatternDef *const *patterns;
    const ShipDef *const *ships;
    int shot_count, pattern_count, ship_count;
} Catalog;

/* Phases count from 0 here. */
static inline const Phase *ship_def_phase(const ShipDef *def, int phase)
{
    return phase == 0 ? &def->first : &def->later[phase - 1];
}

extern const Field CATALOG_FIELDS[];

/* Adds the keys of `json`'s object `key` to the end of a table's names. */
void table_extend(FieldReader *reader, Table table, const cJSON *json, const char *key);

/* Makes `catalog` from `base` and `json`, an object of CATALOG_FIELDS, and adds their names to
 * the reader's tables. A ship that is "like" another is filled in from `base_ships` or `json`. */
void catalog_read(FieldReader *reader, cJSON *json, const Catalog *base, const cJSON *base_ships,
                  Catalog *catalog);

/* From its centre to either end. */
static inline float ship_def_reach(const ShipDef *def)
{
    return def->radius + def->length / 2;
}
/* Moves the shots, patterns and ships of a mission or a pack into an object of their own. */
cJSON *catalog_detach(cJSON *json);
