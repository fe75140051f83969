/* An expert autopilot that cannot be hurt, which flies a mission for its author. */
#pragma once

#include "flight/autopilot.h"
#include "flight/flight.h"

Autopilot stand_in_make(void);
TickInput stand_in_fly(Autopilot *pilot, const Flight *flight);
/* Flies a new flight on until it has passed that many checkpoints, and leaves it at the last that it did
 * pass. So the world there is what the mission, as it is now written, leads to. */
void flight_skip_to_checkpoint(Flight *flight, int checkpoints);
