/* The counter and the failure rule of each kind of objective. */
#include "sim/sim.h"

enum { STARVATION_TICKS = 12 * TICKS_PER_SECOND };

/* One objective, being judged. */
typedef struct Task {
    Sim *sim;
    const ObjectiveDef *def;
    Objective *state;
    Group *group; /* NULL if it has none */
} Task;

static bool more_is_due(const Task *task)
{
    return supply_is_due(task->sim, task->def);
}

/* For objectives that count things: `got` so far, and `left` still to be had, out of `all` there were.
 * Whatever becomes of the things, this comes to an end. */
static Status count_toward(const Task *task, int got, int left, int all)
{
    Objective *state = task->state;
    state->progress = got;
    state->goal = task->def->count > 0 ? task->def->count : all;
    if (state->goal > 0 && got >= state->goal && (task->def->count > 0 || !more_is_due(task)))
        return STATUS_DONE;
    if (all > 0 && got + left < state->goal &&
        (task->def->count == 0 || !supply_may_come(task->sim, task->def->group)))
        return STATUS_FAILED;
    state->starved = left > 0 || task->def->optional || more_is_due(task) ? 0 : state->starved + 1;
    return state->starved > STARVATION_TICKS ? STATUS_FAILED : STATUS_ACTIVE;
}

