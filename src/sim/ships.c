/* A ship's life: arriving, its parts and phases, being seen, and leaving. */
#include "sim/sim.h"

enum {
    RETARGET_TICKS = 20,
    BURN_INTERVAL = 30,
    LEAST_SHOT_CATNIP = 4,
    SHOT_CATNIP_A_CATNIP = 2,
    SCORED_SHOTS_A_CATNIP = 20,
    FODDER_A_CATNIP = 12, /* one in so many drops a leaf */
};
#define CO_OP_TOUGHNESS 1.6f
#define CLOAK_SIGHT 130.0f
#define DRIFT_MARGIN 300.0f

static int free_slots(const World *world)
{
    int count = MAX_SHIPS;
    FOR_EACH_SHIP (ship, world)
        count--;
    return count;
}

static float toughness_of(const Sim *sim, const ShipDef *def)
{
    if (def->team == TEAM_ALLY)
        return 1;
    if (def->team == TEAM_NEUTRAL || def->first.traits & TRAIT_MINOR)
        return sim->mission->toughness;
    return sim->mission->toughness * sim->difficulty->hull * (2 * sqrtf(1 + sim->world->pressure) - 1) *
           (sim->world->players[1].present ? CO_OP_TOUGHNESS : 1);
}

static Ship *add_ship(Sim *sim, int index, Vec2 pos, float angle, float toughness)
{
    World *world = sim->world;
    const ShipDef *def = sim->mission->catalog.ships[index];
    Ship *ship = world->ships;
    while (ship->serial)
        ship++;
    world->ship_count = max_int(world->ship_count, (int)(ship - world->ships) + 1);
    float hull = def->hull * toughness * toughness_of(sim, def);
    *ship = (Ship){
        .serial = ++world->last_serial,
        .def = index,
        .group = NONE,
        .team = def->team,
        .pos = pos,
        .was = pos,
        .angle = angle_wrap(angle),
        .hull = hull,
        .max_hull = hull,
        .total_hull = def->first.traits & TRAIT_ARMOURED ? 0 : hull,
        .destination = pos,
        .dash = vec_heading(angle),
        .move = NONE,
        .route = NONE,
        .attack_group = NONE,
        .pace = 1,
        .part = NONE,
        .side = rng_chance(&world->rng, 0.5f) ? 1 : -1,
        .catnip = def->catnip,
        .shot_catnip = max_int(LEAST_SHOT_CATNIP, def->catnip * SHOT_CATNIP_A_CATNIP),
        .scored_shots = SCORED_SHOTS + def->catnip * SCORED_SHOTS_A_CATNIP,
        .carry = NONE,
        .loot_group = NONE,
    };
    if ((def->first.traits & TRAIT_FODDER) && def->catnip == 0)
        ship->catnip = ship->serial % FODDER_A_CATNIP == 0;
    ship_reset_guns(sim, ship);
    return ship;
}

Ship *ship_spawn(Sim *sim, int def, Vec2 pos, float angle, float toughness)
{
    const ShipDef *whole = sim->mission->catalog.ships[def];
    if (free_slots(sim->world) <= whole->part_count)
        return NULL;
    if (!(whole->first.traits & TRAITS_OVER_WALLS))
        pos = open_place_near(sim, pos);
    Ship *ship = add_ship(sim, def, pos, angle, toughness);
    for (int i = 0; i < whole->part_count; i++) {
        const Part *mount = &whole->parts[i];
        Ship *part = add_ship(sim, mount->ship, vec_add(pos, vec_rotate(mount->at, angle)),
                              angle + mount->angle, toughness);
        part->parent = ship_handle(sim->world, ship);
        part->part = i;
        part->shut = mount->phase > 1;
        ship->total_hull += part->hull;
    }
    return ship;
}

void ship_join_group(Sim *sim, Ship *ship, int group)
{
    if (group <= GROUP_PLAYER)
        return;
    ship->group = group;
    sim->world->groups[group].spawned++;
    sim->world->groups[group].alive++;
}

void ship_remove(Sim *sim, Ship *ship)
{
    World *world = sim->world;
    if (ship_def(sim->mission, ship)->part_count > 0)
        FOR_EACH_SHIP (part, world)
            if (ship_is_part_of(part, ship))
                *part = (Ship){0};
    if (ship->group != NONE)
        world->groups[ship->group].alive--;
    if (ship->loot_group != NONE) {
        world->groups[ship->loot_group].cargo--;
        world->groups[ship->loot_group].lost++;
    }
    *ship = (Ship){0};
}

void ship_leave(Sim *sim, Ship *ship)
{
    EMIT(sim, EVENT_LEAVE, ship->pos, .ship = ship->def, .heading = vec_heading(ship->angle),
         .radius = ship_def(sim->mission, ship)->radius, .team = ship->team);
    ship_remove(sim, ship);
}

static void ride_parent(Sim *sim, Ship *part)
{
    const Ship *parent = ship_get(sim, part->parent);
    const Part *mount = &ship_def(sim->mission, parent)->parts[part->part];
    part->pos = vec_add(parent->pos, vec_rotate(mount->at, parent->angle));
    part->vel = parent->vel;
    part->team = parent->team;
    part->attack_group = parent->attack_group;
    part->disabled = parent->disabled;
    part->arriving = parent->arriving;
    if (ship_def(sim->mission, part)->facing == FACE_FIXED || part->shut)
        part->angle = angle_wrap(parent->angle + mount->angle);
    if (part->shut && mount->phase <= parent->phase + 1) {
        part->shut = false;
        EMIT(sim, EVENT_UNCLOAK, part->pos, .ship = part->def,
             .radius = ship_def(sim->mission, part)->radius);
    }
}

