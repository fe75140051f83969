/* Flies every shot, and settles what it hits. A spent shot has a life of NONE until the pool is swept. */
#include "sim/sim.h"

enum { RETARGET_TICKS = 12, BOUNCE_LIFE = 40, MIRRORED_LIFE = 150 };
/* How many ships and shots the costly shots of one tick may look at between them. */
enum { WORK_A_TICK = 200000 };
#define HOMING_SIGHT 620.0f
#define BOUNCE_SIGHT 420.0f
#define JUMP_SIGHT 250.0f
#define BOUNCE_DAMAGE 0.6f
#define MIRRORED_SPEED 300.0f
#define SHOT_GRAVITY 1.6f
#define VIEW_SLACK 260.0f /* shots end this far outside the view, unless they are nobody's */

static const ShotDef *shot_def(const Sim *sim, const Shot *shot)
{
    return &sim->mission->catalog.shots[shot->def];
}

static bool can_strike(const Sim *sim, Team team, const Ship *ship)
{
    return team_harms(team, ship->team, false) && ship_is_vulnerable(sim->mission, ship);
}

static void strike(Sim *sim, Shot *shot, Ship *ship, Vec2 direction)
{
    const ShotDef *def = shot_def(sim, shot);
    sim->world->costs.shots_hit += shot->counts_for_accuracy;
    shot->counts_for_accuracy = false;
    if (def->stun > 0 && ship->team == TEAM_ENEMY) {
        bool mighty = ship->part != NONE || ship_is(sim->mission, ship, TRAIT_BOSS);
        ship->stunned = max_int(ship->stunned, mighty ? def->stun / 3 : def->stun);
    }
    if (shot->by_player) {
        if (modules_amount(sim->world, sim->mission, EFFECT_BURN) > 0)
            ship->burning = BURN_TICKS;
        if (!shot->from_hit)
            modules_act(sim, (Occasion){TRIGGER_HIT, ship->pos, vec_angle(shot->vel), .ship = ship,
                                        .damage = shot->damage});
    }
    ship_push(sim, ship, vec_scale(direction, def->push));
    ship_hurt(sim, ship, shot->damage, shot->by_player);
}

static void erase_shots(Sim *sim, const Shot *eraser, float radius)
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
    const ShotDef *def = shot_def(sim, shot);
    EMIT(sim, EVENT_BLAST, shot->pos, .shot = shot->def, .vel = shot->vel, .radius = def->blast,
         .team = shot->team);
    ShipSet near = grid_near(&sim->grid, shot->pos, def->blast);
    for (Ship *ship; (ship = ship_set_take(&near, sim->world));) {
        float reach = def->blast + ship_def(sim->mission, ship)->radius;
        if (can_strike(sim, shot->team, ship) &&
            vec_within(ship_core_near(sim->mission, ship, shot->pos), shot->pos, reach))
            strike(sim, shot, ship, vec_toward(shot->pos, ship->pos));
    }
    FOR_EACH_PLAYER (player, sim->world)
        if (team_harms_players(shot->team) && vec_within(player->pos, shot->pos, def->blast))
            player_hurt(sim, player, shot->damage);
    if (def->erases)
        erase_shots(sim, shot, def->blast);
}

/* Ends a shot with whatever it does at its end. */
static void spend(Sim *sim, Shot *shot)
{
    const ShotDef *def = shot_def(sim, shot);
    shot->life = NONE;
    if (def->blast > 0)
        blast(sim, shot);
    if (def->burst == NONE)
        return;
    Muzzle muzzle = {
        .pos = shot->pos,
        .angle = vec_angle(shot->vel),
        .team = shot->team,
        .ship = ship_get(sim, shot->source),
        .power = def->damage > 0 ? shot->damage / def->damage : 1,
        .by_player = shot->by_player,
        .worthless = shot->worthless,
        .scoreless = shot->scoreless,
    };
    pattern_fire(sim, def->burst, &muzzle, 0);
}

static void strike_lightning(Sim *sim, Shot *shot)
{
    for (int jump = 0; jump < shot_def(sim, shot)->jumps; jump++) {
        Ship *ship = foe_nearest(sim, shot->team, shot->pos, JUMP_SIGHT, shot->struck);
        if (!ship)
            break;
        EMIT(sim, EVENT_ARC, shot->pos, .shot = shot->def, .to = ship->pos);
        shot->pos = ship->pos;
        shot->struck = ship->serial;
        strike(sim, shot, ship, vec(0, 0));
    }
    shot->life = NONE;
}

