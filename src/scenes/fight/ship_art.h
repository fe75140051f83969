/* Ships other than the players', with their shields, auras and health. */
#pragma once

#include "scenes/fight/view_state.h"

/* Blasts go between the two, so that they cover a great hull but hide no small enemy. */
void ships_draw_large(const FightView *view, const World *world, const Lens *lens);
void ships_draw_small(const FightView *view, const World *world, const Lens *lens);
/* The highest point of its body, as it is drawn. */
Vec2 ship_top(const Lens *lens, const Ship *ship, const ShipDef *def);
void hull_bar_draw(Canvas *canvas, Rect bar, float share, Color ink);
void engine_draw(const FightView *view, const Lens *lens, Vec2 nozzle, float angle, float thrust,
                 Color color);
/* Narrower across its heading, as a ship that has rolled by `bank`, from -1 to 1. */
Sprite sprite_banked(Sprite sprite, float bank);
/* Draws a small hull, and the light of blasts on it. */
void hull_draw(const FightView *view, const Lens *lens, Sprite hull);
