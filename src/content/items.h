/* What the shop sells. */
#pragma once

#include "content/modules.h"

enum { MAX_ITEMS = 96, MAX_FAMILIES = 8, MAX_LEVELS = 8, FULL_LIVES = 9 };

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

extern const Field ITEM_FIELDS[];

/* `step` is an upgrade's level or a module's rank, counted from 0; past the top it counts as the top. Other
 * items ignore it. */
int item_price(const ItemDef *item, int step);
/* What is wrong with it, or NULL. */
const char *item_problem(const ItemDef *item, const ItemDef *items, const Catalog *catalog);
