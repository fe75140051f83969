#include "content/terrain.h"

#include <assert.h>
#include <string.h>

#include "content/script.h"

static const char WALL_MARK = '#', MARKS[] = "#. ";

const Field TERRAIN_FIELDS[] = {
    {"style", REF_AT(Terrain, style, TABLE_TERRAIN), .required = true},
    {"corner", VEC_AT(Terrain, corner), RANGE(-ARENA_LIMIT, ARENA_LIMIT), .fallback = NOWHERE},
    {"map", LIST_AT(Terrain, rows, height), .max = MAX_TERRAIN_SIDE, .required = true,
     EACH(.type = FIELD_STRING, .max = MAX_TERRAIN_SIDE)},
    {0},
};

CellIndex terrain_cell_at(const Terrain *terrain, Vec2 point)
{
    Vec2 cells = vec_scale(vec_sub(point, terrain->corner), 1.0f / TERRAIN_CELL);
    return (CellIndex){(int)floorf(cells.x), (int)floorf(cells.y)};
}

CellIndex terrain_tile_at(const Terrain *terrain, Vec2 point)
{
    return terrain_cell_at(terrain, vec_along(point, vec(TERRAIN_CELL, TERRAIN_CELL), -0.5f));
}

Vec2 terrain_cell_middle(const Terrain *terrain, CellIndex cell)
{
    return vec_along(terrain->corner, vec(cell.x + 0.5f, cell.y + 0.5f), TERRAIN_CELL);
}

int terrain_tile_shape(const Terrain *terrain, CellIndex tile)
{
    int shape = 0;
    for (int corner = 0; corner < 4; corner++)
        shape |= (terrain_cell(terrain, (CellIndex){tile.x + corner % 2, tile.y + corner / 2}) == CELL_WALL)
                 << corner;
    return shape;
}

/* The cell whose kind the point has: its own, unless it is in a corner that has been cut off. */
static Cell kind_at(const Terrain *terrain, Vec2 point)
{
    CellIndex cell = terrain_cell_at(terrain, point);
    Cell own = terrain_cell(terrain, cell);
    Vec2 offset = vec_sub(point, terrain_cell_middle(terrain, cell));
    if (fabsf(offset.x) + fabsf(offset.y) < TERRAIN_CELL / 2.0f)
        return own;
    CellIndex far = {cell.x + (offset.x < 0 ? -1 : 1), cell.y + (offset.y < 0 ? -1 : 1)};
    Cell beside = terrain_cell(terrain, (CellIndex){far.x, cell.y});
    Cell below = terrain_cell(terrain, (CellIndex){cell.x, far.y});
    if (own != CELL_WALL)
        return beside == CELL_WALL && below == CELL_WALL ? CELL_WALL : own;
    /* Walls that meet at a corner are joined there. */
    return beside == CELL_WALL || below == CELL_WALL ? CELL_WALL : terrain_cell(terrain, far);
}

bool terrain_is_solid(const Terrain *terrain, Vec2 point)
{
    return terrain->cells && kind_at(terrain, point) == CELL_WALL;
}

/* The column or row, of `count`, that is this far from the map's corner or stands for it. */
static int line_at(float distance, int count)
{
    return (int)clamp_float(distance / TERRAIN_CELL, 0, count - 1.0f);
}

bool terrain_is_clear(const Terrain *terrain, Vec2 corner, Vec2 opposite, float margin)
{
    if (!terrain->cells)
        return true;
    margin += TERRAIN_CELL / 4.0f + 1; /* a filled corner reaches this far from the nearer of its walls */
    Vec2 a = vec_sub(corner, terrain->corner), b = vec_sub(opposite, terrain->corner);
    int left = line_at(min_float(a.x, b.x) - margin, terrain->width);
    int right = line_at(max_float(a.x, b.x) + margin, terrain->width) + 1;
    size_t top = line_at(min_float(a.y, b.y) - margin, terrain->height);
    size_t bottom = line_at(max_float(a.y, b.y) + margin, terrain->height) + 1;
    const uint16_t *above = terrain->walls_before + top * (terrain->width + 1);
    const uint16_t *below = terrain->walls_before + bottom * (terrain->width + 1);
    return below[right] - below[left] == above[right] - above[left];
}

