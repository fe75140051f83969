/* A run's drafts and shops. A `card` is an index into Prowl.offer. */
#pragma once

#include "prowl/state.h"

/* Leaves a shop or a reply, for the drafts that are due or else the map. */
void prowl_move_on(Prowl *run, const ProwlData *data);
void deals_stock_shop(Prowl *run, const ProwlData *data);

/* Whether it is a new module with no socket free. It then takes the socket and the rank of one that goes. */
bool deal_needs_swap(const Prowl *run, const ProwlData *data, int item);
/* 0 in a draft. */
int deal_price(const Prowl *run, const ProwlData *data, int card);
static inline bool deal_is_sold(const Prowl *run, int card)
{
    return run->sold >> card & 1;
}

bool deal_is_open(const Prowl *run, const ProwlData *data, int card);
/* For a card that is open. `socket` matters only for a swap. */
void deal_take(Prowl *run, const ProwlData *data, int card, int socket);

/* For a run that has a reroll left. */
void draft_reroll(Prowl *run, const ProwlData *data);
/* Takes some catnip instead. */
void draft_skip(Prowl *run, const ProwlData *data);

/* What a shop always has. gift_can_be_had says whether they can be bought. */
Gift shop_repair(const Prowl *run, const ProwlData *data);
Gift shop_life(const ProwlData *data);
