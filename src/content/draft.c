#include "content/draft.h"

bool kit_could_take(const Content *content, const Kit *kit, int item, int sockets)
{
    const ItemDef *items = content->items;
    if (items[item].kind == ITEM_MODULE)
        return kit_has_module(kit, item) ? kit_can_raise(kit, items, item) : kit->module_count < sockets;
    /* A gun leads to its branches, and a branch only away to another gun. */
    if (items[item].kind == ITEM_GUN)
        return items[item].base == NONE ? kit->gun != item && items[kit->gun].base != item
                                        : items[item].base == kit->gun;
    return !ITEM_RULES[items[item].kind].is_supply && kit_lacks(kit, items, item);
}

void kit_take(Kit *kit, const ItemDef *items, int item)
{
    if (kit_can_raise(kit, items, item))
        kit->raises[kit_socket_of(kit, item)]++;
    kit_fit(kit, items, item);
}

/* There are many modules, so each is rare unless it suits the ship. What builds on the ship is common. */
static int weight_of(const Content *content, const Kit *kit, int item)
{
    enum { BUILDS_ON = 12, SWAP = 2 };
    static const int BY_AFFINITY[] = {[AFFINITY_NONE] = 2, [AFFINITY_LOVED] = 5, [AFFINITY_COMBINES] = 8};
    const ItemDef *def = &content->items[item];
    if (!ITEM_RULES[def->kind].is_equipment || kit_has_module(kit, item) || def->base != NONE)
        return BUILDS_ON;
    return def->kind == ITEM_MODULE ? BY_AFFINITY[kit_affinity(content, kit, item)] : SWAP;
}

int draft_draw(const Content *content, const Kit *kit, bool wanted[MAX_ITEMS], Rng *rng)
{
    int chosen = NONE, weights = 0;
    for (int item = 0; item < content->item_count; item++) {
        if (!wanted[item])
            continue;
        int weight = weight_of(content, kit, item);
        weights += weight;
        chosen = rng_below(rng, weights) < weight ? item : chosen;
    }
    if (chosen != NONE)
        wanted[chosen] = false;
    return chosen;
}
