/* An objective's life, whatever its kind: its beginning, its clock and conditions, its end, and the win. */
#include "sim/sim.h"

enum { LONGEST_CLOCK = 10 * 3600 * TICKS_PER_SECOND };
#define RETURN_SPEED 120.0f
#define OUTSIDE_REACH (VIEW_OVERHANG / 2)

bool group_is_wanted(const Sim *sim, int group, uint32_t kinds)
{
    for (int i = 0; group != NONE && i < sim->mission->objective_count; i++) {
        const ObjectiveDef *def = &sim->mission->objectives[i];
        if (def->group == group && kinds >> def->kind & 1 &&
            !status_has_ended(sim->world->objectives[i].status))
            return true;
    }
    return false;
}

/* What the arena's edge has left behind, or a rope has dropped beyond it, comes back within reach. */
static void keep_in_reach(Sim *sim, const ObjectiveDef *def, Objective *state)
{
    World *world = sim->world;
    const Mission *mission = sim->mission;
    float radius = objective_radius(def);
    state->place = rect_clamp(rect_grow(world->arena, radius / 2), state->place);
    FOR_EACH_SHIP (ship, world) {
        if (!objective_concerns(mission, def, ship) || ship->route != NONE ||
            move_is_powered(ship_move(mission, ship)) || !vec_is_zero(ship->vel))
            continue;
        /* A ship that is only to be shot or watched may stand beyond the edge, so long as it can be seen. */
        Rect reach = rect_grow(world->arena, radius > 0 ? 0 : OUTSIDE_REACH);
        if (rect_contains(reach, ship->pos) || (radius == 0 && rect_contains(world_view(world), ship->pos)))
            continue;
        Vec2 way = ship_way_to(sim, ship, open_place_near(sim, rect_clamp(reach, ship->pos)));
        ship->pos = vec_approach(ship->pos, way, RETURN_SPEED * TICK_SECONDS);
        ship_meet_walls(sim, ship);
    }
}

static Status advance(Sim *sim, int index)
{
    const ObjectiveDef *def = &sim->mission->objectives[index];
    Objective *state = &sim->world->objectives[index];
    if (def->place.near > GROUP_PLAYER && sim->world->groups[def->place.near].alive > 0)
        state->place = place_locate(sim->world, &def->place);
    if (!def->optional && sim->world->arena_ticks == 0)
        keep_in_reach(sim, def, state);
    if (place_is_given(&def->place) && !terrain_is_open(&sim->mission->terrain, state->place))
        state->place = open_place_near(sim, state->place);
    int before = state->progress;
    Status status = objective_judge(sim, index);
    if (state->progress > before && !OBJECTIVE_RULES[def->kind].is_passive) {
        sim->world->lull = 0;
        int64_t clock = state->clock + (int64_t)def->bonus * (state->progress - before);
        state->clock = clock < LONGEST_CLOCK ? (int)clock : LONGEST_CLOCK;
        EMIT(sim, EVENT_PROGRESS, sim->world->view, .objective = index);
    }
    if (status == STATUS_DONE || condition_holds(sim, &def->done, state->done_from))
        return STATUS_DONE;
    count_down(&state->clock);
    bool late = def->limit > 0 && state->clock == 0;
    return late || condition_holds(sim, &def->fail, state->fail_from) ? STATUS_FAILED : status;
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
        state->base = world->gains.kills - world->gains.fodder_kills;
    if (def->kind == OBJECTIVE_ESCORT)
        state->base = world->groups[def->group].arrived;
    if (def->script != NONE)
        script_start(sim, def->script);
    EMIT(sim, EVENT_OBJECTIVE, world->view, .objective = index);
}

void objective_end(Sim *sim, int index, Status status)
{
    World *world = sim->world;
    const ObjectiveDef *def = &sim->mission->objectives[index];
    if (status_has_ended(world->objectives[index].status))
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
    EMIT(sim, EVENT_OBJECTIVE, world->view, .objective = index);
    if (status == STATUS_FAILED && !def->optional && world->outcome == OUTCOME_FLYING) {
        world->failed = index;
        world_end(sim, OUTCOME_LOST);
    }
}

void objectives_win_if_done(Sim *sim)
{
    const Mission *mission = sim->mission;
    const Objective *states = sim->world->objectives;
    if (!sim->world->scripts[mission->main_script].finished || sim->world->outcome != OUTCOME_FLYING)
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
        Status status = sim->world->objectives[i].status == STATUS_ACTIVE ? advance(sim, i) : STATUS_ACTIVE;
        if (status != STATUS_ACTIVE)
            objective_end(sim, i, status);
    }
}
