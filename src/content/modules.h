/* What modules do. A rank of a module is a few rules, each of which says "on this, do that". */
#pragma once

#include "content/catalog.h"

enum { MODULE_RANKS = 3, MAX_RULES = 4 };

typedef enum Trigger {
    TRIGGER_ALWAYS, /* for the effects that simply hold */
    TRIGGER_VOLLEY,
    TRIGGER_HIT,
    TRIGGER_BOUNCE,
    TRIGGER_KILL,
    TRIGGER_POUNCE,
    TRIGGER_POUNCING, /* several times along it */
    TRIGGER_LANDING,
    TRIGGER_GULP,
    TRIGGER_FEAST,
    TRIGGER_HURT,
    TRIGGER_SHIELD_BROKEN,
    TRIGGER_CATNIP, /* a leaf is picked up */
    TRIGGER_COUNT,
} Trigger;

typedef enum Proviso {
    PROVISO_NONE,
    PROVISO_BURNING, /* the ship that was hit or killed */
    PROVISO_DAMAGED, /* this and the rest are of the player */
    PROVISO_WHOLE,
    PROVISO_FRENZIED,
    PROVISO_LOAFING,
    PROVISO_COUNT,
} Proviso;

/* Each comment says what the rule's `amount` is. */
typedef enum Effect {
    EFFECT_FIRE,         /* its pattern, with the damage multiplied by that */
    EFFECT_MEND,         /* points of hull */
    EFFECT_FRENZY,       /* seconds of rapid fire */
    EFFECT_SHIELD,       /* seconds */
    EFFECT_RECHARGE,     /* seconds off the wait for a pounce */
    EFFECT_RICOCHET,     /* bounces */
    EFFECT_PIERCE,       /* more ships */
    EFFECT_BURN,         /* damage a second */
    EFFECT_REACH,        /* pixels further from which pickups come */
    EFFECT_EXTRA_POUNCE, /* more in hand */
    EFFECT_LOAF,         /* seconds of keeping still that bring a shield */
    EFFECT_COUNT,
} Effect;

typedef struct ModuleRule {
    Trigger trigger;
    Proviso proviso;
    int every;    /* it acts on one in so many. Only one rule of a rank may count */
    float chance; /* or, if above 0, with this chance for each point of a hit's damage */
    Effect effect;
    int pattern;
    float amount;
} ModuleRule;

/* Its rules replace those of the rank before. */
typedef struct ModuleRank {
    int price;
    const char *about; /* what it adds */
    ModuleRule rules[MAX_RULES];
    int rule_count;
} ModuleRank;

extern const Field MODULE_RULE_FIELDS[];
extern const Field MODULE_RANK_FIELDS[];

/* What is wrong with it, or NULL. */
const char *module_rule_problem(const ModuleRule *rule);
const char *module_rank_problem(const ModuleRank *rank);
