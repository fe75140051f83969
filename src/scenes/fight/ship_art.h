/* Ships other than the players', with their shields, auras and health. */
#pragma once

#include "scenes/fight/view_state.h"

/* Blasts go between the two, so that they cover a great hull but hide no small enemy. */
void ships_draw_large(const FightView *view, const World *world, const Lens *lens);
void ships_draw_small(const FightView *view, const World *world, const Lens *lens);
/* The highest point of its body, as it is drawn. */
Vec2 ship_top(const Lens *lens, const Ship *ship, const ShipDef *def);
