#include "scenes/intermission/shop.h"

#include <string.h>

#include "campaign/item_figures.h"
#include "campaign/shop.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/ship_preview.h"
#include "scenes/intermission/shop_grid.h"

enum { FIGURE_HEIGHT = 27, DEAL_WIDTH = 214, REMARK_WIDTH = 340 };
enum { PARKED_WIDTH = 190, HOIST_REACH = 38, CABLE_WIDTH = 2, SPREADER_RISE = 78, SPREADER_HEIGHT = 7 };
enum { SHADOW_LAYERS = 8, SHADOW_HEIGHT = 22 };

static const char HANGAR[] = "backdrops/hangar", QUARTERMASTER[] = "fennel";
static const char DEAL[] = "deal", SELL[] = "sell", RAISE[] = "raise";

/* How far down the view of the hangar the ship hangs, and the pad lies. */
#define PARKED_DEPTH 0.55f
#define PAD_DEPTH 0.86f
#define SHADOW_ALPHA 0.13f /* of each layer */
static const Color HOIST_PAINT = HEX(0xB88838);

/* TRANSLATORS: the quartermaster, who loves paperwork, says these to the player. There is room for three
 * short lines. */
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

void shop_preload(App *app)
{
    pictures_preload_folder(app->canvas, "items");
    preload_picture(app->canvas, HANGAR);
    kite_preload_close(&app->ui, app->content);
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

/* A range that ran at once would stall a frame for each picture that is still being decoded. */
void shop_tick(Shop *shop, App *app)
{
    Kit kit = shop_preview(&app->game->campaign, shop->chosen).kit;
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
        ui_focus(ui, "item", shop->chosen);
}

static const char *buy_label(const App *app, const ItemDef *item, const ShopOffer *offer)
{
    static const char *const LABELS[][2] = {{N_("Buy for {price}"), N_("Buy for free")},
                                            {N_("Repair for {price}"), N_("Repair for free")},
                                            {N_("Upgrade for {price}"), N_("Upgrade for free")}};
    if (offer->buy == DEAL_NOT_YET && item->system <= app->content->system_count)
        return tr_format(app->ui.texts, "From {system}", tr(app->content->systems[item->system - 1].title));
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
    shop_buy(&app->game->campaign, shop->chosen);
    remark(shop, THANKS, COUNT_OF(THANKS), MOOD_GLAD);
    shop->receipt = N_("Bought.");
    focus_chosen_item(shop, &app->ui);
}

static void buy_button(Shop *shop, App *app, Rect rect, const ShopOffer *offer)
{
    const char *label = buy_label(app, &app->content->items[shop->chosen], offer);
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
    shop_toggle(&app->game->campaign, shop->chosen);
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
    shop_sell(&app->game->campaign, shop->chosen);
    remark(shop, REFUNDS, COUNT_OF(REFUNDS), MOOD_CALM);
    shop->receipt = N_("Sold back at full price.");
    focus_chosen_item(shop, &app->ui);
}

void shop_menu(Shop *shop, App *app)
{
    Ui *ui = &app->ui;
    Split split = split_page(PAGE_AREA);
    bool changed = shop_grid_menu(app, split.main, &shop->chosen, DEAL);
    ShopOffer offer = shop_offer(&app->game->campaign, shop->chosen);
    if (changed) {
        shop->remark = offer.owned ? NULL : REFUSAL_REMARKS[offer.buy];
        shop->mood = MOOD_CALM;
    }
    bool on_buttons = ui_has_focus(ui, DEAL, 0) || ui_has_focus(ui, SELL, 0) || ui_has_focus(ui, RAISE, 0);
    if (changed || !on_buttons)
        shop->receipt = NULL;

    Rect rest = split.button;
    bool sellable =
        !ITEM_RULES[app->content->items[shop->chosen].kind].is_supply && offer.buy != DEAL_NOT_YET;
    Rect deal = cut_column(&rest, sellable ? DEAL_WIDTH : rest.w, SPACE_S);
    if (can_be_raised(&offer))
        raise_button(shop, app, shifted(split.button, 0, -BUTTON_HEIGHT - SPACE_S), &offer);
    if (offer.owned)
        fit_button(shop, app, deal, &offer);
    else
        buy_button(shop, app, deal, &offer);
    if (sellable)
        sell_button(shop, app, rest, &offer);

    if (on_buttons && !ui->by_pointer && ui_take_back(ui))
        focus_chosen_item(shop, ui);
}

/* ---- Drawing ---- */

static void draw_quartermaster(const Shop *shop, const App *app, Rect gap)
{
    if (gap.w < REMARK_WIDTH)
        return;
    paint_remark(&app->ui, app->content, gap, QUARTERMASTER, shop->mood,
                 tr(shop->remark ? shop->remark : GREETING));
}

static const char *format_figure(const Ui *ui, int tenths)
{
    return tenths % 10 ? format_tenths(ui, tenths) : arena_format(ui->texts, "%d", tenths / 10);
}

static void draw_figure(const Ui *ui, Rect row, const Figure *figure)
{
    Pen after = {TYPE_TAG,
                 figure->trend > 0   ? THEME_CATNIP
                 : figure->trend < 0 ? THEME_ALERT
                                     : THEME_TEXT,
                 ALIGN_RIGHT};
    cut_right(&row, paint_line(ui, row, after, format_figure(ui, figure->after)) + SPACE_S);
    if (figure->trend)
        cut_right(&row, paint_line(ui, row, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT),
                                   tr_format(ui->texts, "{before} →", format_figure(ui, figure->before))));
    paint_line(ui, row, PEN(TYPE_SMALL, THEME_DIM), tr(figure->label));
}

