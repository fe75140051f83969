/* Carries out the rules of the fitted modules, and of the combinations that they make. */
#include "sim/sim.h"

#define MODULE_SIGHT 900.0f

static bool proviso_holds(const Sim *sim, Proviso proviso, const Occasion *occasion)
{
    const World *world = sim->world;
    const Player *player = occasion->player;
    switch (proviso) {
    case PROVISO_BURNING:
        return occasion->ship && occasion->ship->burning > 0;
    case PROVISO_DAMAGED:
        return player->hull < world->kit.tracks[TRACK_HULL];
    case PROVISO_WHOLE:
        return player->hull >= world->kit.tracks[TRACK_HULL];
    case PROVISO_FRENZIED:
        return player_is_frenzied(world, player);
    case PROVISO_LOAFING:
        return player_has_loaf(world, sim->mission, player);
    case PROVISO_NONE:
    case PROVISO_COUNT:
        break;
    }
    return true;
}

static bool applies(Sim *sim, const ModuleRule *rule, const Occasion *occasion)
{
    return rule->trigger == occasion->trigger && proviso_holds(sim, rule->proviso, occasion) &&
           (rule->chance == 0 || rng_chance(&sim->world->rng, rule->chance * occasion->damage));
}

static bool takes_its_turn(const ModuleRule *rule, int *count)
{
    if (rule->every == 1)
        return true;
    *count = *count + 1 >= rule->every ? 0 : *count + 1;
    return *count == 0;
}

static void fire(Sim *sim, const ModuleRule *rule, const Occasion *occasion)
{
    const PatternDef *pattern = &sim->mission->catalog.patterns[rule->pattern];
    Muzzle muzzle = muzzle_of_players(sim, occasion->pos, occasion->angle);
    muzzle.power *= rule->amount;
    muzzle.struck = occasion->ship ? occasion->ship->serial : 0;
    muzzle.from_hit = rule->trigger == TRIGGER_HIT || rule->trigger == TRIGGER_BOUNCE;
    bool aims = pattern->aim == AIM_TARGET || pattern->aim == AIM_LEAD;
    const Ship *foe = aims ? foe_nearest(sim, TEAM_ALLY, occasion->pos, MODULE_SIGHT, 0) : NULL;
    if (foe)
        muzzle.angle = lead_angle(occasion->pos, pattern->speed, foe->pos, foe->vel);
    pattern_fire(sim, rule->pattern, &muzzle, 0);
}

static void act(Sim *sim, const ModuleRule *rule, const Occasion *occasion)
{
    Player *player = occasion->player;
    int ticks = (int)(rule->amount * TICKS_PER_SECOND);
    switch (rule->effect) {
    case EFFECT_FIRE:
        fire(sim, rule, occasion);
        break;
    case EFFECT_MEND:
        player_mend(sim, player, (int)rule->amount);
        EMIT(sim, EVENT_PICKUP, player->pos, .pickup = PICKUP_HULL, .amount = (int)rule->amount);
        break;
    case EFFECT_FRENZY:
        player->zoomies = max_int(player->zoomies, ticks);
        break;
    case EFFECT_SHIELD:
        player->shield = max_int(player->shield, ticks);
        break;
    case EFFECT_RECHARGE:
        player_recharge(sim, player, ticks);
        break;
    default:
        break;
    }
}

void modules_act(Sim *sim, Occasion occasion)
{
    const Kit *kit = &sim->world->kit;
    if (kit->module_count == 0)
        return;
    if (!occasion.player)
        occasion.player = (Player *)player_nearest(sim->world, occasion.pos);
    if (!occasion.player)
        return;
    const Content *content = sim->mission->content;
    for (int socket = 0; socket < kit->module_count; socket++) {
        const ModuleRank *rank = kit_rank(kit, content->items, socket);
        FOR_EACH (rule, rank->rules, rank->rule_count)
            if (applies(sim, rule, &occasion) && takes_its_turn(rule, &occasion.player->counts[socket]))
                act(sim, rule, &occasion);
    }
    FOR_EACH (combination, content->combinations, content->combination_count)
        if (kit_makes(kit, combination) && applies(sim, &combination->rule, &occasion))
            act(sim, &combination->rule, &occasion);
}

void modules_act_at_ship(Sim *sim, Trigger trigger, Player *player, float angle)
{
    modules_act(sim, (Occasion){trigger, player->pos, angle, player});
}
