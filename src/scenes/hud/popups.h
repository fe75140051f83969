/* A few words that float up from where something happened. */
#pragma once

#include "scenes/hud/state.h"

void hud_tick_popups(Hud *hud, const Events *events);
void hud_draw_popups(const Hud *hud, const Lens *lens);
