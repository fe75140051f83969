/* What the modules show on the ship, and what they do to others. */
#pragma once

#include "scenes/fight/view_state.h"

/* Shows an event, if it is one of the modules'. */
void modules_show(FightView *view, const World *world, const Event *event);
/* A part for each of the first sockets, bolted to `hull`, which is the ship as it is drawn. */
void modules_draw_parts(const FightView *view, const World *world, const Lens *lens, int number, Sprite hull);
/* The ship's shadow, and the charge of a gun that is held: each only if a module has a use for it. */
void modules_draw_extras(const FightView *view, const Build *build, const Lens *lens, const Player *player,
                         Sprite hull);
