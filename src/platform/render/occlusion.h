/* Finds the parts of a frame's large pictures that are worth drawing: those that are neither transparent nor
 * hidden behind an opaque part of a later one. Skies and landmarks are most of the pixels that a GPU fills.
 */
#pragma once

#include "platform/render/frame.h"

enum { OCCLUSION_COLUMNS = 128, OCCLUSION_ROWS = 72 };

typedef struct Occlusion {
    const Frame *frame;
    int side; /* of a cell, in output pixels */
    int hidden_before[OCCLUSION_ROWS]
                     [OCCLUSION_COLUMNS]; /* the commands before this one do not show in the cell */
} Occlusion;

void occlusion_find(Occlusion *occlusion, const Frame *frame);
/* Whether it is a large picture that is not turned. Only those can be visited. */
bool occlusion_applies(const DrawCommand *command);
/* Calls `visit` with boxes of the output that do not overlap, and that hold all of the command that shows. */
void occlusion_visit(const Occlusion *occlusion, const DrawCommand *command,
                     void (*visit)(Box box, void *context), void *context);
