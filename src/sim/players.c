/* How the players fly, are hurt, fall and rise. */
#include "sim/sim.h"

enum {
    HIT_GRACE_TICKS = 40,
    JOIN_SHIELD = 120,
    FIGHTING_TICKS = 8 * TICKS_PER_SECOND,
};
#define PLAYER_ACCEL 1900.0f
#define PLAYER_BRAKE 1650.0f
#define TOW_SLOWING 0.72f
#define PRESSURE_HARM 0.25f
#define STILL_SPEED 30.0f

bool player_is_safe(const Sim *sim, const Player *player)
{
    const World *world = sim->world;
    return player->down || player->pouncing || player->hit_grace || player->shield ||
           world->powerups[PICKUP_BUBBLE] || world->outcome != OUTCOME_FLYING;
}

void players_shield(World *world, int ticks)
{
    FOR_EACH_PLAYER (player, world)
        player->shield = max_int(player->shield, ticks);
}

static void fall(Sim *sim, Player *player)
{
    *player = (Player){.present = true,
                       .down = true,
                       .pos = player->pos,
                       .was = player->pos,
                       .shadow = player->pos,
                       .aim = player->aim};
    sim->world->costs.deaths++;
    EMIT(sim, EVENT_DOWN, player->pos, .player = player_number(sim, player));
}

void player_hurt(Sim *sim, Player *player, float damage)
{
    World *world = sim->world;
    if (player_is_safe(sim, player) || damage <= 0)
        return;
    player->hit_grace = HIT_GRACE_TICKS;
    modules_act_at_ship(sim, TRIGGER_HURT, player, player->aim);
    if (player_has_loaf(&sim->build, player)) {
        player->loaf = 0;
        EMIT(sim, EVENT_SHIELD_BROKEN, player->pos, .player = player_number(sim, player));
        modules_act_at_ship(sim, TRIGGER_SHIELD_BROKEN, player, player->aim);
        return;
    }
    damage = min_float(damage, HEAVIEST_HIT) * (1 + PRESSURE_HARM * world->pressure) * sim->difficulty->harm *
             sim->mission->harm * build_share(&sim->build, EFFECT_ARMOUR);
    player->damage_owed += (int)(damage * (100 - clamp_int(sim->input->damage_relief, 0, 100)));
    int points = min_int(player->damage_owed / 100, player->hull);
    player->damage_owed %= 100;
    player->hull -= points;
    player->loaf = 0;
    world->gains.damage += points;
    world->costs.damage_taken += points;
    chain_break(sim, player->pos, world->chain / 2);
    EMIT(sim, EVENT_HURT, player->pos, .player = player_number(sim, player), .damage = damage);
    if (player->hull == 0)
        modules_act_at_ship(sim, TRIGGER_FATAL, player, player->aim);
    if (player->hull == 0)
        fall(sim, player);
}

void player_mend(const Sim *sim, Player *player, int points)
{
    player->hull = min_int(player->hull + points, sim->world->kit.tracks[TRACK_HULL]);
}

static void confine(const Sim *sim, Player *player)
{
    const World *world = sim->world;
    if (world->players[1].present)
        player->pos = rect_clamp(camera_room_for(world, player), player->pos);
    player->pos = rect_clamp(world->arena, player->pos);
    player_meet_walls(sim, player);
}

static void fly(Sim *sim, Player *player, Vec2 move)
{
    float top_speed =
        PLAYER_SPEED * build_share(&sim->build, EFFECT_SLOW) * (ship_get(sim, player->tow) ? TOW_SLOWING : 1);
    if (player->pouncing == POUNCE_GRACE)
        player->vel = vec_limit(player->vel, top_speed * 1.3f);
    if (player->pouncing <= POUNCE_GRACE)
        player->vel = vec_approach(player->vel, vec_scale(vec_limit(move, 1), top_speed),
                                   (vec_is_zero(move) ? PLAYER_BRAKE : PLAYER_ACCEL) * TICK_SECONDS);
    Vec2 drift = sim->has_wells ? wells_drift(sim->world, sim->mission, player->pos) : vec(0, 0);
    player->pos = vec_along(player->pos, vec_add(player->vel, drift), TICK_SECONDS);
    sim->world->gains.distance += (int)(vec_length(player->vel) * TICK_SECONDS);
    /* Were it to rise while the ship cannot be hit, a ship at rest would never be hurt. */
    if (!player_has_loaf(&sim->build, player))
        player->loaf = vec_length(player->vel) < STILL_SPEED && player->hit_grace == 0 ? player->loaf + 1 : 0;
}

static void rise(Sim *sim, Player *player)
{
    player->down = false;
    player->revive = 0;
    player->shield = JOIN_SHIELD;
    player->hull = kit_half_hull(&sim->world->kit);
    EMIT(sim, EVENT_REVIVED, player->pos, .player = player_number(sim, player));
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
        second->pos = second->was =
            walls_slide(&sim->mission->terrain, first->pos, vec_add(first->pos, vec(0, 3 * PLAYER_BULK)),
                        PLAYER_CLEARANCE);
        second->hull = min_int(second->hull, max_int(first->hull, 1));
    }
    EMIT(sim, wanted ? EVENT_ARRIVE : EVENT_LEAVE, second->pos, .ship = NONE, .radius = PLAYER_BULK,
         .team = TEAM_ALLY);
}

void players_step(Sim *sim)
{
    admit_wingmate(sim);
    FOR_EACH (player, sim->world->players, MAX_PLAYERS) {
        const PlayerInput *input = &sim->input->players[player_number(sim, player)];
        if (!player->present)
            continue;
        if (player->down) {
            await_revival(sim, player);
            confine(sim, player);
            continue;
        }
        count_down(&player->hit_grace);
        count_down(&player->shield);
        if (input->gun || input->secondary || input->pounce || input->hairball)
            sim->world->fighting = FIGHTING_TICKS;
        pounce_step(sim, player, input);
        fly(sim, player, input->move);
        confine(sim, player);
        player_aim(sim, player, input);
        player_charge_secondary(sim, player);
        modules_step(sim, player);
        player_fire(sim, player, input);
    }
}

void players_coast(Sim *sim)
{
    FOR_EACH_PLAYER (player, sim->world) {
        player->vel =
            vec_approach(vec_limit(player->vel, PLAYER_SPEED), vec(0, 0), PLAYER_BRAKE / 2 * TICK_SECONDS);
        player->pos = vec_along(player->pos, player->vel, TICK_SECONDS);
        confine(sim, player);
    }
}

void players_glide(Sim *sim, Vec2 goal, int ticks_left)
{
    const Vec2 wingmate_offset = {-60, 70};
    World *world = sim->world;
    float share = 3.0f / (max_int(ticks_left, 1) + 2); /* fast at first, and at rest on the last tick */
    FOR_EACH_PLAYER (player, world) {
        player->vel = vec(0, 0);
        player->pos =
            vec_lerp(player->pos, vec_along(goal, wingmate_offset, player != world->players), share);
        float to_middle = vec_angle(vec_sub(world->view, player->pos));
        player->aim = angle_wrap(player->aim + share * angle_wrap(to_middle - player->aim));
        confine(sim, player);
    }
}
