/* Decides which of the build's rules act on what has just happened. */
#include "sim/sim.h"

#define CLOSE_RANGE 260.0f
#define MOVING_SPEED (0.45f * PLAYER_SPEED)
#define SHADOW_LEASH 95.0f

static uint32_t provisos_of_ship(const Ship *ship, const Player *player)
{
    return (ship->burning ? PROVISO_BURNING : 0) | (ship->chilled ? PROVISO_CHILLED : 0) |
           (vec_within(ship->pos, player->pos, CLOSE_RANGE) ? PROVISO_CLOSE : 0);
}

static uint32_t provisos_of_player(const Sim *sim, const Player *player)
{
    const World *world = sim->world;
    return (player->hull < world->kit.tracks[TRACK_HULL] ? PROVISO_DAMAGED : PROVISO_WHOLE) |
           (player->hull <= kit_half_hull(&world->kit) ? PROVISO_BATTERED : 0) |
           (player_is_frenzied(world, player) ? PROVISO_FRENZIED : 0) |
           (player_has_loaf(&sim->build, player) ? PROVISO_LOAFING : 0) |
           (vec_length(player->vel) > MOVING_SPEED ? PROVISO_MOVING : 0) |
           (player->gun_rest >= RESTED_TICKS ? PROVISO_RESTED : 0);
}

static bool takes_its_turn(Sim *sim, const ModuleRule *rule, const Occasion *occasion, int socket)
{
    Player *player = occasion->player;
    if (rule->wait > 0 && player->waits[socket] > 0)
        return false;
    if (rule->chance > 0)
        return rng_chance(&sim->world->rng, rule->chance * occasion->damage);
    if (rule->every == 1 || rule_keeps_time(rule))
        return sim->world->tick % rule->every == 0;
    int *count = &player->counts[socket];
    *count = *count + 1 >= rule->every ? 0 : *count + 1;
    return *count == 0;
}

/* One event a tick is enough to show that a module is at work. */
static void show(Sim *sim, const FittedRules *list, const ModuleRule *rule, const Occasion *occasion)
{
    uint64_t bit = (uint64_t)1 << (list - sim->build.lists);
    if (sim->shown_lists & bit)
        return;
    sim->shown_lists |= bit;
    EMIT(sim, EVENT_MODULE, occasion->pos, .player = player_number(sim, occasion->player),
         .sound = rule->sound, .amount = list->socket);
}

static void follow_rules(Sim *sim, const FittedRules *list, const Occasion *occasion, uint32_t provisos)
{
    bool acted = false;
    FOR_EACH (rule, list->rules->items, list->rules->count) {
        bool due = rule->trigger == TRIGGER_ALSO ? acted : rule->trigger == occasion->trigger;
        bool acts = due && !(rule->provisos & ~provisos) &&
                    takes_its_turn(sim, rule, occasion, list->socket) && rule_carry_out(sim, rule, occasion);
        acted = rule->trigger == TRIGGER_ALSO ? acted : acts;
        if (!acts)
            continue;
        if (rule->wait > 0)
            occasion->player->waits[list->socket] = rule->wait;
        show(sim, list, rule, occasion);
    }
}

void modules_act(Sim *sim, Occasion occasion)
{
    if (!build_awaits(&sim->build, occasion.trigger))
        return;
    if (!occasion.player)
        occasion.player = (Player *)player_nearest(sim->world, occasion.pos);
    if (!occasion.player)
        return;
    uint32_t provisos = provisos_of_player(sim, occasion.player) |
                        (occasion.ship ? provisos_of_ship(occasion.ship, occasion.player) : 0);
    FOR_EACH (list, sim->build.lists, sim->build.list_count)
        follow_rules(sim, list, &occasion, provisos);
}

void modules_act_at_ship(Sim *sim, Trigger trigger, Player *player, float angle)
{
    modules_act(sim, (Occasion){trigger, player->pos, angle, player});
}

void modules_step(Sim *sim, Player *player)
{
    const World *world = sim->world;
    count_down(&player->zoomies);
    FOR_EACH (wait, player->waits, world->kit.module_count)
        count_down(wait);
    player->shadow = vec_add(player->pos, vec_limit(vec_sub(player->shadow, player->pos), SHADOW_LEASH));
    if (world->fighting > 0 && world->outcome == OUTCOME_FLYING)
        modules_act_at_ship(sim, TRIGGER_TICK, player, player->aim);
}
