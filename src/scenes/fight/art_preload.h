/* Finds the pictures that a fight may need, so that none is decoded in the middle of it. */
#pragma once

#include "scenes/fight/art.h"

/* Starts decoding what the mission's first frame shows, and given the player's `kit`, all that it may ever
 * show. */
void art_preload(const FightArt *art, Canvas *canvas, const Mission *mission, const Kit *kit);
