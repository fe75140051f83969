#include "scenes/stage/offer_page.h"

#include "scenes/common/item_card.h"

enum { CARD_RISE = 40 };
/* The cards take no input while they arrive, so that a press meant for the fight chooses nothing. */
enum { CARD_ARRIVAL_TICKS = 36 };

static float arrival(const Stage *stage)
{
    return ease_out((float)stage->offer_ticks / CARD_ARRIVAL_TICKS);
}

/* NULL for any other kind of item. */
static const char *describe_supply(const Ui *ui, const World *world, ItemKind kind)
{
    const int *most = world->kit.tracks;
    if (kind == ITEM_REPAIR)
        return tr_format(ui->texts, "Hull {before} → {after}", players_least_hull(world), most[TRACK_HULL]);
    if (kind == ITEM_AMMO)
        return tr_format(ui->texts, "Ammo {before} → {after}", world->ammo, most[TRACK_CAPACITY]);
    return kind == ITEM_LIFE
               ? tr_format(ui->texts, "Lives {before} → {after}", world->lives, world->lives + 1)
               : NULL;
}

static Widget card_widget(const Ui *ui, const Stage *stage, int index)
{
    const World *world = stage->world;
    const Content *content = stage->mission->content;
    int item = world->offer[index];
    Rect place =
        shifted(item_card_place(PAGE_AREA, index, world->offer_count), 0, CARD_RISE * (1 - arrival(stage)));
    return item_card_widget(
        ui, (Widget){place, .id = "offer", .index = index, .verb = tr_in("verb", "Take"), .sound = ""},
        (ItemCard){content, &world->kit, item, MOST_SOCKETS,
                   describe_supply(ui, world, content->items[item].kind)});
}

bool offer_page_tick(Stage *stage)
{
    stage->offer_ticks = min_int(stage->offer_ticks + 1, CARD_ARRIVAL_TICKS);
    return stage->offer_ticks == CARD_ARRIVAL_TICKS;
}

void offer_page_menu(Stage *stage, App *app)
{
    for (int i = 0; stage->offer_ticks == CARD_ARRIVAL_TICKS && i < stage->world->offer_count; i++)
        if (ui_button(&app->ui, card_widget(&app->ui, stage, i)))
            stage->choice = i + 1;
}

void offer_page_draw(const Stage *stage, const App *app)
{
    draw_fade(app->canvas, color_alpha(THEME_NIGHT, THEME_VEIL_OPACITY * arrival(stage)));
    paint_header(&app->ui, tr("Choose one"));
    for (int i = 0; stage->offer_ticks < CARD_ARRIVAL_TICKS && i < stage->world->offer_count; i++) {
        Widget card = card_widget(&app->ui, stage, i);
        card.paint(&app->ui, &card);
    }
}
