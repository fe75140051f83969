#include "scenes/intermission/shop.h"

#include <string.h>

#include "campaign/shop.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"
#include "scenes/intermission/hangar.h"
#include "scenes/intermission/shelves.h"
#include "scenes/intermission/shop_details.h"

enum { DEAL_WIDTH = 214, SHELF_TAB_HEIGHT = 40 };

static const char QUARTERMASTER[] = "fennel";
static const char DEAL[] = "deal", SELL[] = "sell", RAISE[] = "raise", GO_TO[] = "go_to";
static const Tab SHELVES[SHELF_COUNT] = {[SHELF_SHIP] = {"ship", N_("Ship")},
                                         [SHELF_MODULES] = {"modules", N_("Modules")},
                                         [SHELF_COMBINATIONS] = {"combinations", N_("Combinations")}};

/* TRANSLATORS: the quartermaster, who loves paperwork, says these to the player. There is room for two lines.
 */
static const char GREETING[] = N_("Everything has a price. Most things also have a form.");
static const char *const THANKS[] = {
    N_("Sold. Sign here, and here. Paw print there."), N_("All yours. A sound choice, between ourselves."),
    N_("Sold. Do try to bring it back in one piece."), N_("Yours, with my compliments and three forms.")};
static const char *const REFUNDS[] = {N_("Refunded in full. I shall have a little lie down."),
                                      N_("Back on the shelf, fur and all. Here is your catnip.")};
static const char *const REFUSAL_REMARKS[DEAL_COUNT] = {
    [DEAL_TOO_DEAR] = N_("Come back with more catnip. Looking is free, for now."),
    [DEAL_NOT_YET] = N_("On order. The paperwork is further along than we are."),
};

void shop_init(Shop *shop, App *app)
{
    *shop = (Shop){0};
    while (app->content->items[shop->chosen[SHELF_MODULES]].kind != ITEM_MODULE)
        shop->chosen[SHELF_MODULES]++;
    pictures_preload_folder(app->canvas, "items");
    hangar_preload(app);
    int member = content_find(app->content, TABLE_CAST, QUARTERMASTER);
    for (Mood mood = MOOD_CALM; member != NONE && MOOD_NAMES[mood]; mood++)
        preload_portrait(&app->ui, &app->content->cast[member], mood);
}

void shop_free(Shop *shop)
{
    demo_free(shop->range);
    demo_free(shop->next_range);
    shop->range = shop->next_range = NULL;
}

static int chosen_item(const Shop *shop)
{
    return shop->chosen[shop->shelf];
}

static Kit kit_to_try(const Shop *shop, const Campaign *campaign)
{
    if (shop->shelf != SHELF_COMBINATIONS)
        return shop_preview(campaign, chosen_item(shop)).kit;
    Kit kit = campaign->kit;
    kit.module_count = 0;
    const Combination *combination = &campaign->content->combinations[shop->chosen[SHELF_COMBINATIONS]];
    FOR_EACH (module, combination->modules, combination->module_count)
        kit_fit(&kit, campaign->content->items, *module);
    return kit;
}

/* A range that ran at once would stall a frame for each picture that is still being decoded. */
void shop_tick(Shop *shop, App *app)
{
    Kit kit = kit_to_try(shop, &app->game->campaign);
    if ((!shop->range && !shop->next_range) || memcmp(&kit, &shop->range_kit, sizeof kit) != 0) {
        demo_free(shop->next_range);
        shop->range_kit = kit;
        shop->next_range = demo_start(app, app->content->range, &kit);
    }
    if (shop->next_range && !pictures_loading(app->canvas)) {
        demo_free(shop->range);
        shop->range = shop->next_range;
        shop->next_range = NULL;
    }
    if (shop->range)
        demo_tick(shop->range);
}

/* ---- Buying, fitting and selling ---- */

static void remark(Shop *shop, const char *const *remarks, int count, Mood mood)
{
    shop->remark = remarks[shop->deals++ % count];
    shop->mood = mood;
}

/* With keys, the focus goes back to the item, so that a second press cannot undo or repeat a deal. */
static void focus_chosen_item(const Shop *shop, Ui *ui)
{
    if (!ui->by_pointer)
        ui_focus(ui, "item", chosen_item(shop));
}

