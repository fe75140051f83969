/* Names the player's own keys and buttons, in a mission's prompts and as a list. */
#pragma once

#include "app/app.h"

/* The text with each of PROMPT_TOKENS replaced by the player's own control, in [brackets]. */
const char *control_hints_fill(const App *app, const char *text);
void control_hints_draw_list(const App *app, Rect box);
/* The name of the first player's control for it. */
const char *control_hints_hairball(const App *app);
