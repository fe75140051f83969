/* Ships fitted out by chance. */
#pragma once

#include "sim/world.h"

Launch random_launch(const Mission *mission, Rng *rng);
/* Every upgrade at its best, any weapons, and a third-rank module in every socket. */
Launch full_launch(const Mission *mission, Rng *rng);