static const char *buy_label(const App *app, const ItemDef *item, const ShopOffer *offer)
{
    static const char *const LABELS[][2] = {{N_("Buy for {price}"), N_("Buy for free")},
                                            {N_("Repair for {price}"), N_("Repair for free")},
                                            {N_("Upgrade for {price}"), N_("Upgrade for free")}};
    if (offer->buy == DEAL_NOT_YET && item->system <= app->content->system_count)
        return tr_format(app->ui.texts, "From {system}", tr(app->content->systems[item->system - 1].title));
    if (offer->trade_in != NONE && offer->price == 0)
        return tr("Swap Branches");
    if (offer->buy == DEAL_MAXED)
        return item->kind == ITEM_UPGRADE ? tr("At its best") : tr_in("price tag", "Full");
    const char *const *labels = LABELS[item->kind == ITEM_REPAIR ? 1 : item->kind == ITEM_UPGRADE ? 2 : 0];
    return offer->price ? tr_format(app->ui.texts, labels[0], format_number(&app->ui, offer->price))
                        : tr(labels[1]);
}

/* A deal often disables its own button, and the reason for that would read as a refusal of the deal. */
static const char *refusal(const Shop *shop, DealResult deal)
{
    return deal == DEAL_DONE ? NULL : tr(shop->receipt ? shop->receipt : DEAL_REASONS[deal]);
}

static void buy(Shop *shop, App *app)
{
    shop_buy(&app->game->campaign, chosen_item(shop));
    game_autosave(app->game);
    remark(shop, THANKS, COUNT_OF(THANKS), MOOD_GLAD);
    shop->receipt = N_("Bought.");
    focus_chosen_item(shop, &app->ui);
}

static void buy_button(Shop *shop, App *app, Rect rect, const ShopOffer *offer)
{
    const char *label = buy_label(app, &app->content->items[chosen_item(shop)], offer);
    const char *icon = offer->buy == DEAL_MAXED ? "tick" : offer->buy == DEAL_NOT_YET ? "lock" : NULL;
    if (!ui_button(&app->ui, (Widget){rect, label, DEAL, .icon = icon, .help = refusal(shop, offer->buy),
                                      .verb = tr_in("verb", "Buy"), .sound = "ui_buy", .primary = true,
                                      .disabled = offer->buy != DEAL_DONE}))
        return;
    buy(shop, app);
}

/* A module that is owned has a button of its own for the next rank, above the others. */
static bool can_be_raised(const ShopOffer *offer)
{
    return offer->owned && offer->level < offer->top_level;
}

static void raise_button(Shop *shop, App *app, Rect rect, const ShopOffer *offer)
{
    const char *label = tr_format(app->ui.texts, "Rank {rank} for {price}", offer->level + 1,
                                  format_number(&app->ui, offer->price));
    if (!ui_button(&app->ui, (Widget){rect, label, RAISE, .help = refusal(shop, offer->buy),
                                      .verb = tr_in("verb", "Buy"), .sound = "ui_buy",
                                      .primary = offer->fitted, .disabled = offer->buy != DEAL_DONE}))
        return;
    buy(shop, app);
}

static void fit_button(Shop *shop, App *app, Rect rect, const ShopOffer *offer)
{
    const char *label = !offer->fitted            ? tr_in("verb", "Fit")
                        : offer->fit == DEAL_DONE ? tr("Take Off")
                                                  : tr_in("price tag", "Fitted");
    if (!ui_button(&app->ui, (Widget){rect, label, DEAL,
                                      .icon = offer->fit == DEAL_DONE && offer->fitted ? "cross" : "tick",
                                      .help = refusal(shop, offer->fit), .primary = !offer->fitted,
                                      .disabled = offer->fit != DEAL_DONE}))
        return;
    shop_toggle(&app->game->campaign, chosen_item(shop));
    game_autosave(app->game);
    shop->receipt = offer->fitted ? N_("Taken off.") : N_("Fitted.");
    focus_chosen_item(shop, &app->ui);
}

static void sell_button(Shop *shop, App *app, Rect rect, const ShopOffer *offer)
{
    const char *label =
        offer->refund ? tr_format(app->ui.texts, "Sell: {refund}", format_number(&app->ui, offer->refund))
                      : tr("Sell");
    if (!ui_button(&app->ui, (Widget){rect, label, SELL, .verb = tr("Sell"), .sound = "ui_sell",
                                      .help = offer->sell == DEAL_DONE ? tr("It sells back at full price.")
                                                                       : refusal(shop, offer->sell),
                                      .disabled = offer->sell != DEAL_DONE}))
        return;
    shop_sell(&app->game->campaign, chosen_item(shop));
    game_autosave(app->game);
    remark(shop, REFUNDS, COUNT_OF(REFUNDS), MOOD_CALM);
    shop->receipt = N_("Sold back at full price.");
    focus_chosen_item(shop, &app->ui);
}

