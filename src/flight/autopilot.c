#include "flight/autopilot.h"

#include "flight/autopilot_private.h"

enum { CROWD = 3 };
#define HAND_SPEED (10 * DEGREE) /* a tick */
#define STURDY_HULL 8.0f

const char *const SKILL_NAMES[] = {[SKILL_IDLE] = "idle",
                                   [SKILL_NOVICE] = "novice",
                                   [SKILL_AVERAGE] = "average",
                                   [SKILL_EXPERT] = "expert",
                                   NULL};

static const Limits LIMITS[] = {
    [SKILL_NOVICE] = {.reaction = 24,
                      .thinking = 14,
                      .attention = 4,
                      .blur = 34,
                      .lapse = 0.45f,
                      .aim_error = 9 * DEGREE,
                      .nerve = 0.15f,
                      .belly_delay = 150,
                      .greed = 4},
    [SKILL_AVERAGE] = {.reaction = 15,
                       .thinking = 10,
                       .attention = 7,
                       .blur = 22,
                       .lapse = 0.25f,
                       .aim_error = 5 * DEGREE,
                       .nerve = 0.35f,
                       .belly_delay = 60,
                       .greed = 4},
    [SKILL_EXPERT] = {.reaction = 9,
                      .thinking = 5,
                      .attention = 20,
                      .blur = 7,
                      .lapse = 0.05f,
                      .aim_error = 2 * DEGREE,
                      .nerve = 0.8f,
                      .belly_delay = 20,
                      .greed = 5},
};

Autopilot autopilot_make(Skill skill, int player, uint32_t seed)
{
    return (Autopilot){
        .skill = skill, .player = player, .rng = {hash_bits(~seed + (uint32_t)player)}, .side = 1};
}

static bool deserves_secondary(const Situation *now, const Ship *target)
{
    const World *world = now->world;
    if (world->kit.secondary == NONE || world->ammo < now->mission->content->items[world->kit.secondary].ammo)
        return false;
    float range = item_pattern(now->mission, world->kit.secondary)->range;
    if (!vec_within(target->pos, now->self->pos, range))
        return false;
    int crowd = 0;
    FOR_EACH_SHIP (ship, world)
        crowd += ship->team == TEAM_ENEMY && !ship->hidden && !ship->stunned &&
                 !ship_is(now->mission, ship, TRAIT_FODDER) && vec_within(ship->pos, now->self->pos, range);
    return crowd >= CROWD || autopilot_is_asked_for(now, COUNTER_SECONDARIES) ||
           (target->hull >= STURDY_HULL * now->mission->toughness && !target->stunned &&
            target->team == TEAM_ENEMY);
}

/* It waits for a screen that is worth it, but not for ever. */
static bool deserves_hairball(const Situation *now, const Ship *target)
{
    enum { WORTHWHILE = 50, PATIENCE = 12 * TICKS_PER_SECOND };
    const World *world = now->world;
    if (now->pilot->full_ticks < now->limits->belly_delay)
        return false;
    Rect view = world_view(world);
    int things = 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        things += team_harms_players(shot->team) && shot->age >= now->limits->reaction &&
                  rect_contains(view, shot->pos);
    FOR_EACH_SHIP (ship, world)
        things +=
            ship->team == TEAM_ENEMY && ship_is_target(now->mission, ship) && rect_contains(view, ship->pos);
    return things >= WORTHWHILE || autopilot_is_asked_for(now, COUNTER_HAIRBALLS) ||
           (target && target->team == TEAM_ENEMY && now->pilot->full_ticks > PATIENCE);
}

static void think(const Situation *now, PlayerInput *input)
{
    Autopilot *pilot = now->pilot;
    const Limits *limits = now->limits;
    pilot->wait = limits->thinking / 2 + rng_below(&pilot->rng, limits->thinking + 1);
    if (rng_chance(&pilot->rng, 0.03f))
        pilot->side = -pilot->side;
    input->pounce = autopilot_dodge_toward(now, autopilot_choose_goal(now));
    pilot->aim_error = rng_between(&pilot->rng, -limits->aim_error, limits->aim_error);
    const Ship *target = ship_find(now->world, pilot->target);
    input->secondary = target && pilot->target_age > limits->reaction && deserves_secondary(now, target);
    input->hairball = deserves_hairball(now, target);
}

static void shoot(const Situation *now, const Ship *target, PlayerInput *input)
{
    Autopilot *pilot = now->pilot;
    const PatternDef *gun = item_pattern(now->mission, now->world->kit.gun);
    bool winding_up = now->build.provisos & PROVISO_RESTED && now->self->gun_rest < RESTED_TICKS;
    pilot->target_pos = target->pos;
    /* It learns of a change of course only as fast as it reacts. */
    Vec2 vel = vec_scale(vec_sub(target->pos, target->was), TICKS_PER_SECOND);
    pilot->target_vel = vec_lerp(pilot->target_vel, vel, 1.0f / now->limits->reaction);
    if (++pilot->target_age < now->limits->reaction) {
        input->gun = !winding_up;
        return;
    }
    float wanted = lead_angle(now->self->pos, gun->speed, target->pos, pilot->target_vel) + pilot->aim_error;
    pilot->aim = angle_approach(pilot->aim, wanted, HAND_SPEED);
    input->gun = !winding_up && vec_within(target->pos, now->self->pos, autopilot_gun_range(now) + 100) &&
                 fabsf(angle_wrap(wanted - pilot->aim)) < 0.5f;
}

/* It mends a battered ship, and otherwise has no taste: any item will do. */
static int choose_from_offer(const Situation *now)
{
    const World *world = now->world;
    for (int i = 0; i < world->offer_count; i++)
        if (now->mission->content->items[world->offer[i]].kind == ITEM_REPAIR &&
            players_least_hull(world) < kit_half_hull(&world->kit))
            return i + 1;
    return 1 + rng_below(&now->pilot->rng, world->offer_count);
}

PlayerInput autopilot_fly(Autopilot *pilot, const World *world, const Mission *mission)
{
    PlayerInput input = {.present = true, .aim_mode = AIM_BY_POINTER};
    Situation now = {pilot,   &LIMITS[pilot->skill],          world,
                     mission, &world->players[pilot->player], world_build(world, mission)};
    if (world->cutscene != NONE) {
        const Line *line = line_on_air(world, mission);
        input.choice = line && world->radio_ticks >= line_reading_ticks(line);
        return input;
    }
    if (pilot->skill != SKILL_IDLE && world->offer_count > 0)
        input.choice = choose_from_offer(&now);
    if (pilot->skill == SKILL_IDLE || now.self->down || input.choice)
        return input;
    pilot->full_ticks = hairball_is_ready(world) ? pilot->full_ticks + 1 : 0;
    if (--pilot->wait <= 0)
        think(&now, &input);
    const Ship *target = ship_find(world, pilot->target);
    if (target && !target->hidden)
        shoot(&now, target, &input);
    else if (!vec_is_zero(pilot->move))
        pilot->aim = angle_approach(pilot->aim, vec_angle(pilot->move), HAND_SPEED / 3);
    input.move = pilot->move;
    input.aim = vec_heading(pilot->aim);
    return input;
}
