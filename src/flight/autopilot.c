#include "flight/autopilot.h"

#include "flight/pilot.h"

enum { CROWD = 3 };
#define HAND_SPEED (10 * DEGREE) /* a tick */
#define STURDY_HULL 8.0f

const char *const SKILL_NAMES[] = {"idle", "novice", "average", "expert", NULL};

static const Limits LIMITS[] = {
    [SKILL_NOVICE] = {.reaction = 24,
                      .thinking = 14,
                      .attention = 4,
                      .blur = 34,
                      .lapse = 0.45f,
                      .aim_error = 9 * DEGREE,
                      .nerve = 0.15f,
                      .greed = 4},
    [SKILL_AVERAGE] = {.reaction = 15,
                       .thinking = 10,
                       .attention = 7,
                       .blur = 22,
                       .lapse = 0.25f,
                       .aim_error = 5 * DEGREE,
                       .nerve = 0.35f,
                       .greed = 4},
    [SKILL_EXPERT] = {.reaction = 9,
                      .thinking = 5,
                      .attention = 20,
                      .blur = 7,
                      .lapse = 0.05f,
                      .aim_error = 2 * DEGREE,
                      .nerve = 0.8f,
                      .greed = 5},
};

Autopilot autopilot_make(Skill skill, int player, uint32_t seed)
{
    return (Autopilot){
        .skill = skill, .player = player, .rng = {hash_bits(~seed + (uint32_t)player)}, .side = 1};
}

static bool deserves_secondary(const Cockpit *cockpit, const Ship *target)
{
    const World *world = cockpit->world;
    if (world->kit.secondary == NONE ||
        world->ammo < cockpit->mission->content->items[world->kit.secondary].ammo)
        return false;
    float range = item_pattern(cockpit->mission, world->kit.secondary)->range;
    if (!vec_within(target->pos, cockpit->self->pos, range))
        return false;
    int crowd = 0;
    FOR_EACH_SHIP (ship, world)
        crowd += ship->team == TEAM_ENEMY && !ship->hidden && !ship->stunned &&
                 vec_within(ship->pos, cockpit->self->pos, range);
    return crowd >= CROWD || errand_counts(cockpit, COUNTER_SECONDARIES) ||
           (target->hull >= STURDY_HULL * cockpit->mission->toughness && !target->stunned &&
            target->team == TEAM_ENEMY);
}

static void think(const Cockpit *cockpit, PlayerInput *input)
{
    Autopilot *pilot = cockpit->pilot;
    const Limits *limits = cockpit->limits;
    pilot->wait = limits->thinking / 2 + rng_below(&pilot->rng, limits->thinking + 1);
    if (rng_chance(&pilot->rng, 0.03f))
        pilot->side = -pilot->side;
    input->pounce = dodge_toward(cockpit, errand_choose(cockpit));
    pilot->aim_error = rng_between(&pilot->rng, -limits->aim_error, limits->aim_error);
    const Ship *target = ship_find(cockpit->world, pilot->target);
    input->secondary = target && pilot->target_age > limits->reaction && deserves_secondary(cockpit, target);
}

static void shoot(const Cockpit *cockpit, const Ship *target, PlayerInput *input)
{
    Autopilot *pilot = cockpit->pilot;
    const PatternDef *gun = item_pattern(cockpit->mission, cockpit->world->kit.gun);
    /* It learns of a change of course only as fast as it reacts. */
    Vec2 vel = vec_scale(vec_sub(target->pos, target->was), TICKS_PER_SECOND);
    pilot->target_vel = vec_lerp(pilot->target_vel, vel, 1.0f / cockpit->limits->reaction);
    if (++pilot->target_age < cockpit->limits->reaction) {
        input->gun = true;
        return;
    }
    float wanted =
        lead_angle(cockpit->self->pos, gun->speed, target->pos, pilot->target_vel) + pilot->aim_error;
    pilot->aim = angle_approach(pilot->aim, wanted, HAND_SPEED);
    input->gun = vec_within(target->pos, cockpit->self->pos, gun->range + 100) &&
                 fabsf(angle_wrap(wanted - pilot->aim)) < 0.5f;
}

/* It mends a battered ship, and otherwise has no taste: any item will do. */
static int choose_from_offer(const Cockpit *cockpit)
{
    const World *world = cockpit->world;
    for (int i = 0; i < world->offer_count; i++)
        if (cockpit->mission->content->items[world->offer[i]].kind == ITEM_REPAIR &&
            players_least_hull(world) < kit_half_hull(&world->kit))
            return i + 1;
    return 1 + rng_below(&cockpit->pilot->rng, world->offer_count);
}

PlayerInput autopilot_fly(Autopilot *pilot, const World *world, const Mission *mission)
{
    PlayerInput input = {.present = true, .aim_mode = AIM_BY_POINTER};
    Cockpit cockpit = {pilot, &LIMITS[pilot->skill], world, mission, &world->players[pilot->player]};
    if (pilot->skill != SKILL_IDLE && world->offer_count > 0)
        input.choice = choose_from_offer(&cockpit);
    if (pilot->skill == SKILL_IDLE || cockpit.self->down || input.choice)
        return input;
    if (--pilot->wait <= 0)
        think(&cockpit, &input);
    const Ship *target = ship_find(world, pilot->target);
    if (target && !target->hidden)
        shoot(&cockpit, target, &input);
    else if (!vec_is_zero(pilot->move))
        pilot->aim = angle_approach(pilot->aim, vec_angle(pilot->move), HAND_SPEED / 3);
    input.move = pilot->move;
    input.aim = vec_heading(pilot->aim);
    return input;
}
