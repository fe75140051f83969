#include "sim/grid.h"

#include <string.h>

#include "sim/query.h"

/* Keeps coordinates positive, so that truncation rounds down. */
#define GRID_ORIGIN 4194304.0f

/* A run of columns or rows. Most are one or two long, so both ends are handled outside the loop over the
 * rest, which then seldom runs and is seldom mispredicted. */
typedef struct Cells {
    int first, last;
} Cells;

static Cells cells_around(float centre, float reach)
{
    int first = (int)((centre - reach + GRID_ORIGIN) / GRID_CELL);
    int last = (int)((centre + reach + GRID_ORIGIN) / GRID_CELL);
    return (Cells){first, min_int(last, first + GRID_SIDE - 1)};
}

static void mark(ShipSet *lines, Cells cells, int slot)
{
    uint64_t bit = (uint64_t)1 << slot % 64;
    lines[cells.first & (GRID_SIDE - 1)].words[slot / 64] |= bit;
    lines[cells.last & (GRID_SIDE - 1)].words[slot / 64] |= bit;
    for (int cell = cells.first + 1; cell < cells.last; cell++)
        lines[cell & (GRID_SIDE - 1)].words[slot / 64] |= bit;
}

void grid_build(ShipGrid *grid, const World *world, const Mission *mission)
{
    memset(grid, 0, sizeof *grid);
    FOR_EACH_SHIP (ship, world) {
        if (ship->arriving || ship_is(mission, ship, TRAIT_ARMOURED))
            continue;
        const ShipDef *def = ship_def(mission, ship);
        float reach = ship_def_reach(def);
        mark(grid->columns, cells_around(ship->pos.x, reach), (int)(ship - world->ships));
        mark(grid->rows, cells_around(ship->pos.y, reach), (int)(ship - world->ships));
    }
}

static inline ShipSet gather(const ShipSet *lines, Cells cells)
{
    ShipSet set = lines[cells.first & (GRID_SIDE - 1)];
    for (int i = 0; i < SHIP_SET_WORDS; i++)
        set.words[i] |= lines[cells.last & (GRID_SIDE - 1)].words[i];
    for (int cell = cells.first + 1; cell < cells.last; cell++)
        for (int i = 0; i < SHIP_SET_WORDS; i++)
            set.words[i] |= lines[cell & (GRID_SIDE - 1)].words[i];
    return set;
}

ShipSet grid_near(const ShipGrid *grid, Vec2 point, float reach)
{
    ShipSet set = gather(grid->columns, cells_around(point.x, reach));
    ShipSet rows = gather(grid->rows, cells_around(point.y, reach));
    for (int i = 0; i < SHIP_SET_WORDS; i++)
        set.words[i] &= rows.words[i];
    return set;
}
