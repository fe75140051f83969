/* One item on a shelf: its picture in a lit bay, its level, and its price. */
#include "campaign/shop.h"
#include "scenes/common/campaign_art.h"
#include "scenes/intermission/shelves.h"

enum {
    LAMP_ROOM = 4,
    TAG_OVERLAP = 3, /* pictures have a clear border, which may lie over the tag */
    BAY_SIZE = 100,
    TAG_HEIGHT = 21,
    FRAME_WIDTH = 3,
    PIPS_WIDTH = 6,
    PIP_GAP = 2,
};
#define CHOSEN_GLOW 0.4f

/* A step for each level, lit from the bottom up. */
static void paint_level(const Ui *ui, Rect box, const ShopOffer *offer)
{
    for (int i = 0; i < offer->top_level; i++)
        draw_rect(ui->canvas, row_of(box, offer->top_level - 1 - i, offer->top_level, PIP_GAP),
                  i < offer->level ? THEME_ACCENT : THEME_LINE);
}

static void paint_price(const Ui *ui, Rect box, const ItemDef *item, const ShopOffer *offer)
{
    Pen pen = {TYPE_SMALL, THEME_DIM, ALIGN_CENTRE};
    const char *word = offer->trade_in != NONE    ? tr_in("price tag", "Swap")
                       : offer->fitted            ? tr_in("price tag", "Fitted")
                       : offer->owned             ? tr_in("price tag", "Owned")
                       : offer->buy == DEAL_MAXED ? (item->kind == ITEM_UPGRADE ? tr_in("price tag", "Best")
                                                                                : tr_in("price tag", "Full"))
                       : offer->price == 0        ? tr_in("price tag", "Free")
                                                  : NULL;
    if (offer->buy == DEAL_NOT_YET) {
        paint_icon(ui, "lock", rect_centre(box), ICON_S - SPACE_XS, THEME_FAINT);
        return;
    }
    pen.color = offer->fitted             ? THEME_ACCENT
                : offer->owned            ? THEME_TEXT
                : offer->buy == DEAL_DONE ? THEME_CATNIP
                                          : THEME_DIM;
    pen.type = offer->buy == DEAL_DONE || offer->fitted ? TYPE_TAG : TYPE_SMALL;
    paint_line(ui, box, pen, word ? word : format_number(ui, offer->price));
}

/* Its lamp is lit if there is anything in it to be had. */
static void paint_bay(const Ui *ui, Rect box, bool lit)
{
    Sprite bay = {picture_find(ui->canvas, "fx/bay"), vec(rect_centre(box).x, box.y + BAY_SIZE / 2.0f),
                  .stretch = box.w / BAY_SIZE, .frame = lit};
    draw_push_clip(ui->canvas, box);
    draw_sprite(ui->canvas, &bay);
    draw_pop_clip(ui->canvas);
}

void paint_shelf_frame(const Ui *ui, const Widget *widget)
{
    if (widget->selected)
        draw_panel(ui->canvas,
                   &(Panel){widget->rect, RADIUS_S, .border = THEME_ACCENT, .border_width = FRAME_WIDTH,
                            .glow = color_alpha(THEME_ACCENT, CHOSEN_GLOW), .glow_width = TILE_GAP});
    else if (widget->focused)
        draw_panel(ui->canvas, &(Panel){widget->rect, RADIUS_S, .border = THEME_DIM});
}

/* One frame holds the bay and its price, so that a price cannot be read as the next line's. */
void paint_shop_tile(const Ui *ui, const Widget *tile)
{
    const Campaign *campaign = tile->subject;
    const ItemDef *item = &campaign->content->items[tile->index];
    ShopOffer offer = shop_offer(campaign, tile->index);
    Rect bay = tile->rect;
    cut_bottom(&bay, TAG_HEIGHT);
    bool chosen = tile->selected || tile->focused;
    draw_panel(ui->canvas, &(Panel){tile->rect, RADIUS_S, chosen ? THEME_LINE : THEME_LIT,
                                    chosen ? THEME_LINE : THEME_RAISED, THEME_LINE});
    cut_top(&bay, FRAME_WIDTH);
    paint_bay(ui, inset(bay, FRAME_WIDTH, 0), offer.buy != DEAL_NOT_YET);
    Rect rest = inset(tile->rect, SPACE_XS, 0);
    paint_price(ui, cut_bottom(&rest, TAG_HEIGHT), item, &offer);
    cut_top(&rest, LAMP_ROOM);
    rest.h += TAG_OVERLAP;
    if (offer.top_level > 0 && offer.buy != DEAL_NOT_YET)
        paint_level(
            ui,
            (Rect){rest.x + rest.w - PIPS_WIDTH - SPACE_XS, rest.y + SPACE_XS, PIPS_WIDTH, rest.h - SPACE_S},
            &offer);
    paint_picture(ui, art_name(campaign->content, item->art), rest,
                  offer.buy == DEAL_NOT_YET ? LOCKED_TINT : COLOR_WHITE);
    paint_shelf_frame(ui, tile);
}

Widget shop_tile(const App *app, int item, Rect rect)
{
    return (Widget){rect,
                    .id = "item",
                    .index = item,
                    .tip = tr(app->content->items[item].title),
                    .ring_if_selected = true,
                    .paint = paint_shop_tile,
                    .subject = &app->game->campaign};
}
