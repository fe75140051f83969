/* Measures the world for a script's "until" and "if", and an objective's "done" and "fail". */
#include "sim/sim.h"

enum { FAR_AWAY = 1000000 };

static int read_counter(const World *world, Counter counter)
{
    const Gains *gains = &world->gains;
    const int values[] = {
        [COUNTER_ENEMIES] = world->enemies,
        [COUNTER_RADIO] = world->radio_count - world->radio_now,
        [COUNTER_SEEN] = world->seen > 0,
        [COUNTER_WAVE] = world->wave,
        [COUNTER_SECONDS] = world->tick / TICKS_PER_SECOND,
        [COUNTER_KILLS] = gains->kills,
        [COUNTER_GULPS] = gains->gulps,
        [COUNTER_POUNCES] = gains->pounces,
        [COUNTER_VOLLEYS] = gains->volleys,
        [COUNTER_SECONDARIES] = gains->secondaries,
        [COUNTER_DAMAGE] = gains->damage,
        [COUNTER_CATNIP] = gains->catnip,
        [COUNTER_ALARMS] = gains->alarms,
        [COUNTER_DISTANCE] = gains->distance,
        [COUNTER_FODDER] = world->fodder,
        [COUNTER_BELLY] = percent_of(world->belly, BELLY_FULL),
        [COUNTER_MULTIPLIER] = world_multiplier(world),
        [COUNTER_CHAINED] = gains->chained_pounces,
        [COUNTER_HAIRBALLS] = gains->hairballs,
    };
    return values[counter];
}

static int distance_to_player(const World *world, Vec2 point)
{
    const Player *player = player_nearest(world, point);
    return player ? (int)min_float(vec_distance(player->pos, point), FAR_AWAY) : FAR_AWAY;
}

/* Hull and distance are those of the worst-off and the nearest; phase and waypoint, of the furthest on. */
static int measure_ships(const Sim *sim, Measure measure, int group)
{
    const World *world = sim->world;
    int least = FAR_AWAY, most = 0;
    FOR_EACH_SHIP (ship, world) {
        if (ship->group != group)
            continue;
        if (measure == MEASURE_HULL)
            least = min_int(least, (int)ceilf(100 * ship_health(world, sim->mission, ship)));
        else if (measure == MEASURE_NEAR)
            least = min_int(least, distance_to_player(world, ship->pos));
        else
            most = max_int(most, measure == MEASURE_PHASE ? ship->phase + 1 : ship->waypoint);
    }
    /* A group that has come and gone has passed every mark, so that no script waits on the dead. */
    if (group_is_cleared(&world->groups[group]))
        return measure == MEASURE_HULL || measure == MEASURE_NEAR ? 0 : FAR_AWAY;
    return measure == MEASURE_HULL ? min_int(least, 100) : measure == MEASURE_NEAR ? least : most;
}

static int measure_group(const Sim *sim, Measure measure, int index)
{
    const World *world = sim->world;
    const Group *group = &world->groups[index];
    switch (measure) {
    case MEASURE_CLEARED:
        return group_is_cleared(group);
    case MEASURE_ALIVE:
        return group->alive;
    case MEASURE_DESTROYED:
        return group->destroyed;
    case MEASURE_ARRIVED:
        return group->arrived;
    case MEASURE_TAKEN:
        return group->taken;
    default:
        if (measure == MEASURE_HULL && index == GROUP_PLAYER)
            return 100 * players_least_hull(world) / world->kit.tracks[TRACK_HULL];
        return measure_ships(sim, measure, index);
    }
}

int condition_value(const Sim *sim, const Condition *condition, int from)
{
    const World *world = sim->world;
    switch (condition->measure) {
    case NONE:
        return 0;
    case MEASURE_REACH:
        return distance_to_player(world, condition->at);
    case MEASURE_DONE:
        return world->objectives[condition->subject].status == STATUS_DONE;
    case MEASURE_FAILED:
        return world->objectives[condition->subject].status == STATUS_FAILED;
    case MEASURE_PROGRESS:
        return world->objectives[condition->subject].progress;
    case MEASURE_FINISHED:
        return world->scripts[condition->subject].finished;
    case MEASURE_COUNT:
        return read_counter(world, (Counter)condition->subject) -
               (COUNTER_RULES[condition->subject].is_current ? 0 : from);
    default:
        return measure_group(sim, (Measure)condition->measure, condition->subject);
    }
}

bool condition_holds(const Sim *sim, const Condition *condition, int from)
{
    if (condition->measure == NONE)
        return false;
    int value = condition_value(sim, condition, from);
    return value >= condition_least(condition) && value <= condition_most(condition);
}
