/* The picture of a fight: the world, and the show that its events make. The stage, the title and the
 * shop's firing range all draw with one. */
#pragma once

#include "scenes/fight/view_state.h"

FightView *fight_view_new(Canvas *canvas, const Mission *mission, const Settings *settings);
void fight_view_free(FightView *view);

/* Call it after each step of the world. */
void fight_view_tick(FightView *view, const World *world, const Events *events);
/* Lets the show play on while the world stands still. */
void fight_view_idle(FightView *view);
/* Starts the show afresh from the world as it stands: at first, and whenever the world jumps in time. */
void fight_view_reset(FightView *view, const World *world);

/* The whole screen, for a view of that centre and scale. */
Lens fight_lens_on(Canvas *canvas, Vec2 centre, float view_scale, float blend);
/* The whole screen, following the world's view. */
Lens fight_lens(const FightView *view, Canvas *canvas, const World *world, float blend);
void fight_view_draw(const FightView *view, const World *world, const Lens *lens);
/* The same in two parts, for a HUD to go between: the players and the enemy's shots are never hidden. */
void fight_view_draw_ground(const FightView *view, const World *world, const Lens *lens);
void fight_view_draw_foreground(const FightView *view, const World *world, const Lens *lens);
/* Only the sky, the scenery and the walls, which the ground begins with. */
void fight_view_draw_place(const FightView *view, const World *world, const Lens *lens);
