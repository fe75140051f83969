/* What the players' ships and all others are drawn with: hulls, flames and health bars. */
#pragma once

#include "scenes/fight/view_state.h"

enum { FLAME_ANGLES = 48 }; /* see coarse_angle */

void hull_bar_draw(Canvas *canvas, Rect bar, float share, Color ink);
/* `thrust` is from 0 to 1, or above that for a dash. */
void engine_draw(const FightView *view, const Lens *lens, Vec2 nozzle, float angle, float thrust,
                 Color color);
/* Narrower across its heading, as a ship that has rolled by `bank`, from -1 to 1. */
Sprite sprite_banked(Sprite sprite, float bank);
/* Draws a small hull, and the light of blasts on it. */
void hull_draw(const FightView *view, const Lens *lens, Sprite hull);