static void home(Sim *sim, Shot *shot, float turn)
{
    if (shot->team == TEAM_ALLY && (shot->age % RETARGET_TICKS == 0 || !ship_get(sim, shot->target))) {
        Vec2 ahead = vec_along(shot->pos, vec_unit(shot->vel), HOMING_SIGHT / 4);
        const Ship *foe =
            shot->age % 3 == 0 ? foe_nearest(sim, shot->team, ahead, HOMING_SIGHT, shot->struck) : NULL;
        shot->target = foe ? ship_handle(sim->world, foe) : (Handle){0};
    }
    const Ship *ship = ship_get(sim, shot->target);
    const Player *player = shot->team == TEAM_ALLY ? NULL : player_nearest(sim->world, shot->pos);
    if (!ship && !player)
        return;
    float wanted = vec_angle(vec_sub(ship ? ship->pos : player->pos, shot->pos));
    shot->vel = vec_polar(angle_approach(vec_angle(shot->vel), wanted, turn), vec_length(shot->vel));
}

static void steer(Sim *sim, Shot *shot, float seconds)
{
    const ShotDef *def = shot_def(sim, shot);
    if (def->homing > 0)
        home(sim, shot, def->homing * seconds);
    float curve = def->curve;
    if (def->weave != 0)
        curve += def->weave * TAU * vec_heading(TAU * (shot->age % TICKS_PER_SECOND + 0.5f) * TICK_SECONDS).x;
    if (curve != 0)
        shot->vel = vec_rotate(shot->vel, (shot->mirrored ? -curve : curve) * seconds);
    if (def->accel != 0) {
        float speed = vec_length(shot->vel);
        speed = approach(speed, def->accel > 0 ? def->top_speed : min_float(def->least_speed, speed),
                         fabsf(def->accel) * seconds);
        shot->vel = vec_scale(vec_unit(shot->vel), speed);
    }
    if (sim->has_wells && def->accel >= 0) {
        Vec2 bent =
            vec_along(shot->vel, wells_drift(sim->world, sim->mission, shot->pos), SHOT_GRAVITY * seconds);
        shot->vel = vec_scale(vec_unit(bent), vec_length(shot->vel));
    }
}

