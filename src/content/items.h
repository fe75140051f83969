/* What the shop sells, and the kit that a ship is fitted with. */
#pragma once

#include "content/modules.h"

enum { MAX_ITEMS = 96, MAX_FAMILIES = 8, MAX_LEVELS = 8, MOST_SOCKETS = 6, MAX_MODULES = 20, FULL_LIVES = 9 };

typedef enum ItemKind {
    ITEM_REPAIR, /* `price` is for one point of hull */
    ITEM_AMMO,   /* `price` is for one round */
    ITEM_LIFE,   /* the first costs `price`, and each later one `power` more */
    ITEM_UPGRADE,
    ITEM_GUN,
    ITEM_SECONDARY,
    ITEM_POUNCE,
    ITEM_MODULE,
    ITEM_KINDS,
} ItemKind;

typedef struct ItemRules {
    bool is_supply;    /* used up, and never sold back */
    bool is_equipment; /* owned once, and fitted or taken off */
    bool is_needed;    /* a ship always has one */
} ItemRules;
extern const ItemRules ITEM_RULES[ITEM_KINDS];

typedef enum Track {
    TRACK_HULL,
    TRACK_DAMAGE,
    TRACK_OUTPUT,
    TRACK_RELOAD,
    TRACK_CAPACITY,
    TRACK_COUNT
} Track;

typedef struct Level {
    int value, price;
} Level;

typedef struct PounceDef {
    float jump; /* pixels that it goes in no time, before its dash */
    int ticks;  /* of the dash */
    float speed;
    float turn;  /* radians a second by which it can be steered */
    float reach; /* from which it eats */
    int sound;
} PounceDef;

static inline float pounce_length(const PounceDef *pounce)
{
    return pounce->jump + pounce->speed * pounce->ticks * TICK_SECONDS;
}

typedef struct ItemDef {
    const char *name;
    const char *title, *about;
    int art;
    int mount; /* a gun's picture, drawn over the ship */
    ItemKind kind;
    int price;
    int system; /* first sold in this system, counted from 1 */
    Track track;
    Level levels[MAX_LEVELS]; /* from what a new ship has, to the best */
    int level_count;
    int pattern;
    int ammo; /* what one use of a secondary takes */
    float power;
    int base; /* the gun of which this is a branch, or NONE */
    PounceDef pounce;
    RuleList rules; /* a gun's or a pounce's */

    int family;
    const char *drawback;
    int loves[2];                   /* other modules that it does well with */
    ModuleRank ranks[MODULE_RANKS]; /* a module's, which have its prices */
    int rank_count;
} ItemDef;

typedef struct Kit {
    int tracks[TRACK_COUNT];    /* most hull, damage, shots a volley, ticks between volleys, most ammo */
    int gun, secondary, pounce; /* items; the secondary may be NONE */
    int airframe;               /* NONE means the first */
    int modules[MAX_MODULES];
    int raises[MAX_MODULES]; /* how far each of those is above its first rank */
    int module_count;
} Kit;

extern const Field ITEM_FIELDS[];
extern const Field KIT_FIELDS[];

/* What is wrong with it, or NULL. */
const char *item_problem(const ItemDef *item, const ItemDef *items, const Catalog *catalog);

/* Where the kit keeps its one item of this kind, or NULL if it is not a kind that a ship has one of. */
int *kit_slot(Kit *kit, ItemKind kind);
/* The best of an upgrade's levels that the kit has reached, counted from 0. */
int kit_level(const Kit *kit, const ItemDef *upgrade);
/* Whether each place in the kit holds an item of the right kind. */
bool kit_is_sound(const Kit *kit, const ItemDef *items);
/* Rounded up. A ship never sets out, or comes back into a fight, with less. */
int kit_half_hull(const Kit *kit);
bool kit_has_module(const Kit *kit, int item);
/* Where it is in `modules`, or NONE. */
int kit_socket_of(const Kit *kit, int item);
/* Whether the item is a fitted module with a rank still to gain. */
bool kit_can_raise(const Kit *kit, const ItemDef *items, int item);
/* Of the module at that place in `modules`. */
static inline const ModuleRank *kit_rank(const Kit *kit, const ItemDef *items, int socket)
{
    return &items[kit->modules[socket]].ranks[kit->raises[socket]];
}
/* Whether kit_fit would change anything. */
bool kit_lacks(const Kit *kit, const ItemDef *items, int item);
/* Raises an upgrade by a level, swaps a weapon or a pounce in, or adds a module, with no regard to sockets.
 */
void kit_fit(Kit *kit, const ItemDef *items, int item);

/* How the tracks change a gun, whose pattern describes it on a new ship. */
typedef struct Volley {
    int count;    /* shots */
    float power;  /* multiplies each shot's damage */
    int interval; /* ticks */
} Volley;

Volley kit_volley(const Kit *kit, const PatternDef *gun);
/* Multiplies the damage of everything that the ship fires. */
float kit_power(const Kit *kit);
