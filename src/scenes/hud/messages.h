/* Words over the fight: the radio, prompts, news and the banner of a win. */
#pragma once

#include "scenes/hud/state.h"

void hud_draw_messages(const Hud *hud);
/* A portrait, a name and the first `shown` characters of the line. */
void radio_draw_line(const Ui *ui, const Content *content, const Line *line, Rect box, int shown);
