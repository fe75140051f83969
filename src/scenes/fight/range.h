/* The shop's firing range: arranges for whatever a kit is waiting for to happen there, so that it is seen. */
#pragma once

#include "sim/world.h"

/* Before each tick. `input` is the autopilot's. */
void range_arrange(World *world, const Mission *mission, TickInput *input);
