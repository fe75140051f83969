/* Pairs of modules that have rules of their own while both are fitted, at any rank. */
#pragma once

#include "content/kit.h"

enum { MAX_COMBINATIONS = 16 };

typedef struct Combination {
    const char *name;
    const char *title, *about;
    int modules[2]; /* items */
    int module_count;
    RuleList rules;
} Combination;

extern const Field COMBINATION_FIELDS[];

/* What is wrong with it, or NULL. */
const char *combination_problem(const Combination *combination, const ItemDef *items);
/* The other of its two modules, or NONE if `item` is neither. */
int combination_partner(const Combination *combination, int item);
bool kit_makes(const Kit *kit, const Combination *combination);
