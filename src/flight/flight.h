/* A mission in progress: its world, its last checkpoint, and the few seconds that a life winds back. */
#pragma once

#include "sim/world.h"

enum { KEYFRAME_TICKS = TICKS_PER_SECOND, KEYFRAMES = 6, REWIND_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Flight {
    Mission *mission; /* the flight's own copy */
    uint32_t id;      /* tells it from other flights, so that the profile counts it once */
    uint32_t assists; /* every Assist bit that it has been flown with */
    World world;
    World checkpoint;
    World keyframes[KEYFRAMES]; /* a ring; never stored */
    int oldest_keyframe, keyframe_count;
} Flight;

typedef enum FlightStep {
    FLIGHT_FLEW,
    FLIGHT_CHECKPOINT, /* a checkpoint was passed on this tick */
    FLIGHT_REWOUND,    /* the ship was destroyed, a life is spent, and the world is already back in time */
    FLIGHT_OVER,       /* won or lost, and played out; further steps change nothing */
} FlightStep;

typedef enum Medal { MEDAL_BONUS = 1 << 0, MEDAL_UNSCATHED = 1 << 1, MEDAL_PAR = 1 << 2 } Medal;
enum { MEDAL_COUNT = 3 };
extern const char *const MEDAL_NAMES[];
/* How many of the Medal bits are set. */
int medals_count(uint32_t medals);

Flight *flight_start(const Mission *mission, const Launch *launch);
void flight_free(Flight *flight);

FlightStep flight_step(Flight *flight, const TickInput *input, Events *events);
/* After a loss: goes back to the last checkpoint, with full hull, and at least half ammo and two lives. */
void flight_retry(Flight *flight);
/* From here, a rewind reaches back no further than now. */
void flight_forget_past(Flight *flight);

/* The Medal bits that it has earned: none unless it is won. */
uint32_t flight_medals(const Flight *flight);
/* Why a lost flight was lost, as a sentence. */
const char *flight_loss_reason(const Flight *flight);
