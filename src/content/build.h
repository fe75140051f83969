/* All the rules that a kit has, gathered from its gun, pounce and airframe, its modules and their
 * combinations. */
#pragma once

#include "content/content.h"

typedef struct FittedRules {
    const RuleList *rules;
    int socket; /* of the module whose they are, or NONE */
} FittedRules;

typedef struct Build {
    FittedRules lists[3 + MAX_MODULES + MAX_COMBINATIONS];
    int list_count;
    float amounts[EFFECT_COUNT]; /* summed over the rules */
    uint32_t triggers;           /* a bit for each Trigger that some rule awaits */
    uint32_t provisos, origins;  /* likewise: Proviso bits, and a bit for each Origin */
} Build;

Build build_of(const Content *content, const Kit *kit);

/* What is left of 1 after an effect that takes a percentage off. */
static inline float build_share(const Build *build, Effect effect)
{
    return max_float(1 - build->amounts[effect] / 100, 0.1f);
}

/* For an effect that is simply there or not. */
static inline bool build_has(const Build *build, Effect effect)
{
    return build->amounts[effect] > 0;
}

static inline bool build_awaits(const Build *build, Trigger trigger)
{
    return build->triggers >> trigger & 1;
}

/* Why a module would suit a kit. Each is a better reason than the one before. */
typedef enum Affinity { AFFINITY_NONE, AFFINITY_LOVED, AFFINITY_COMBINES } Affinity;

/* Of a module that the kit lacks; AFFINITY_NONE for any other item. */
Affinity kit_affinity(const Content *content, const Kit *kit, int item);
/* The first combination that fitting the item would complete, or NULL. */
const Combination *kit_would_make(const Content *content, const Kit *kit, int item);
/* Whether either of two modules loves the other. */
bool modules_go_together(const Content *content, int a, int b);
