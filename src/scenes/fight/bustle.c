/* Whether the screen is full. When it is, white is kept for enemy fire, the players and the objectives. */
#include "scenes/fight/view.h"

/* Halfway looks muddy, so it is on or off, and holds so that the light does not pump with each volley. */
enum { SHOTS_A_SHIP = 3, CALM = 42, CROWDED = 62, HOLD_TICKS = 2 * TICKS_PER_SECOND };
#define STEP (1.0f / 20)

void bustle_follow(FightView *view, const World *world)
{
    int things = 0;
    Rect seen = world_view(world);
    FOR_EACH_SHIP (ship, world)
        things += ship->team == TEAM_ENEMY && rect_contains(seen, ship->pos) ? SHOTS_A_SHIP : 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        things += shot->team != TEAM_ALLY && rect_contains(seen, shot->pos);
    bool full = !view->bare && things >= (view->bustle_ticks > 0 ? CALM : CROWDED);
    view->bustle_ticks = full ? HOLD_TICKS : max_int(view->bustle_ticks - 1, 0);
    view->bustle = approach(view->bustle, view->bustle_ticks > 0, STEP);
}

Lens bustle_lens(const FightView *view, const Lens *lens, Color filter)
{
    Lens filtered = *lens;
    filtered.filter = color_mix(COLOR_WHITE, filter, view->bustle);
    return filtered;
}
