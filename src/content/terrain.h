/* A mission's solid walls: a map of square cells, with the corners cut off.
 *
 * The edge of a wall runs half way between the middles of a solid cell and an open one. So the square
 * between the middles of four cells, a tile, has one of sixteen shapes. Beyond the map its edge goes on. */
#pragma once

#include "base/fields.h"

enum { TERRAIN_CELL = 80, MAX_TERRAIN_SIDE = 400, MAX_TERRAIN_CELLS = 16384 };

typedef enum Cell {
    CELL_WALL,
    CELL_SEALED, /* open, but there is no way to it from the start */
    CELL_OPEN,
} Cell;

/* The bits of a tile's shape: which of the cells at its corners are walls. */
enum { TILE_TOP_LEFT = 1, TILE_TOP_RIGHT = 2, TILE_BOTTOM_LEFT = 4, TILE_BOTTOM_RIGHT = 8, TILE_SHAPES = 16 };

/* Which cell; or which tile, by the cell at its top left. */
typedef struct CellIndex {
    int x, y;
} CellIndex;

/* From a cell to its neighbours. */
static const CellIndex TERRAIN_WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

typedef struct Terrain {
    int style;   /* in TABLE_TERRAIN */
    Vec2 corner; /* the top left of the map, in the arena */
    const char *const *rows;
    int height;

    int width;
    uint8_t *cells; /* each a Cell, row by row; NULL in a mission with no terrain */
    /* For each corner of a cell, row by row, how many walls are above it and to its left. */
    uint16_t *walls_before;
} Terrain;

extern const Field TERRAIN_FIELDS[];

/* Makes the cells from the rows, if there are any, or adds a problem. */
void terrain_compile(Terrain *terrain, Vec2 start, Arena *memory, Problems *problems);

CellIndex terrain_cell_at(const Terrain *terrain, Vec2 point);
CellIndex terrain_tile_at(const Terrain *terrain, Vec2 point);
Vec2 terrain_cell_middle(const Terrain *terrain, CellIndex cell);
int terrain_tile_shape(const Terrain *terrain, CellIndex tile);

/* The cell of the map that stands for one beyond it. */
static inline CellIndex terrain_clamp(const Terrain *terrain, CellIndex cell)
{
    return (CellIndex){clamp_int(cell.x, 0, terrain->width - 1), clamp_int(cell.y, 0, terrain->height - 1)};
}

static inline int terrain_offset(const Terrain *terrain, CellIndex cell)
{
    cell = terrain_clamp(terrain, cell);
    return cell.y * terrain->width + cell.x;
}

static inline Cell terrain_cell(const Terrain *terrain, CellIndex cell)
{
    return (Cell)terrain->cells[terrain_offset(terrain, cell)];
}

/* These three may be asked of a mission with no terrain. */
bool terrain_is_solid(const Terrain *terrain, Vec2 point);
/* A quick test that can spare many others. It may say that a box which is only near a wall is not clear. */
bool terrain_is_clear(const Terrain *terrain, Vec2 corner, Vec2 opposite, float margin);
/* Neither in a wall nor sealed off by one. */
bool terrain_is_open(const Terrain *terrain, Vec2 point);

enum { TERRAIN_UNREACHED = UINT16_MAX };

/* Fills `steps`, one for each cell, with how many it takes to get there from `from`, across and down,
 * through cells that are not walls and have their middles in `bounds`. It may stop on reaching `to`. */
void terrain_count_steps(const Terrain *terrain, CellIndex from, const CellIndex *to, Rect bounds,
                         uint16_t steps[MAX_TERRAIN_CELLS]);

/* Bounds that hold every cell. */
static const Rect TERRAIN_UNBOUNDED = {-1e6f, -1e6f, 2e6f, 2e6f};
