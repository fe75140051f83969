#include "app/transition.h"

void transition_begin(Transition *transition, SceneId next)
{
    if (!transition_is_leaving(transition))
        transition->next = next;
}

SceneId transition_tick(Transition *transition)
{
    if (!transition_is_leaving(transition)) {
        transition->darkness = max_int(transition->darkness - 1, 0);
        return SCENE_STAY;
    }
    transition->darkness = min_int(transition->darkness + 1, TRANSITION_TICKS);
    if (transition->darkness < TRANSITION_TICKS)
        return SCENE_STAY;
    SceneId next = transition->next;
    transition->next = SCENE_STAY;
    return next;
}

bool transition_is_leaving(const Transition *transition)
{
    return transition->next != SCENE_STAY;
}

bool transition_is_fading(const Transition *transition)
{
    return transition_is_leaving(transition) || transition->darkness > 0;
}

bool transition_is_dark(const Transition *transition)
{
    return !transition_is_leaving(transition) && transition->darkness == TRANSITION_TICKS;
}

float transition_darkness(const Transition *transition, float blend)
{
    float ticks = transition->darkness + (transition_is_leaving(transition) ? blend : -blend);
    float t = clamp_float(ticks / TRANSITION_TICKS, 0, 1);
    return t * t * (3 - 2 * t);
}
