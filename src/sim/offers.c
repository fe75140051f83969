/* A choice of items. The world stands still until one is taken. */
#include "content/draft.h"
#include "sim/sim.h"

static bool is_worth_offering(const Sim *sim, int item)
{
    const World *world = sim->world;
    const ItemDef *items = sim->mission->content->items;
    switch (items[item].kind) {
    case ITEM_REPAIR:
        return players_least_hull(world) < world->kit.tracks[TRACK_HULL];
    case ITEM_AMMO:
        return world->ammo < world->kit.tracks[TRACK_CAPACITY] / 2;
    case ITEM_LIFE:
        return world->lives < sim->mission->lives;
    default:
        return kit_could_take(sim->mission->content, &world->kit, item, MOST_SOCKETS);
    }
}

void offer_make(Sim *sim, int count)
{
    World *world = sim->world;
    const Content *content = sim->mission->content;
    bool wanted[MAX_ITEMS];
    for (int item = 0; item < content->item_count; item++)
        wanted[item] = is_worth_offering(sim, item);
    for (int item; world->offer_count < count &&
                   (item = draft_draw(content, &world->kit, wanted, &world->rng)) != NONE;)
        world->offer[world->offer_count++] = item;
}

static void take(Sim *sim, int item)
{
    World *world = sim->world;
    const ItemDef *items = sim->mission->content->items;
    int old_hull = world->kit.tracks[TRACK_HULL];
    kit_take(&world->kit, items, item);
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
