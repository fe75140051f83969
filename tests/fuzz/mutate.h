/* Changes to JSON that keep it well formed, and so reach far deeper than changes to its bytes. */
#pragma once

#include "base/json.h"
#include "base/rng.h"

/* Changes, removes or repeats one value somewhere in the tree. */
void mutate_tree(cJSON *root, Rng *rng);
