/* The counter and the failure rule of each kind of objective. */
#include "sim/markers.h"
#include "sim/sim.h"

enum { STARVATION_TICKS = 12 * TICKS_PER_SECOND, LONGEST_CLOCK = 10 * 3600 * TICKS_PER_SECOND };
#define RETURN_SPEED 120.0f

/* One objective, being judged. */
typedef struct Task {
    Sim *sim;
    int index;
    const ObjectiveDef *def;
    Objective *state;
    Group *group; /* NULL if it has none */
} Task;

bool group_is_wanted(const Sim *sim, int group, uint32_t kinds)
{
    for (int i = 0; group != NONE && i < sim->mission->objective_count; i++) {
        const ObjectiveDef *def = &sim->mission->objectives[i];
        if (def->group == group && kinds >> def->kind & 1 &&
            sim->world->objectives[i].status <= STATUS_ACTIVE)
            return true;
    }
    return false;
}

static bool supplies(const Command *command, int group)
{
    bool spawns = command->kind == COMMAND_SPAWN;
    return ((spawns || command->kind == COMMAND_DROP || command->kind == COMMAND_HAZARD) &&
            command->group == group) ||
           (spawns && command->power == group);
}

/* A look through the scripts for more of a group. */
typedef struct Search {
    const Mission *mission;
    int group;
    bool read[MAX_SCRIPTS]; /* from the top */
} Search;

static bool rest_supplies(Search *search, int index, int from);

static bool script_supplies(Search *search, int index)
{
    if (index == NONE || search->read[index])
        return false;
    search->read[index] = true;
    return rest_supplies(search, index, 0);
}

static bool rest_supplies(Search *search, int index, int from)
{
    const Script *script = &search->mission->scripts[index];
    for (int i = from; i < script->command_count; i++) {
        const Command *command = &script->commands[i];
        int next = command->kind == COMMAND_REPEAT  ? index
                   : command->kind == COMMAND_START ? command->subject
                   : command->kind == COMMAND_BEGIN ? search->mission->objectives[command->subject].script
                                                    : NONE;
        if (supplies(command, search->group) || script_supplies(search, next))
            return true;
        FOR_EACH (choice, command->choices, command->choice_count)
            if (script_supplies(search, *choice))
                return true;
    }
    return false;
}

/* A pick that is under way has made its choice, and only the rest of that choice is still to come. */
static bool thread_will_supply(Search *search, const World *world, int index)
{
    for (int depth = 0; depth < MAX_SCRIPTS && index != NONE && world->threads[index].running; depth++) {
        const Thread *thread = &world->threads[index];
        if (rest_supplies(search, index, thread->next + (thread->called != NONE)))
            return true;
        index = thread->called;
    }
    return false;
}

/* Whether its own script has more for it, or any script is in the middle of bringing some. */
static bool more_is_due(const Task *task)
{
    const Mission *mission = task->sim->mission;
    for (int i = 0; i < mission->script_count; i++) {
        const Thread *thread = &task->sim->world->threads[i];
        if (thread->running && thread->made > 0 &&
            supplies(&mission->scripts[i].commands[thread->next], task->def->group))
            return true;
    }
    return thread_will_supply(&(Search){mission, task->def->group}, task->sim->world, task->def->script);
}

static bool more_may_come(const Task *task)
{
    Search search = {task->sim->mission, task->def->group};
    for (int i = 0; i < task->sim->mission->script_count; i++)
        if (thread_will_supply(&search, task->sim->world, i))
            return true;
    FOR_EACH (hazard, task->sim->world->hazards, task->sim->world->hazard_count)
        if (supplies(command_at(task->sim->mission, hazard->command), task->def->group))
            return true;
    return false;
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
    if (all > 0 && got + left < state->goal && (task->def->count == 0 || !more_may_come(task)))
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
    bool running = task->def->script != NONE && !world->threads[task->def->script].finished;
    task->state->starved =
        left > 0 || running || (task->group && more_is_due(task)) ? 0 : task->state->starved + 1;
    return task->state->starved > (task->state->goal > 0 ? 0 : STARVATION_TICKS) ? STATUS_DONE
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
    FOR_EACH_SHIP (ship, task->sim->world) {
        travelling += ship->group == task->def->group && ship->route != NONE;
        waiting += ship->group == task->def->group && ship->route == NONE;
    }
    Objective *state = task->state;
    int needed = max_int(task->def->count, 1);
    state->progress = task->group->arrived - state->base;
    state->goal = state->progress + (state->progress > 0 ? travelling : travelling + waiting);
    state->away = travelling > 0 && !any_attended(task);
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

/* What the arena's edge has left behind, or a rope has dropped beyond it, comes back within reach. */
static void keep_in_reach(const Task *task)
{
    World *world = task->sim->world;
    const Mission *mission = task->sim->mission;
    float radius = objective_radius(task->def);
    task->state->place = rect_clamp(rect_grow(world->arena, radius / 2), task->state->place);
    FOR_EACH_SHIP (ship, world) {
        if (!objective_concerns(mission, task->def, ship) || ship->route != NONE ||
            ship_move(mission, ship) > MOVE_DRIFT || !vec_is_zero(ship->vel))
            continue;
        /* A ship that is only to be shot or watched may stand beyond the edge, so long as it can be seen. */
        Rect reach = rect_grow(world->arena, radius > 0 ? 0 : VIEW_OVERHANG - PLAYER_RADIUS);
        if (radius > 0 || !rect_contains(world_view(world), ship->pos))
            ship->pos = vec_approach(ship->pos, rect_clamp(reach, ship->pos), RETURN_SPEED * TICK_SECONDS);
    }
}

static Status judge(const Task *task)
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
    const ObjectiveDef *def = task->def;
    Objective *state = task->state;
    if (def->place.near > GROUP_PLAYER && task->sim->world->groups[def->place.near].alive > 0)
        state->place = place_locate(task->sim->world, &def->place);
    if (!def->optional && task->sim->world->arena_ticks == 0)
        keep_in_reach(task);
    int before = state->progress;
    Status status = JUDGES[def->kind](task);
    if (state->progress > before && def->kind != OBJECTIVE_SURVIVE && def->kind != OBJECTIVE_DEFEND) {
        task->sim->world->lull = 0;
        int64_t clock = state->clock + (int64_t)def->bonus * (state->progress - before);
        state->clock = clock < LONGEST_CLOCK ? (int)clock : LONGEST_CLOCK;
        EMIT(task->sim, EVENT_PROGRESS, task->index, task->sim->world->view);
    }
    if (status == STATUS_DONE || condition_holds(task->sim, &def->done, state->done_from))
        return STATUS_DONE;
    count_down(&state->clock);
    bool late = def->limit > 0 && state->clock == 0;
    return late || condition_holds(task->sim, &def->fail, state->fail_from) ? STATUS_FAILED : status;
}

