/* The line that is on the radio, in a corner of the fight. */
#pragma once

#include "scenes/hud/state.h"

/* Keeps it off the players and the boss. Call it on each tick. */
void hud_place_radio(Hud *hud);
void hud_draw_radio(const Hud *hud);
/* A portrait, a name and the first `shown` characters of the line. */
void radio_draw_line(const Ui *ui, const Content *content, const Line *line, Rect box, int shown);
