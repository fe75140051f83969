/* The players' gun and secondary. */
#include "sim/sim.h"

enum { DRY_FIRE_TICKS = 30 };
#define NOSE 30.0f
#define FAN_ANGLE (17 * DEGREE)

Muzzle muzzle_of_players(const Sim *sim, Vec2 pos, float angle)
{
    return (Muzzle){.pos = pos,
                    .angle = angle,
                    .team = TEAM_ALLY,
                    .power = kit_power(&sim->world->kit),
                    .by_player = true};
}

static Muzzle nose_of(const Sim *sim, Player *player)
{
    Muzzle muzzle =
        muzzle_of_players(sim, vec_along(player->pos, vec_heading(player->aim), NOSE), player->aim);
    muzzle.player = player;
    muzzle.mount = vec(NOSE, 0);
    return muzzle;
}

void backfire(Sim *sim, const Ship *ship)
{
    Muzzle muzzle = muzzle_of_players(sim, ship->pos, ship->angle);
    pattern_fire(sim, ship_def(sim->mission, ship)->backfire, &muzzle, 0);
}

static void fire_gun(Sim *sim, Player *player)
{
    World *world = sim->world;
    int pattern = sim->mission->content->items[world->kit.gun].pattern;
    Volley volley = kit_volley(&world->kit, &sim->mission->catalog.patterns[pattern]);
    Muzzle muzzle = nose_of(sim, player);
    muzzle.count = volley.count;
    muzzle.power = volley.power;
    muzzle.counts_for_accuracy = true;
    pattern_fire(sim, pattern, &muzzle, 0);
    for (int side = -1; world->powerups[PICKUP_FAN] && side <= 1; side += 2) {
        muzzle.angle = player->aim + side * FAN_ANGLE;
        muzzle.counts_for_accuracy = false;
        pattern_fire(sim, pattern, &muzzle, 0);
    }
    modules_act_at_ship(sim, TRIGGER_VOLLEY, player, player->aim);
    world->gains.volleys++;
    player->gun_wait = volley.interval;
    if (player_is_frenzied(world, player))
        player->gun_wait = max_int(2, volley.interval * 3 / 5);
}

static void fire_secondary(Sim *sim, Player *player)
{
    World *world = sim->world;
    const ItemDef *item = &sim->mission->content->items[world->kit.secondary];
    if (world->ammo < item->ammo) {
        player->secondary_wait = DRY_FIRE_TICKS;
        EMIT(sim, EVENT_EMPTY, player->pos);
        return;
    }
    Muzzle muzzle = nose_of(sim, player);
    pattern_fire(sim, item->pattern, &muzzle, 0);
    world->ammo -= item->ammo;
    world->costs.ammo_used += item->ammo;
    world->gains.secondaries++;
    player->secondary_wait = sim->mission->catalog.patterns[item->pattern].every;
}

void player_fire(Sim *sim, Player *player, const PlayerInput *input)
{
    const World *world = sim->world;
    count_down(&player->gun_wait);
    count_down(&player->secondary_wait);
    if (world->outcome != OUTCOME_FLYING)
        return;
    if (input->gun && player->gun_wait == 0 && !(world->rules & RULE_NO_GUN))
        fire_gun(sim, player);
    if (input->secondary && player->secondary_wait == 0 && world->kit.secondary != NONE &&
        !(world->rules & RULE_NO_SECONDARY))
        fire_secondary(sim, player);
    if (input->hairball)
        hairball_release(sim, player);
}
