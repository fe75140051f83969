/* The cards of a draft or a shop, and the choice of which module makes room for a new one. */
#include "prowl/deals.h"
#include "prowl/gifts.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/fitted_kit.h"
#include "scenes/common/item_card.h"
#include "scenes/prowl/pages.h"

enum { BUTTONS_WIDTH = 240, SOCKET_PICTURE = 64, SOCKET_TITLE_WIDTH = 250 };

typedef struct DealLayout {
    Rect cards, build, buttons;
} DealLayout;

static DealLayout lay_out(const Prowl *run)
{
    DealLayout layout = {.build = PAGE_AREA};
    layout.cards = cut_row(&layout.build, ITEM_CARD_HEIGHT, SPACE_M);
    layout.buttons = cut_right(&layout.build, run->phase == PROWL_SHOP ? 2 * BUTTONS_WIDTH : BUTTONS_WIDTH);
    cut_right(&layout.build, SPACE_M);
    return layout;
}

static Widget card_widget(const App *app, int card, Rect place)
{
    const Prowl *run = &app->game->prowl;
    const ProwlData *data = app->game->prowl_data;
    bool open = deal_is_open(run, data, card), sold = deal_is_sold(run, card);
    int price = deal_price(run, data, card);
    Widget widget = {place,
                     .id = "card",
                     .index = card,
                     .verb = price > 0 ? tr_in("verb", "Buy") : tr_in("verb", "Take"),
                     .help = open || sold          ? NULL
                             : price > run->catnip ? tr("You need more catnip.")
                                                   : tr("This no longer fits the ship."),
                     .sound = "ui_buy",
                     .preferred = card == 0,
                     .disabled = !open};
    return item_card_widget(&app->ui, widget,
                            (ItemCard){app->content, &run->kit, run->offer[card], prowl_sockets(run, data),
                                       .price = price, .sold = sold});
}

/* ---- Making room ---- */

static Rect sockets_area(void)
{
    Rect area = PAGE_AREA;
    cut_left(&area, ITEM_CARD_WIDTH + SPACE_L);
    cut_top(&area, HEADING_HEIGHT + SPACE_S);
    return area;
}

static void paint_socket(const Ui *ui, const Widget *row)
{
    const App *app = row->subject;
    const Kit *kit = &app->game->prowl.kit;
    const ItemDef *module = &app->content->items[kit->modules[row->index]];
    Rect rest = inset(row->rect, SPACE_M, SPACE_XS);
    paint_plate(ui, row);
    paint_picture(ui, art_name(app->content, module->art), cut_column(&rest, SOCKET_PICTURE, SPACE_M),
                  COLOR_WHITE);
    Rect name = band(cut_column(&rest, SOCKET_TITLE_WIDTH, SPACE_M), 2 * LINE_HEIGHT);
    paint_line(ui, cut_top(&name, LINE_HEIGHT), PEN(TYPE_STRONG), row->label);
    paint_line(ui, name, PEN(TYPE_SMALL, THEME_DIM),
               tr_format(ui->texts, "Rank {rank}", kit->raises[row->index] + 1));
    paint_text(ui, rest, PEN(TYPE_SMALL, .middle = true), tr(module->about));
}

static bool swap_menu(DealPage *page, App *app)
{
    Prowl *run = &app->game->prowl;
    int chosen = NONE;
    for (int socket = 0; socket < run->kit.module_count; socket++)
        if (ui_button(&app->ui, (Widget){row_of(sockets_area(), socket, MOST_SOCKETS, SPACE_S),
                                         tr(app->content->items[run->kit.modules[socket]].title), "socket",
                                         socket, .verb = tr("Replace"), .sound = "ui_buy",
                                         .paint = paint_socket, .subject = app}))
            chosen = socket;
    if (chosen != NONE)
        deal_take(run, app->game->prowl_data, page->swapping, chosen);
    return chosen != NONE || ui_back(&app->ui, tr("Back"));
}

/* ---- The buttons ---- */

