/* Words over the fight: the radio, prompts, news and the banner of a win. */
#pragma once

#include "scenes/hud/state.h"

/* Keeps them off the players and the boss. Call it on each tick. */
void hud_place_messages(Hud *hud);
void hud_draw_messages(const Hud *hud);
/* A portrait, a name and the first `shown` characters of the line. */
void radio_draw_line(const Ui *ui, const Content *content, const Line *line, Rect box, int shown);
