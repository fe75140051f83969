/* A choice of items. The world stands still until one is taken. */
#include "sim/sim.h"

static bool is_worth_offering(const Sim *sim, int item)
{
    const World *world = sim->world;
    switch (sim->mission->content->items[item].kind) {
    case ITEM_REPAIR:
        return players_least_hull(world) < world->kit.tracks[TRACK_HULL];
    case ITEM_AMMO:
        return world->ammo < world->kit.tracks[TRACK_CAPACITY] / 2;
    case ITEM_LIFE:
        return world->lives < sim->mission->lives;
    default:
        return kit_lacks(&world->kit, sim->mission->content->items, item) ||
               kit_can_raise(&world->kit, sim->mission->content->items, item);
    }
}

/* Supplies and upgrades, which can be taken again, come up more often. */
void offer_make(Sim *sim, int count)
{
    enum { REPEATABLE_WEIGHT = 4 };
    World *world = sim->world;
    const Content *content = sim->mission->content;
    bool offered[MAX_ITEMS] = {0};
    while (world->offer_count < count) {
        int chosen = NONE, weights = 0;
        for (int item = 0; item < content->item_count; item++) {
            int weight = ITEM_RULES[content->items[item].kind].is_equipment ? 1 : REPEATABLE_WEIGHT;
            if (offered[item] || !is_worth_offering(sim, item))
                continue;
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
