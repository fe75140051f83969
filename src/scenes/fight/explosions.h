/* The one scale of explosion sizes, for picture and sound alike. */
#pragma once

#include "scenes/fight/art.h"

/* The greatest radius of what makes each of the smaller two. */
#define SMALL_BLAST 30.0f
#define MEDIUM_BLAST 56.0f

typedef struct Explosion {
    Fx fireball;
    int ticks;
    const char *sound;
} Explosion;

static inline const Explosion *explosion_of(float radius)
{
    static const Explosion SIZES[] = {{FX_BLAST_SMALL, 26, "blast_small"},
                                      {FX_BLAST_MEDIUM, 35, "blast_medium"},
                                      {FX_BLAST_LARGE, 44, "blast_large"}};
    return &SIZES[(radius > SMALL_BLAST) + (radius > MEDIUM_BLAST)];
}

/* For the size of its explosion: a long hull counts for less than its length. */
static inline float ship_size(const ShipDef *def)
{
    return def->radius + def->length / 4;
}

/* The radius of its last fireball. A rock has little to burn. */
static inline float death_blast(const ShipDef *def)
{
    return ship_size(def) * (def->team == TEAM_NEUTRAL ? 0.5f : 0.85f);
}

/* A rock of any common size just crumbles. */
static inline bool ship_leaves_wreck(const ShipDef *def)
{
    const float flimsy_hull = 15; /* a decoy may be as large as what it stands for, but it only breaks */
    return def->first.traits & TRAIT_BOSS ||
           (ship_size(def) >= (def->team == TEAM_NEUTRAL ? 150 : 46) && def->hull > flimsy_hull);
}
