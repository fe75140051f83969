#include "campaign/shop.h"

#include "base/translate.h"

const char *const DEAL_REASONS[DEAL_COUNT] = {
    [DEAL_DONE] = "",
    [DEAL_TOO_DEAR] = N_("Not enough catnip"),
    [DEAL_NOT_YET] = N_("Not sold in this system"),
    [DEAL_MAXED] = N_("You have all there is"),
    [DEAL_NOT_OWNED] = N_("You have none to spare"),
    [DEAL_NEEDED] = N_("The ship needs it"),
    [DEAL_NO_SOCKET] = N_("Every socket is full"),
    [DEAL_NO_BASE] = N_("First buy the gun that it is made from"),
    [DEAL_HAS_BRANCH] = N_("First sell its branch"),
};

static const ItemDef *def_of(const Campaign *campaign, int item)
{
    return &campaign->content->items[item];
}

/* ---- Offers ---- */

/* Sold by the unit: as much of what is lacking as can be paid for, and `free_units` more. */
static ShopOffer offer_supply(const Campaign *campaign, int unit_price, int lacking, int free_units)
{
    int affordable = unit_price > 0 ? campaign->catnip / unit_price : lacking;
    int amount = clamp_int(free_units + affordable, min_int(lacking, 1), lacking);
    return (ShopOffer){
        .buy = lacking > 0 ? DEAL_DONE : DEAL_MAXED,
        .sell = DEAL_NOT_OWNED,
        .fit = DEAL_NOT_OWNED,
        .price = (amount - free_units) * unit_price,
        .amount = amount,
    };
}

static ShopOffer offer_upgrade(const Campaign *campaign, const ItemDef *def)
{
    int level = kit_level(&campaign->kit, def), top = def->level_count - 1;
    return (ShopOffer){
        .buy = level < top ? DEAL_DONE : DEAL_MAXED,
        .sell = level > 0 ? DEAL_DONE : DEAL_NOT_OWNED,
        .fit = DEAL_NOT_OWNED,
        .price = level < top ? item_price(def, level + 1) : 0,
        .refund = level > 0 ? item_price(def, level) : 0,
        .level = level,
        .top_level = top,
    };
}

/* Or NONE. */
static int owned_branch(const Campaign *campaign, int gun)
{
    for (int item = 0; gun != NONE && item < campaign->content->item_count; item++)
        if (campaign->owned[item] && def_of(campaign, item)->base == gun)
            return item;
    return NONE;
}

/* What a new ship has of its kind, or NONE. */
static int first_of_kind(const Campaign *campaign, ItemKind kind)
{
    Kit first = campaign->content->first_kit;
    return ITEM_RULES[kind].is_needed ? *kit_slot(&first, kind) : NONE;
}

static ShopOffer offer_equipment(const Campaign *campaign, int item)
{
    const ItemDef *def = def_of(campaign, item);
    ShopOffer offer = {.sell = DEAL_NOT_OWNED,
                       .fit = DEAL_NOT_OWNED,
                       .price = item_price(def, 0),
                       .top_level = def->rank_count};
    if (!campaign->owned[item]) {
        offer.buy = def->base == NONE || campaign->owned[def->base] ? DEAL_DONE : DEAL_NO_BASE;
        return offer;
    }
    offer.owned = true;
    offer.fitted = !kit_lacks(&campaign->kit, campaign->content->items, item);
    int rank = campaign->raises[item];
    offer.level = def->kind == ITEM_MODULE ? rank + 1 : 0;
    offer.buy = offer.level < offer.top_level ? DEAL_DONE : DEAL_MAXED;
    offer.price = offer.buy == DEAL_DONE ? item_price(def, rank + 1) : offer.price;
    offer.sell = item == first_of_kind(campaign, def->kind) ? DEAL_NEEDED
                 : owned_branch(campaign, item) != NONE     ? DEAL_HAS_BRANCH
                                                            : DEAL_DONE;
    offer.refund = offer.sell == DEAL_DONE ? item_price(def, rank) : 0;
    if (ITEM_RULES[def->kind].is_needed && offer.fitted)
        offer.fit = DEAL_NEEDED;
    else if (def->kind == ITEM_MODULE && !offer.fitted &&
             campaign->kit.module_count >= campaign_sockets(campaign))
        offer.fit = DEAL_NO_SOCKET;
    else
        offer.fit = DEAL_DONE;
    return offer;
}

/* With no regard to the purse or the system. */
static ShopOffer offer_of_kind(const Campaign *campaign, int item)
{
    const ItemDef *def = def_of(campaign, item);
    const int *most = campaign->kit.tracks;
    switch (def->kind) {
    case ITEM_REPAIR:
        return offer_supply(campaign, def->price, most[TRACK_HULL] - campaign->hull,
                            max_int(campaign_free_hull(campaign) - campaign->hull, 0));
    case ITEM_AMMO:
        return offer_supply(campaign, def->price, most[TRACK_CAPACITY] - campaign->ammo, 0);
    case ITEM_LIFE:
        return offer_supply(campaign, def->price + (int)def->power * campaign->lives_bought,
                            campaign->lives < FULL_LIVES, 0);
    case ITEM_UPGRADE:
        return offer_upgrade(campaign, def);
    default:
        return offer_equipment(campaign, item);
    }
}

