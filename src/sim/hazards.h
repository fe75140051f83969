/* Where the hazards are and what they are doing, for the rules, the autopilot and the screen alike. */
#pragma once

#include "sim/query.h"

enum { FLARE_WARNING = 4 * TICKS_PER_SECOND, BARRIER_WARNING = 45 };
#define WELL_CORE 46.0f
#define NEBULA_SIGHT 190.0f
#define BARRIER_REACH 16.0f
#define SHADOW_LENGTH 4.5f /* times the radius of what casts it */

typedef struct Segment {
    Vec2 from, to;
} Segment;

static inline HazardKind hazard_kind(const Mission *mission, const Hazard *hazard)
{
    return (HazardKind)command_at(mission, hazard->command)->subject;
}

/* Ticks until a flare burns or a barrier is lit; 0 while it is, and INT32_MAX if it has no power. */
int hazard_wait(const World *world, const Mission *mission, const Hazard *hazard);
Segment barrier_segment(const Mission *mission, const Hazard *barrier);
/* The velocity with which gravity wells carry what is at `point`. */
Vec2 wells_drift(const World *world, const Mission *mission, Vec2 point);
bool nebula_covers(const World *world, const Mission *mission, Vec2 point);

bool ship_casts_shadow(const Mission *mission, const Ship *ship);
/* The middle line of the ship's shadow, which is as wide as the ship. */
Segment flare_shadow(const Mission *mission, const Hazard *flare, const Ship *ship);
bool flare_shelters(const World *world, const Mission *mission, const Hazard *flare, Vec2 point);
