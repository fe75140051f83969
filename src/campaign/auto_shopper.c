#include "campaign/auto_shopper.h"

#include "campaign/item_figures.h"
#include "campaign/shop.h"

enum { FEWEST_LIVES = 4 };

/* What each thing is worth, as a share of the ship's strength. */
#define HULL_WORTH 0.7f
#define CAPACITY_WORTH 0.05f
#define SECONDARY_WORTH 0.25f
#define MODULE_WORTH 0.15f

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

/* Weapons and modules are a matter of taste, so it follows the kit that the data gives for the system. */
static float worth(const Campaign *campaign, int item)
{
    const Kit *kit = &campaign->kit, *usual = &campaign->content->systems[campaign_system(campaign)].kit;
    switch (campaign->content->items[item].kind) {
    case ITEM_UPGRADE: {
        Campaign after = shop_preview(campaign, item);
        return upgrade_worth(campaign->content, kit, &after.kit);
    }
    case ITEM_SECONDARY:
        return usual->secondary == item ? SECONDARY_WORTH : 0;
    case ITEM_MODULE:
        return kit_has_module(usual, item) && !campaign->owned[item] ? MODULE_WORTH : 0;
    default:
        return 0;
    }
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
    if (campaign->kit.secondary != NONE)
        buy_kind(campaign, ITEM_AMMO);
}
