/* Ships, players and barriers touching one another. */
#include "sim/sim.h"

#define BODY_CORE 0.75f    /* the part of a ship's radius that hurts to touch */
#define POUNCE_SWIPE 44.0f /* how near a pounce must pass to kill fodder */
#define REBOUND 260.0f

static void bump_player(Sim *sim, Player *player, Ship *ship)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    bool solid = ship_is(sim->mission, ship, TRAIT_SOLID);
    float reach = solid ? def->radius + PLAYER_BULK / 2 : def->radius * BODY_CORE + PLAYER_RADIUS;
    Vec2 core = ship_core_near(sim->mission, ship, player->pos);
    bool fodder = ship->team == TEAM_ENEMY && ship_is(sim->mission, ship, TRAIT_FODDER);
    bool helmeted = ship->team == TEAM_ENEMY && build_has(&sim->build, EFFECT_HELMET);
    if (ship->team == TEAM_ENEMY && ship_is_vulnerable(sim->mission, ship) &&
        vec_within(core, player->pos, def->radius + POUNCE_SWIPE))
        modules_act(sim, (Occasion){TRIGGER_TOUCH, vec_approach(player->pos, core, POUNCE_SWIPE),
                                    vec_angle(vec_sub(core, player->pos)), player});
    if (fodder && (player->pouncing || helmeted) &&
        vec_within(core, player->pos, def->radius + POUNCE_SWIPE)) {
        ship_hurt(sim, ship, ship->hull, true);
        return;
    }
    if (!team_harms_players(ship->team) || player->pouncing || !vec_within(core, player->pos, reach) ||
        handle_refers_to(player->tow, ship) || hairball_drags(sim, ship) ||
        (!solid && (ship->disabled || ship->shut || def->contact == 0)))
        return;
    Vec2 out = vec_within(core, player->pos, 1) ? vec(1, 0) : vec_toward(core, player->pos);
    if (solid) {
        player->pos = vec_along(core, out, reach);
        player->vel = vec_along(player->vel, out, max_float(0, -vec_dot(player->vel, out)));
    }
    if (def->contact > 0 && !helmeted && !player_is_safe(sim, player)) {
        player->vel = vec_along(player->vel, out, REBOUND);
        ship_push(sim, ship, vec_scale(out, -REBOUND));
        player_hurt(sim, player, def->contact);
    }
    if (ship_is(sim->mission, ship, TRAIT_FRAGILE | TRAIT_FODDER))
        ship_destroy(sim, ship, false);
}

/* Missiles, rocks and rammers against the ships that the player is looking after. */
static void bump_allies(Sim *sim, Ship *ship)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    GridSearch near = grid_search(&sim->grid, ship->pos, def->radius);
    for (Ship *ally; (ally = grid_next(&near, sim->world));) {
        if (ally->team != TEAM_ALLY || !ship_is_vulnerable(sim->mission, ally) ||
            !vec_within(ship_core_near(sim->mission, ally, ship->pos), ship->pos,
                        def->radius * BODY_CORE + ship_def(sim->mission, ally)->radius))
            continue;
        EMIT(sim, EVENT_HIT, ship->pos, .shot = NONE, .vel = ship->vel, .damage = def->contact,
             .team = TEAM_ENEMY);
        ship_hurt(sim, ally, def->contact, false);
        if (ship_is(sim->mission, ship, TRAIT_FRAGILE))
            ship_destroy(sim, ship, false);
        else
            ship->stance_ticks = DASH_TICKS;
        return;
    }
}

static void bump_barrier(Sim *sim, Player *player, Segment barrier)
{
    Vec2 touch = segment_nearest(barrier.from, barrier.to, player->pos);
    if (player->pouncing || !vec_within(touch, player->pos, BARRIER_REACH))
        return;
    Vec2 across = vec_perp(vec_toward(barrier.from, barrier.to));
    Vec2 out = vec_scale(across, vec_dot(across, vec_sub(player->was, touch)) < 0 ? -1 : 1);
    player->pos = vec_along(touch, out, BARRIER_REACH + 1);
    player->vel = vec_scale(out, REBOUND);
    player_hurt(sim, player, 1);
}

void contacts_step(Sim *sim)
{
    World *world = sim->world;
    FOR_EACH_PLAYER (player, world) {
        GridSearch near = grid_search(&sim->grid, player->pos, POUNCE_SWIPE);
        for (Ship *ship; (ship = grid_next(&near, world));)
            bump_player(sim, player, ship);
        FOR_EACH (barrier, sim->barriers, sim->barrier_count)
            bump_barrier(sim, player, *barrier);
        player_meet_walls(sim, player);
    }
    FOR_EACH_SHIP (ship, world)
        if (team_harms_players(ship->team) && !ship->arriving &&
            ((ship->stance == STANCE_DASH && ship->stance_ticks < DASH_TICKS) ||
             ship_is(sim->mission, ship, TRAIT_FRAGILE)))
            bump_allies(sim, ship);
}
