/* The panels behind the HUD's text, which grow more transparent as ships pass behind them. */
#pragma once

#include "scenes/hud/state.h"

static const Color HUD_TRACK = HEX_ALPHA(0x33456B, 0xB0); /* the empty part of a meter */
static const Color HUD_FILL = HEX_ALPHA(0x080C18, 0xD8);

/* From 1 down toward 0 as ships come behind that part of the screen. */
float hud_opacity(const Hud *hud, Rect panel);
/* An unset fill is HUD_FILL, and an unset border HUD_TRACK. */
void hud_draw_panel(const Hud *hud, Panel panel);
