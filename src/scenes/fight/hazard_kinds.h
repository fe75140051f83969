/* The picture of each kind of hazard, from a file of its own. `wait` is the hazard's hazard_wait. */
#pragma once

#include "scenes/fight/view_state.h"

void fog_draw(const FightView *view, const World *world, const Lens *lens);
void mists_follow(FightView *view, const World *world);
void flare_draw(const FightView *view, const World *world, const Lens *lens, const Hazard *flare);
void flare_emit(FightView *view, const World *world, const Hazard *flare);
void currents_draw(const FightView *view, const World *world, const Lens *lens);
void well_draw(const FightView *view, const Lens *lens, const Hazard *well, int wait);
void barrier_draw(const FightView *view, const Lens *lens, const Hazard *barrier, int wait);
void barrier_draw_terminals(const FightView *view, const Lens *lens, const Hazard *barrier, int wait);
