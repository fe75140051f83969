#include "scenes/fight/crowding.h"

/* Halfway looks muddy, so it is on or off, and holds so that the light does not pump with each volley. */
enum { SHOTS_A_SHIP = 3, CALM = 42, CROWDED = 62, HOLD_TICKS = 2 * TICKS_PER_SECOND };
#define STEP (1.0f / 20)

void crowding_follow(FightView *view, const World *world)
{
    int things = 0;
    Rect seen = world_view(world);
    FOR_EACH_SHIP (ship, world)
        things += ship->team == TEAM_ENEMY && rect_contains(seen, ship->pos) ? SHOTS_A_SHIP : 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        things += shot->team != TEAM_ALLY && rect_contains(seen, shot->pos);
    bool full = !view->bare && things >= (view->crowded_ticks > 0 ? CALM : CROWDED);
    view->crowded_ticks = full ? HOLD_TICKS : max_int(view->crowded_ticks - 1, 0);
    view->crowding = approach(view->crowding, view->crowded_ticks > 0, STEP);
}

Lens crowding_lens(const FightView *view, const Lens *lens, Color filter)
{
    Lens filtered = *lens;
    filtered.filter = color_mix(COLOR_WHITE, filter, view->crowding);
    return filtered;
}