void objective_begin(Sim *sim, int index)
{
    World *world = sim->world;
    const ObjectiveDef *def = &sim->mission->objectives[index];
    Objective *state = &world->objectives[index];
    if (state->status == STATUS_ACTIVE)
        return;
    *state = (Objective){
        .status = STATUS_ACTIVE,
        .clock = def->limit,
        .done_from = condition_value(sim, &def->done, 0),
        .fail_from = condition_value(sim, &def->fail, 0),
        .changed = world->tick,
        .place = rect_clamp(world->arena_goal, place_locate(world, &def->place)),
    };
    if (def->kind == OBJECTIVE_CLEAR)
        state->base = world->tally.kills;
    if (def->kind == OBJECTIVE_ESCORT)
        state->base = world->groups[def->group].arrived;
    if (def->script != NONE)
        script_start(sim, def->script);
    EMIT(sim, EVENT_OBJECTIVE, index, world->view);
}

void objective_end(Sim *sim, int index, Status status)
{
    World *world = sim->world;
    const ObjectiveDef *def = &sim->mission->objectives[index];
    if (world->objectives[index].status > STATUS_ACTIVE)
        return;
    world->objectives[index].status = status;
    world->objectives[index].changed = world->tick;
    world->objectives[index].away = false;
    world->lull = 0;
    if (def->script != NONE)
        script_stop(sim, def->script);
    FOR_EACH (player, world->players, MAX_PLAYERS) {
        const Ship *load = ship_get(sim, player->tow);
        if (load && def->kind == OBJECTIVE_TOW && load->group == def->group)
            player->tow = (Handle){0};
    }
    /* Nothing can harm a disabled ship, so one that nobody will board would stay an enemy for ever. */
    if (def->kind == OBJECTIVE_DISABLE && !group_is_wanted(sim, def->group, 1U << OBJECTIVE_DISABLE))
        FOR_EACH_SHIP (ship, world)
            if (ship->group == def->group && ship->disabled)
                ship_leave(sim, ship);
    EMIT(sim, EVENT_OBJECTIVE, index, world->view);
    if (status == STATUS_FAILED && !def->optional && world->outcome == OUTCOME_FLYING) {
        world->failed = index;
        world_end(sim, OUTCOME_LOST);
    }
}

void objectives_win_if_done(Sim *sim)
{
    const Mission *mission = sim->mission;
    const Objective *states = sim->world->objectives;
    if (!sim->world->threads[mission->main_script].finished || sim->world->outcome != OUTCOME_FLYING)
        return;
    for (int i = 0; i < mission->objective_count; i++)
        if (states[i].status == STATUS_ACTIVE && !mission->objectives[i].optional &&
            !objective_is_standing(&mission->objectives[i]))
            return;
    for (int i = 0; i < mission->objective_count; i++)
        if (states[i].status == STATUS_ACTIVE && objective_is_standing(&mission->objectives[i]))
            objective_end(sim, i, STATUS_DONE);
    world_end(sim, OUTCOME_WON);
}

void objectives_step(Sim *sim)
{
    for (int i = 0; i < sim->mission->objective_count; i++) {
        const ObjectiveDef *def = &sim->mission->objectives[i];
        Task task = {sim, i, def, &sim->world->objectives[i],
                     def->group == NONE ? NULL : &sim->world->groups[def->group]};
        Status status = task.state->status == STATUS_ACTIVE ? judge(&task) : STATUS_ACTIVE;
        if (status != STATUS_ACTIVE)
            objective_end(sim, i, status);
    }
}
