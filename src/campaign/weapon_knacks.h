/* What a gun or a secondary does besides plain damage, which is often the reason to take it. */
#pragma once

#include "content/content.h"

/* In the order in which they are worth showing. */
typedef enum Knack {
    KNACK_STUN,
    KNACK_PIERCE,
    KNACK_SPLIT,
    KNACK_BOUNCE,
    KNACK_BURN,
    KNACK_FRENZY,
    KNACK_BLAST,
    KNACK_HOMING,
    KNACK_COUNT
} Knack;

extern const char *const KNACK_LABELS[KNACK_COUNT];

/* Of a weapon of the kit, or of NONE. One that it lacks is 0, and one with no limit is INFINITY. */
float knack_measure(const Content *content, const Kit *kit, int weapon, Knack knack);
