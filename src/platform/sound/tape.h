/* Passes the music through a loop of tape, which can be braked, run backward and wound up again. */
#pragma once

#include "platform/sound/block.h"

enum { TAPE_FRAMES = 1 << 18 }; /* nearly six seconds */

/* Zero it before use. */
typedef struct Tape {
    bool rewinding; /* for the owner to set */

    bool bent;    /* from the start of a rewind until the tape has come to rest after it */
    float drag;   /* 1 minus the speed: 0 at full speed, 1 at rest, and more when running backward */
    double lag;   /* frames by which playing is behind recording */
    int newest;   /* where the last frame was recorded */
    int recorded; /* how many frames up to that one may be played */
    int16_t frames[TAPE_FRAMES][2];
} Tape;

/* Forgets what is recorded, so that a rewind does not run back into an earlier track. */
void tape_erase(Tape *tape);
/* Records the block, and replaces it with what the tape plays. */
void tape_run(Tape *tape, Block *block);
