/* What kills leave behind, and collecting it. */
#include "sim/sim.h"

enum {
    MOST_LEAVES = 6,
    RICH_CATNIP = 8,          /* a kill worth this much has better odds of other drops */
    PICKUP_SETTLE_TICKS = 14, /* it flies clear of the wreck before it can be drawn in */
    KEPT_FOR_MISSION = 64,    /* slots that passing loot may not take */
};
#define GRAB_RADIUS (PLAYER_BULK + 12)
#define DRAW_RADIUS 150.0f
#define DRAW_SPEED 900.0f
#define DRAW_ACCEL 3600.0f
#define DRIFT_SPEED 14.0f
#define FOUNTAIN_SPEED 5.0f /* times that of a plain drop */
#define DRAG 220.0f

int loot_take(World *world, int amount)
{
    amount = min_int(amount, world->loot);
    world->loot -= amount;
    return amount;
}

Pickup *pickup_add(Sim *sim, PickupKind kind, Vec2 pos, int amount)
{
    World *world = sim->world;
    if (world->pickup_count >= MAX_PICKUPS - (PICKUP_RULES[kind].expires ? KEPT_FOR_MISSION : 0))
        return NULL;
    if (amount == 0)
        amount = PICKUP_RULES[kind].amount;
    Pickup *pickup = &world->pickups[world->pickup_count++];
    *pickup = (Pickup){.kind = kind, .pos = pos, .amount = amount, .group = NONE};
    pickup->vel = rng_vec(&world->rng, 50, 170);
    return pickup;
}

void pickup_remove(Sim *sim, Pickup *pickup)
{
    World *world = sim->world;
    if (pickup->group != NONE)
        world->groups[pickup->group].cargo--;
    *pickup = world->pickups[--world->pickup_count];
}

static void drop_by_chance(Sim *sim, const Ship *ship)
{
    World *world = sim->world;
    const Player *player = player_nearest(world, ship->pos);
    bool desperate = player && 5 * player->hull <= 2 * world->kit.tracks[TRACK_HULL];
    float luck = ship->catnip >= RICH_CATNIP ? 2.5f : 1;
    if (rng_chance(&world->rng,
                   luck * sim->difficulty->mercy * sim->mission->repairs * (desperate ? 0.08f : 0.03f)))
        pickup_add(sim, PICKUP_HULL, ship->pos, 0);
    else if (rng_chance(&world->rng, luck * 0.05f))
        pickup_add(sim, PICKUP_AMMO, ship->pos, 0);
    else if (rng_chance(&world->rng, luck * 0.03f))
        pickup_add(sim, (PickupKind)rng_below(&world->rng, POWERUP_COUNT), ship->pos, 0);
}

int pickups_scatter_catnip(Sim *sim, Vec2 pos, int amount, int most_leaves, bool drawn)
{
    int taken = loot_take(sim->world, amount), left = taken;
    for (int leaves = min_int(left, most_leaves); leaves > 0; leaves--) {
        int worth = left / leaves;
        Pickup *leaf = pickup_add(sim, PICKUP_CATNIP, pos, worth);
        left -= worth;
        if (leaf && drawn) {
            leaf->drawn = true;
            leaf->vel = vec_scale(leaf->vel, FOUNTAIN_SPEED);
        } else if (drawn) {
            sim->world->gains.catnip += worth; /* there is no room for the leaf, but it was the player's */
        }
    }
    return taken;
}

void pickups_drop_from(Sim *sim, Ship *ship)
{
    Pickup *carried = ship->carry != NONE ? pickup_add(sim, (PickupKind)ship->carry, ship->pos, 0) : NULL;
    if (carried) {
        carried->group = ship->loot_group;
        ship->loot_group = NONE;
    }
    pickups_scatter_catnip(sim, ship->pos, ship->catnip, MOST_LEAVES, false);
    if (ship->catnip > 0 && ship->team == TEAM_ENEMY)
        drop_by_chance(sim, ship);
}

static void collect(Sim *sim, Player *player, const Pickup *pickup)
{
    World *world = sim->world;
    EMIT(sim, EVENT_PICKUP, pickup->pos, .pickup = pickup->kind, .amount = pickup->amount);
    switch (pickup->kind) {
    case PICKUP_CATNIP:
        world->gains.catnip += pickup->amount;
        modules_act_at_ship(sim, TRIGGER_CATNIP, player, player->aim);
        break;
    case PICKUP_HULL:
        player_mend(sim, player,
                    build_has(&sim->build, EFFECT_NO_REPAIRS)
                        ? clamp_int(kit_half_hull(&world->kit) - player->hull, 0, pickup->amount)
                        : pickup->amount);
        break;
    case PICKUP_AMMO:
        world->ammo = min_int(world->ammo + pickup->amount, world->kit.tracks[TRACK_CAPACITY]);
        break;
    case PICKUP_CARGO:
        if (pickup->group != NONE)
            world->groups[pickup->group].taken++;
        break;
    default:
        world->powerups[pickup->kind] = POWERUP_TICKS;
        world->gains.powerups++;
    }
}

static bool is_drawn(const Sim *sim, const Pickup *pickup, const Player *player)
{
    if (pickup->drawn || pickup->age < PICKUP_SETTLE_TICKS)
        return pickup->drawn;
    return (sim->world->outcome == OUTCOME_WON && pickup->kind != PICKUP_CARGO) ||
           vec_within(pickup->pos, player->pos, DRAW_RADIUS + sim->build.amounts[EFFECT_REACH]);
}

/* Returns whether it is still there. */
static bool drift(Sim *sim, Pickup *pickup)
{
    World *world = sim->world;
    Player *player = (Player *)player_nearest(world, pickup->pos);
    if (++pickup->age > PICKUP_LIFE && PICKUP_RULES[pickup->kind].expires)
        return false;
    pickup->drawn = player && is_drawn(sim, pickup, player);
    if (pickup->drawn && pickup->age >= PICKUP_SETTLE_TICKS) {
        float speed = max_float(DRAW_SPEED, 2 * vec_distance(pickup->pos, player->pos));
        pickup->vel = vec_approach(pickup->vel, vec_scale(vec_toward(pickup->pos, player->pos), speed),
                                   DRAW_ACCEL * TICK_SECONDS);
    } else {
        pickup->vel = vec_approach(
            pickup->vel, vec_limit(pickup->vel, PICKUP_RULES[pickup->kind].expires ? DRIFT_SPEED : 0),
            DRAG * TICK_SECONDS);
    }
    pickup->pos = rect_clamp(world->arena, vec_along(pickup->pos, pickup->vel, TICK_SECONDS));
    if (!pickup->drawn)
        pickup->pos = open_place_near(sim, pickup->pos);
    if (!player || pickup->age < PICKUP_SETTLE_TICKS || !vec_within(pickup->pos, player->pos, GRAB_RADIUS))
        return true;
    collect(sim, player, pickup);
    return false;
}

void pickups_step(Sim *sim)
{
    World *world = sim->world;
    for (int i = world->pickup_count - 1; i >= 0; i--)
        if (!drift(sim, &world->pickups[i]))
            pickup_remove(sim, &world->pickups[i]);
}
