/* Which parts of a frame have something drawn over its backdrop. While the backdrop keeps still, only those
 * need it copied again, and that copy is the dearest thing in a quiet frame. */
#pragma once

#include "platform/render/frame.h"

enum { SOIL_CELLS = 64 }; /* across and down */

typedef struct Soil {
    int shift_x, shift_y;      /* from pixels to cells */
    uint64_t rows[SOIL_CELLS]; /* a bit for each cell */
} Soil;

/* What the first `skipped` commands of the frame leave to the others. */
Soil soil_of(const Frame *frame, int skipped);
/* Calls `visit` with boxes that cover, once each, the soiled cells' part of `clip`. */
void soil_visit(const Soil *soil, Box clip, void (*visit)(Box box, void *context), void *context);
