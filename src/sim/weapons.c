/* The players' gun and secondary. */
#include "sim/sim.h"

enum { DRY_FIRE_TICKS = 30 };
#define NOSE 30.0f
#define ECHOES_MEET 0.6f /* of the gun's range, ahead of the ship */
#define FAN_ANGLE (17 * DEGREE)

Muzzle muzzle_of_players(const Sim *sim, Vec2 pos, float angle)
{
    return (Muzzle){.pos = pos,
                    .angle = angle,
                    .team = TEAM_ALLY,
                    .power = kit_power(&sim->world->kit),
                    .by_player = true};
}

static Muzzle muzzle_at(const Sim *sim, Player *player, Vec2 pos)
{
    Muzzle muzzle = muzzle_of_players(sim, pos, player->aim);
    muzzle.player = player;
    return muzzle;
}

static Vec2 nose_of(const Player *player)
{
    return vec_along(player->pos, vec_heading(player->aim), NOSE);
}

void ship_backfire(Sim *sim, const Ship *ship)
{
    Muzzle muzzle = muzzle_of_players(sim, ship->pos, ship->angle);
    pattern_fire(sim, ship_def(sim->mission, ship)->backfire, &muzzle, 0);
}

static int gun_pattern(const Sim *sim)
{
    return sim->mission->content->items[sim->world->kit.gun].pattern;
}

static Volley volley_of(const Sim *sim)
{
    return kit_volley(&sim->world->kit, item_pattern(sim->mission, sim->world->kit.gun));
}

static Muzzle gun_muzzle(const Sim *sim, Player *player, Vec2 pos)
{
    Volley volley = volley_of(sim);
    Muzzle muzzle = muzzle_at(sim, player, pos);
    muzzle.count = volley.count;
    muzzle.power = volley.power * build_share(&sim->build, EFFECT_WEAKEN);
    muzzle.shortening = 1 - build_share(&sim->build, EFFECT_SHORTEN);
    return muzzle;
}

void gun_echo(Sim *sim, Player *player, Vec2 from, float power)
{
    Muzzle muzzle = gun_muzzle(sim, player, from);
    const PatternDef *gun = item_pattern(sim->mission, sim->world->kit.gun);
    float reach = ECHOES_MEET * gun->range;
    muzzle.angle = vec_angle(vec_sub(vec_add(player->pos, vec_polar(player->aim, reach)), from));
    muzzle.power *= power * muzzle.count;
    muzzle.count = gun->count; /* fewer and heavier, or they would fill the sky */
    muzzle.power /= muzzle.count;
    muzzle.quiet = true;
    pattern_fire(sim, gun_pattern(sim), &muzzle, 0);
}

void secondary_salvo(Sim *sim, Player *player, Vec2 from, int count)
{
    Muzzle muzzle = muzzle_at(sim, player, from);
    for (int i = 0; i < count; i++) {
        muzzle.angle = player->aim + pattern_across(FAN_ANGLE * (count - 1), i, count);
        muzzle.quiet = i > 0;
        pattern_fire(sim, sim->mission->content->items[sim->world->kit.secondary].pattern, &muzzle, 0);
    }
}

static void fire_gun(Sim *sim, Player *player)
{
    World *world = sim->world;
    Muzzle muzzle = gun_muzzle(sim, player, nose_of(player));
    muzzle.counts_for_accuracy = true;
    pattern_fire(sim, gun_pattern(sim), &muzzle, 0);
    for (int side = -1; world->powerups[PICKUP_FAN] && side <= 1; side += 2) {
        muzzle.angle = player->aim + side * FAN_ANGLE;
        muzzle.counts_for_accuracy = false;
        pattern_fire(sim, gun_pattern(sim), &muzzle, 0);
    }
    modules_act_at_ship(sim, TRIGGER_VOLLEY, player, player->aim);
    world->gains.volleys++;
    int interval = volley_of(sim).interval;
    player->gun_wait = player_is_frenzied(world, player) ? frenzied_interval(interval) : interval;
    player->gun_rest = 0;
}

static void rest_gun(Sim *sim, Player *player)
{
    if (player->gun_wait == 0 && player->gun_rest < RESTED_TICKS && ++player->gun_rest == RESTED_TICKS &&
        sim->build.provisos & PROVISO_RESTED)
        EMIT(sim, EVENT_RESTED, nose_of(player), .player = player_number(sim, player));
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
    secondary_salvo(sim, player, nose_of(player), 1);
    modules_act_at_ship(sim, TRIGGER_SECONDARY, player, player->aim);
    world->ammo -= item->ammo;
    world->costs.ammo_used += item->ammo;
    world->gains.secondaries++;
    player->secondary_wait = sim->mission->catalog.patterns[item->pattern]->every;
}

void player_fire(Sim *sim, Player *player, const PlayerInput *input)
{
    const World *world = sim->world;
    count_down(&player->gun_wait);
    count_down(&player->secondary_wait);
    count_down(&player->jammed);
    if (world->outcome != OUTCOME_FLYING)
        return;
    if (input->gun && player->gun_wait == 0 && !player->jammed && !(world->rules & RULE_NO_GUN))
        fire_gun(sim, player);
    else
        rest_gun(sim, player);
    if (input->secondary && player->secondary_wait == 0 && world->kit.secondary != NONE &&
        !(world->rules & RULE_NO_SECONDARY))
        fire_secondary(sim, player);
    if (input->hairball || (build_has(&sim->build, EFFECT_QUEASY) && hairball_is_ready(world)))
        hairball_release(sim, player);
}
