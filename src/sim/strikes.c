/* What a shot does to the ship that it meets, and where it ends. */
#include "sim/sim.h"

enum { BOUNCE_LIFE = 40, MIRRORED_LIFE = 150 };
#define BOUNCE_SIGHT 420.0f
#define JUMP_SIGHT 250.0f
#define BOUNCE_DAMAGE 0.6f
#define MIRRORED_SPEED 300.0f

static void apply_statuses(Sim *sim, Ship *ship, const Strike *strike)
{
    const ShotDef *def = strike->def;
    float radius = ship_def(sim->mission, ship)->radius;
    if (def->ignites || (strike->by_player && build_has(&sim->build, EFFECT_BURN))) {
        if (!ship->burning)
            EMIT(sim, EVENT_IGNITE, ship->pos, .radius = radius);
        ship->burning = BURN_TICKS;
    }
    if (ship->team != TEAM_ENEMY)
        return;
    ship->stunned = max_int(ship->stunned, ship_is_mighty(sim->mission, ship) ? def->stun / 3 : def->stun);
    int chill = max_int(def->chill,
                        strike->by_player ? (int)(sim->build.amounts[EFFECT_CHILL] * TICKS_PER_SECOND) : 0);
    if (chill > 0 && !ship->chilled)
        EMIT(sim, EVENT_CHILL, ship->pos, .radius = radius);
    ship->chilled = max_int(ship->chilled, chill);
}

void ship_strike(Sim *sim, Ship *ship, Strike strike)
{
    apply_statuses(sim, ship, &strike);
    if (strike.by_player && !strike.from_hit)
        modules_act(sim, (Occasion){TRIGGER_HIT, ship->pos, vec_angle(strike.direction), .ship = ship,
                                    .damage = strike.damage});
    ship_push(sim, ship, vec_scale(strike.direction, strike.def->push));
    ship_hurt(sim, ship, strike.damage, strike.by_player);
}

void shot_strike(Sim *sim, Shot *shot, Ship *ship, Vec2 direction)
{
    sim->world->costs.shots_hit += shot->counts_for_accuracy;
    shot->counts_for_accuracy = false;
    ship_strike(
        sim, ship,
        (Strike){shot_def(sim->mission, shot), shot->damage, direction, shot->by_player, shot->from_hit});
}

void shot_erase_near(Sim *sim, const Shot *eraser, float radius)
{
    FOR_EACH (shot, sim->world->shots, sim->world->shot_count) {
        if (shot->team != eraser->team && shot->life != NONE && vec_within(shot->pos, eraser->pos, radius)) {
            shot->life = NONE;
            EMIT(sim, EVENT_ERASE, shot->pos, .shot = shot->def);
        }
    }
}

static void blast(Sim *sim, Shot *shot)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    EMIT(sim, EVENT_BLAST, shot->pos, .shot = shot->def, .vel = shot->vel, .radius = def->blast,
         .team = shot->team);
    GridSearch near = grid_search(&sim->grid, shot->pos, def->blast);
    for (Ship *ship; (ship = grid_next(&near, sim->world));) {
        float reach = def->blast + ship_def(sim->mission, ship)->radius;
        if (ship_can_be_struck(sim->mission, shot->team, ship) &&
            vec_within(ship_core_near(sim->mission, ship, shot->pos), shot->pos, reach))
            shot_strike(sim, shot, ship, vec_toward(shot->pos, ship->pos));
    }
    FOR_EACH_PLAYER (player, sim->world)
        if (team_harms_players(shot->team) && vec_within(player->pos, shot->pos, def->blast))
            player_hurt(sim, player, shot->damage);
    if (def->erases)
        shot_erase_near(sim, shot, def->blast);
}

void shot_fire(Sim *sim, const Shot *shot, int pattern)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    Muzzle muzzle = {
        .pos = shot->pos,
        .angle = vec_angle(shot->vel),
        .team = shot->team,
        .ship = ship_get(sim, shot->source),
        .power = def->damage > 0 ? shot->damage / def->damage : 1,
        .by_player = shot->by_player,
        .from_hit = shot->from_hit,
        .worthless = shot->worthless,
        .scoreless = shot->scoreless,
    };
    pattern_fire(sim, pattern, &muzzle, 0);
}

