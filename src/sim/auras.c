/* What a ship does to those around it just by being there. */
#include "sim/sim.h"

enum { HEAL_INTERVAL = 20, SHIELD_INTERVAL = 5, SEEN_TICKS = 90 };

static bool is_friend_in_reach(const Sim *sim, const Ship *source, const Ship *ship, const Aura *aura)
{
    return ship != source && ship->team == source->team && vec_within(ship->pos, source->pos, aura->radius) &&
           !ship_is(sim->mission, ship, TRAIT_MINOR) && ship_is_vulnerable(sim->mission, ship);
}

static void heal(Sim *sim, const Ship *healer, const Aura *aura)
{
    Ship *worst = NULL;
    FOR_EACH_SHIP (ship, sim->world)
        if (is_friend_in_reach(sim, healer, ship, aura) && ship->hull < ship->max_hull &&
            (!worst || ship->hull / ship->max_hull < worst->hull / worst->max_hull))
            worst = ship;
    if (!worst)
        return;
    float mended = fabsf(aura->power) * sim->mission->toughness * HEAL_INTERVAL * TICK_SECONDS;
    worst->hull = min_float(worst->hull + mended, worst->max_hull);
    EMIT(sim, EVENT_HEAL, healer->pos, .ship = healer->def, .to = worst->pos);
}

/* Those who shield are never shielded, or two of them could not be beaten. */
static void shield(Sim *sim, const Ship *source, const Aura *aura)
{
    FOR_EACH_SHIP (ship, sim->world) {
        if (is_friend_in_reach(sim, source, ship, aura) &&
            ship_phase(sim->mission, ship)->aura.kind != AURA_SHIELD) {
            ship->shielded = SHIELD_INTERVAL + 1;
            ship->protector = ship_handle(sim->world, source);
        }
    }
}

static void pull(Sim *sim, const Ship *source, const Aura *aura)
{
    FOR_EACH_PLAYER (player, sim->world)
        if (!player->pouncing && vec_within(player->pos, source->pos, aura->radius))
            player->pos =
                vec_along(player->pos, vec_toward(player->pos, source->pos), aura->power * TICK_SECONDS);
}

static void scan(Sim *sim, const Ship *source)
{
    World *world = sim->world;
    FOR_EACH_PLAYER (player, world) {
        if (player->pouncing || !ship_scans(sim->mission, source, player->pos, 0) ||
            nebula_covers(world, sim->mission, player->pos))
            continue;
        if (world->seen == 0) {
            world->gains.alarms++;
            EMIT(sim, EVENT_ALARM, player->pos, .ship = source->def);
        }
        world->seen = SEEN_TICKS;
    }
}

void ship_work_aura(Sim *sim, Ship *ship)
{
    const Aura *aura = ship_aura(sim->mission, ship);
    if (!aura)
        return;
    if (aura->kind == AURA_HEAL && ship->age % HEAL_INTERVAL == 0)
        heal(sim, ship, aura);
    else if (aura->kind == AURA_SHIELD && ship->age % SHIELD_INTERVAL == 1)
        shield(sim, ship, aura);
    else if (aura->kind == AURA_PULL && rect_contains(world_view(sim->world), ship->pos))
        pull(sim, ship, aura);
    else if (aura->kind == AURA_SCAN)
        scan(sim, ship);
}
