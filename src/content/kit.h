/* All that is fitted to a ship, and what that makes of its gun. */
#pragma once

#include "content/items.h"

enum { MOST_SOCKETS = 6, MAX_MODULES = 20 };

typedef struct Kit {
    int tracks[TRACK_COUNT];    /* most hull, damage, shots a volley, ticks between volleys, most ammo */
    int gun, secondary, pounce; /* items; the secondary may be NONE */
    int airframe;               /* NONE means the first */
    int modules[MAX_MODULES];
    int raises[MAX_MODULES]; /* how far each of those is above its first rank */
    int module_count;
} Kit;

extern const Field KIT_FIELDS[];

/* Where the kit keeps its one item of this kind, or NULL if it is not a kind that a ship has one of. */
int *kit_slot(Kit *kit, ItemKind kind);
/* The best of an upgrade's levels that the kit has reached, counted from 0. */
int kit_level(const Kit *kit, const ItemDef *upgrade);
/* Whether each place in the kit holds an item of the right kind. */
bool kit_is_valid(const Kit *kit, const ItemDef *items);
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
