/* A choice of items. The world stands still until one is taken. */
#include "sim/sim.h"

static bool is_worth_offering(const Sim *sim, int item)
{
    const World *world = sim->world;
    const ItemDef *items = sim->mission->content->items;
    const Kit *kit = &world->kit;
    switch (items[item].kind) {
    case ITEM_REPAIR:
        return players_least_hull(world) < world->kit.tracks[TRACK_HULL];
    case ITEM_AMMO:
        return world->ammo < world->kit.tracks[TRACK_CAPACITY] / 2;
    case ITEM_LIFE:
        return world->lives < sim->mission->lives;
    case ITEM_GUN:
        /* A gun leads to its branches, and a branch only away to another gun. */
        return items[item].base == NONE ? kit->gun != item && items[kit->gun].base != item
                                        : items[item].base == kit->gun;
    case ITEM_MODULE:
        return kit_can_raise(kit, items, item) ||
               (!kit_has_module(kit, item) && kit->module_count < MOST_SOCKETS);
    default:
        return kit_lacks(kit, items, item);
    }
}

/* There are many modules, so each is rare unless it suits the ship. What builds on the ship is common. */
static int weight_of(const Content *content, const Kit *kit, int item)
{
    enum { BUILDS_ON = 12, SWAP = 2 };
    static const int BY_SUIT[] = {[SUIT_NONE] = 2, [SUIT_LOVED] = 5, [SUIT_COMBINES] = 8};
    const ItemDef *def = &content->items[item];
    if (!ITEM_RULES[def->kind].is_equipment || kit_has_module(kit, item) || def->base != NONE)
        return BUILDS_ON;
    return def->kind == ITEM_MODULE ? BY_SUIT[kit_suit(content, kit, item)] : SWAP;
}

void offer_make(Sim *sim, int count)
{
    World *world = sim->world;
    const Content *content = sim->mission->content;
    bool offered[MAX_ITEMS] = {0};
    while (world->offer_count < count) {
        int chosen = NONE, weights = 0;
        for (int item = 0; item < content->item_count; item++) {
            if (offered[item] || !is_worth_offering(sim, item))
                continue;
            int weight = weight_of(content, &world->kit, item);
            weights += weight;
            chosen = rng_below(&world->rng, weights) < weight ? item : chosen;
        }
        if (chosen == NONE)
            return;
        offered[chosen] = true;
        world->offer[world->offer_count++] = chosen;
    }
}

static void take(Sim *sim, int item)
{
    World *world = sim->world;
    const ItemDef *items = sim->mission->content->items;
    int old_hull = world->kit.tracks[TRACK_HULL];
    if (kit_can_raise(&world->kit, items, item))
        world->kit.raises[kit_socket_of(&world->kit, item)]++;
    kit_fit(&world->kit, items, item);
    int most_hull = world->kit.tracks[TRACK_HULL];
    FOR_EACH_PLAYER (player, world)
        player->hull =
            items[item].kind == ITEM_REPAIR ? most_hull : max_int(1, player->hull + most_hull - old_hull);
    if (items[item].kind == ITEM_AMMO || items[item].kind == ITEM_SECONDARY)
        world->ammo = world->kit.tracks[TRACK_CAPACITY];
    if (items[item].kind == ITEM_LIFE)
        world->lives = min_int(world->lives + 1, FULL_LIVES);
    world->offer_count = 0;
    EMIT(sim, EVENT_CHOICE, world->players[0].pos, .item = item);
}

void offer_step(Sim *sim)
{
    int choice = sim->input->players[0].choice;
    if (choice >= 1 && choice <= sim->world->offer_count)
        take(sim, sim->world->offer[choice - 1]);
}
