/* As a boss starts on a signature, its name and the pilot's portrait cut across a corner of the screen. */
#pragma once

#include "scenes/hud/state.h"

void hud_follow_signature(Hud *hud);
void hud_draw_cut_in(const Hud *hud);
