/* How full the screen is. As it fills, white is kept for enemy fire, the players and the objectives. */
#include "scenes/fight/view.h"

enum { SHOTS_A_SHIP = 3, CALM = 35, CROWDED = 80, FILTER_STEPS = 16 };
#define RISE 0.06f
#define FALL 0.006f /* slow, so that the light does not pump with each volley */

void bustle_follow(FightView *view, const World *world)
{
    int things = 0;
    Rect seen = world_view(world);
    FOR_EACH_SHIP (ship, world)
        things += ship->team == TEAM_ENEMY && rect_contains(seen, ship->pos) ? SHOTS_A_SHIP : 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        things += shot->team != TEAM_ALLY && rect_contains(seen, shot->pos);
    float goal = view->bare ? 0 : clamp_float((float)(things - CALM) / (CROWDED - CALM), 0, 1);
    view->bustle = approach(view->bustle, goal, goal > view->bustle ? RISE : FALL);
}

Lens bustle_lens(const FightView *view, const Lens *lens, Color filter)
{
    /* In steps, or whatever stands still would be drawn afresh in every frame. */
    Lens filtered = *lens;
    filtered.filter = color_mix(COLOR_WHITE, filter, roundf(FILTER_STEPS * view->bustle) / FILTER_STEPS);
    return filtered;
}
