/* The counter and the failure rule of each kind of objective. */
#include "sim/sim.h"

enum { MOST_IDLE_TICKS = 12 * TICKS_PER_SECOND };

/* One objective, being judged. */
typedef struct Judged {
    Sim *sim;
    const ObjectiveDef *def;
    Objective *state;
    Group *group; /* NULL if it has none */
} Judged;

static bool more_is_due(const Judged *judged)
{
    return spawns_are_due(judged->sim, judged->def);
}

/* For objectives that count things: `got` so far, and `left` still to be had, out of `all` there were.
 * Whatever becomes of the things, this comes to an end. */
static Status count_toward(const Judged *judged, int got, int left, int all)
{
    Objective *state = judged->state;
    state->progress = got;
    state->goal = judged->def->count > 0 ? judged->def->count : all;
    if (state->goal > 0 && got >= state->goal && (judged->def->count > 0 || !more_is_due(judged)))
        return STATUS_DONE;
    if (all > 0 && got + left < state->goal &&
        (judged->def->count == 0 || !spawns_may_come(judged->sim, judged->def->group)))
        return STATUS_FAILED;
    state->idle_ticks = left > 0 || judged->def->optional || more_is_due(judged) ? 0 : state->idle_ticks + 1;
    return state->idle_ticks > MOST_IDLE_TICKS ? STATUS_FAILED : STATUS_ACTIVE;
}

