/* What modules do. A rank of a module is a few rules, each of which says "on this, do that". A gun, a pounce
 * or a combination may have rules too. */
#pragma once

#include "content/catalog.h"

enum { MODULE_RANKS = 3, MAX_RULES = 6 };

typedef enum Trigger {
    TRIGGER_ALWAYS, /* for the effects that simply hold */
    TRIGGER_ALSO,   /* whenever the rule before it acts */
    TRIGGER_TICK,   /* of those on which the players are fighting */
    TRIGGER_VOLLEY,
    TRIGGER_SECONDARY,
    TRIGGER_HIT,
    TRIGGER_MISS, /* by a shot of the gun */
    TRIGGER_BOUNCE,
    TRIGGER_KILL,
    TRIGGER_POUNCE,
    TRIGGER_POUNCING, /* several times along it */
    TRIGGER_LANDING,
    TRIGGER_GULP,
    TRIGGER_FEAST,
    TRIGGER_ROLLING, /* each tick of the Hairball */
    TRIGGER_TOUCH,   /* of an enemy */
    TRIGGER_HURT,
    TRIGGER_FATAL, /* a blow has taken the last of the hull */
    TRIGGER_SHIELD_BROKEN,
    TRIGGER_CATNIP, /* a leaf is picked up */
    TRIGGER_COUNT,
} Trigger;

typedef enum Proviso {
    /* Of the ship that was hit, touched or killed. */
    PROVISO_BURNING = 1 << 0,
    PROVISO_CHILLED = 1 << 1,
    PROVISO_CLOSE = 1 << 2, /* to the player */
    /* Of the player. */
    PROVISO_DAMAGED = 1 << 3,
    PROVISO_BATTERED = 1 << 4, /* down to half hull */
    PROVISO_WHOLE = 1 << 5,
    PROVISO_FRENZIED = 1 << 6,
    PROVISO_LOAFING = 1 << 7,
    PROVISO_MOVING = 1 << 8,
    PROVISO_RESTED = 1 << 9, /* the gun has been held for a moment */
} Proviso;

/* Where a rule acts. */
typedef enum Origin {
    ORIGIN_HERE, /* where its trigger was */
    ORIGIN_SHIP,
    ORIGIN_SHADOW,  /* the place that trails the ship */
    ORIGIN_HELPERS, /* at each small ship of the players', and each shot that circles them or lures for them
                     */
    ORIGIN_COUNT,
} Origin;

/* Each comment says what the rule's `amount` is. */
typedef enum Effect {
    EFFECT_FIRE,     /* its pattern, with the damage multiplied by that */
    EFFECT_ECHO,     /* a volley of the gun, likewise */
    EFFECT_SALVO,    /* the secondary, for no ammo, so many times in a fan */
    EFFECT_ZAP,      /* how far off it destroys one enemy shot, from which its pattern, if any, is fired */
    EFFECT_FINISH,   /* the percentage of hull below which the ship is destroyed outright */
    EFFECT_MEND,     /* points of hull */
    EFFECT_FRENZY,   /* seconds of rapid fire */
    EFFECT_SHIELD,   /* seconds */
    EFFECT_RECHARGE, /* seconds off the wait for a pounce */
    EFFECT_CATNAP,   /* seconds for which the enemy is slowed */
    EFFECT_FEED,     /* shots' worth added to the belly */
    EFFECT_JAM,      /* seconds without the gun */
    EFFECT_KICK,     /* the speed at which the ship is thrown backward */

    /* The rest simply hold. */
    EFFECT_RICOCHET,     /* bounces */
    EFFECT_PIERCE,       /* more ships */
    EFFECT_BURN,         /* damage a second */
    EFFECT_CHILL,        /* seconds */
    EFFECT_REACH,        /* pixels further from which pickups come */
    EFFECT_EXTRA_POUNCE, /* more in hand */
    EFFECT_LOAF,         /* seconds of keeping still that bring a shield */
    EFFECT_MAW,          /* pixels further from which a pounce eats */
    EFFECT_ARMOUR,       /* the percentage of damage not taken */
    EFFECT_HELMET,       /* nothing: enemies do no harm by touch */
    EFFECT_SLOW,         /* the percentage off the ship's speed */
    EFFECT_TIRE,         /* the percentage added to the wait for a pounce */
    EFFECT_WEAKEN,       /* the percentage off the gun's damage */
    EFFECT_SHORTEN,      /* the percentage off the gun's range */
    EFFECT_BULK,         /* pixels added to the radius that shots must touch */
    EFFECT_QUEASY,       /* nothing: the Hairball comes up as soon as it can */
    EFFECT_HALF_ROUNDS,  /* nothing: only every second eaten shot makes ammo */
    EFFECT_NO_REPAIRS,   /* nothing: repairs that are picked up stop at half hull */
    EFFECT_COUNT,
} Effect;

static inline bool effect_simply_holds(Effect effect)
{
    return effect >= EFFECT_RICOCHET;
}

typedef struct ModuleRule {
    Trigger trigger;
    uint32_t provisos; /* Proviso bits, all of which must hold */
    int every;         /* it acts on one in so many, */
    float chance;      /* or, if above 0, with this chance for each point of a shot's damage, */
    int wait;          /* or no sooner than this after it last did */
    Origin origin;
    Effect effect;
    int pattern, sound;
    float amount;
} ModuleRule;

typedef struct RuleList {
    ModuleRule items[MAX_RULES];
    int count;
} RuleList;

/* Its rules replace those of the rank before. */
typedef struct ModuleRank {
    int price;
    const char *about; /* what it adds */
    RuleList rules;
} ModuleRank;

/* Modules that share a keyword. */
typedef struct Family {
    const char *name;
    const char *title, *about;
    int colour[3];
    int parts[MODULE_RANKS]; /* the picture that is bolted to the ship, by rank */
} Family;

extern const Field MODULE_RULE_FIELDS[];
extern const Field MODULE_RANK_FIELDS[];
extern const Field FAMILY_FIELDS[];

#define RULES_AT(Type) ARRAY_AT(Type, rules.items, rules.count), EACH_OBJECT(MODULE_RULE_FIELDS)

/* Whether its `every` goes by the world's clock, and so needs no count of its own. */
static inline bool rule_keeps_time(const ModuleRule *rule)
{
    return rule->trigger == TRIGGER_TICK || rule->trigger == TRIGGER_ROLLING;
}

/* What is wrong with them, or NULL. A socket keeps one count and one wait, and what has none keeps neither.
 */
const char *rules_problem(const RuleList *rules, bool has_socket);
