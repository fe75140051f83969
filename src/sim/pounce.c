/* The pounce, and what comes of the shots that it eats. */
#include "sim/sim.h"

enum {
    POUNCE_WISH_TICKS = 10, /* an early press is kept this long */
    POUNCING_INTERVAL = 3,
    CHAIN_WINDOW = 70,
};
#define LEAST_STEERING 0.2f

void player_charge_secondary(Sim *sim, const Player *player)
{
    World *world = sim->world;
    if (world->charge < GULPS_PER_ROUND || world->ammo >= world->kit.tracks[TRACK_CAPACITY])
        return;
    world->charge = 0;
    world->ammo++;
    EMIT(sim, EVENT_ROUND, player->pos, .player = player_number(sim, player));
}

void player_recharge(Sim *sim, Player *player, int ticks)
{
    player->pounce_charge =
        min_int(player->pounce_charge + ticks, POUNCE_RECHARGE * pounces_in_hand_at_most(&sim->build));
}

static void give_pounce_back(Sim *sim, Player *player)
{
    player_recharge(sim, player, POUNCE_RECHARGE);
    player->chain_window = CHAIN_WINDOW;
    EMIT(sim, EVENT_FEAST, player->pos, .player = player_number(sim, player), .amount = player->pounce_chain);
    modules_act_at_ship(sim, TRIGGER_FEAST, player, player->aim);
}

/* A ship's shots are worth only so much catnip, so that leaving it alive is no farm. */
static int take_catnip(Sim *sim, const Shot *shot)
{
    Ship *source = ship_get(sim, shot->source);
    bool has_catnip = source ? source->shot_catnip > 0 : !shot->worthless;
    if (source)
        count_down(&source->shot_catnip);
    return has_catnip ? loot_take(sim->world, 1) : 0;
}

void player_gulp(Sim *sim, Player *player, const Shot *shot)
{
    World *world = sim->world;
    int catnip = take_catnip(sim, shot);
    chain_add_shot(sim, shot);
    world->gains.catnip += catnip;
    world->gains.gulps++;
    world->gains.best_gulp = max_int(world->gains.best_gulp, ++player->pounce_gulps);
    if (!build_has(&sim->build, EFFECT_HALF_ROUNDS) || world->gains.gulps % 2 == 0)
        world->charge = min_int(world->charge + 1, GULPS_PER_ROUND);
    EMIT(sim, EVENT_GULP, shot->pos, .shot = shot->def, .vel = shot->vel,
         .player = player_number(sim, player), .eaten = player->pounce_gulps, .catnip = catnip);
    if (player->pounce_gulps == FEAST)
        give_pounce_back(sim, player);
    belly_feed(sim, player, 1);
    player_charge_secondary(sim, player);
    modules_act(sim, (Occasion){TRIGGER_GULP, shot->pos,
                                vec_is_zero(shot->vel) ? player->aim : vec_angle(vec_scale(shot->vel, -1)),
                                player});
}

/* It is nowhere in between, so it eats nothing there; but what it carries along a pounce, it leaves there. */
static void jump(Sim *sim, Player *player, Vec2 to)
{
    enum { STOPS = 4 };
    Vec2 from = player->pos;
    for (int stop = 0; stop < STOPS; stop++)
        modules_act(sim, (Occasion){TRIGGER_POUNCING, vec_lerp(from, to, (float)stop / STOPS),
                                    vec_angle(player->vel), player});
    player->pos = player->was = open_place_near(sim, to);
}

static void start_pounce(Sim *sim, Player *player, Vec2 move)
{
    const PounceDef *def = world_pounce(sim->world, sim->mission);
    Vec2 direction = vec_length(move) > LEAST_STEERING ? vec_unit(move) : vec_heading(player->aim);
    Vec2 to = rect_clamp(sim->world->arena, vec_along(player->pos, direction, def->jump));
    /* A jump clears a wall, but does not end in one. */
    if (!terrain_is_open(&sim->mission->terrain, to))
        to = walls_slide(&sim->mission->terrain, player->pos, to, PLAYER_CLEARANCE);
    player->vel = vec_scale(direction, def->speed);
    player->pouncing = def->ticks + POUNCE_GRACE;
    player->pounce_charge -= POUNCE_RECHARGE;
    player->pounce_chain = player->chain_window > 0 ? player->pounce_chain + 1 : 0;
    sim->world->gains.chained_pounces += player->chain_window > 0;
    player->pounce_wish = player->pounce_gulps = player->chain_window = 0;
    sim->world->gains.pounces++;
    EMIT(sim, EVENT_POUNCE, player->pos, to, .player = player_number(sim, player), .heading = direction);
    modules_act_at_ship(sim, TRIGGER_POUNCE, player, vec_angle(direction));
    if (def->jump > 0)
        jump(sim, player, to);
}

static void recharge(Sim *sim, Player *player)
{
    int rate = (int)(100 * 100 / (100 + sim->build.amounts[EFFECT_TIRE]));
    if (player->pounce_charge < POUNCE_RECHARGE * pounces_in_hand_at_most(&sim->build) &&
        ticks_at_rate(sim->world->tick, rate) && ++player->pounce_charge % POUNCE_RECHARGE == 0)
        EMIT(sim, EVENT_POUNCE_READY, player->pos, .player = player_number(sim, player));
}

static void dash(Sim *sim, Player *player, Vec2 move)
{
    const PounceDef *def = world_pounce(sim->world, sim->mission);
    if (def->turn > 0 && player->pouncing > POUNCE_GRACE && vec_length(move) > LEAST_STEERING)
        player->vel = vec_polar(
            angle_approach(vec_angle(player->vel), vec_angle(move), def->turn * TICK_SECONDS), def->speed);
    if (player->pouncing % POUNCING_INTERVAL == 0)
        modules_act_at_ship(sim, TRIGGER_POUNCING, player, vec_angle(player->vel));
    if (player->pouncing == POUNCE_GRACE + 1)
        modules_act_at_ship(sim, TRIGGER_LANDING, player, vec_angle(player->vel));
}

void pounce_step(Sim *sim, Player *player, const PlayerInput *input)
{
    count_down(&player->pouncing);
    count_down(&player->pounce_wish);
    count_down(&player->chain_window);
    recharge(sim, player);
    if (input->pounce)
        player->pounce_wish = POUNCE_WISH_TICKS;
    if (player->pounce_wish && player->pouncing <= POUNCE_GRACE && player->pounce_charge >= POUNCE_RECHARGE &&
        !(sim->world->rules & RULE_NO_POUNCE))
        start_pounce(sim, player, input->move);
    if (player->pouncing >= POUNCE_GRACE)
        dash(sim, player, input->move);
}
