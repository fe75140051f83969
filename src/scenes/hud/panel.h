/* Where the HUD's parts lie, and the faint panels behind them.
 *
 * They are drawn on an overlay of the size that the player has chosen, and every Rect here is on that. */
#pragma once

#include "scenes/hud/state.h"

static const Color HUD_TRACK = HEX_ALPHA(0x44587F, 0xA0); /* the empty part of a meter */
static const Color HUD_FILL = HEX_ALPHA(0x080C18, 0xD8);

/* The whole window. */
Rect hud_area(const Hud *hud);
void hud_begin_overlay(const Hud *hud, float opacity);
/* From 0 to 1: how far a player, or a ship that matters, is behind that part of the screen. */
float hud_intrusion(const Hud *hud, Rect panel);
/* Moves to the clearest of the places, once its own is covering something. Call it on each tick. */
void hud_choose_place(const Hud *hud, Placement *placement, const Rect *places, int count);
/* A shade with no edge, behind meters. It is gone while something is behind it. */
void hud_draw_shade(const Hud *hud, Rect rect);
/* A darker one, behind sentences. */
void hud_draw_panel(const Hud *hud, Panel panel);