static void mirror(Sim *sim, Shot *shot, Ship *ship)
{
    const Phase *phase = ship_phase(sim->mission, ship);
    int def = phase->gun_count > 0 ? sim->mission->catalog.patterns[phase->guns[0].pattern].shot : NONE;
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

static void hit_ship(Sim *sim, Shot *shot, Ship *ship)
{
    const ShotDef *def = shot_def(sim, shot);
    Vec2 direction = vec_unit(shot->vel);
    bool guarded = def->pierce == 0 && ship_guards(sim->mission, ship, vec_sub(ship->pos, direction));
    bool glances = !can_strike(sim, shot->team, ship) || guarded || (ship->shielded && def->stun == 0);
    bool solid = ship_is(sim->mission, ship, TRAIT_SOLID);
    shot->struck = ship->serial;
    EMIT(sim, glances ? EVENT_DEFLECT : EVENT_HIT, shot->pos, .shot = shot->def, .vel = shot->vel,
         .damage = shot->damage, .team = shot->team);
    if (def->blast > 0) {
        spend(sim, shot);
    } else if (guarded && ship_is(sim->mission, ship, TRAIT_MIRROR)) {
        mirror(sim, shot, ship);
    } else {
        if (!glances)
            strike(sim, shot, ship, direction);
        if (!glances && !solid && shot->pierce > 0)
            shot->pierce--;
        else if (!bounce(sim, shot))
            spend(sim, shot);
        else if (!shot->from_hit)
            modules_act(sim, (Occasion){TRIGGER_BOUNCE, shot->pos, vec_angle(shot->vel), .ship = ship});
    }
}

/* The whole path since the last tick is tested, so that no shot is fast enough to skip a ship. */
static Ship *first_ship_on_path(Sim *sim, const Shot *shot, Vec2 to, float *along)
{
    float radius = shot_def(sim, shot)->radius;
    Vec2 step = vec_sub(to, shot->pos);
    ShipSet near = grid_near(&sim->grid, to, radius + max_float(fabsf(step.x), fabsf(step.y)));
    Ship *first = NULL;
    for (Ship *ship; (ship = ship_set_take(&near, sim->world));) {
        if (ship->team == shot->team || ship->serial == shot->struck || ship->arriving ||
            !(can_strike(sim, shot->team, ship) || ship_is(sim->mission, ship, TRAIT_SOLID)))
            continue;
        float t = segment_enters_circle(shot->pos, to, ship_core_near(sim->mission, ship, to),
                                        radius + ship_def(sim->mission, ship)->radius);
        if (t >= 0 && (!first || t < *along)) {
            first = ship;
            *along = t;
        }
    }
    return first;
}

static bool meets_player(Sim *sim, Shot *shot, Vec2 to)
{
    float radius = shot_def(sim, shot)->radius;
    FOR_EACH_PLAYER (player, sim->world) {
        /* In the player's frame of reference, where only the shot moves. */
        Vec2 start = vec_add(shot->pos, vec_sub(player->pos, player->was));
        float reach = radius + (player->pouncing ? GULP_RADIUS : PLAYER_RADIUS);
        if (segment_enters_circle(start, to, player->pos, reach) < 0)
            continue;
        if (player->pouncing) {
            shot->life = NONE;
            player_gulp(sim, player, shot);
        } else {
            EMIT(sim, player_is_safe(sim, player) ? EVENT_ERASE : EVENT_HIT, shot->pos, .shot = shot->def,
                 .vel = shot->vel, .damage = shot->damage, .team = shot->team);
            player_hurt(sim, player, shot->damage);
            spend(sim, shot);
        }
        return true;
    }
    return false;
}

static bool meets_barrier(Sim *sim, Shot *shot, Vec2 to)
{
    FOR_EACH (barrier, sim->barriers, sim->barrier_count) {
        if (segments_cross(shot->pos, to, barrier->from, barrier->to)) {
            EMIT(sim, EVENT_DEFLECT, shot->pos, .shot = shot->def, .vel = shot->vel, .team = shot->team);
            spend(sim, shot);
            return true;
        }
    }
    return false;
}

static void fly(Sim *sim, Shot *shot, Rect bounds)
{
    const ShotDef *def = shot_def(sim, shot);
    float seconds = TICK_SECONDS * world_tempo(sim->world, shot->team);
    steer(sim, shot, seconds);
    Vec2 to = vec_along(shot->pos, shot->vel, seconds);
    if (meets_barrier(sim, shot, to) || (team_harms_players(shot->team) && meets_player(sim, shot, to)))
        return;
    float along = 1;
    Ship *ship = first_ship_on_path(sim, shot, to, &along);
    shot->pos = vec_lerp(shot->pos, to, along);
    if (def->erases && def->blast == 0)
        erase_shots(sim, shot, 2 * def->radius);
    if (ship)
        hit_ship(sim, shot, ship);
    else if (shot->team != TEAM_NEUTRAL && !rect_contains(bounds, shot->pos))
        shot->life = NONE;
    shot->age += clock_runs(sim, shot->team);
}

/* Whether it may look at every ship or every shot, or fire a whole pattern. */
static bool is_costly(const ShotDef *def)
{
    return def->blast > 0 || def->burst != NONE || def->jumps > 0 || def->erases;
}

/* Roughly how many ships and shots it has looked at on this tick. */
static int work_done(const Sim *sim, const Shot *shot)
{
    enum { WORK_TO_FIRE_ONE = 4 };
    const World *world = sim->world;
    const ShotDef *def = shot_def(sim, shot);
    bool ended = shot->life == NONE;
    int work = def->erases && (ended || def->blast == 0) ? world->shot_count : 0;
    if (ended)
        work += world->ship_count * (def->jumps + (def->blast > 0));
    if (ended && def->burst != NONE)
        work +=
            world->ship_count + WORK_TO_FIRE_ONE * pattern_size(&sim->mission->catalog.patterns[def->burst]);
    return work;
}

void shots_step(Sim *sim)
{
    World *world = sim->world;
    Rect bounds = rect_grow(world_view(world), VIEW_SLACK);
    /* What this tick's hits fire waits for the next, so a chain reaction is seen to spread, and ends. */
    int count = world->shot_count, work = 0;
    FOR_EACH (shot, world->shots, count) {
        /* Once the tick has had its share of work, the newer of the costly shots wait for the next. */
        if (shot->life == NONE || (work > WORK_A_TICK && is_costly(shot_def(sim, shot))))
            continue;
        int last_serial = world->last_serial;
        if (shot->caught)
            shot->pos = vec_along(shot->pos, shot->vel, TICK_SECONDS);
        else if (shot_def(sim, shot)->jumps > 0)
            strike_lightning(sim, shot);
        else if (shot->age >= shot->life)
            spend(sim, shot);
        else
            fly(sim, shot, bounds);
        /* A ship that a death launches may die in its turn, and launch more. */
        work += work_done(sim, shot) + MAX_SHIPS * (world->last_serial - last_serial);
    }
    int kept = 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        if (shot->life != NONE && (!shot->caught || world->hairball.ticks > 0))
            world->shots[kept++] = *shot;
    world->shot_count = kept;
}
