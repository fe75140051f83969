/* Moves the hazards, and does what each does to the fight. */
#include "sim/sim.h"

enum { SCORCH_INTERVAL = 15, LEAST_ROCK_INTERVAL = 5, MOST_ROCKS = 48 };
#define ROCK_DISTANCE 860.0f
#define WELL_FLING 700.0f

static void burn(Sim *sim, const Hazard *flare)
{
    World *world = sim->world;
    FOR_EACH_PLAYER (player, world)
        if (!flare_shelters(world, sim->mission, flare, player->pos))
            player_hurt(sim, player, 1);
    FOR_EACH_SHIP (ship, world) {
        if (ship->team == TEAM_NEUTRAL || ship->part != NONE ||
            ship_is(sim->mission, ship, TRAIT_SOLID | TRAIT_BOSS) || !ship_is_near_view(world, ship) ||
            flare_shelters(world, sim->mission, flare, ship->pos))
            continue;
        ship_hurt(sim, ship, ship->team == TEAM_ENEMY ? 0.5f * sim->mission->toughness : 1, false);
    }
}

static void step_flare(Sim *sim, const Hazard *flare)
{
    int wait = hazard_wait(sim->world, sim->mission, flare);
    if (wait == FLARE_WARNING || wait == 1)
        EMIT(sim, wait == 1 ? EVENT_FLARE : EVENT_FLARE_WARNING, sim->world->view);
    if (wait == 0 && flare->age % SCORCH_INTERVAL == 0)
        burn(sim, flare);
}

static void step_well(Sim *sim, const Hazard *well)
{
    sim->has_wells = true;
    if (hazard_wait(sim->world, sim->mission, well) > 0)
        return;
    FOR_EACH_PLAYER (player, sim->world) {
        if (player->pouncing || !vec_within(player->pos, well->pos, WELL_CORE))
            continue;
        player->vel = vec_polar(vec_angle(vec_sub(player->pos, well->pos)), WELL_FLING);
        player_hurt(sim, player, 2);
    }
    FOR_EACH_SHIP (ship, sim->world)
        if (vec_within(ship->pos, well->pos, WELL_CORE) && ship->part == NONE && ship->route == NONE &&
            ship_is_vulnerable(sim->mission, ship) && !ship_is(sim->mission, ship, TRAIT_BOSS))
            ship_destroy(sim, ship, false);
    FOR_EACH (shot, sim->world->shots, sim->world->shot_count)
        if (vec_within(shot->pos, well->pos, WELL_CORE))
            shot->life = NONE;
}

/* Rocks enter upstream of the view, and are forgotten once they are well past it. */
static void step_asteroids(Sim *sim, const Hazard *field, const Command *command)
{
    World *world = sim->world;
    if (command->ship == NONE || field->age % max_int(command->every, LEAST_ROCK_INTERVAL) != 0)
        return;
    int rocks = 0;
    FOR_EACH_SHIP (ship, world) {
        if (ship->def != command->ship || ship->group != command->group || ship->move != MOVE_DRIFT)
            continue;
        if (vec_within(ship->pos, world->view, 1.6f * ROCK_DISTANCE))
            rocks++;
        else
            ship_remove(sim, ship);
    }
    Vec2 stream = vec_unit(command->velocity);
    Vec2 pos = vec_along(vec_along(world->view, stream, -ROCK_DISTANCE), vec_perp(stream),
                         rng_between(&world->rng, -ROCK_DISTANCE, ROCK_DISTANCE));
    Ship *rock = rocks < MOST_ROCKS && terrain_is_open(&sim->mission->terrain, pos)
                     ? ship_spawn(sim, command->ship, pos, rng_angle(&world->rng), 1)
                     : NULL;
    if (!rock)
        return;
    rock->move = MOVE_DRIFT;
    rock->vel = vec_add(command->velocity, rng_vec(&world->rng, 0, vec_length(command->velocity) / 4));
    ship_join_group(sim, rock, command->group);
}

void hazards_step(Sim *sim)
{
    World *world = sim->world;
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        const Command *command = command_at(sim->mission, hazard->command);
        hazard->age++;
        hazard->pos = rect_clamp(rect_around(vec(0, 0), vec(4 * ARENA_LIMIT, 4 * ARENA_LIMIT)),
                                 vec_along(hazard->pos, command->velocity, TICK_SECONDS));
        switch ((HazardKind)command->subject) {
        case HAZARD_ASTEROIDS:
            step_asteroids(sim, hazard, command);
            break;
        case HAZARD_NEBULA:
            sim->has_nebula = true;
            break;
        case HAZARD_FLARE:
            step_flare(sim, hazard);
            break;
        case HAZARD_WELL:
            step_well(sim, hazard);
            break;
        case HAZARD_BARRIER:
            if (hazard_wait(world, sim->mission, hazard) == 0)
                sim->barriers[sim->barrier_count++] = barrier_segment(sim->mission, hazard);
            break;
        }
    }
}
