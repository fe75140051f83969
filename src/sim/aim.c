/* Where a player's ship points: at the lock, or along the pointer or stick with some help. */
#include "sim/sim.h"

#define LOCK_STICKINESS 0.7f    /* a new threat must be this much nearer to steal the lock */
#define QUARRY_NEARNESS 0.4f    /* what an objective is after seems this share of its distance away */
#define BEHIND_A_WALL 100000.0f /* further than anything in plain view can seem */
#define LOCK_TURN (28 * DEGREE)
#define IDLE_TURN (12 * DEGREE)
#define STICK_ASSIST (7 * DEGREE)
#define FULL_ASSIST (22 * DEGREE)

/* Whether the objective asks for the ship's cargo, or for it to be shot. A part counts as its whole ship. */
static bool objective_is_after(const Sim *sim, const ObjectiveDef *def, const Ship *ship)
{
    if (def->group == NONE)
        return false;
    if (def->kind == OBJECTIVE_COLLECT)
        return ship->carry == PICKUP_CARGO && ship->loot_group == def->group;
    const Ship *whole = ship->part == NONE ? ship : ship_find(sim->world, ship->parent);
    return (OBJECTIVE_RULES[def->kind].needs_harm || def->kind == OBJECTIVE_FEAT) && whole &&
           whole->group == def->group;
}

/* Whether an active objective is after it. */
static bool is_quarry(const Sim *sim, const Ship *ship)
{
    for (int i = 0; i < sim->mission->objective_count; i++)
        if (sim->world->objectives[i].status == STATUS_ACTIVE &&
            objective_is_after(sim, &sim->mission->objectives[i], ship))
            return true;
    return false;
}

static bool must_stay_whole(const Sim *sim, const Ship *ship)
{
    const uint32_t kept_for =
        1U << OBJECTIVE_RESCUE | 1U << OBJECTIVE_TOW | 1U << OBJECTIVE_ESCORT | 1U << OBJECTIVE_DEFEND;
    return ship->team == TEAM_NEUTRAL && group_is_wanted(sim, ship->group, kept_for) && !is_quarry(sim, ship);
}

static bool can_lock(const Sim *sim, const Ship *ship)
{
    return ship && ship_is_target(sim->mission, ship) && rect_contains(world_view(sim->world), ship->pos) &&
           !must_stay_whole(sim, ship);
}

/* Distance, shortened for what an objective is after, and stretched for what is less of a threat or cannot be
 * hurt from here. */
static float lock_distance(const Sim *sim, const Player *player, const Ship *ship)
{
    float distance = vec_distance(ship->pos, player->pos);
    if (walls_hide(&sim->mission->terrain, player->pos, ship->pos))
        return BEHIND_A_WALL + distance;
    if (ship->shielded || ship_guards(sim->mission, ship, player->pos))
        return 3 * distance + 200;
    if (is_quarry(sim, ship))
        return QUARRY_NEARNESS * distance;
    if (ship->team == TEAM_NEUTRAL)
        return ship->carry != NONE ? 1.5f * distance : 4 * distance;
    return ship_is(sim->mission, ship, TRAIT_FODDER) ? 1.5f * distance : distance;
}

static void lock_nearest(Sim *sim, Player *player)
{
    const Ship *held = ship_get(sim, player->lock);
    float least = held ? LOCK_STICKINESS * lock_distance(sim, player, held) : INFINITY;
    FOR_EACH_SHIP (ship, sim->world) {
        if (!can_lock(sim, ship) || lock_distance(sim, player, ship) >= least)
            continue;
        least = lock_distance(sim, player, ship);
        player->lock = ship_handle(sim->world, ship);
    }
}

/* Enemies and quarry come first: other rocks are cycled through only when there is nothing else. */
static void lock_next(Sim *sim, Player *player)
{
    World *world = sim->world;
    static const Team ORDER[] = {TEAM_ENEMY, TEAM_NEUTRAL};
    FOR_EACH (team, ORDER, COUNT_OF(ORDER))
        for (int step = 1; step <= world->ship_count; step++) {
            const Ship *ship = &world->ships[(player->lock.slot + step) % world->ship_count];
            bool wanted = ship->team == *team || (ship->serial && is_quarry(sim, ship));
            if (ship->serial && wanted && can_lock(sim, ship)) {
                player->lock = ship_handle(world, ship);
                player->lock_chosen = true;
                return;
            }
        }
}

static float angle_to_hit(const Sim *sim, const Player *player, const Ship *ship)
{
    float speed = item_pattern(sim->mission, sim->world->kit.gun)->speed;
    return lead_angle(player->pos, speed, ship->pos,
                      vec_scale(vec_sub(ship->pos, ship->was), TICKS_PER_SECOND));
}

static float assisted(Sim *sim, const Player *player, float angle, float reach)
{
    float best = angle;
    FOR_EACH_SHIP (ship, sim->world) {
        if (ship->team != TEAM_ENEMY || !can_lock(sim, ship))
            continue;
        float true_angle = angle_to_hit(sim, player, ship), miss = fabsf(angle_wrap(true_angle - angle));
        if (miss < reach) {
            reach = miss;
            best = true_angle;
        }
    }
    return best;
}

void player_aim(Sim *sim, Player *player, const PlayerInput *input)
{
    if (input->aim_mode != AIM_BY_LOCK || !can_lock(sim, ship_get(sim, player->lock))) {
        player->lock = (Handle){0};
        player->lock_chosen = false;
    }
    if (input->aim_mode != AIM_BY_LOCK) {
        float reach = max_float(FULL_ASSIST * sim->input->aim_assist / 100,
                                input->aim_mode == AIM_BY_STICK ? STICK_ASSIST : 0);
        if (!vec_is_zero(input->aim))
            player->aim =
                reach > 0 ? assisted(sim, player, vec_angle(input->aim), reach) : vec_angle(input->aim);
        return;
    }
    if (input->cycle)
        lock_next(sim, player);
    if (!player->lock_chosen)
        lock_nearest(sim, player);
    const Ship *target = ship_get(sim, player->lock);
    if (target)
        player->aim = angle_approach(player->aim, angle_to_hit(sim, player, target), LOCK_TURN);
    else if (!vec_is_zero(input->move))
        player->aim = angle_approach(player->aim, vec_angle(input->move), IDLE_TURN);
}
