#include "campaign/auto_shopper.h"

#include "campaign/item_figures.h"
#include "campaign/shop.h"

enum { FEWEST_LIVES = 4 };

/* What each thing is worth, as a share of the ship's strength. */
#define HULL_WORTH 0.7f
#define CAPACITY_WORTH 0.05f
#define SECONDARY_WORTH 0.25f
#define EQUIPMENT_WORTH 0.15f /* a gun, or a rank of a module */
#define EARLY_WORTH 0.35f     /* the share of that, for what the next system's kit has */

static float growth(float before, float after)
{
    return before > 0 ? after / before - 1 : 0;
}

static float upgrade_worth(const Content *content, const Kit *kit, const Kit *after)
{
    float capacity_worth = kit->secondary == NONE ? 0 : CAPACITY_WORTH;
    return growth(figures_gun_damage(content, kit), figures_gun_damage(content, after)) +
           HULL_WORTH * growth(kit->tracks[TRACK_HULL], after->tracks[TRACK_HULL]) +
           capacity_worth * growth(kit->tracks[TRACK_CAPACITY], after->tracks[TRACK_CAPACITY]);
}

/* Whether buying it is a step toward the kit. */
static bool leads_to(const Campaign *campaign, const Kit *goal, int item)
{
    int socket = kit_socket_of(goal, item);
    if (socket != NONE)
        return !campaign->owned[item] || campaign->raises[item] < goal->raises[socket];
    return item == goal->gun || item == goal->secondary || item == campaign->content->items[goal->gun].base;
}

/* Weapons and modules are a matter of taste, so it follows the kits that the data gives for the systems. */
static float worth(const Campaign *campaign, int item)
{
    const Content *content = campaign->content;
    ItemKind kind = content->items[item].kind;
    if (kind == ITEM_UPGRADE) {
        Campaign after = shop_preview(campaign, item);
        return upgrade_worth(content, &campaign->kit, &after.kit);
    }
    int system = campaign_system(campaign), next = min_int(system + 1, content->system_count - 1);
    float full = kind == ITEM_SECONDARY ? SECONDARY_WORTH : EQUIPMENT_WORTH;
    if (leads_to(campaign, &content->systems[system].kit, item))
        return full;
    return kind == ITEM_MODULE && leads_to(campaign, &content->systems[next].kit, item) ? EARLY_WORTH * full
                                                                                        : 0;
}

static int best_bargain(const Campaign *campaign)
{
    int best = NONE;
    float best_value = 0;
    for (int item = 0; item < campaign->content->item_count; item++) {
        ShopOffer offer = shop_offer(campaign, item);
        float value = offer.buy == DEAL_DONE ? worth(campaign, item) / max_int(offer.price, 1) : 0;
        if (value > best_value) {
            best = item;
            best_value = value;
        }
    }
    return best;
}

static bool buy_kind(Campaign *campaign, ItemKind kind)
{
    for (int item = 0; item < campaign->content->item_count; item++)
        if (campaign->content->items[item].kind == kind)
            return shop_buy(campaign, item) == DEAL_DONE;
    return false;
}

void auto_shop(Campaign *campaign)
{
    buy_kind(campaign, ITEM_REPAIR);
    while (campaign->lives < FEWEST_LIVES && buy_kind(campaign, ITEM_LIFE))
        continue;
    for (int item; (item = best_bargain(campaign)) != NONE;)
        shop_buy(campaign, item);
    /* A module that was bought with every socket full goes in once there is another. */
    for (int item = 0; item < campaign->content->item_count; item++)
        if (campaign->content->items[item].kind == ITEM_MODULE && !kit_has_module(&campaign->kit, item))
            shop_toggle(campaign, item);
    if (campaign->kit.secondary != NONE)
        buy_kind(campaign, ITEM_AMMO);
}