static void deal_buttons(Shop *shop, App *app, Rect rest, bool changed)
{
    Ui *ui = &app->ui;
    ShopOffer offer = shop_offer(&app->game->campaign, chosen_item(shop));
    if (changed) {
        shop->remark = offer.owned ? NULL : REFUSAL_REMARKS[offer.buy];
        shop->mood = MOOD_CALM;
    }
    bool on_buttons = ui_has_focus(ui, DEAL, 0) || ui_has_focus(ui, SELL, 0) || ui_has_focus(ui, RAISE, 0);
    if (changed || !on_buttons)
        shop->receipt = NULL;

    if (can_be_raised(&offer))
        raise_button(shop, app, shifted(rest, 0, -BUTTON_HEIGHT - SPACE_S), &offer);
    bool sellable =
        !ITEM_RULES[app->content->items[chosen_item(shop)].kind].is_supply && offer.buy != DEAL_NOT_YET;
    Rect deal = cut_column(&rest, sellable ? DEAL_WIDTH : rest.w, SPACE_S);
    if (offer.owned)
        fit_button(shop, app, deal, &offer);
    else
        buy_button(shop, app, deal, &offer);
    if (sellable)
        sell_button(shop, app, rest, &offer);

    if (on_buttons && !ui->by_pointer && ui_take_back(ui))
        focus_chosen_item(shop, ui);
}

static void go_to_module(Shop *shop, Ui *ui, int module)
{
    shop->shelf = SHELF_MODULES;
    shop->chosen[SHELF_MODULES] = module;
    focus_chosen_item(shop, ui);
}

static void combination_buttons(Shop *shop, App *app, Split split)
{
    const Combination *combination = &app->content->combinations[shop->chosen[SHELF_COMBINATIONS]];
    for (int i = 0; i < combination->module_count; i++) {
        int module = combination->modules[i];
        Widget button = {split_button(split, combination->module_count - 1 - i),
                         tr(app->content->items[module].title),
                         GO_TO,
                         i,
                         .icon = kit_has_module(&app->game->campaign.kit, module) ? "tick" : "shop",
                         .help = tr("Shows it on the shelf.")};
        if (ui_button(&app->ui, button))
            go_to_module(shop, &app->ui, module);
    }
}

/* Takes it from the top of the shelves' area. */
static Rect cut_shelf_bar(Split *split)
{
    return cut_row(&split->main, SHELF_TAB_HEIGHT, SPACE_S);
}

void shop_menu(Shop *shop, App *app)
{
    Split split = split_page(PAGE_AREA);
    Rect bar = cut_shelf_bar(&split);
    int shelf = shop->shelf, module, *chosen = &shop->chosen[shelf];
    if (shelf == SHELF_COMBINATIONS) {
        combination_shelf_menu(app, split.main, chosen, GO_TO);
        combination_buttons(shop, app, split);
    } else {
        bool changed =
            (shelf == SHELF_SHIP ? ship_shelf_menu : module_shelf_menu)(app, split.main, chosen, DEAL);
        deal_buttons(shop, app, split.button, changed);
    }
    ui_tab_row(&app->ui, bar, SHELVES, SHELF_COUNT, &shop->shelf);
    if (socket_row_menu(app, bar, &module))
        go_to_module(shop, &app->ui, module);
}

/* ---- Drawing ---- */

void shop_draw(const Shop *shop, const App *app, float blend)
{
    Split split = split_page(PAGE_AREA);
    socket_row_draw(app, cut_shelf_bar(&split));
    paint_panel(&app->ui, split.main);
    paint_panel(&app->ui, split.side);
    int chosen = shop->chosen[shop->shelf];
    if (shop->shelf == SHELF_COMBINATIONS) {
        cut_bottom(&split.about, BUTTON_HEIGHT + SPACE_S);
        combination_details_draw(app, chosen, shop->range, split.about, blend);
        return;
    }
    if (shop->shelf == SHELF_MODULES)
        module_shelf_draw(app, split.main, chosen);
    else
        paint_remark(&app->ui, app->content, ship_shelf_draw(app, split.main), QUARTERMASTER, shop->mood,
                     tr(shop->remark ? shop->remark : GREETING));
    ShopOffer offer = shop_offer(&app->game->campaign, chosen);
    cut_bottom(&split.about, can_be_raised(&offer) ? BUTTON_HEIGHT + SPACE_S : 0);
    item_details_draw(app, chosen, shop->range, split.about, blend);
}