static void update_hidden(Sim *sim, Ship *ship)
{
    bool cloaked = ship_is(sim->mission, ship, TRAIT_CLOAK) && !ship->stunned;
    bool was_hidden = ship->hidden;
    ship->hidden = false;
    if (ship->revealed || ship->part != NONE || ship_is(sim->mission, ship, TRAIT_ARMOURED) ||
        !(cloaked || (sim->has_nebula && nebula_covers(sim->world, sim->mission, ship->pos)))) {
        if (was_hidden && cloaked)
            EMIT(sim, EVENT_UNCLOAK, ship->pos, .ship = ship->def,
                 .radius = ship_def(sim->mission, ship)->radius);
        return;
    }
    const Player *player = player_nearest(sim->world, ship->pos);
    float sight = ship_def(sim->mission, ship)->radius + (cloaked ? CLOAK_SIGHT : NEBULA_SIGHT);
    ship->hidden = !player || !vec_within(player->pos, ship->pos, sight);
}

/* A ship that can no longer be reached counts as having got away, so that nothing waits for it. */
static bool is_lost_to_the_arena(const Sim *sim, const Ship *ship)
{
    Move move = ship_move(sim->mission, ship);
    Rect arena = sim->world->arena;
    float radius = ship_def(sim->mission, ship)->radius;
    if (MOVE_RULES[move].passes_by && ship->route == NONE)
        return !ship->disabled &&
               !rect_contains(rect_grow(world_view(sim->world), radius + DRIFT_MARGIN), ship->pos) &&
               vec_dot(ship->dash, vec_sub(sim->world->view, ship->pos)) < 0;
    if (move == MOVE_STILL && ship->route == NONE)
        return !rect_contains(rect_grow(arena, radius + DRIFT_MARGIN), ship->pos);
    return move == MOVE_DRIFT && !rect_contains(rect_grow(arena, radius + DRIFT_MARGIN), ship->pos) &&
           vec_dot(ship->vel, vec_sub(rect_clamp(arena, ship->pos), ship->pos)) <= 0;
}

static void run_timers(Sim *sim, Ship *ship)
{
    count_down(&ship->flash);
    count_down(&ship->stunned);
    count_down(&ship->shielded);
    count_down(&ship->revealed);
    count_down(&ship->chilled);
    float burn = ship->burning ? max_float(sim->build.amounts[EFFECT_BURN], LEAST_BURN) : 0;
    count_down(&ship->burning);
    if (burn > 0 && sim->world->tick % BURN_INTERVAL == 0)
        ship_hurt(sim, ship, burn * kit_power(&sim->world->kit) * BURN_INTERVAL * TICK_SECONDS, true);
}

static bool is_warning(const Sim *sim, const Ship *ship)
{
    for (int gun = 0; gun < ship_phase(sim->mission, ship)->gun_count; gun++)
        if (gun_warning(sim->mission, ship, gun) > 0)
            return true;
    return false;
}

static void fight(Sim *sim, Ship *ship)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    if (ship->age++ % RETARGET_TICKS == 0 || (ship->target.serial && !ship_get(sim, ship->target)))
        ship_choose_target(sim, ship);
    if (ship->age % TICKS_PER_SECOND == 1)
        sighting_note(sim, ship, 0);
    update_hidden(sim, ship);
    /* An elite's guns work half as fast again, except while they give warning. */
    if (ship_clock_runs(sim, ship))
        ship_work_guns(sim, ship);
    if (ship->promoted && ship->age % 2 == 0 && !is_warning(sim, ship))
        ship_work_guns(sim, ship);
    ship_work_aura(sim, ship);
    ship_fly(sim, ship);
    if (!ship->serial)
        return;
    if (ship->part == NONE && is_lost_to_the_arena(sim, ship)) {
        if (ship->group != NONE)
            sim->world->groups[ship->group].arrived++;
        ship_remove(sim, ship);
    } else if (def->life > 0 && ship->age >= def->life) {
        ship_leave(sim, ship);
    } else if (def->later_count > 0 || def->part_count > 0) {
        ship_advance_phase(sim, ship);
    }
}

static void step(Sim *sim, Ship *ship)
{
    if (ship->arriving == 1 && ship->part == NONE)
        EMIT(sim, EVENT_ARRIVE, ship->pos, .ship = ship->def, .heading = vec_heading(ship->angle),
             .radius = ship_def(sim->mission, ship)->radius, .team = ship->team);
    if (ship->arriving) {
        ship->arriving--;
        return;
    }
    if (sim->world->cutscene != NONE) {
        ship_fly(sim, ship);
        return;
    }
    run_timers(sim, ship);
    if (ship->serial)
        fight(sim, ship);
}

void ships_step(Sim *sim)
{
    World *world = sim->world;
    FOR_EACH_SHIP (ship, world) {
        ship->was = ship->pos;
        if (ship->part == NONE && (ship->cued || world->cutscene == NONE))
            step(sim, ship);
    }
    FOR_EACH_SHIP (ship, world) {
        if (ship->part != NONE) {
            ride_parent(sim, ship);
            step(sim, ship);
        }
    }
    while (world->ship_count > 0 && !world->ships[world->ship_count - 1].serial)
        world->ship_count--;
}