static bool draft_buttons(App *app, Rect area)
{
    Ui *ui = &app->ui;
    Prowl *run = &app->game->prowl;
    const ProwlData *data = app->game->prowl_data;
    bool reroll = ui_button(
        ui,
        (Widget){row_of(area, 0, 2, SPACE_S), tr_format(ui->texts, "Reroll ({count})", run->rerolls),
                 "reroll", .icon = "dice",
                 .help = run->rerolls > 0 ? tr("Deals different cards.") : tr("There are no rerolls left."),
                 .disabled = run->rerolls == 0});
    bool skip = ui_button(ui, (Widget){row_of(area, 1, 2, SPACE_S),
                                       tr_format(ui->texts, "Skip (+{catnip})", data->skip_catnip), "skip",
                                       .icon = "catnip", .help = tr("Takes catnip in place of a card."),
                                       .sound = "ui_sell"});
    if (reroll)
        draft_reroll(run, data);
    else if (skip)
        draft_skip(run, data);
    return reroll || skip;
}

/* `unneeded` says why the ship has no use for it, or is NULL. */
static void supply_button(App *app, Widget button, Gift gift, const char *unneeded)
{
    bool affordable = gift_can_be_had(&app->game->prowl, app->game->prowl_data, &gift);
    button.disabled = unneeded || !affordable;
    button.help = unneeded ? unneeded : affordable ? NULL : tr("You need more catnip.");
    button.sound = "ui_buy";
    if (ui_button(&app->ui, button)) {
        gift_give(&app->game->prowl, app->game->prowl_data, &gift);
        game_autosave(app->game);
    }
}

static bool shop_buttons(App *app, Rect area)
{
    Ui *ui = &app->ui;
    Prowl *run = &app->game->prowl;
    Gift repair = shop_repair(run, app->game->prowl_data), life = shop_life(app->game->prowl_data);
    Rect supplies = column_of(area, 0, 2, SPACE_S);
    supply_button(app,
                  (Widget){row_of(supplies, 0, 2, SPACE_S),
                           tr_format(ui->texts, "Repair ({price})", -repair.catnip), "repair",
                           .icon = "hull"},
                  repair, repair.hull == 0 ? tr("The hull is whole.") : NULL);
    supply_button(app,
                  (Widget){row_of(supplies, 1, 2, SPACE_S),
                           tr_format(ui->texts, "A Life ({price})", format_number(ui, -life.catnip)), "life",
                           .icon = "life"},
                  life, run->lives == FULL_LIVES ? tr("Nine is all that a cat can carry.") : NULL);
    if (!ui_button(ui, (Widget){column_of(area, 1, 2, SPACE_S), tr("Move On"), "move_on", .icon = "play",
                                .primary = true}))
        return false;
    prowl_move_on(run, app->game->prowl_data);
    return true;
}

bool deal_page_menu(DealPage *page, App *app)
{
    Prowl *run = &app->game->prowl;
    if (page->swapping != NONE)
        return swap_menu(page, app);
    DealLayout layout = lay_out(run);
    bool in_shop = run->phase == PROWL_SHOP;
    int taken = NONE;
    for (int card = 0; card < run->offer_count; card++)
        if (ui_button(&app->ui,
                      card_widget(app, card, item_card_place(layout.cards, card, run->offer_count))))
            taken = card;
    if (taken == NONE) {
        bool has_moved_on = in_shop ? shop_buttons(app, layout.buttons) : draft_buttons(app, layout.buttons);
        fitted_kit_menu(app, &run->kit, inset(layout.build, SPACE_M, SPACE_S), in_shop ? "repair" : "reroll");
        return has_moved_on;
    }
    if (deal_needs_swap(run, app->game->prowl_data, run->offer[taken])) {
        page->swapping = taken;
        ui_turn_page(&app->ui);
        return false;
    }
    deal_take(run, app->game->prowl_data, taken, 0);
    game_autosave(app->game);
    return !in_shop;
}

void deal_page_draw(const DealPage *page, const App *app)
{
    if (page->swapping == NONE) {
        paint_panel(&app->ui, lay_out(&app->game->prowl).build);
        return;
    }
    Rect sockets = sockets_area();
    Widget card =
        card_widget(app, page->swapping, (Rect){PAGE_AREA.x, sockets.y, ITEM_CARD_WIDTH, ITEM_CARD_HEIGHT});
    card.paint(&app->ui, &card);
    paint_line(&app->ui, (Rect){sockets.x, PAGE_AREA.y, sockets.w, HEADING_HEIGHT}, PEN(TYPE_MENU),
               tr("Which module goes? The new one takes over its rank."));
}