static const char *item_subtitle(const Ui *ui, const ItemDef *item, const ShopOffer *offer)
{
    if (item->kind == ITEM_UPGRADE)
        return tr_format(ui->texts, "Level {level} of {top_level}", offer->level, offer->top_level);
    if (item->kind == ITEM_MODULE && offer->owned)
        return tr_format(ui->texts, "Rank {rank} of {top_rank}", offer->level, offer->top_level);
    return item->kind == ITEM_SECONDARY ? tr_plural(ui->texts, "{count} ammo", "{count} ammo", item->ammo)
                                        : "";
}

static void draw_hoist(Canvas *canvas, Vec2 load, float roof)
{
    Vec2 hook = {load.x, load.y - SPREADER_RISE};
    for (int side = -1; side <= 1; side += 2) {
        float rope = load.x + side * SPACE_XS, sling = load.x + side * HOIST_REACH;
        draw_line(canvas, vec(rope, min_float(roof, hook.y)), vec(rope, hook.y), CABLE_WIDTH, THEME_FAINT);
        draw_line(canvas, vec(sling, hook.y), vec(sling, load.y), CABLE_WIDTH, THEME_DIM);
    }
    Rect spreader = inset((Rect){hook.x, hook.y, 0, SPREADER_HEIGHT}, -HOIST_REACH - SPACE_S, 0);
    draw_panel(canvas, &(Panel){spreader, CABLE_WIDTH, THEME_GOLD, HOIST_PAINT, THEME_NIGHT});
    draw_disc(canvas, hook, SPREADER_HEIGHT, HOIST_PAINT);
    draw_disc(canvas, hook, CABLE_WIDTH, THEME_NIGHT);
}

static void draw_shadow(Canvas *canvas, Vec2 centre)
{
    for (int layer = 0; layer < SHADOW_LAYERS; layer++) {
        float reach = (1 - layer / (2.0f * SHADOW_LAYERS)) / 2;
        Rect pool = inset((Rect){centre.x, centre.y, 0, 0}, -PARKED_WIDTH * reach, -SHADOW_HEIGHT * reach);
        draw_panel(canvas, &(Panel){pool, pool.h / 2, color_alpha(THEME_NIGHT, SHADOW_ALPHA)});
    }
}

