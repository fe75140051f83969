/* The pictures of a fight, looked up once. */
#pragma once

#include "platform/picture.h"
#include "sim/world.h"

typedef enum Fx {
    FX_BLAST_SMALL,
    FX_BLAST_MEDIUM,
    FX_BLAST_LARGE,
    FX_MUZZLE,
    FX_IMPACT,
    FX_EMP,
    FX_WARP,
    FX_SMOKE,
    FX_FIRE,
    FX_FLAME,
    FX_GULP,
    FX_SHIELD,
    FX_SHIELD_ARC,
    FX_GLOW,
    FX_DOT,
    FX_STAR,
    FX_RETICLE,
    FX_LOCK,
    FX_ARROW,
    FX_MARK,
    FX_WARD,
    FX_CELL,
    FX_WARNING,
    FX_CLOCK,
    FX_HEART,
    FX_POP,
    FX_LAMP,
    FX_MAW,
    FX_VORTEX,
    FX_HAIRBALL,
    FX_RADAR,
    FX_BLIP,
    FX_ARC,
    FX_TERMINAL,
    FX_WELL,
    FX_CLOUD,
    FX_FLARE,
    FX_MOTE,
    FX_SNOWFLAKE,
    FX_GATE_POST,
    FX_BALE,
    FX_DEBRIS, /* the first of DEBRIS_KINDS */
    FX_COUNT = FX_DEBRIS + 6,
} Fx;

enum { DEBRIS_KINDS = FX_COUNT - FX_DEBRIS, WARP_FLASH_FRAME = 7 };

typedef struct ShipArt {
    Picture *whole, *hurt;
} ShipArt;

enum { MAX_VARIANTS = 3 };

/* A picture and its numbered variants: "ships/rock_small", "ships/rock_small_2" and so on. */
typedef struct ShipLooks {
    ShipArt variants[MAX_VARIANTS];
    int count;
} ShipLooks;

typedef struct FightArt {
    Picture *fx[FX_COUNT];
    Picture *pickups[PICKUP_KINDS];
    Picture *backdrop, *planet, *terrain; /* the last two may be NULL */
    ShipArt players[MAX_PLAYERS];
    ShipArt wingmate_substitute; /* for ships that look like the second player, while there is one */
    Picture **named;             /* by TABLE_ART */
    ShipLooks *ships;            /* by TABLE_SHIP */
} FightArt;

void art_open(FightArt *art, Canvas *canvas, const Mission *mission);
/* For the first player, in place of the KIT-E. */
void art_choose_airframe(FightArt *art, Canvas *canvas, const Mission *mission, const Airframe *airframe);
void art_close(FightArt *art);

/* NULL for NONE. */
static inline Picture *art_named(const FightArt *art, int index)
{
    return index == NONE ? NULL : art->named[index];
}

/* By its serial, so that a ship keeps its look through a rewind, and neighbours in a wall differ. */
static inline const ShipArt *art_of_look(const FightArt *art, int def, int serial)
{
    const ShipLooks *looks = &art->ships[def];
    return &looks->variants[(unsigned)serial % (unsigned)looks->count];
}

static inline const ShipArt *art_of_ship(const FightArt *art, const Ship *ship)
{
    return art_of_look(art, ship->def, ship->serial);
}