void shot_spend(Sim *sim, Shot *shot)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    shot->life = NONE;
    if (def->blast > 0)
        blast(sim, shot);
    if (def->burst != NONE)
        shot_fire(sim, shot, def->burst);
}

void shot_strike_lightning(Sim *sim, Shot *shot)
{
    for (int jump = 0; jump < shot_def(sim->mission, shot)->jumps; jump++) {
        Ship *ship = foe_nearest(sim, shot->team, shot->pos, JUMP_SIGHT, shot->struck);
        if (!ship)
            break;
        EMIT(sim, EVENT_ARC, shot->pos, .shot = shot->def, .to = ship->pos);
        shot->pos = ship->pos;
        shot->struck = ship->serial;
        shot_strike(sim, shot, ship, vec(0, 0));
    }
    shot->life = NONE;
}

static void mirror(Sim *sim, Shot *shot, Ship *ship)
{
    const Phase *phase = ship_phase(sim->mission, ship);
    int def = phase->gun_count > 0 ? ship_gun_pattern(sim->mission, ship, 0)->shot : NONE;
    /* The return fire is the mirror's own kind of shot, and no more than one for each flash. */
    if (def == NONE || ship->flash > 0 || !rect_contains(world_view(sim->world), shot->pos)) {
        shot->life = NONE;
        return;
    }
    ship->flash = 2 * FLASH_TICKS;
    *shot = (Shot){.def = def,
                   .team = ship->team,
                   .pos = shot->pos,
                   .vel = vec_scale(vec_unit(shot->vel), -MIRRORED_SPEED),
                   .damage = 1,
                   .life = MIRRORED_LIFE,
                   .source = ship_handle(sim->world, ship)};
}

static bool bounce(Sim *sim, Shot *shot)
{
    const Ship *next =
        shot->bounces > 0 ? foe_nearest(sim, shot->team, shot->pos, BOUNCE_SIGHT, shot->struck) : NULL;
    if (!next)
        return false;
    float speed = vec_length(shot->vel);
    shot->bounces--;
    shot->damage *= BOUNCE_DAMAGE;
    shot->life = shot->age + BOUNCE_LIFE;
    shot->vel = vec_polar(lead_angle(shot->pos, speed, next->pos, next->vel), speed);
    EMIT(sim, EVENT_RICOCHET, shot->pos, .shot = shot->def, .vel = shot->vel);
    return true;
}

void shot_hit_ship(Sim *sim, Shot *shot, Ship *ship)
{
    const ShotDef *def = shot_def(sim->mission, shot);
    Vec2 direction = vec_unit(shot->vel);
    bool guarded = def->pierce == 0 && ship_guards(sim->mission, ship, vec_sub(ship->pos, direction));
    bool glances =
        !ship_can_be_struck(sim->mission, shot->team, ship) || guarded || (ship->shielded && def->stun == 0);
    bool solid = ship_is(sim->mission, ship, TRAIT_SOLID);
    shot->struck = ship->serial;
    EMIT(sim, glances ? EVENT_DEFLECT : EVENT_HIT, shot->pos, .shot = shot->def, .vel = shot->vel,
         .damage = shot->damage, .team = shot->team);
    if (def->blast > 0) {
        shot_spend(sim, shot);
    } else if (guarded && ship_is(sim->mission, ship, TRAIT_MIRROR)) {
        mirror(sim, shot, ship);
    } else {
        if (!glances)
            shot_strike(sim, shot, ship, direction);
        if (!glances && !solid && shot->pierce > 0)
            shot->pierce--;
        else if (!bounce(sim, shot))
            shot_spend(sim, shot);
        else if (!shot->from_hit)
            modules_act(sim, (Occasion){TRIGGER_BOUNCE, shot->pos, vec_angle(shot->vel), .ship = ship});
    }
}