static void draw_hangar(const App *app, Rect box)
{
    float scale = max_float(box.w / VIEW_WIDTH, box.h / VIEW_HEIGHT);
    Vec2 centre = rect_centre(box);
    draw_push_clip(app->canvas, box);
    draw_sprite(app->canvas, &(Sprite){picture_find(app->canvas, HANGAR), centre, .scale = scale});
    Vec2 ship = {centre.x, box.y + box.h * PARKED_DEPTH};
    draw_shadow(app->canvas, vec(centre.x, box.y + box.h * PAD_DEPTH));
    draw_hoist(app->canvas, ship, box.y);
    paint_kite_parked(&app->ui, app->content, ship, PARKED_WIDTH);
    draw_pop_clip(app->canvas);
}

/* Supplies change nothing that the range could show, so for them the ship stays in the hangar. */
static void draw_view(const Shop *shop, const App *app, Rect box, float blend)
{
    bool parked = ITEM_RULES[app->content->items[shop->chosen].kind].is_supply;
    if (parked)
        draw_hangar(app, inset(box, 2, 2));
    else if (shop->range)
        demo_draw(shop->range, inset(box, 2, 2), blend);
    else
        paint_well(&app->ui, box);
    draw_panel(app->canvas, &(Panel){box, RADIUS_S, .border = THEME_LINE, .border_width = 2});
    paint_line(&app->ui, inset(cut_top(&box, HEADING_HEIGHT), SPACE_M, 0),
               PEN(TYPE_CAPTION, THEME_DIM, .shadow = true), parked ? tr("HANGAR") : tr("FIRING RANGE"));
}

/* One that has not been found names only the other module. */
static void draw_combinations(const App *app, int item, Rect *rest)
{
    const Ui *ui = &app->ui;
    for (int i = 0; i < app->content->combination_count; i++) {
        const Combination *combination = &app->content->combinations[i];
        int partner = combination_partner(combination, item);
        if (partner == NONE)
            continue;
        const char *other = tr(app->content->items[partner].title);
        const char *line = app->game->campaign.found[i]
                               ? tr_format(ui->texts, "{combination}, with {module}: {about}",
                                           tr(combination->title), other, tr(combination->about))
                               : tr_format(ui->texts, "Something new comes of this and {module}.", other);
        Color ink = kit_makes(&app->game->campaign.kit, combination) ? THEME_CATNIP : THEME_DIM;
        cut_top(rest, ceilf(paint_text(ui, *rest, PEN(TYPE_SMALL, ink), line)));
    }
}

/* The view has whatever room the words leave. */
static void draw_item_details(const Shop *shop, const App *app, Rect rest, float blend)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    const ItemDef *item = &app->content->items[shop->chosen];
    ShopOffer offer = shop_offer(campaign, shop->chosen);
    cut_top(&rest, -SPACE_S);
    Rect heading = cut_top(&rest, HEADING_HEIGHT);
    cut_left(&heading, paint_line(ui, heading, PEN(TYPE_HEADING), tr(item->title)) + SPACE_S);
    paint_line(ui, heading, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), item_subtitle(ui, item, &offer));
    cut_top(&rest, ceilf(paint_text(ui, rest, PEN(TYPE_SMALL), tr(item->about))));
    if (item->kind == ITEM_MODULE && offer.owned && offer.top_level > 1) {
        int rank = min_int(offer.level + 1, offer.top_level);
        const char *more =
            tr_format(ui->texts, "Rank {rank}: {about}", rank, tr(item->ranks[rank - 1].about));
        cut_top(&rest, ceilf(paint_text(ui, rest, PEN(TYPE_SMALL, THEME_GOLD), more)));
    }
    draw_combinations(app, shop->chosen, &rest);
    cut_top(&rest, SPACE_M);
    cut_bottom(&rest, can_be_raised(&offer) ? BUTTON_HEIGHT + SPACE_S : 0);
    Figures figures = figures_for_item(campaign, shop->chosen);
    for (int i = figures.count - 1; i >= 0; i--)
        draw_figure(ui, cut_bottom(&rest, FIGURE_HEIGHT), &figures.items[i]);
    cut_bottom(&rest, SPACE_S);
    draw_view(shop, app, rest, blend);
}

void shop_draw(const Shop *shop, const App *app, float blend)
{
    Split split = split_page(PAGE_AREA);
    draw_quartermaster(shop, app, shop_grid_draw(app, split.main));
    paint_panel(&app->ui, split.side);
    draw_item_details(shop, app, split.about, blend);
}
