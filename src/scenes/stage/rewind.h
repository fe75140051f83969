/* The animation of a life being spent. The world has already gone back; this plays what was last seen in
 * reverse, from a record of where the pictures were. */
#pragma once

#include "flight/flight.h"
#include "scenes/fight/view.h"
#include "ui/ui.h"

enum {
    RECORD_INTERVAL = 3,
    RECORDED_FRAMES = (REWIND_TICKS + KEYFRAME_TICKS) / RECORD_INTERVAL,
    MAX_PAST_SPRITES = 200, /* in a frame */
};

typedef struct PastSprite {
    Picture *picture;
    Vec2 pos;
    float angle, scale;
} PastSprite;

typedef struct PastFrame {
    Vec2 view, player;
    float view_scale;
    int count, ship_count; /* ships come first, then shots */
    PastSprite sprites[MAX_PAST_SPRITES];
} PastFrame;

typedef struct Rewind {
    PastFrame frames[RECORDED_FRAMES]; /* a ring */
    int newest, count;
    int left; /* ticks of the animation */
    int span; /* the frames that it goes back through */
} Rewind;

/* Call it before each step. */
void rewind_record(Rewind *rewind, const FightView *view, const World *world);
/* After the step that rewound, with that step's events. */
void rewind_begin(Rewind *rewind, FightView *view, const World *world, const Events *events);
void rewind_tick(Rewind *rewind, FightView *view, const World *world, Audio *audio);
void rewind_draw(const Rewind *rewind, const FightView *view, const World *world, const Ui *ui);

static inline bool rewind_is_showing(const Rewind *rewind)
{
    return rewind->left > 0;
}
