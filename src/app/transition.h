/* The fade between scenes: out, a dark moment in which the app swaps them, and in again. */
#pragma once

#include "app/scene.h"

enum { TRANSITION_TICKS = TICKS_PER_SECOND / 4 };

/* Zeroed, nothing is fading. */
typedef struct Transition {
    SceneId next; /* SCENE_STAY unless it is fading out */
    int darkness; /* from 0 to TRANSITION_TICKS */
} Transition;

/* Starts to fade out, from however dark it is. Ignored if it already is fading out. */
void transition_begin(Transition *transition, SceneId next);
/* Returns the scene to swap in on the one tick when it is dark, and otherwise SCENE_STAY. */
SceneId transition_tick(Transition *transition);
bool transition_is_leaving(const Transition *transition);
bool transition_is_fading(const Transition *transition); /* out or in */
/* The scenes have been swapped, and the new one has not begun to fade in. */
bool transition_is_dark(const Transition *transition);
/* From 0 to 1, black. */
float transition_darkness(const Transition *transition, float blend);