static Status time_toward(const Task *task, bool counts)
{
    Objective *state = task->state;
    state->away = !counts;
    state->held += counts;
    state->progress = state->held / TICKS_PER_SECOND;
    state->goal = (task->def->duration + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return counts && state->held >= task->def->duration ? STATUS_DONE : STATUS_ACTIVE;
}

static Status judge_clear(const Task *task)
{
    const World *world = task->sim->world;
    int left = task->group ? task->group->alive : world->enemies;
    task->state->progress = task->group ? task->group->destroyed : world->tally.kills - task->state->base;
    task->state->goal = task->state->progress + left;
    task->state->contested |= task->state->goal > 0;
    bool running = task->def->script != NONE && !world->threads[task->def->script].finished;
    task->state->starved =
        left > 0 || running || (task->group && more_is_due(task)) ? 0 : task->state->starved + 1;
    return task->state->starved > (task->state->contested ? 0 : STARVATION_TICKS) ? STATUS_DONE
                                                                                  : STATUS_ACTIVE;
}

static Status judge_chase(const Task *task)
{
    return count_toward(task, task->group->destroyed, task->group->alive, task->group->spawned);
}

/* A required target that is out of reach for good is as good as destroyed. */
static Status judge_destroy(const Task *task)
{
    Status status = judge_chase(task);
    if (status != STATUS_FAILED || task->def->optional)
        return status;
    return task->group->alive > 0 || more_is_due(task) ? STATUS_ACTIVE : STATUS_DONE;
}

static Status judge_collect(const Task *task)
{
    return count_toward(task, task->group->taken, task->group->cargo,
                        task->group->taken + task->group->cargo + task->group->lost);
}

/* Rescuing and boarding: a player stays near each ship for a while. */
static Status judge_boarding(const Task *task)
{
    World *world = task->sim->world;
    FOR_EACH_SHIP (ship, world) {
        if (ship->group != task->def->group || ship->arriving ||
            ship_is(task->sim->mission, ship, TRAIT_DECOY) ||
            (task->def->kind == OBJECTIVE_DISABLE && !ship->disabled))
            continue;
        const Player *player = player_nearest(world, ship->pos);
        if (!player || !vec_within(player->pos, ship->pos, objective_radius(task->def)))
            continue;
        world->lull = 0;
        if (++ship->boarding < objective_duration(task->def))
            continue;
        task->group->taken++;
        world->tally.rescues += task->def->kind == OBJECTIVE_RESCUE;
        ship_leave(task->sim, ship);
    }
    return count_toward(task, task->group->taken, task->group->alive, task->group->spawned);
}

static bool any_attended(const Task *task)
{
    FOR_EACH_SHIP (ship, task->sim->world)
        if (ship->group == task->def->group && ship_is_attended(task->sim->world, ship))
            return true;
    return false;
}

static Status judge_escort(const Task *task)
{
    int travelling = 0, waiting = 0;
    bool attended = false;
    FOR_EACH_SHIP (ship, task->sim->world) {
        travelling += ship->group == task->def->group && ship->route != NONE;
        waiting += ship->group == task->def->group && ship->route == NONE;
        attended |= ship->group == task->def->group && ship->route != NONE &&
                    ship_is_attended(task->sim->world, ship);
    }
    Objective *state = task->state;
    int needed = max_int(task->def->count, 1);
    state->progress = task->group->arrived - state->base;
    state->goal = state->progress + (state->progress > 0 ? travelling : travelling + waiting);
    state->away = travelling > 0 && !attended;
    state->starved = travelling > 0 || more_is_due(task) ? 0 : state->starved + 1;
    if (state->starved > 0 && state->progress >= needed)
        return STATUS_DONE;
    bool too_few = task->group->spawned > 0 && state->goal < needed && !more_is_due(task);
    return too_few || state->starved > STARVATION_TICKS ? STATUS_FAILED : STATUS_ACTIVE;
}

static Status judge_defend(const Task *task)
{
    const Group *group = task->group;
    int safe = group->spawned - group->destroyed;
    if (group->destroyed > 0 && safe < max_int(task->def->count, 1))
        return STATUS_FAILED;
    if (task->def->duration > 0)
        return time_toward(task, group->alive <= 0 || any_attended(task));
    task->state->progress = safe;
    task->state->goal = group->spawned;
    return STATUS_ACTIVE;
}

static Status judge_survive(const Task *task)
{
    return time_toward(task, true);
}

static Status judge_race(const Task *task)
{
    const Route *route = &task->sim->mission->routes[task->def->route];
    Objective *state = task->state;
    state->goal = task->def->count > 0 ? task->def->count : route->point_count;
    Vec2 gate = route->points[state->progress % route->point_count];
    bool through = false;
    FOR_EACH_PLAYER (player, task->sim->world)
        through |= segment_enters_circle(player->was, player->pos, gate, objective_radius(task->def)) >= 0;
    state->progress += through;
    return state->progress >= state->goal ? STATUS_DONE : STATUS_ACTIVE;
}

static Status judge_hold(const Task *task)
{
    const Player *player = player_nearest(task->sim->world, task->state->place);
    bool inside = player && vec_within(player->pos, task->state->place, objective_radius(task->def));
    if (inside)
        task->sim->world->lull = 0;
    return time_toward(task, inside);
}

/* A load with a death pattern is a bomb, and goes off on delivery; any other stays where it is put. */
static void deliver(const Task *task, Player *player, Ship *load)
{
    player->tow = (Handle){0};
    task->group->taken++;
    load->disabled = true;
    if (ship_def(task->sim->mission, load)->death == NONE)
        return;
    ship_destroy(task->sim, load, false);
    task->group->destroyed--;
}

static void work_rope(const Task *task, Player *player)
{
    World *world = task->sim->world;
    Ship *load = ship_get(task->sim, player->tow);
    if (load && load->group == task->def->group && !objective_keeps_load(task->def)) {
        float radius = objective_radius(task->def);
        if (vec_within(load->pos, task->state->place, radius) ||
            (vec_within(player->pos, task->state->place, radius) &&
             vec_within(load->pos, player->pos,
                        1.5f * TOW_ROPE + ship_def(task->sim->mission, load)->radius)))
            deliver(task, player, load);
        return;
    }
    FOR_EACH_SHIP (ship, world) {
        bool taken = handle_names(world->players[0].tow, ship) || handle_names(world->players[1].tow, ship);
        if (load || taken || ship->group != task->def->group || ship->disabled || ship->arriving ||
            !vec_within(ship->pos, player->pos, ship_def(task->sim->mission, ship)->radius + TOW_ROPE / 2))
            continue;
        player->tow = ship_handle(world, ship);
        world->lull = 0;
        EMIT(task->sim, EVENT_HITCH, ship->def, ship->pos);
        return;
    }
}

static Status judge_tow(const Task *task)
{
    FOR_EACH_PLAYER (player, task->sim->world)
        work_rope(task, player);
    int left = 0;
    FOR_EACH_SHIP (ship, task->sim->world)
        left += ship->group == task->def->group && !ship->disabled;
    Status status = count_toward(task, task->group->taken, left, task->group->spawned);
    if (objective_keeps_load(task->def))
        task->state->goal = 0;
    return status;
}

static Status judge_feat(const Task *task)
{
    const Condition *done = &task->def->done;
    if (done->measure != NONE && done->at_least > 1) {
        task->state->goal = done->at_least;
        task->state->progress =
            clamp_int(condition_value(task->sim, done, task->state->done_from), 0, done->at_least);
    }
    return STATUS_ACTIVE;
}

Status objective_judge(Sim *sim, int index)
{
    static Status (*const JUDGES[OBJECTIVE_KINDS])(const Task *) = {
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
    return JUDGES[def->kind](&(Task){sim, def, &sim->world->objectives[index], group});
}
