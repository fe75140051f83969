/* Harm to ships, and what their deaths bring. */
#include "sim/sim.h"

enum { REVEAL_TICKS = 75, VICTORS_SHIELD = 3 * TICKS_PER_SECOND, SCORE_FOR_CATNIP = 10 };
#define FASTEST_KNOCK 900.0f
#define STUNNED_FRAILTY 2.0f

void sighting_note(Sim *sim, const Ship *ship, int kills)
{
    Gains *gains = &sim->world->gains;
    if (!ship_def(sim->mission, ship)->about[0] ||
        (kills == 0 && !rect_contains(world_view(sim->world), ship->pos)))
        return;
    FOR_EACH (sighting, gains->sightings, gains->sighting_count) {
        if (sighting->ship == ship->def) {
            sighting->kills += kills;
            return;
        }
    }
    if (gains->sighting_count < MAX_SIGHTINGS)
        gains->sightings[gains->sighting_count++] = (Sighting){ship->def, kills};
}

/* Returns the score. Launched ships are worth none, or a carrier would be a farm. */
static int credit_kill(Sim *sim, Ship *ship)
{
    Gains *gains = &sim->world->gains;
    if (ship->team != TEAM_ENEMY || ship_is(sim->mission, ship, TRAIT_MINOR))
        return 0;
    bool fodder = ship_is(sim->mission, ship, TRAIT_FODDER);
    gains->kills++;
    gains->fodder_kills += fodder;
    sighting_note(sim, ship, 1);
    const Player *player = player_nearest(sim->world, ship->pos);
    if (player)
        modules_act(sim, (Occasion){TRIGGER_KILL, ship->pos, vec_angle(vec_sub(ship->pos, player->pos)),
                                    .ship = ship});
    int worth = max_int(ship->catnip, fodder && !ship->parent.serial);
    return chain_add(sim, ship->pos, 1, SCORE_FOR_CATNIP * worth);
}

void ship_destroy(Sim *sim, Ship *ship, bool by_player)
{
    const ShipDef *def = ship_def(sim->mission, ship);
    int score = by_player ? credit_kill(sim, ship) : 0;
    if (by_player && def->backfire != NONE)
        ship_backfire(sim, ship);
    EMIT(sim, EVENT_DESTROYED, ship->pos, .ship = ship->def, .serial = ship->serial, .vel = ship->vel,
         .heading = vec_heading(ship->angle), .radius = def->radius, .team = ship->team, .amount = score);
    if (ship->group != NONE)
        sim->world->groups[ship->group].destroyed++;
    if (ship_is_enemy_boss(sim->mission, ship)) {
        /* A stray shot must not rewind a boss back to life while its wreck is still burning. */
        players_shield(sim->world, VICTORS_SHIELD);
        boss_forfeit_fire(sim);
        camera_watch_death(sim, ship);
    }
    pickups_drop_from(sim, ship);
    if (def->death != NONE) {
        Muzzle muzzle = {
            .pos = ship->pos, .angle = ship->angle, .team = ship->team, .ship = ship, .power = 1};
        pattern_fire(sim, def->death, &muzzle, 0);
    }
    ship_remove(sim, ship);
}

static void disable(Sim *sim, Ship *ship)
{
    ship->hull = ship->max_hull / 100;
    ship->disabled = true;
    ship->route = NONE;
    ship->burning = ship->chilled = 0;
    EMIT(sim, EVENT_DISABLED, ship->pos, .ship = ship->def, .radius = ship_def(sim->mission, ship)->radius);
}

void ship_defeat(Sim *sim, Ship *ship, bool by_player)
{
    if (group_is_wanted(sim, ship->group, 1U << OBJECTIVE_DISABLE))
        disable(sim, ship);
    else
        ship_destroy(sim, ship, by_player);
}

void ship_hurt(Sim *sim, Ship *ship, float damage, bool by_player)
{
    if (!ship_is_vulnerable(sim->mission, ship) || (ship->shielded && !ship->stunned) ||
        (ship->team == TEAM_ALLY && sim->world->outcome == OUTCOME_WON))
        return;
    ship->hull -= ship->stunned ? STUNNED_FRAILTY * damage : damage;
    if (by_player && ship->team == TEAM_ENEMY)
        chain_hold(sim);
    ship->flash = FLASH_TICKS;
    ship->revealed = REVEAL_TICKS;
    if (ship->hull <= 1e-3f || (damage > 0 && ship_is(sim->mission, ship, TRAIT_FODDER)))
        ship_defeat(sim, ship, by_player);
}

void ship_push(Sim *sim, Ship *ship, Vec2 impulse)
{
    if (ship->part == NONE && ship_move(sim->mission, ship) != MOVE_STILL && ship->stance != STANCE_DASH)
        ship->vel =
            vec_limit(vec_along(ship->vel, impulse, 1 / ship_def(sim->mission, ship)->mass), FASTEST_KNOCK);
}
