#include "prowl/deals.h"

#include "content/draft.h"
#include "prowl/gifts.h"

enum { DRAFT_SIZE = 3 };

bool deal_needs_swap(const Prowl *run, const ProwlData *data, int item)
{
    return data->content->items[item].kind == ITEM_MODULE && !kit_has_module(&run->kit, item) &&
           run->kit.module_count >= prowl_sockets(run, data);
}

/* An airframe keeps its own pounce, and the hull grows by refits. */
static bool is_on_offer(const Prowl *run, const ProwlData *data, int item)
{
    const ItemDef *def = &data->content->items[item];
    if (run->setup.locked[item] || def->kind == ITEM_POUNCE ||
        (run->family != NONE && def->family != run->family) ||
        (def->kind == ITEM_UPGRADE && def->track == TRACK_HULL))
        return false;
    return kit_could_take(data->content, &run->kit, item, MAX_MODULES);
}

/* Upgrades take up to two of a shop's cards, and one of a draft's once there is hardly a module left to
 * raise. */
static int upgrades_allowed(const Prowl *run, const Content *content, const bool *plain)
{
    int modules = 0;
    for (int item = 0; item < content->item_count; item++)
        modules += plain[item] && content->items[item].kind == ITEM_MODULE;
    return run->phase == PROWL_SHOP ? 2 : modules < 2;
}

/* At most one card is a swap while there is anything else, and none is one that has just been turned down. */
static void deal_cards(Prowl *run, const ProwlData *data, int count)
{
    const Content *content = data->content;
    bool plain[MAX_ITEMS], any[MAX_ITEMS];
    for (int item = 0; item < content->item_count; item++) {
        any[item] = is_on_offer(run, data, item);
        FOR_EACH (last, run->offer, run->offer_count)
            any[item] &= *last != item;
        plain[item] = any[item] && !deal_needs_swap(run, data, item);
    }
    int upgrades = upgrades_allowed(run, content, plain);
    run->sold = 0;
    for (run->offer_count = 0; run->offer_count < count;) {
        for (int item = 0; upgrades == 0 && item < content->item_count; item++)
            if (content->items[item].kind == ITEM_UPGRADE)
                plain[item] = any[item] = false;
        int item = run->offer_count < count - 1 ? draft_draw(content, &run->kit, plain, &run->rng) : NONE;
        item = item != NONE ? item : draft_draw(content, &run->kit, any, &run->rng);
        if (item == NONE)
            return;
        any[item] = false;
        upgrades -= content->items[item].kind == ITEM_UPGRADE;
        run->offer[run->offer_count++] = item;
    }
}

static void draw_draft(Prowl *run, const ProwlData *data)
{
    int count = DRAFT_SIZE - ((prowl_rules(run, data) & RUN_SHORT_DRAFTS) != 0);
    deal_cards(run, data, count);
    /* A family has few modules. */
    if (run->offer_count == 0 && run->family != NONE) {
        run->family = NONE;
        deal_cards(run, data, count);
    }
}

void deals_stock_shop(Prowl *run, const ProwlData *data)
{
    run->offer_count = 0;
    deal_cards(run, data, MAX_DRAFT);
}

int deal_price(const Prowl *run, const ProwlData *data, int card)
{
    if (run->phase != PROWL_SHOP)
        return 0;
    const ItemDef *def = &data->content->items[run->offer[card]];
    int socket = kit_socket_of(&run->kit, run->offer[card]);
    if (def->kind == ITEM_UPGRADE)
        return item_price(def, kit_level(&run->kit, def) + 1);
    return item_price(def, socket == NONE ? 0 : run->kit.raises[socket] + 1);
}

/* A purchase can put another card out of reach, as a new gun does the old one's branch. */
bool deal_is_open(const Prowl *run, const ProwlData *data, int card)
{
    return !deal_is_sold(run, card) &&
           kit_could_take(data->content, &run->kit, run->offer[card], MAX_MODULES) &&
           deal_price(run, data, card) <= run->catnip;
}

void prowl_move_on(Prowl *run, const ProwlData *data)
{
    run->phase = PROWL_DRAFT;
    run->offer_count = 0;
    if (run->drafts > 0)
        draw_draft(run, data);
    if (run->offer_count == 0) {
        run->phase = PROWL_MAP;
        run->drafts = 0;
        run->family = NONE;
    }
}

static void end_draft(Prowl *run, const ProwlData *data)
{
    run->drafts = max_int(run->drafts - 1, 0);
    prowl_move_on(run, data);
}

void deal_take(Prowl *run, const ProwlData *data, int card, int socket)
{
    int item = run->offer[card];
    run->catnip -= deal_price(run, data, card);
    if (deal_needs_swap(run, data, item))
        run->kit.modules[socket] = item;
    else
        kit_take(&run->kit, data->content->items, item);
    if (data->content->items[item].kind == ITEM_SECONDARY)
        run->ammo = run->kit.tracks[TRACK_CAPACITY];
    run->sold |= 1 << card;
    if (run->phase == PROWL_DRAFT)
        end_draft(run, data);
}

void draft_reroll(Prowl *run, const ProwlData *data)
{
    run->rerolls--;
    draw_draft(run, data);
    if (run->offer_count == 0)
        prowl_move_on(run, data);
}

void draft_skip(Prowl *run, const ProwlData *data)
{
    gift_give(run, data, &GIFT(.catnip = data->skip_catnip));
    end_draft(run, data);
}

Gift shop_repair(const Prowl *run, const ProwlData *data)
{
    int lacking = run->kit.tracks[TRACK_HULL] - run->hull;
    return GIFT(.catnip = -data->repair_price * lacking, .hull = lacking);
}

Gift shop_life(const ProwlData *data)
{
    return GIFT(.catnip = -data->life_price, .lives = 1);
}
