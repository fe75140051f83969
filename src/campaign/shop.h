/* Buying, selling and fitting. An item is an index into Content.items. */
#pragma once

#include "campaign/campaign.h"

typedef enum DealResult {
    DEAL_DONE,
    DEAL_TOO_DEAR,
    DEAL_NOT_YET, /* sold only from a later system on: ItemDef.system */
    DEAL_MAXED,   /* full, at its best level, or owned already */
    DEAL_NOT_OWNED,
    DEAL_NEEDED, /* the ship cannot do without it */
    DEAL_NO_SOCKET,
    DEAL_NO_BASE,    /* a branch of a gun that is not owned */
    DEAL_HAS_BRANCH, /* a gun is not sold from under its branch */
    DEAL_COUNT,
} DealResult;
extern const char *const DEAL_REASONS[DEAL_COUNT]; /* "Not enough catnip" */

/* All that a row of the shop shows about an item. */
typedef struct ShopOffer {
    DealResult buy, sell, fit; /* what shop_buy, shop_sell and shop_toggle would answer */
    int price;
    int amount; /* hull or rounds for that price: all that is lacking, or all that can be paid for */
    int refund;
    int trade_in; /* the other branch of the same gun, which goes back as part of the price; or NONE */
    bool owned, fitted;
    int level; /* of an upgrade, where a new ship is at 0; or a module's rank, 0 if it is not owned */
    int top_level;
} ShopOffer;

ShopOffer shop_offer(const Campaign *campaign, int item);
/* Whether the purse would buy anything that lasts. */
bool shop_has_something_to_buy(const Campaign *campaign);

/* Each changes nothing unless it returns DEAL_DONE. */

/* A weapon or a pounce is fitted at once, and so is a module if a socket is free. A module that is owned
 * gains a rank. */
DealResult shop_buy(Campaign *campaign, int item);
/* Gives back the full price of a weapon, a pounce, a module's last rank, or an upgrade's last level. */
DealResult shop_sell(Campaign *campaign, int item);
/* Fits an owned item, or takes a fitted secondary or module off. */
DealResult shop_toggle(Campaign *campaign, int item);

/* The campaign as it would be with the item bought and fitted, whatever its price and system. With every
 * socket full, a module takes the last. Its kit is the one for the firing range. */
Campaign shop_preview(const Campaign *campaign, int item);
