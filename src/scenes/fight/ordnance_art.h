/* Shots, beams and pickups. */
#pragma once

#include "scenes/fight/view_state.h"

void pickups_draw(const FightView *view, const World *world, const Lens *lens);
/* Behind the players and the HUD are the enemy's beams, the glow of its shots, and those that are harmless.
 */
typedef enum ShotLayer { SHOTS_OWN, SHOTS_BEHIND, SHOTS_IN_FRONT } ShotLayer;
void shots_draw(const FightView *view, const World *world, const Lens *lens, ShotLayer layer);