bool terrain_is_open(const Terrain *terrain, Vec2 point)
{
    return !terrain->cells || kind_at(terrain, point) == CELL_OPEN;
}

void terrain_count_steps(const Terrain *terrain, CellIndex from, const CellIndex *to, Rect bounds,
                         uint16_t steps[MAX_TERRAIN_CELLS])
{
    assert(terrain->width > 0);
    uint16_t queue[MAX_TERRAIN_CELLS];
    memset(steps, 0xFF, (size_t)terrain->width * (size_t)terrain->height * sizeof *steps);
    int count = 0, last = to ? terrain_offset(terrain, *to) : NONE;
    queue[count++] = (uint16_t)terrain_offset(terrain, from);
    steps[queue[0]] = 0;
    for (int next = 0; next < count && queue[next] != last; next++) {
        CellIndex here = {queue[next] % terrain->width, queue[next] / terrain->width};
        FOR_EACH (way, TERRAIN_WAYS, COUNT_OF(TERRAIN_WAYS)) {
            CellIndex cell = {here.x + way->x, here.y + way->y};
            int offset = terrain_offset(terrain, cell);
            if (steps[offset] != TERRAIN_UNREACHED || terrain->cells[offset] == CELL_WALL ||
                !rect_contains(bounds, terrain_cell_middle(terrain, cell)))
                continue;
            steps[offset] = (uint16_t)(steps[queue[next]] + 1);
            queue[count++] = (uint16_t)offset;
        }
    }
}

static bool map_is_valid(const Terrain *terrain, Problems *problems)
{
    int problems_before = problems->count;
    for (int y = 0; y < terrain->height; y++) {
        const char *row = terrain->rows[y];
        int length = (int)strspn(row, MARKS);
        if (row[length])
            problems_add(problems, "terrain.map[%d]: character %d must be \"#\", \".\" or a space", y,
                         length + 1);
        else if (length != terrain->width)
            problems_add(problems, "terrain.map[%d]: is %d cells long, and the first row is %d", y, length,
                         terrain->width);
    }
    if (terrain->width == 0)
        problems_add(problems, "terrain.map: is empty");
    if (terrain->width * terrain->height > MAX_TERRAIN_CELLS)
        problems_add(problems, "terrain.map: has %d cells, and the limit is %d",
                     terrain->width * terrain->height, MAX_TERRAIN_CELLS);
    return problems->count == problems_before;
}

static void count_walls(Terrain *terrain, Arena *memory)
{
    int pitch = terrain->width + 1;
    uint16_t *sums = arena_take(memory, (size_t)pitch * (terrain->height + 1), sizeof *sums);
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0, in_row = 0; x < terrain->width; x++) {
            in_row += terrain_cell(terrain, (CellIndex){x, y}) == CELL_WALL;
            sums[(y + 1) * pitch + x + 1] = (uint16_t)(sums[y * pitch + x + 1] + in_row);
        }
    }
    terrain->walls_before = sums;
}

void terrain_compile(Terrain *terrain, Vec2 start, Arena *memory, Problems *problems)
{
    if (terrain->style == NONE)
        return;
    terrain->width = terrain->height > 0 ? (int)strlen(terrain->rows[0]) : 0;
    if (!map_is_valid(terrain, problems))
        return;
    if (!point_is_given(terrain->corner))
        terrain->corner = vec_scale(vec(terrain->width, terrain->height), -TERRAIN_CELL / 2.0f);
    int count = terrain->width * terrain->height;
    terrain->cells = arena_take(memory, (size_t)count, 1);
    for (int i = 0; i < count; i++)
        terrain->cells[i] =
            terrain->rows[i / terrain->width][i % terrain->width] == WALL_MARK ? CELL_WALL : CELL_SEALED;
    count_walls(terrain, memory);
    CellIndex first = terrain_cell_at(terrain, start);
    if (terrain_cell(terrain, first) == CELL_WALL) {
        problems_add(problems, "start: is in a wall of the terrain");
        return;
    }
    uint16_t steps[MAX_TERRAIN_CELLS];
    terrain_count_steps(terrain, first, NULL, TERRAIN_UNBOUNDED, steps);
    for (int i = 0; i < count; i++)
        if (steps[i] != TERRAIN_UNREACHED)
            terrain->cells[i] = CELL_OPEN;
}
