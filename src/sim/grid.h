/* Finds the ships near a point. Each column and each row of a wrapping grid has a bit for every ship
 * that touches it; a box holds the ships that are in both its columns and its rows. */
#pragma once

#include "sim/world.h"

enum { GRID_CELL = 64, GRID_SIDE = 64, GRID_LAYERS = MAX_SHIPS / 64 };

/* For 64 slots. Most fights need only the first layer. */
typedef struct GridLayer {
    uint64_t columns[GRID_SIDE], rows[GRID_SIDE];
} GridLayer;

typedef struct ShipGrid {
    GridLayer layers[GRID_LAYERS];
    int layer_count;
} ShipGrid;

/* A run of columns or rows. Most are one or two long, so both ends are handled outside the loop over the
 * rest, which then seldom runs and is seldom mispredicted. */
typedef struct GridRun {
    int first, last;
} GridRun;

/* A search that is under way. */
typedef struct GridSearch {
    const ShipGrid *grid;
    GridRun columns, rows;
    int layer;
    uint64_t found; /* in that layer, and not yet taken */
} GridSearch;

void grid_build(ShipGrid *grid, const World *world, const Mission *mission);

static inline GridRun grid_run_around(float centre, float reach)
{
    const float origin = 4194304; /* keeps coordinates positive, so that truncation rounds down */
    int first = (int)((centre - reach + origin) / GRID_CELL);
    int last = (int)((centre + reach + origin) / GRID_CELL);
    return (GridRun){first, min_int(last, first + GRID_SIDE - 1)};
}

static inline uint64_t grid_gather(const uint64_t *lines, GridRun run)
{
    uint64_t bits = lines[run.first & (GRID_SIDE - 1)] | lines[run.last & (GRID_SIDE - 1)];
    for (int line = run.first + 1; line < run.last; line++)
        bits |= lines[line & (GRID_SIDE - 1)];
    return bits;
}

/* For every ship within `reach` of the point, and perhaps some others. */
static inline GridSearch grid_search(const ShipGrid *grid, Vec2 point, float reach)
{
    return (GridSearch){grid, grid_run_around(point.x, reach), grid_run_around(point.y, reach), .layer = -1};
}

/* The next living ship, in slot order; NULL when there is none. */
static inline Ship *grid_next(GridSearch *search, World *world)
{
    for (;;) {
        while (search->found) {
            Ship *ship = &world->ships[search->layer * 64 + __builtin_ctzll(search->found)];
            search->found &= search->found - 1;
            if (ship->serial)
                return ship;
        }
        if (search->layer + 1 >= search->grid->layer_count)
            return NULL;
        const GridLayer *layer = &search->grid->layers[++search->layer];
        search->found = grid_gather(layer->columns, search->columns) & grid_gather(layer->rows, search->rows);
    }
}
