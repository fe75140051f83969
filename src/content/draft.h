/* Drawing items for a player to choose from, in Survival and the Prowl alike. */
#pragma once

#include "base/rng.h"
#include "content/build.h"

/* Whether it is an upgrade or equipment that the kit could take, with a socket free if it needs one. */
bool kit_could_take(const Content *content, const Kit *kit, int item, int sockets);
/* Fits it, or if it is a module that is fitted, raises its rank. */
void kit_take(Kit *kit, const ItemDef *items, int item);

/* Draws one of the `wanted` items, favouring what builds on the kit, and strikes it off. NONE if there is
 * none. */
int draft_draw(const Content *content, const Kit *kit, bool wanted[MAX_ITEMS], Rng *rng);
