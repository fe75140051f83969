#include "scenes/stage/offer_page.h"

#include "scenes/common/campaign_art.h"

enum { CARD_WIDTH = 284, CARD_HEIGHT = 470, PICTURE_HEIGHT = 150, CARD_RISE = 40 };
/* The cards take no input while they arrive, so that a press meant for the fight chooses nothing. */
enum { ARRIVAL = 36 };
#define VEIL 0.72f

static float arrival(const Stage *stage)
{
    return ease_out((float)stage->offer_ticks / ARRIVAL);
}

static Rect card_area(const Stage *stage, int index)
{
    int count = stage->world->offer_count;
    Rect row =
        rect_around(rect_centre(PAGE_AREA), vec(count * (CARD_WIDTH + SPACE_L) - SPACE_L, CARD_HEIGHT));
    return shifted(column_of(row, index, count, SPACE_L), 0, CARD_RISE * (1 - arrival(stage)));
}

/* From 1, or 0 unless it is a module that is fitted. */
static int rank_held(const Stage *stage, const ItemDef *item)
{
    int socket = kit_socket_of(&stage->world->kit, (int)(item - stage->mission->content->items));
    return socket == NONE ? 0 : 1 + stage->world->kit.raises[socket];
}

/* What taking it would do to the ship as it is. */
static const char *describe_change(const Ui *ui, const Stage *stage, const ItemDef *item)
{
    const World *world = stage->world;
    const ItemDef *items = stage->mission->content->items;
    const Kit *kit = &world->kit;
    switch (item->kind) {
    case ITEM_REPAIR:
        return tr_format(ui->texts, "Hull {before} → {after}", players_least_hull(world),
                         kit->tracks[TRACK_HULL]);
    case ITEM_AMMO:
        return tr_format(ui->texts, "Ammo {before} → {after}", world->ammo, kit->tracks[TRACK_CAPACITY]);
    case ITEM_LIFE:
        return tr_format(ui->texts, "Lives {before} → {after}", world->lives, world->lives + 1);
    case ITEM_UPGRADE:
        return tr_format(ui->texts, "Level {before} → {after}", kit_level(kit, item),
                         kit_level(kit, item) + 1);
    case ITEM_GUN:
        return tr_format(ui->texts, "Replaces {item}", tr(items[kit->gun].title));
    case ITEM_POUNCE:
        return tr_format(ui->texts, "Replaces {item}", tr(items[kit->pounce].title));
    case ITEM_SECONDARY:
        return kit->secondary == NONE
                   ? tr("A secondary weapon")
                   : tr_format(ui->texts, "Replaces {item}", tr(items[kit->secondary].title));
    case ITEM_MODULE:
    case ITEM_KINDS:
        break;
    }
    int rank = rank_held(stage, item);
    return rank == 0 ? tr_format(ui->texts, "Socket {socket} of {count}", kit->module_count + 1, MOST_SOCKETS)
                     : tr_format(ui->texts, "Rank {before} → {after}", rank, rank + 1);
}

static void paint_card(const Ui *ui, const Widget *card)
{
    const Stage *stage = card->subject;
    const Content *content = stage->mission->content;
    const ItemDef *item = &content->items[stage->world->offer[card->index]];
    Rect rest = inset(card->rect, SPACE_M, SPACE_M), picture = cut_top(&rest, PICTURE_HEIGHT);
    paint_plate(ui, card);
    paint_well(ui, picture);
    paint_picture(ui, art_name(content, item->art), inset(picture, SPACE_S, SPACE_S), COLOR_WHITE);
    if (item->family != NONE)
        paint_line(ui, inset((Rect){picture.x, picture.y, picture.w, LINE_HEIGHT}, SPACE_S, 0),
                   PEN(TYPE_TAG, color_of(content->families[item->family].colour)),
                   tr(content->families[item->family].title));
    if (kit_suit(content, &stage->world->kit, stage->world->offer[card->index]) != SUIT_NONE)
        paint_tagged(ui, inset((Rect){picture.x, picture.y, picture.w, LINE_HEIGHT}, SPACE_S, 0),
                     PEN(TYPE_SMALL, THEME_CATNIP, ALIGN_RIGHT), "tick", tr("Suits"));
    cut_top(&rest, SPACE_S);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT), PEN(TYPE_MENU, THEME_GOLD, ALIGN_CENTRE), tr(item->title));
    const Combination *made = kit_would_make(content, &stage->world->kit, stage->world->offer[card->index]);
    paint_line(ui, cut_bottom(&rest, LINE_HEIGHT),
               PEN(TYPE_SMALL, made ? THEME_GOLD : THEME_CATNIP, ALIGN_CENTRE),
               made ? tr_format(ui->texts, "Makes {combination}", tr(made->title))
                    : describe_change(ui, stage, item));
    int rank = min_int(rank_held(stage, item), item->rank_count - 1);
    cut_top(&rest, ceilf(paint_text(ui, rest, PEN(TYPE_SMALL, .align = ALIGN_CENTRE),
                                    tr(rank > 0 ? item->ranks[rank].about : item->about))));
    if (rank <= 0 && item->drawback[0])
        cut_top(&rest,
                ceilf(paint_text(ui, rest, PEN(TYPE_SMALL, THEME_ALERT, ALIGN_CENTRE), tr(item->drawback))));
    if (made)
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_GOLD, ALIGN_CENTRE), tr(made->about));
}

static Widget card_widget(const Stage *stage, int index)
{
    const ItemDef *item = &stage->mission->content->items[stage->world->offer[index]];
    return (Widget){
        card_area(stage, index), tr(item->title), "offer", index, .verb = tr_in("verb", "Take"), .sound = "",
        .paint = paint_card,     .subject = stage};
}

bool offer_page_tick(Stage *stage)
{
    stage->offer_ticks = min_int(stage->offer_ticks + 1, ARRIVAL);
    return stage->offer_ticks == ARRIVAL;
}

void offer_page_menu(Stage *stage, App *app)
{
    for (int i = 0; stage->offer_ticks == ARRIVAL && i < stage->world->offer_count; i++)
        if (ui_button(&app->ui, card_widget(stage, i)))
            stage->choice = i + 1;
}

void offer_page_draw(const Stage *stage, const App *app)
{
    draw_fade(app->canvas, color_alpha(THEME_NIGHT, VEIL * arrival(stage)));
    paint_header(&app->ui, tr("Choose one"));
    for (int i = 0; stage->offer_ticks < ARRIVAL && i < stage->world->offer_count; i++) {
        Widget card = card_widget(stage, i);
        paint_card(&app->ui, &card);
    }
}
