/* What each event of a fight sounds like. */
#pragma once

#include "platform/audio.h"
#include "sim/world.h"

void fight_sounds_play(Audio *audio, const World *world, const Mission *mission, const Events *events);
