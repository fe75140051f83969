/* A walk through every screen, which checks that each does its job. */
#pragma once

#include "running_game.h"

/* It starts at the title of a fresh game, and ends at the star map. */
void tour(RunningGame *running, Device device, bool large_text);
