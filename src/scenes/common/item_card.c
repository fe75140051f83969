#include "scenes/common/item_card.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/figure_row.h"
#include "scenes/common/item_kind.h"

enum { PICTURE_HEIGHT = 136 };

Rect item_card_place(Rect area, int index, int count)
{
    Vec2 size = vec(count * (ITEM_CARD_WIDTH + SPACE_L) - SPACE_L, ITEM_CARD_HEIGHT);
    return column_of(rect_around(rect_centre(area), size), index, count, SPACE_L);
}

/* From 1, or 0 unless it is a module that is fitted. */
static int rank_held(const ItemCard *card)
{
    int socket = kit_socket_of(card->kit, card->item);
    return socket == NONE ? 0 : 1 + card->kit->raises[socket];
}

static const char *describe_change(const Ui *ui, const ItemCard *card)
{
    const ItemDef *items = card->content->items, *item = &items[card->item];
    Kit kit = *card->kit;
    const int *slot = kit_slot(&kit, item->kind);
    int rank = rank_held(card);
    if (item->kind == ITEM_UPGRADE)
        return tr_format(ui->texts, "Level {before} → {after}", kit_level(&kit, item) + 1,
                         kit_level(&kit, item) + 2);
    if (slot)
        return *slot == NONE ? tr("A secondary weapon")
                             : tr_format(ui->texts, "Replaces {item}", tr(items[*slot].title));
    if (rank > 0)
        return tr_format(ui->texts, "Rank {before} → {after}", rank, rank + 1);
    return kit.module_count < card->sockets
               ? tr_format(ui->texts, "Socket {socket} of {count}", kit.module_count + 1, card->sockets)
               : tr("Replaces a module");
}

static void paint_head(const Ui *ui, const ItemCard *card, Rect picture, bool disabled)
{
    const Content *content = card->content;
    const ItemDef *item = &content->items[card->item];
    paint_well(ui, picture);
    picture = inset(picture, SPACE_S, 0);
    Rect top = cut_top(&picture, LINE_HEIGHT);
    paint_picture(ui, art_name(content, item->art), picture, disabled ? LOCKED_TINT : COLOR_WHITE);
    Rect bottom = cut_bottom(&picture, LINE_HEIGHT);
    if (card->sold) {
        paint_line(ui, picture, PEN(TYPE_HEADING, THEME_TEXT, ALIGN_CENTRE, true), tr("Sold"));
        return;
    }
    ItemKindTag kind = item_kind_tag(ui, content, item);
    paint_line(ui, top, PEN(TYPE_TAG, kind.color), kind.text);
    if (kit_affinity(content, card->kit, card->item) != AFFINITY_NONE)
        paint_tagged(ui, bottom, PEN(TYPE_SMALL, THEME_CATNIP, .shadow = true), "tick", tr("Suits"));
    if (card->price > 0)
        paint_catnip(ui, bottom, PEN(TYPE_STRONG, disabled ? THEME_ALERT : THEME_CATNIP, ALIGN_RIGHT, true),
                     card->price);
}

/* As many as there is room for. One that is too wide has its name on a line of its own. */
static void paint_figures(const Ui *ui, const ItemCard *card, Rect rest)
{
    Figures figures = figures_for_draft(card->content, card->kit, card->item);
    cut_top(&rest, SPACE_S);
    int rows = 0;
    FOR_EACH (figure, figures.items, figures.count)
        rows += 1 + (figure_width(ui, figure) > rest.w);
    bool is_crowded = rows * FIGURE_HEIGHT > rest.h;
    FOR_EACH (figure, figures.items, figures.count) {
        if (is_crowded && figure->is_extra)
            continue;
        bool is_wide = figure_width(ui, figure) > rest.w;
        if (rest.h < (1 + is_wide) * FIGURE_HEIGHT)
            return;
        if (is_wide) {
            paint_line(ui, cut_top(&rest, FIGURE_HEIGHT), PEN(TYPE_SMALL, THEME_DIM), tr(figure->label));
            figure->label = "";
        }
        paint_figure(ui, cut_top(&rest, FIGURE_HEIGHT), figure);
    }
}

static void paint_card(const Ui *ui, const Widget *widget)
{
    const ItemCard *card = widget->subject;
    const ItemDef *item = &card->content->items[card->item];
    Rect rest = inset(widget->rect, SPACE_M, SPACE_M);
    paint_plate_as(ui, widget, card->sold);
    paint_head(ui, card, cut_row(&rest, PICTURE_HEIGHT, SPACE_S), widget->disabled);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT),
               PEN(TYPE_MENU, card->sold ? THEME_FAINT : THEME_GOLD, ALIGN_CENTRE), widget->label);
    if (card->sold)
        return;
    const Combination *made = kit_would_make(card->content, card->kit, card->item);
    paint_line(ui, cut_bottom(&rest, LINE_HEIGHT),
               PEN(TYPE_SMALL, made ? THEME_GOLD : THEME_CATNIP, ALIGN_CENTRE),
               made           ? tr_format(ui->texts, "Makes {combination}", tr(made->title))
               : card->change ? card->change
                              : describe_change(ui, card));
    int rank = min_int(rank_held(card), item->rank_count - 1);
    paint_paragraph(ui, &rest, PEN(TYPE_SMALL, THEME_TEXT, ALIGN_CENTRE),
                    tr(rank > 0 ? item->ranks[rank].about : item->about));
    if (rank <= 0 && item->drawback[0])
        paint_paragraph(ui, &rest, PEN(TYPE_SMALL, THEME_ALERT, ALIGN_CENTRE), tr(item->drawback));
    if (made)
        paint_paragraph(ui, &rest, PEN(TYPE_SMALL, THEME_GOLD, ALIGN_CENTRE), tr(made->about));
    if (!card->change)
        paint_figures(ui, card, rest);
}

Widget item_card_widget(const Ui *ui, Widget widget, ItemCard card)
{
    ItemCard *kept = arena_take(ui->texts, 1, sizeof card);
    *kept = card;
    widget.label = tr(card.content->items[card.item].title);
    widget.paint = paint_card;
    widget.subject = kept;
    return widget;
}
