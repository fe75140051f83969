/* Puts all that the data has to say on the screen, each text in its own place. */
#pragma once

#include "running_game.h"

/* It starts at the title of a fresh game. */
void text_tour(RunningGame *running, bool large_text);
