/* When the guns of ships warn, aim and fire. The players' own are in weapons.c. */
#include "sim/sim.h"

enum {
    AIM_FREEZE = 18,      /* a sighted gun stops tracking this long before it fires */
    FIRST_SHOT_WAIT = 25, /* at the least, after arriving or changing phase */
};
#define FIRING_CONE (35 * DEGREE)
#define EARLY_PRESSURE_RATE 1.5f
#define LATE_PRESSURE_RATE 0.15f

static int reload_ticks(Sim *sim, const Ship *ship, const PatternDef *pattern)
{
    /* Pressure quickens fire soon, and then slowly but without end, so that every run ends. */
    float pressure = sim->world->pressure;
    float rate = (min_float(1 + pressure / 3, EARLY_PRESSURE_RATE) + LATE_PRESSURE_RATE * pressure) *
                 sim->difficulty->fire_rate;
    return pattern->warn + 1 + (int)(pattern->every / (ship->team == TEAM_ENEMY ? rate : 1));
}

void ship_reset_guns(Sim *sim, Ship *ship)
{
    const Phase *phase = ship_phase(sim->mission, ship);
    int stagger = rng_below(&sim->world->rng, TICKS_PER_SECOND);
    for (int i = 0; i < MAX_GUNS; i++) {
        ship->guns[i] = (GunState){0};
        if (i < phase->gun_count)
            ship->guns[i].wait = FIRST_SHOT_WAIT + stagger + phase->guns[i].delay +
                                 ship_gun_pattern(sim->mission, ship, i)->warn;
    }
}

static float choose_angle(Sim *sim, const Ship *ship, const PatternDef *pattern, Vec2 from, Target target)
{
    if (pattern->aim == AIM_FIXED)
        return 0;
    if (pattern->aim == AIM_RANDOM)
        return rng_angle(&sim->world->rng);
    if (pattern->aim == AIM_FORWARD || !target.found)
        return ship->angle;
    bool leads = pattern->aim == AIM_LEAD || (target.is_player && !pattern->sight &&
                                              rng_chance(&sim->world->rng, sim->difficulty->cunning));
    return lead_angle(from, leads ? pattern->speed : 0, target.pos, target.vel);
}

static bool may_open_fire(const Sim *sim, const Ship *ship, const PatternDef *pattern, Target target)
{
    const World *world = sim->world;
    if (!target.found || !vec_within(ship->pos, target.pos, pattern->range) || ship->stance == STANCE_WIND_UP)
        return false;
    if (ship->team == TEAM_ALLY && world->fighting == 0)
        return false;
    Facing facing = ship_def(sim->mission, ship)->facing;
    if (pattern->aim != AIM_FORWARD || facing == FACE_SPIN || facing == FACE_FIXED || pattern->angle != 0)
        return true;
    return ship_angle_off(ship, target.pos) < FIRING_CONE;
}

static void discharge(Sim *sim, Ship *ship, int index, Target target)
{
    const Gun *gun = &ship_phase(sim->mission, ship)->guns[index];
    const PatternDef *pattern = sim->mission->catalog.patterns[gun->pattern];
    GunState *state = &ship->guns[index];
    Vec2 pos = gun_position(sim->mission, ship, index);
    /* A drone is the player's own weapon, so it grows with the kit; other allies keep up with the enemy. */
    bool by_player = ship_is_helper(sim->mission, ship);
    float ally_power = by_player ? kit_power(&sim->world->kit) : sim->mission->toughness;
    Muzzle muzzle = {
        .pos = pos,
        .angle = state->angle + gun->angle,
        .team = ship->team,
        .ship = ship,
        .mount = gun->at,
        .power = ship->team == TEAM_ALLY ? ally_power : 1,
        .reach = target.found ? vec_distance(pos, target.pos) : 0,
        .by_player = by_player,
    };
    pattern_fire(sim, gun->pattern, &muzzle, state->burst);
    bool more = ++state->burst < pattern_scale_count(sim, ship->team, pattern->bursts);
    state->wait = more ? pattern->gap : reload_ticks(sim, ship, pattern);
    state->burst = more ? state->burst : 0;
}

/* A spiral, a sway or a lane would be torn apart by a change of aim. */
static bool keeps_first_aim(const PatternDef *pattern)
{
    return pattern->turn != 0 || pattern->sway != 0 || pattern->hole_drift >= 0;
}

static void work_gun(Sim *sim, Ship *ship, int index, Target target)
{
    int pattern_index = ship_phase(sim->mission, ship)->guns[index].pattern;
    const PatternDef *pattern = sim->mission->catalog.patterns[pattern_index];
    GunState *state = &ship->guns[index];
    bool opening = state->burst == 0 && state->wait == pattern->warn + 1;
    if (opening && !may_open_fire(sim, ship, pattern, target))
        return;
    count_down(&state->wait);
    if (state->burst == 0 && state->wait > pattern->warn)
        return;

    Vec2 pos = gun_position(sim->mission, ship, index);
    if (opening && pattern->warn > 0)
        EMIT(sim, EVENT_WARN, pos, .pattern = pattern_index);
    ship->revealed = max_int(ship->revealed, TICKS_PER_SECOND);
    /* What a warning has shown must not change; a stream keeps tracking, and a spiral keeps its start. */
    bool tracks = pattern->sight ? state->burst == 0 && state->wait > AIM_FREEZE && pattern->aim != AIM_RANDOM
                                 : state->wait == 0 && (state->burst == 0 || !keeps_first_aim(pattern));
    if (opening || tracks)
        state->angle = choose_angle(sim, ship, pattern, pos, target);
    if (state->wait == 0)
        discharge(sim, ship, index, target);
}

void ship_work_guns(Sim *sim, Ship *ship)
{
    const Phase *phase = ship_phase(sim->mission, ship);
    if (phase->gun_count == 0)
        return;
    bool able = !ship->stunned && !ship->shut && !ship->disabled && sim->world->outcome == OUTCOME_FLYING &&
                rect_contains(world_view(sim->world), ship->pos);
    Target target = able ? ship_target(sim, ship) : (Target){0};
    for (int i = 0; i < phase->gun_count; i++) {
        GunState *state = &ship->guns[i];
        /* An attack that is cut short starts again from its warning. */
        if (!able)
            *state = (GunState){max_int(state->wait, ship_gun_pattern(sim->mission, ship, i)->warn + 1)};
        else
            work_gun(sim, ship, i, target);
    }
}
