/* What each event of a fight sounds like. */
#pragma once

#include "platform/audio.h"
#include "scenes/fight/view_state.h"

/* For audio_set_intensity: it falls in a lull, and rises with the chain. */
float fight_intensity(const World *world);
void fight_sounds_play(Audio *audio, const World *world, const Mission *mission, const Events *events);
/* The sounds that come of no event. Call it after each tick of the view. */
void fight_sounds_follow(Audio *audio, const FightView *view, const World *world);
