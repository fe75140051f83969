/* Which parts of a frame differ from the last. The output is cut into cells, and each cell gets a fingerprint
 * of the commands that touch it, in order; a cell with the same fingerprint has the same pixels. Without a
 * GPU a frame costs the memory that it touches, so only the cells that changed are drawn. */
#pragma once

#include "platform/render/frame.h"

enum { DIRTY_CELLS_MAX = 64 }; /* across and down, at most */

typedef struct DirtyCells {
    int shift_x, shift_y;           /* from pixels to cells */
    uint64_t rows[DIRTY_CELLS_MAX]; /* a bit for each cell */
} DirtyCells;

typedef struct Fingerprints {
    uint64_t cells[DIRTY_CELLS_MAX][DIRTY_CELLS_MAX];
} Fingerprints;

/* Compares the frame with `previous`, which then become its own. Zeroed ones match no frame. */
DirtyCells dirty_cells_find(Fingerprints *previous, const Frame *frame);
/* For when nothing is known of the screen. */
DirtyCells dirty_cells_all(const Frame *frame);
bool dirty_cells_are_none(const DirtyCells *dirty);
/* Whether any part of the box, which must not be empty, has changed. */
bool dirty_cells_touch(const DirtyCells *dirty, Box box);
/* Calls `visit` with boxes that cover, once each, the changed part of `box`. */
void dirty_cells_visit(const DirtyCells *dirty, Box box, void (*visit)(Box part, void *context),
                       void *context);
