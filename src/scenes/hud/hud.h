/* The HUD as a whole: what it remembers, and the order in which its parts are drawn. */
#pragma once

#include "scenes/hud/state.h"

/* For a mouse alone. It is in the far corner, where nobody aims. */
Rect hud_pause_button(const Canvas *canvas);

/* For the game's flight. */
Hud hud_make(const App *app, const FightView *view);
void hud_tick(Hud *hud, const Events *events);
void hud_draw(const Hud *hud, const Lens *lens);
/* The lock, the reticle and the count of a meal, which go over everything else. */
void hud_draw_sights(const Hud *hud, const Lens *lens);
