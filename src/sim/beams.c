/* Beams stay on their guns, stop at anything solid, and burn through everything else. */
#include "sim/sim.h"

enum { BURN_INTERVAL = 6 };
#define BEAM_TRACKING (5 * DEGREE)

/* Fails when the gun is gone or silenced. */
static bool follow_gun(Sim *sim, Beam *beam)
{
    if (beam->player != NONE) {
        const Player *player = &sim->world->players[beam->player];
        beam->angle = angle_approach(beam->angle, player->aim, BEAM_TRACKING);
        beam->from = vec_add(player->pos, vec_rotate(beam->mount, player->aim));
        return player->present && !player->down;
    }
    const Ship *ship = ship_get(sim, beam->source);
    if (!ship)
        return false;
    beam->angle = angle_wrap(beam->angle + beam->sweep * world_tempo(sim->world, beam->team));
    beam->from = vec_add(ship->pos, vec_rotate(beam->mount, ship->angle));
    return !ship->stunned && !ship->disabled && rect_contains(world_view(sim->world), ship->pos);
}

static void cut_short(Sim *sim, Beam *beam)
{
    const Terrain *terrain = &sim->mission->terrain;
    float wall = walls_meet(terrain, beam->from, beam->to);
    if (wall >= 0 && !(source_flies_over_walls(sim, beam->source) && terrain_is_solid(terrain, beam->from)))
        beam->to = vec_lerp(beam->from, beam->to, wall);
    FOR_EACH_SHIP (ship, sim->world) {
        if (ship->team == beam->team || ship->arriving || !ship_is(sim->mission, ship, TRAIT_SOLID))
            continue;
        Vec2 core = ship_core_near(sim->mission, ship, segment_nearest(beam->from, beam->to, ship->pos));
        float along = segment_enters_circle(beam->from, beam->to, core, ship_def(sim->mission, ship)->radius);
        if (along >= 0)
            beam->to = vec_lerp(beam->from, beam->to, along);
    }
    FOR_EACH (barrier, sim->barriers, sim->barrier_count) {
        Vec2 span = vec_sub(barrier->to, barrier->from);
        float slant = vec_cross(vec_sub(beam->to, beam->from), span);
        if (fabsf(slant) > 1 && segments_cross(beam->from, beam->to, barrier->from, barrier->to))
            beam->to =
                vec_lerp(beam->from, beam->to, vec_cross(vec_sub(barrier->from, beam->from), span) / slant);
    }
}

static void burn_ships(Sim *sim, const Beam *beam, const ShotDef *def)
{
    FOR_EACH_SHIP (ship, sim->world) {
        if (!team_harms(beam->team, ship->team, true) || !ship_is_vulnerable(sim->mission, ship))
            continue;
        Vec2 touch = segment_nearest(beam->from, beam->to, ship->pos);
        if (!vec_within(touch, ship_core_near(sim->mission, ship, touch),
                        def->radius + ship_def(sim->mission, ship)->radius))
            continue;
        EMIT(sim, EVENT_HIT, touch, .shot = beam->def, .vel = vec_sub(beam->to, beam->from),
             .team = beam->team);
        ship_strike(sim, ship,
                    (Strike){def, def->damage * beam->power * BURN_INTERVAL * TICK_SECONDS,
                             vec_heading(beam->angle), beam->player != NONE});
    }
}

static bool step_beam(Sim *sim, Beam *beam)
{
    const ShotDef *def = sim->mission->catalog.shots[beam->def];
    if (beam->age >= def->life || sim->world->outcome == OUTCOME_WON || !follow_gun(sim, beam))
        return false;
    beam->to = vec_add(beam->from, vec_polar(beam->angle, def->length * (1 - beam->shortening)));
    cut_short(sim, beam);
    if (sim->world->tick % BURN_INTERVAL == 0)
        burn_ships(sim, beam, def);
    FOR_EACH_PLAYER (player, sim->world) {
        Vec2 touch = segment_nearest(beam->from, beam->to, player->pos);
        if (team_harms_players(beam->team) &&
            vec_within(touch, player->pos, def->radius + player_radius(&sim->build)))
            player_hurt(sim, player, def->damage);
    }
    beam->age += clock_runs(sim, beam->team);
    return true;
}

void beams_step(Sim *sim)
{
    World *world = sim->world;
    int kept = 0;
    FOR_EACH (beam, world->beams, world->beam_count)
        if (step_beam(sim, beam))
            world->beams[kept++] = *beam;
    world->beam_count = kept;
}
