/* How the players fly, pounce, are hurt, fall and rise. */
#include "sim/sim.h"

enum {
    HIT_GRACE_TICKS = 40,
    POUNCE_GRACE = 6,       /* still safe, and still eating, just after the dash */
    POUNCE_WISH_TICKS = 10, /* an early press is kept this long */
    POUNCING_INTERVAL = 3,
    JOIN_SHIELD = 120,
    FIGHTING_TICKS = 8 * TICKS_PER_SECOND,
    CHAIN_WINDOW = 70,
};
#define PLAYER_ACCEL 1900.0f
#define PLAYER_BRAKE 1650.0f
#define TOW_SLOWING 0.72f
#define PRESSURE_HARM 0.25f
#define STILL_SPEED 30.0f

static int number_of(const Sim *sim, const Player *player)
{
    return (int)(player - sim->world->players);
}

bool player_is_safe(const Sim *sim, const Player *player)
{
    const World *world = sim->world;
    return player->down || player->pouncing || player->hit_grace || player->shield ||
           world->powerups[PICKUP_BUBBLE] || world->outcome != OUTCOME_FLYING;
}

static void fall(Sim *sim, Player *player)
{
    *player =
        (Player){.present = true, .down = true, .pos = player->pos, .was = player->pos, .aim = player->aim};
    sim->world->costs.deaths++;
    EMIT(sim, EVENT_DOWN, player->pos, .player = number_of(sim, player));
}

void player_hurt(Sim *sim, Player *player, float damage)
{
    World *world = sim->world;
    if (player_is_safe(sim, player) || damage <= 0)
        return;
    player->hit_grace = HIT_GRACE_TICKS;
    modules_act_at_ship(sim, TRIGGER_HURT, player, player->aim);
    if (player_has_loaf(world, sim->mission, player)) {
        player->loaf = 0;
        EMIT(sim, EVENT_SHIELD_BROKEN, player->pos, .player = number_of(sim, player));
        modules_act_at_ship(sim, TRIGGER_SHIELD_BROKEN, player, player->aim);
        return;
    }
    damage = min_float(damage, HEAVIEST_HIT) * (1 + PRESSURE_HARM * world->pressure);
    player->damage_owed += (int)(damage * (100 - clamp_int(sim->input->damage_relief, 0, 100)));
    int points = min_int(player->damage_owed / 100, player->hull);
    player->damage_owed %= 100;
    player->hull -= points;
    player->loaf = 0;
    world->gains.damage += points;
    world->costs.damage_taken += points;
    chain_break(sim, player->pos, world->chain / 2);
    EMIT(sim, EVENT_HURT, player->pos, .player = number_of(sim, player), .damage = damage);
    if (player->hull == 0)
        fall(sim, player);
}

static void charge_secondary(Sim *sim, const Player *player)
{
    World *world = sim->world;
    if (world->charge < GULPS_PER_ROUND || world->ammo >= world->kit.tracks[TRACK_CAPACITY])
        return;
    world->charge = 0;
    world->ammo++;
    EMIT(sim, EVENT_ROUND, player->pos, .player = number_of(sim, player));
}

void player_mend(const Sim *sim, Player *player, int points)
{
    player->hull = min_int(player->hull + points, sim->world->kit.tracks[TRACK_HULL]);
}

void player_recharge(Sim *sim, Player *player, int ticks)
{
    player->pounce_charge = min_int(player->pounce_charge + ticks,
                                    POUNCE_RECHARGE * pounces_in_hand_at_most(sim->world, sim->mission));
}

static void give_pounce_back(Sim *sim, Player *player)
{
    player_recharge(sim, player, POUNCE_RECHARGE);
    player->chain_window = CHAIN_WINDOW;
    EMIT(sim, EVENT_FEAST, player->pos, .player = number_of(sim, player), .amount = player->pounce_chain);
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
    world->charge = min_int(world->charge + 1, GULPS_PER_ROUND);
    EMIT(sim, EVENT_GULP, shot->pos, .shot = shot->def, .vel = shot->vel, .player = number_of(sim, player),
         .eaten = player->pounce_gulps, .catnip = catnip);
    if (player->pounce_gulps == FEAST)
        give_pounce_back(sim, player);
    belly_feed(sim, player);
    charge_secondary(sim, player);
    modules_act(sim, (Occasion){TRIGGER_GULP, shot->pos, player->aim, player});
}

static void start_pounce(Sim *sim, Player *player, Vec2 move)
{
    Vec2 direction = vec_length(move) > 0.2f ? vec_unit(move) : vec_heading(player->aim);
    player->vel = vec_scale(direction, POUNCE_SPEED);
    player->pouncing = POUNCE_TICKS + POUNCE_GRACE;
    player->pounce_charge -= POUNCE_RECHARGE;
    player->pounce_chain = player->chain_window > 0 ? player->pounce_chain + 1 : 0;
    sim->world->gains.chained_pounces += player->chain_window > 0;
    player->pounce_wish = player->pounce_gulps = player->chain_window = 0;
    sim->world->gains.pounces++;
    EMIT(sim, EVENT_POUNCE, player->pos, .player = number_of(sim, player), .heading = direction);
    modules_act_at_ship(sim, TRIGGER_POUNCE, player, vec_angle(direction));
}

