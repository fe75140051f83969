/* The ships that a player can fly. The first is the KIT-E, and the others are for the Prowl. */
#pragma once

#include "content/modules.h"

enum { MAX_AIRFRAMES = 8 };

typedef struct Airframe {
    const char *name;
    const char *title, *about; /* `about` states its rule */
    int art;
    int pounce;
    int hull;    /* more than a new KIT-E has, or less */
    int rerolls; /* more at the start of a Prowl */
    RuleList rules;
    const char *trophy; /* that unlocks it, or "" */
} Airframe;

extern const Field AIRFRAME_FIELDS[];
