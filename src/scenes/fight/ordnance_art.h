/* Shots, beams and pickups. */
#pragma once

#include "scenes/fight/view_state.h"

void pickups_draw(const FightView *view, const World *world, const Lens *lens);
/* Enemy fire is near if it may soon hit a player. */
typedef enum ShotLayer { SHOTS_OWN, SHOTS_FAR, SHOTS_NEAR } ShotLayer;
void shots_draw(const FightView *view, const World *world, const Lens *lens, ShotLayer layer);