ShopOffer shop_offer(const Campaign *campaign, int item)
{
    ShopOffer offer = offer_of_kind(campaign, item);
    offer.trade_in = offer.owned ? NONE : owned_branch(campaign, def_of(campaign, item)->base);
    if (offer.trade_in != NONE)
        offer.price -= def_of(campaign, offer.trade_in)->price;
    if ((offer.buy == DEAL_DONE || offer.buy == DEAL_NO_BASE) &&
        def_of(campaign, item)->system > campaign_system(campaign) + 1)
        offer.buy = DEAL_NOT_YET;
    if (offer.buy == DEAL_DONE && offer.price > campaign->catnip)
        offer.buy = DEAL_TOO_DEAR;
    return offer;
}

bool shop_has_something_to_buy(const Campaign *campaign)
{
    for (int item = 0; item < campaign->content->item_count; item++)
        if (!ITEM_RULES[def_of(campaign, item)->kind].is_supply &&
            shop_offer(campaign, item).buy == DEAL_DONE)
            return true;
    return false;
}

/* ---- Changing the ship ---- */

/* Hull keeps its share of the whole. Rounding up on a purchase and down on a sale makes each undo the other,
 * so no series of them repairs anything. */
static void set_level(Campaign *campaign, const ItemDef *upgrade, int level)
{
    int *tracks = campaign->kit.tracks, before = tracks[TRACK_HULL];
    tracks[upgrade->track] = upgrade->levels[level].value;
    int rounding = tracks[TRACK_HULL] > before ? before - 1 : 0;
    campaign->hull = max_int((campaign->hull * tracks[TRACK_HULL] + rounding) / before, 1);
    campaign->ammo = min_int(campaign->ammo, tracks[TRACK_CAPACITY]);
}

static void set_module(Campaign *campaign, int item, bool is_fitted)
{
    bool fitted[MAX_ITEMS] = {0};
    FOR_EACH (module, campaign->kit.modules, campaign->kit.module_count)
        fitted[*module] = true;
    fitted[item] = is_fitted;
    campaign_fit_modules(campaign, fitted);
}

/* `rank` counts from 0. */
static void set_rank(Campaign *campaign, int item, int rank)
{
    campaign->raises[item] = rank;
    set_module(campaign, item, kit_has_module(&campaign->kit, item));
}

static void set_fitted(Campaign *campaign, int item, bool fitted)
{
    const ItemDef *def = def_of(campaign, item);
    if (def->kind == ITEM_MODULE)
        set_module(campaign, item, fitted);
    else
        *kit_slot(&campaign->kit, def->kind) = fitted              ? item
                                               : def->base != NONE ? def->base
                                                                   : first_of_kind(campaign, def->kind);
}

static void deliver(Campaign *campaign, int item, const ShopOffer *offer)
{
    const ItemDef *def = def_of(campaign, item);
    switch (def->kind) {
    case ITEM_REPAIR:
        campaign->hull += offer->amount;
        break;
    case ITEM_AMMO:
        campaign->ammo += offer->amount;
        break;
    case ITEM_LIFE:
        campaign->lives++;
        campaign->lives_bought = min_int(campaign->lives_bought + 1, LIVES_BOUGHT_LIMIT);
        break;
    case ITEM_UPGRADE:
        set_level(campaign, def, offer->level + 1);
        break;
    default:
        if (offer->owned) {
            set_rank(campaign, item, offer->level);
            break;
        }
        campaign->owned[item] = true;
        shop_toggle(campaign, item);
    }
}

DealResult shop_buy(Campaign *campaign, int item)
{
    ShopOffer offer = shop_offer(campaign, item);
    if (offer.buy != DEAL_DONE)
        return offer.buy;
    campaign_spend(campaign, offer.price);
    if (offer.trade_in != NONE)
        campaign->owned[offer.trade_in] = false;
    deliver(campaign, item, &offer);
    return DEAL_DONE;
}

DealResult shop_sell(Campaign *campaign, int item)
{
    ShopOffer offer = shop_offer(campaign, item);
    if (offer.sell != DEAL_DONE)
        return offer.sell;
    campaign_spend(campaign, -offer.refund);
    if (def_of(campaign, item)->kind == ITEM_UPGRADE)
        set_level(campaign, def_of(campaign, item), offer.level - 1);
    if (campaign->raises[item] > 0) {
        set_rank(campaign, item, campaign->raises[item] - 1);
        return DEAL_DONE;
    }
    if (offer.fitted)
        set_fitted(campaign, item, false);
    campaign->owned[item] = false;
    return DEAL_DONE;
}

DealResult shop_toggle(Campaign *campaign, int item)
{
    ShopOffer offer = shop_offer(campaign, item);
    if (offer.fit == DEAL_DONE)
        set_fitted(campaign, item, !offer.fitted);
    campaign_own_kit(campaign);
    return offer.fit;
}

Campaign shop_preview(const Campaign *campaign, int item)
{
    Campaign preview = *campaign;
    ShopOffer offer = offer_of_kind(campaign, item);
    Kit *kit = &preview.kit;
    if (def_of(campaign, item)->kind == ITEM_MODULE && !offer.fitted &&
        kit->module_count >= campaign_sockets(campaign))
        set_module(&preview, kit->modules[kit->module_count - 1], false);
    if (offer.buy == DEAL_DONE || offer.buy == DEAL_NO_BASE)
        deliver(&preview, item, &offer);
    if (offer.owned)
        set_fitted(&preview, item, true);
    return preview;
}
