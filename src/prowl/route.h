/* Lays out a run's map, and says what each fight on it is made of. */
#pragma once

#include "prowl/recipe.h"
#include "prowl/state.h"

/* No two of its stops have the same objective in the same place. */
void route_lay_out(Prowl *run, const ProwlData *data);

typedef struct DepthRange {
    int first, last;
} DepthRange;

/* Of the stops in a system that has some. */
DepthRange route_depths(const Prowl *run, int system);
/* Where the game no longer has a piece that the stop names, another takes its place. With none to be had,
 * the recipe is empty. */
Recipe route_recipe(const Prowl *run, const ProwlData *data, int index);
/* Likewise, and NULL with none to be had. */
const Encounter *route_encounter(const Prowl *run, const ProwlData *data, int stop);
