/* Which parts of a frame differ from the last. The output is cut into cells, and each cell gets a fingerprint
 * of the commands that touch it, in order; a cell with the same fingerprint has the same pixels. Without a
 * GPU a frame costs the memory that it touches, so only the cells that changed are drawn. */
#pragma once

#include "platform/render/frame.h"

enum { CHANGE_CELLS = 64 }; /* across and down, at most */

typedef struct Change {
    int shift_x, shift_y;        /* from pixels to cells */
    uint64_t rows[CHANGE_CELLS]; /* a bit for each cell */
} Change;

typedef struct Fingerprints {
    uint64_t cells[CHANGE_CELLS][CHANGE_CELLS];
} Fingerprints;

/* Compares the frame with `prints`, which then become its own. Zeroed ones match no frame. */
Change change_find(Fingerprints *prints, const Frame *frame);
/* For when nothing is known of the screen. */
Change change_everything(const Frame *frame);
bool change_is_empty(const Change *change);
/* Calls `visit` with boxes that cover, once each, the changed part of `box`. */
void change_visit(const Change *change, Box box, void (*visit)(Box part, void *context), void *context);
