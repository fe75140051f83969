#include "sim/grid.h"

#include <string.h>

#include "sim/query.h"

static inline void mark(uint64_t *lines, GridRun run, uint64_t bit)
{
    lines[run.first & (GRID_SIDE - 1)] |= bit;
    lines[run.last & (GRID_SIDE - 1)] |= bit;
    for (int line = run.first + 1; line < run.last; line++)
        lines[line & (GRID_SIDE - 1)] |= bit;
}

void grid_build(ShipGrid *grid, const World *world, const Mission *mission)
{
    grid->layer_count = (world->ship_count + 63) / 64;
    memset(grid->layers, 0, (size_t)grid->layer_count * sizeof(GridLayer));
    FOR_EACH_SHIP (ship, world) {
        if (ship->arriving || ship_is(mission, ship, TRAIT_ARMOURED))
            continue;
        float reach = ship_def_reach(ship_def(mission, ship));
        int slot = (int)(ship - world->ships);
        GridLayer *layer = &grid->layers[slot / 64];
        mark(layer->columns, grid_run_around(ship->pos.x, reach), (uint64_t)1 << slot % 64);
        mark(layer->rows, grid_run_around(ship->pos.y, reach), (uint64_t)1 << slot % 64);
    }
}
