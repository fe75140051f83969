/* Layout by cutting: each cut takes a strip off a rectangle and returns it.
 *
 *     Rect rest = inset(PAGE_AREA, SPACE_L, SPACE_M);
 *     Rect heading = cut_top(&rest, HEADING_HEIGHT);
 */
#pragma once

#include "base/vec.h"

static inline Rect cut_top(Rect *rest, float height)
{
    rest->y += height;
    rest->h -= height;
    return (Rect){rest->x, rest->y - height, rest->w, height};
}

static inline Rect cut_bottom(Rect *rest, float height)
{
    rest->h -= height;
    return (Rect){rest->x, rest->y + rest->h, rest->w, height};
}

static inline Rect cut_left(Rect *rest, float width)
{
    rest->x += width;
    rest->w -= width;
    return (Rect){rest->x - width, rest->y, width, rest->h};
}

static inline Rect cut_right(Rect *rest, float width)
{
    rest->w -= width;
    return (Rect){rest->x + rest->w, rest->y, width, rest->h};
}

/* These two also drop a gap after the strip. */

static inline Rect cut_row(Rect *rest, float height, float gap)
{
    Rect row = cut_top(rest, height + gap);
    return (Rect){row.x, row.y, row.w, height};
}

static inline Rect cut_column(Rect *rest, float width, float gap)
{
    Rect column = cut_left(rest, width + gap);
    return (Rect){column.x, column.y, width, column.h};
}

static inline Rect inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect shifted(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

/* A strip of this height through the middle. */
static inline Rect band(Rect rect, float height)
{
    return inset(rect, 0, (rect.h - height) / 2);
}

/* One of `count` equal columns. */
static inline Rect column_of(Rect rect, int index, int count, float gap)
{
    float width = (rect.w + gap) / count - gap;
    return (Rect){rect.x + (width + gap) * index, rect.y, width, rect.h};
}

/* One of `count` equal rows. */
static inline Rect row_of(Rect rect, int index, int count, float gap)
{
    float height = (rect.h + gap) / count - gap;
    return (Rect){rect.x, rect.y + (height + gap) * index, rect.w, height};
}

/* Cells of a fixed height, filled row by row from the top of `area`, however far down that goes. */
typedef struct CellGrid {
    Rect area;
    int columns;
    float cell_height, gap;
} CellGrid;

/* One that shows exactly that many rows in `area`. */
static inline CellGrid grid_of(Rect area, int columns, int rows, float gap)
{
    return (CellGrid){area, columns, row_of(area, 0, rows, gap).h, gap};
}

static inline Rect grid_cell(CellGrid grid, int index)
{
    int row = index / grid.columns;
    Rect line = {grid.area.x, grid.area.y + (grid.cell_height + grid.gap) * row, grid.area.w,
                 grid.cell_height};
    return column_of(line, index % grid.columns, grid.columns, grid.gap);
}

static inline float grid_height(CellGrid grid, int count)
{
    int rows = (count + grid.columns - 1) / grid.columns;
    return max_float((grid.cell_height + grid.gap) * rows - grid.gap, 0);
}
