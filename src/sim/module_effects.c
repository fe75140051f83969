/* What a module's rule does when it acts. */
#include "sim/sim.h"

enum { MOST_HELPERS = 12, LAP_TICKS = 60 * TICKS_PER_SECOND };
#define MODULE_SIGHT 900.0f

static float choose_angle(Sim *sim, const PatternDef *pattern, const Occasion *occasion)
{
    if (pattern->aim == AIM_RANDOM)
        return rng_angle(&sim->world->rng);
    /* Shots that circle the ship are renewed all the time, and each takes up where the last left off. */
    if (pattern->aim == AIM_FIXED && pattern->shot != NONE)
        return angle_wrap(sim->mission->catalog.shots[pattern->shot]->curve * TICK_SECONDS *
                          (float)(sim->world->tick % LAP_TICKS));
    const Ship *foe =
        pattern->aim == AIM_FORWARD ? NULL : foe_nearest(sim, TEAM_ALLY, occasion->pos, MODULE_SIGHT, 0);
    return foe ? lead_angle(occasion->pos, pattern->speed, foe->pos, foe->vel) : occasion->angle;
}

static bool fire(Sim *sim, int index, float power, const Occasion *occasion)
{
    const PatternDef *pattern = sim->mission->catalog.patterns[index];
    Muzzle muzzle = muzzle_of_players(sim, occasion->pos, choose_angle(sim, pattern, occasion));
    muzzle.power *= power;
    muzzle.player = pattern->launch != NONE ? occasion->player : NULL; /* so that its `most` holds */
    muzzle.struck = occasion->ship ? occasion->ship->serial : 0;
    muzzle.from_hit = occasion->trigger == TRIGGER_HIT || occasion->trigger == TRIGGER_BOUNCE;
    return pattern_fire(sim, index, &muzzle, 0);
}

static bool zap(Sim *sim, const ModuleRule *rule, const Occasion *occasion)
{
    Shot *nearest = NULL;
    float reach = rule->amount;
    FOR_EACH (shot, sim->world->shots, sim->world->shot_count) {
        if (shot->team == TEAM_ENEMY && shot->life != NONE && !shot->caught &&
            vec_within(shot->pos, occasion->pos, reach)) {
            nearest = shot;
            reach = vec_distance(shot->pos, occasion->pos);
        }
    }
    if (!nearest)
        return false;
    nearest->life = NONE;
    EMIT(sim, EVENT_ARC, occasion->pos, .shot = nearest->def, .to = nearest->pos);
    EMIT(sim, EVENT_ERASE, nearest->pos, .shot = nearest->def);
    if (rule->pattern != NONE)
        fire(sim, rule->pattern, 1,
             &(Occasion){occasion->trigger, nearest->pos, occasion->angle, occasion->player});
    return true;
}

/* It leaves the ship no hull, so that the hit which is under way destroys it. */
static bool finish(const Sim *sim, Ship *ship, float percent)
{
    if (ship_is_mighty(sim->mission, ship))
        percent /= 4;
    if (ship->team != TEAM_ENEMY || (ship->shielded && !ship->stunned) ||
        100 * ship->hull > percent * ship->max_hull)
        return false;
    ship->hull = 0;
    return true;
}

static void lengthen(int *ticks, float seconds)
{
    *ticks = max_int(*ticks, (int)(seconds * TICKS_PER_SECOND));
}

static bool act(Sim *sim, const ModuleRule *rule, const Occasion *occasion)
{
    Player *player = occasion->player;
    switch (rule->effect) {
    case EFFECT_FIRE:
        return fire(sim, rule->pattern, rule->amount, occasion);
    case EFFECT_ECHO:
        gun_echo(sim, player, occasion->pos, rule->amount);
        break;
    case EFFECT_SALVO:
        if (sim->world->kit.secondary == NONE || sim->world->rules & RULE_NO_SECONDARY)
            return false;
        secondary_salvo(sim, player, occasion->pos, (int)rule->amount);
        break;
    case EFFECT_ZAP:
        return zap(sim, rule, occasion);
    case EFFECT_FINISH:
        return finish(sim, occasion->ship, rule->amount);
    case EFFECT_MEND:
        player_mend(sim, player, (int)rule->amount);
        EMIT(sim, EVENT_PICKUP, player->pos, .pickup = PICKUP_HULL, .amount = (int)rule->amount);
        break;
    case EFFECT_FRENZY:
        lengthen(&player->zoomies, rule->amount);
        break;
    case EFFECT_SHIELD:
        lengthen(&player->shield, rule->amount);
        break;
    case EFFECT_RECHARGE:
        player_recharge(sim, player, (int)(rule->amount * TICKS_PER_SECOND));
        break;
    case EFFECT_CATNAP:
        lengthen(&sim->world->powerups[PICKUP_CATNAP], rule->amount);
        break;
    case EFFECT_FEED:
        belly_feed(sim, player, (int)rule->amount);
        break;
    case EFFECT_JAM:
        lengthen(&player->jammed, rule->amount);
        break;
    case EFFECT_KICK:
        if (player->pouncing <= POUNCE_GRACE)
            player->vel = vec_along(player->vel, vec_heading(player->aim), -rule->amount);
        break;
    default:
        break;
    }
    return true;
}

static int find_helpers(const Sim *sim, Vec2 places[MOST_HELPERS])
{
    int count = 0;
    FOR_EACH_SHIP (ship, sim->world)
        if (count < MOST_HELPERS && ship_is_helper(sim->mission, ship))
            places[count++] = ship->pos;
    FOR_EACH (shot, sim->world->shots, sim->world->shot_count) {
        const ShotDef *def = shot_def(sim->mission, shot);
        if (count < MOST_HELPERS && shot->by_player && shot->life != NONE && shot->age > 0 &&
            (def->orbit > 0 || def->lures))
            places[count++] = shot->pos;
    }
    return count;
}

bool rule_carry_out(Sim *sim, const ModuleRule *rule, const Occasion *occasion)
{
    const Player *player = occasion->player;
    Vec2 places[MOST_HELPERS] = {rule->origin == ORIGIN_SHIP     ? player->pos
                                 : rule->origin == ORIGIN_SHADOW ? player->shadow
                                                                 : occasion->pos};
    int count = rule->origin == ORIGIN_HELPERS ? find_helpers(sim, places) : 1;
    bool acted = false;
    FOR_EACH (place, places, count) {
        Occasion there = *occasion;
        there.pos = *place;
        acted |= act(sim, rule, &there);
    }
    return acted;
}
