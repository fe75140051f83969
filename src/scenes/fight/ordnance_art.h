/* Shots, beams and pickups. */
#pragma once

#include "scenes/fight/view_state.h"

void pickups_draw(const FightView *view, const World *world, const Lens *lens);
/* In front of the players and the HUD are only the enemy's shots that are near enough to matter. */
typedef enum ShotLayer { SHOTS_OWN, SHOTS_BEHIND, SHOTS_IN_FRONT } ShotLayer;
void shots_draw(const FightView *view, const World *world, const Lens *lens, ShotLayer layer);
