/* The autopilot's choices between fights. Like a player, it sees only what the screens show. */
#pragma once

#include "flight/autopilot.h"
#include "prowl/run.h"

/* Makes choices until the run is flying or over. */
void auto_play(Prowl *run, const ProwlData *data, Skill skill, Rng *rng);
