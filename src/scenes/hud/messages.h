/* Words over the fight: prompts, news and the banner of a win. */
#pragma once

#include "scenes/hud/state.h"

/* Keeps them off the players and the boss. Call it on each tick. */
void hud_place_messages(Hud *hud);
void hud_draw_messages(const Hud *hud);
