#include "sim/hazards.h"

#define SHADOW_RADIUS 45.0f /* the least that casts one */

int hazard_wait(const World *world, const Mission *mission, const Hazard *hazard)
{
    const Command *command = command_at(mission, hazard->command);
    if (command->power != NONE && group_is_cleared(&world->groups[command->power]))
        return INT32_MAX;
    if (command->every == 0)
        return 0;
    return max_int(0, command->every - command->duration - (hazard->age + command->delay) % command->every);
}

Segment barrier_segment(const Mission *mission, const Hazard *barrier)
{
    const Command *command = command_at(mission, barrier->command);
    Vec2 span = command->span;
    if (command->spin != 0)
        span = vec_rotate(span, command->spin * barrier->age * TICK_SECONDS);
    return (Segment){barrier->pos, vec_add(barrier->pos, span)};
}

Vec2 wells_drift(const World *world, const Mission *mission, Vec2 point)
{
    Vec2 drift = {0};
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        const Command *well = command_at(mission, hazard->command);
        if (well->subject != HAZARD_WELL || !vec_within(point, hazard->pos, well->radius) ||
            hazard_wait(world, mission, hazard) > 0)
            continue;
        float grip = min_float(1, 1.3f * (1 - vec_distance(point, hazard->pos) / well->radius));
        drift =
            vec_along(drift, vec_turn(vec(well->pull, -well->swirl), vec_toward(point, hazard->pos)), grip);
    }
    return drift;
}

bool nebula_covers(const World *world, const Mission *mission, Vec2 point)
{
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        const Command *nebula = command_at(mission, hazard->command);
        if (nebula->subject == HAZARD_NEBULA && vec_within(point, hazard->pos, nebula->radius))
            return true;
    }
    return false;
}

bool ship_casts_shadow(const Mission *mission, const Ship *ship)
{
    return !ship->arriving && ship_is(mission, ship, TRAIT_SOLID | TRAIT_ARMOURED) &&
           ship_def(mission, ship)->radius >= SHADOW_RADIUS;
}

Segment flare_shadow(const Mission *mission, const Hazard *flare, const Ship *ship)
{
    float length = SHADOW_LENGTH * ship_def(mission, ship)->radius;
    return (Segment){ship->pos,
                     vec_sub(ship->pos, vec_polar(command_at(mission, flare->command)->from, length))};
}

bool flare_shelters(const World *world, const Mission *mission, const Hazard *flare, Vec2 point)
{
    FOR_EACH_SHIP (ship, world) {
        if (!ship_casts_shadow(mission, ship))
            continue;
        Segment shadow = flare_shadow(mission, flare, ship);
        if (vec_within(segment_nearest(shadow.from, shadow.to, point), point,
                       ship_def(mission, ship)->radius))
            return true;
    }
    return false;
}
