/* The show of a life being spent. The world has already gone back; this plays what was last seen in
 * reverse, from a record of where the pictures were. */
#pragma once

#include "flight/flight.h"
#include "scenes/fight/view.h"
#include "ui/ui.h"

enum {
    GHOST_INTERVAL = 3,
    GHOST_FRAMES = (REWIND_TICKS + KEYFRAME_TICKS) / GHOST_INTERVAL,
    MAX_GHOSTS = 200, /* in a frame */
};

typedef struct Ghost {
    Picture *picture;
    Vec2 pos;
    float angle, scale;
} Ghost;

typedef struct GhostFrame {
    Vec2 view, player;
    float view_scale;
    int count, ship_count; /* ships come first, then shots */
    Ghost ghosts[MAX_GHOSTS];
} GhostFrame;

typedef struct Rewind {
    GhostFrame frames[GHOST_FRAMES]; /* a ring */
    int newest, count;
    int left; /* ticks of the show */
    int span; /* the frames that it goes back through */
} Rewind;

/* Call it before each step. */
void rewind_record(Rewind *rewind, const FightView *view, const World *world);
/* After the step that rewound, with that step's events. */
void rewind_begin(Rewind *rewind, FightView *view, const World *world, const Events *events);
void rewind_tick(Rewind *rewind, FightView *view, Audio *audio);
void rewind_draw(const Rewind *rewind, const FightView *view, const World *world, const Ui *ui);

static inline bool rewind_is_showing(const Rewind *rewind)
{
    return rewind->left > 0;
}
