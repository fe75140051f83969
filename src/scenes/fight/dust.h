/* Dust that hangs unseen all through a fight, and shines for as long as something has set it moving. */
#pragma once

#include "scenes/fight/lens.h"

enum { DUST_COLUMNS = 58, DUST_ROWS = 34 };

typedef struct Mote {
    Vec2 offset, vel; /* from its place, to which it springs back */
    Color ink;
} Mote;

/* A lattice that repeats across the world, in tiles larger than any view. All zero is still dust. */
typedef struct Dust {
    Mote motes[DUST_ROWS][DUST_COLUMNS];
} Dust;

/* A blow that is strongest at `at` and gone at `radius`. Its speeds are outward and clockwise. */
typedef struct Gust {
    Vec2 at;
    float radius, speed, swirl;
    Color ink;
} Gust;

void dust_blow(Dust *dust, Gust gust);
void dust_tick(Dust *dust);
void dust_draw(const Dust *dust, const Lens *lens);