static Status time_toward(const Judged *judged, bool counts)
{
    Objective *state = judged->state;
    state->away = !counts;
    state->held += counts;
    state->progress = state->held / TICKS_PER_SECOND;
    state->goal = (judged->def->duration + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return counts && state->held >= judged->def->duration ? STATUS_DONE : STATUS_ACTIVE;
}

static Status judge_clear(const Judged *judged)
{
    const World *world = judged->sim->world;
    int left = judged->group ? judged->group->alive : world->enemies;
    judged->state->progress = judged->group
                                  ? judged->group->destroyed
                                  : world->gains.kills - world->gains.fodder_kills - judged->state->base;
    judged->state->goal = judged->state->progress + left;
    judged->state->had_enemies |= judged->state->goal > 0;
    bool running = judged->def->script != NONE && !world->scripts[judged->def->script].finished;
    judged->state->idle_ticks =
        left > 0 || running || (judged->group && more_is_due(judged)) ? 0 : judged->state->idle_ticks + 1;
    return judged->state->idle_ticks > (judged->state->had_enemies ? 0 : MOST_IDLE_TICKS) ? STATUS_DONE
                                                                                          : STATUS_ACTIVE;
}

static Status judge_chase(const Judged *judged)
{
    return count_toward(judged, judged->group->destroyed, judged->group->alive, judged->group->spawned);
}

/* A required target that is out of reach for good is as good as destroyed. */
static Status judge_destroy(const Judged *judged)
{
    Status status = judge_chase(judged);
    if (status != STATUS_FAILED || judged->def->optional)
        return status;
    return judged->group->alive > 0 || more_is_due(judged) ? STATUS_ACTIVE : STATUS_DONE;
}

static Status judge_collect(const Judged *judged)
{
    return count_toward(judged, judged->group->taken, judged->group->cargo,
                        judged->group->taken + judged->group->cargo + judged->group->lost);
}

/* Rescuing and boarding: a player stays near each ship for a while. */
static Status judge_boarding(const Judged *judged)
{
    World *world = judged->sim->world;
    FOR_EACH_SHIP (ship, world) {
        if (ship->group != judged->def->group || ship->arriving ||
            ship_is(judged->sim->mission, ship, TRAIT_DECOY) ||
            (judged->def->kind == OBJECTIVE_DISABLE && !ship->disabled))
            continue;
        const Player *player = player_nearest(world, ship->pos);
        if (!player || !vec_within(player->pos, ship->pos, objective_radius(judged->def)))
            continue;
        world->lull = 0;
        if (++ship->boarding < objective_duration(judged->def))
            continue;
        judged->group->taken++;
        world->gains.rescues += judged->def->kind == OBJECTIVE_RESCUE;
        ship_leave(judged->sim, ship);
    }
    return count_toward(judged, judged->group->taken, judged->group->alive, judged->group->spawned);
}

static bool any_near_view(const Judged *judged)
{
    FOR_EACH_SHIP (ship, judged->sim->world)
        if (ship->group == judged->def->group && ship_is_near_view(judged->sim->world, ship))
            return true;
    return false;
}

static Status judge_escort(const Judged *judged)
{
    int travelling = 0, waiting = 0;
    bool attended = false;
    FOR_EACH_SHIP (ship, judged->sim->world) {
        travelling += ship->group == judged->def->group && ship->route != NONE;
        waiting += ship->group == judged->def->group && ship->route == NONE;
        attended |= ship->group == judged->def->group && ship->route != NONE &&
                    ship_is_near_view(judged->sim->world, ship);
    }
    Objective *state = judged->state;
    int needed = max_int(judged->def->count, 1);
    state->progress = judged->group->arrived - state->base;
    state->goal = state->progress + (state->progress > 0 ? travelling : travelling + waiting);
    state->away = travelling > 0 && !attended;
    state->idle_ticks = travelling > 0 || more_is_due(judged) ? 0 : state->idle_ticks + 1;
    if (state->idle_ticks > 0 && state->progress >= needed)
        return STATUS_DONE;
    bool too_few = judged->group->spawned > 0 && state->goal < needed && !more_is_due(judged);
    return too_few || state->idle_ticks > MOST_IDLE_TICKS ? STATUS_FAILED : STATUS_ACTIVE;
}

static Status judge_defend(const Judged *judged)
{
    const Group *group = judged->group;
    int safe = group->spawned - group->destroyed;
    if (group->destroyed > 0 && safe < max_int(judged->def->count, 1))
        return STATUS_FAILED;
    if (judged->def->duration > 0)
        return time_toward(judged, group->alive <= 0 || any_near_view(judged));
    judged->state->progress = safe;
    judged->state->goal = group->spawned;
    return STATUS_ACTIVE;
}

static Status judge_survive(const Judged *judged)
{
    return time_toward(judged, true);
}

static Status judge_race(const Judged *judged)
{
    const Route *route = &judged->sim->mission->routes[judged->def->route];
    Objective *state = judged->state;
    state->goal = judged->def->count > 0 ? judged->def->count : route->point_count;
    Vec2 gate = route->points[state->progress % route->point_count];
    bool through = false;
    FOR_EACH_PLAYER (player, judged->sim->world)
        through |= segment_enters_circle(player->was, player->pos, gate, objective_radius(judged->def)) >= 0;
    state->progress += through;
    return state->progress >= state->goal ? STATUS_DONE : STATUS_ACTIVE;
}

static Status judge_hold(const Judged *judged)
{
    const Player *player = player_nearest(judged->sim->world, judged->state->place);
    bool inside = player && vec_within(player->pos, judged->state->place, objective_radius(judged->def));
    if (inside)
        judged->sim->world->lull = 0;
    return time_toward(judged, inside);
}

/* A load with a death pattern is a bomb, and goes off on delivery; any other stays where it is put. */
static void deliver(const Judged *judged, Player *player, Ship *load)
{
    player->tow = (Handle){0};
    judged->group->taken++;
    load->disabled = true;
    if (ship_def(judged->sim->mission, load)->death == NONE)
        return;
    ship_destroy(judged->sim, load, false);
    judged->group->destroyed--;
}

static void work_rope(const Judged *judged, Player *player)
{
    World *world = judged->sim->world;
    Ship *load = ship_get(judged->sim, player->tow);
    if (load && load->group == judged->def->group && !objective_keeps_load(judged->def)) {
        float radius = objective_radius(judged->def);
        if (vec_within(load->pos, judged->state->place, radius) ||
            (vec_within(player->pos, judged->state->place, radius) &&
             vec_within(load->pos, player->pos,
                        1.5f * TOW_ROPE + ship_def(judged->sim->mission, load)->radius)))
            deliver(judged, player, load);
        return;
    }
    FOR_EACH_SHIP (ship, world) {
        bool taken =
            handle_refers_to(world->players[0].tow, ship) || handle_refers_to(world->players[1].tow, ship);
        if (load || taken || ship->group != judged->def->group || ship->disabled || ship->arriving ||
            !vec_within(ship->pos, player->pos, ship_def(judged->sim->mission, ship)->radius + TOW_ROPE / 2))
            continue;
        player->tow = ship_handle(world, ship);
        world->lull = 0;
        EMIT(judged->sim, EVENT_HITCH, ship->pos, .ship = ship->def);
        return;
    }
}

static Status judge_tow(const Judged *judged)
{
    FOR_EACH_PLAYER (player, judged->sim->world)
        work_rope(judged, player);
    int left = 0;
    FOR_EACH_SHIP (ship, judged->sim->world)
        left += ship->group == judged->def->group && !ship->disabled;
    Status status = count_toward(judged, judged->group->taken, left, judged->group->spawned);
    if (objective_keeps_load(judged->def))
        judged->state->goal = 0;
    return status;
}

static Status judge_feat(const Judged *judged)
{
    const Condition *done = &judged->def->done;
    if (done->measure != NONE && done->at_least > 1) {
        judged->state->goal = done->at_least;
        judged->state->progress =
            clamp_int(condition_value(judged->sim, done, judged->state->done_from), 0, done->at_least);
    }
    return STATUS_ACTIVE;
}

Status objective_judge(Sim *sim, int index)
{
    static Status (*const JUDGES[OBJECTIVE_KINDS])(const Judged *) = {
        [OBJECTIVE_CLEAR] = judge_clear,     [OBJECTIVE_DESTROY] = judge_destroy,
        [OBJECTIVE_COLLECT] = judge_collect, [OBJECTIVE_RESCUE] = judge_boarding,
        [OBJECTIVE_ESCORT] = judge_escort,   [OBJECTIVE_DEFEND] = judge_defend,
        [OBJECTIVE_SURVIVE] = judge_survive, [OBJECTIVE_RACE] = judge_race,
        [OBJECTIVE_CHASE] = judge_chase,     [OBJECTIVE_DISABLE] = judge_boarding,
        [OBJECTIVE_HOLD] = judge_hold,       [OBJECTIVE_TOW] = judge_tow,
        [OBJECTIVE_FEAT] = judge_feat,
    };
    const ObjectiveDef *def = &sim->mission->objectives[index];
    Group *group = def->group == NONE ? NULL : &sim->world->groups[def->group];
    return JUDGES[def->kind](&(Judged){sim, def, &sim->world->objectives[index], group});
}
