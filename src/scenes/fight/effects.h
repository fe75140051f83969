/* What each event looks like. */
#pragma once

#include "scenes/fight/view_state.h"

void effects_show(FightView *view, const World *world, const Event *event);
