#include "scenes/intermission/shop_details.h"

#include "campaign/shop.h"
#include "scenes/common/figure_row.h"
#include "scenes/intermission/hangar.h"

static const char *item_subtitle(const Ui *ui, const ItemDef *item, const ShopOffer *offer)
{
    if (item->kind == ITEM_UPGRADE)
        return tr_format(ui->texts, "Level {level} of {top_level}", offer->level, offer->top_level);
    if (item->kind == ITEM_MODULE && offer->owned)
        return tr_format(ui->texts, "Rank {rank}", offer->level);
    return item->kind == ITEM_SECONDARY ? tr_plural(ui->texts, "{count} ammo", "{count} ammo", item->ammo)
                                        : "";
}

static void draw_view(const App *app, const Demo *range, bool parked, Rect box, float blend)
{
    if (parked)
        hangar_draw(app, inset(box, 2, 2));
    else if (range)
        demo_draw(range, inset(box, 2, 2), blend);
    else
        paint_well(&app->ui, box);
    draw_panel(app->canvas, &(Panel){box, RADIUS_S, .border = THEME_LINE, .border_width = 2});
    paint_line(&app->ui, inset(cut_top(&box, HEADING_HEIGHT), SPACE_M, 0),
               PEN(TYPE_CAPTION, THEME_DIM, .shadow = true), parked ? tr("HANGAR") : tr("FIRING RANGE"));
}

static void draw_heading(const Ui *ui, Rect *rest, const char *title, const char *subtitle)
{
    cut_top(rest, -SPACE_S);
    Rect heading = cut_top(rest, HEADING_HEIGHT);
    cut_left(&heading, paint_line(ui, heading, PEN(TYPE_HEADING), title) + SPACE_S);
    paint_line(ui, heading, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), subtitle);
}

/* The view has whatever room the words leave. Supplies change nothing that the range could show, so for them
 * the ship stays in the hangar. */
void item_details_draw(const App *app, int item, const Demo *range, Rect box, float blend)
{
    const Ui *ui = &app->ui;
    const ItemDef *def = &app->content->items[item];
    ShopOffer offer = shop_offer(&app->game->campaign, item);
    draw_heading(ui, &box, tr(def->title), item_subtitle(ui, def, &offer));
    paint_paragraph(ui, &box, PEN(TYPE_SMALL, THEME_TEXT), tr(def->about));
    paint_paragraph(ui, &box, PEN(TYPE_SMALL, THEME_ALERT), tr(def->drawback));
    if (def->kind == ITEM_MODULE && offer.owned) {
        int rank = min_int(offer.level + 1, offer.top_level);
        paint_paragraph(ui, &box, PEN(TYPE_SMALL, THEME_GOLD),
                        tr_format(ui->texts, "Rank {rank}: {about}", rank, tr(def->ranks[rank - 1].about)));
    }
    cut_top(&box, SPACE_S);
    Figures figures = figures_for_item(&app->game->campaign, item);
    for (int i = figures.count - 1; i >= 0; i--)
        paint_figure(ui, cut_bottom(&box, FIGURE_HEIGHT), &figures.items[i]);
    cut_bottom(&box, SPACE_XS);
    draw_view(app, range, ITEM_RULES[def->kind].is_supply, box, blend);
}

void combination_details_draw(const App *app, int combination, const Demo *range, Rect box, float blend)
{
    const Ui *ui = &app->ui;
    const Combination *def = &app->content->combinations[combination];
    bool found = app->game->campaign.found[combination];
    draw_heading(ui, &box, found ? tr(def->title) : tr("Something new"), "");
    paint_paragraph(ui, &box, PEN(TYPE_SMALL, THEME_TEXT),
                    found ? tr(def->about) : tr("Fit these two together, at any rank, and see."));
    cut_top(&box, SPACE_S);
    draw_view(app, range, !found, box, blend);
}
