/* Finds the ships near a point. Each column and each row of a wrapping grid has a bit for every ship
 * that touches it; a box holds the ships that are in both its columns and its rows. */
#pragma once

#include "sim/world.h"

enum { GRID_CELL = 64, GRID_SIDE = 64, SHIP_SET_WORDS = MAX_SHIPS / 64 };

typedef struct ShipSet {
    uint64_t words[SHIP_SET_WORDS];
} ShipSet;

typedef struct ShipGrid {
    ShipSet columns[GRID_SIDE], rows[GRID_SIDE];
} ShipGrid;

void grid_build(ShipGrid *grid, const World *world, const Mission *mission);
/* Every ship within `reach` of the point, and perhaps some others. */
ShipSet grid_near(const ShipGrid *grid, Vec2 point, float reach);

/* Takes the next living ship out of the set, in slot order; NULL when there is none. */
static inline Ship *ship_set_take(ShipSet *set, World *world)
{
    for (int i = 0; i < SHIP_SET_WORDS; i++)
        while (set->words[i]) {
            Ship *ship = &world->ships[i * 64 + __builtin_ctzll(set->words[i])];
            set->words[i] &= set->words[i] - 1;
            if (ship->serial)
                return ship;
        }
    return NULL;
}