static void pounce(Sim *sim, Player *player, const PlayerInput *input)
{
    count_down(&player->pouncing);
    count_down(&player->pounce_wish);
    count_down(&player->chain_window);
    if (player->pounce_charge < POUNCE_RECHARGE * pounces_in_hand_at_most(sim->world, sim->mission) &&
        ++player->pounce_charge % POUNCE_RECHARGE == 0)
        EMIT(sim, EVENT_POUNCE_READY, player->pos, .player = number_of(sim, player));
    if (input->pounce)
        player->pounce_wish = POUNCE_WISH_TICKS;
    if (player->pounce_wish && player->pouncing <= POUNCE_GRACE && player->pounce_charge >= POUNCE_RECHARGE &&
        !(sim->world->rules & RULE_NO_POUNCE))
        start_pounce(sim, player, input->move);
    if (player->pouncing >= POUNCE_GRACE && player->pouncing % POUNCING_INTERVAL == 0)
        modules_act_at_ship(sim, TRIGGER_POUNCING, player, vec_angle(player->vel));
    if (player->pouncing == POUNCE_GRACE + 1)
        modules_act_at_ship(sim, TRIGGER_LANDING, player, vec_angle(player->vel));
}

static void confine(const World *world, Player *player)
{
    if (world->players[1].present)
        player->pos = rect_clamp(camera_room_for(world, player), player->pos);
    player->pos = rect_clamp(world->arena, player->pos);
}

static void fly(Sim *sim, Player *player, Vec2 move)
{
    float top_speed = PLAYER_SPEED * (ship_get(sim, player->tow) ? TOW_SLOWING : 1);
    if (player->pouncing == POUNCE_GRACE)
        player->vel = vec_limit(player->vel, top_speed * 1.3f);
    if (player->pouncing <= POUNCE_GRACE)
        player->vel = vec_approach(player->vel, vec_scale(vec_limit(move, 1), top_speed),
                                   (vec_is_zero(move) ? PLAYER_BRAKE : PLAYER_ACCEL) * TICK_SECONDS);
    Vec2 drift = sim->has_wells ? wells_drift(sim->world, sim->mission, player->pos) : vec(0, 0);
    player->pos = vec_along(player->pos, vec_add(player->vel, drift), TICK_SECONDS);
    sim->world->gains.distance += (int)(vec_length(player->vel) * TICK_SECONDS);
    if (!player_has_loaf(sim->world, sim->mission, player))
        player->loaf = vec_length(player->vel) < STILL_SPEED ? player->loaf + 1 : 0;
}

static void rise(Sim *sim, Player *player)
{
    player->down = false;
    player->revive = 0;
    player->shield = JOIN_SHIELD;
    player->hull = kit_half_hull(&sim->world->kit);
    EMIT(sim, EVENT_REVIVED, player->pos, .player = number_of(sim, player));
}

static void await_revival(Sim *sim, Player *player)
{
    const Player *friend = player_nearest(sim->world, player->pos);
    if (!friend || !vec_within(friend->pos, player->pos, REVIVE_RADIUS))
        count_down(&player->revive);
    else if (++player->revive >= REVIVE_TICKS)
        rise(sim, player);
}

/* Coming and going gains nothing: the wingmate keeps its damage or its wreck, joins with no more hull than
 * the first player has, and on leaving takes away any hope of reviving them. */
static void admit_wingmate(Sim *sim)
{
    Player *first = &sim->world->players[0], *second = &sim->world->players[1];
    bool wanted = sim->input->players[1].present;
    if (wanted == second->present)
        return;
    second->present = wanted;
    second->tow = (Handle){0};
    if (wanted) {
        second->pos = second->was = vec_add(first->pos, vec(0, 3 * PLAYER_BULK));
        second->hull = min_int(second->hull, max_int(first->hull, 1));
    }
    EMIT(sim, wanted ? EVENT_ARRIVE : EVENT_LEAVE, second->pos, .ship = NONE, .radius = PLAYER_BULK,
         .team = TEAM_ALLY);
}

void players_step(Sim *sim)
{
    admit_wingmate(sim);
    FOR_EACH (player, sim->world->players, MAX_PLAYERS) {
        const PlayerInput *input = &sim->input->players[number_of(sim, player)];
        if (!player->present)
            continue;
        if (player->down) {
            await_revival(sim, player);
            confine(sim->world, player);
            continue;
        }
        count_down(&player->hit_grace);
        count_down(&player->shield);
        count_down(&player->zoomies);
        if (input->gun || input->secondary || input->pounce || input->hairball)
            sim->world->fighting = FIGHTING_TICKS;
        pounce(sim, player, input);
        fly(sim, player, input->move);
        confine(sim->world, player);
        player_aim(sim, player, input);
        charge_secondary(sim, player);
        player_fire(sim, player, input);
    }
}
