#include "campaign/shop.h"
#include "scenes/common/campaign_art.h"
#include "scenes/intermission/shelves.h"

enum { ADVICE_LINE = 25, BADGE_INSET = 12 };

static Rect tile_area(Rect area)
{
    area = inset(area, SPACE_M, SPACE_XS);
    cut_bottom(&area, 2 * ADVICE_LINE + SPACE_S);
    return area;
}

/* Of the modules of a family that come before an item. */
static int count_before(const Content *content, int family, int item)
{
    int count = 0;
    FOR_EACH (other, content->items, item)
        count += other->family == family;
    return count;
}

static Rect place_of(const Content *content, Rect area, int item)
{
    int family = content->items[item].family;
    Rect column = column_of(tile_area(area), family, content->family_count, TILE_GAP);
    cut_top(&column, SHELF_CAPTION_HEIGHT);
    return row_of(column, count_before(content, family, item),
                  count_before(content, family, content->item_count), TILE_GAP);
}

/* With a badge if it suits what is fitted. */
static void paint_module(const Ui *ui, const Widget *tile)
{
    const Campaign *campaign = tile->subject;
    paint_shop_tile(ui, tile);
    Affinity affinity = kit_affinity(campaign->content, &campaign->kit, tile->index);
    if (affinity != AFFINITY_NONE && shop_offer(campaign, tile->index).buy != DEAL_NOT_YET)
        paint_badge(ui, affinity == AFFINITY_COMBINES ? "star" : "tick",
                    vec(tile->rect.x + BADGE_INSET, tile->rect.y + BADGE_INSET),
                    affinity == AFFINITY_COMBINES ? THEME_GOLD : THEME_CATNIP);
}

bool module_shelf_menu(App *app, Rect area, int *chosen, const char *action)
{
    const Content *content = app->content;
    bool changed = false;
    for (int item = 0; item < content->item_count; item++) {
        if (content->items[item].kind != ITEM_MODULE)
            continue;
        Widget tile = shop_tile(app, item, place_of(content, area, item));
        tile.paint = paint_module;
        tile.help = tr(content->families[content->items[item].family].about);
        changed |= ui_pick(&app->ui, tile, chosen, action);
    }
    return changed;
}

static const char *describe_partners(const App *app, int item)
{
    const Content *content = app->content;
    const Kit *kit = &app->game->campaign.kit;
    FOR_EACH (fitted, kit->modules, kit_has_module(kit, item) ? 0 : kit->module_count)
        if (modules_go_together(content, item, *fitted))
            return tr_format(app->ui.texts, "Goes well with your {module}.",
                             tr(content->items[*fitted].title));
    const int *loves = content->items[item].loves;
    return tr_format(app->ui.texts, "Goes well with {module} and {other}.",
                     tr(content->items[loves[0]].title), tr(content->items[loves[1]].title));
}

/* A combination that has not been found names only the other module. */
static void draw_advice(const App *app, Rect rest, int item)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    paint_tagged(ui, cut_top(&rest, ADVICE_LINE), PEN(TYPE_SMALL, THEME_CATNIP), "tick",
                 describe_partners(app, item));
    for (int i = 0; i < app->content->combination_count; i++) {
        const Combination *combination = &app->content->combinations[i];
        int partner = combination_partner(combination, item);
        if (partner == NONE)
            continue;
        const char *other = tr(app->content->items[partner].title);
        paint_tagged(
            ui, rest, PEN(TYPE_SMALL, THEME_GOLD), "star",
            campaign->found[i]
                ? tr_format(ui->texts, "Makes {combination} with {module}.", tr(combination->title), other)
                : tr_format(ui->texts, "Something new comes of this and {module}.", other));
        return;
    }
}

void module_shelf_draw(const App *app, Rect area, int chosen)
{
    const Content *content = app->content;
    for (int family = 0; family < content->family_count; family++) {
        Rect column = column_of(tile_area(area), family, content->family_count, TILE_GAP);
        Color ink = color_of(content->families[family].colour);
        draw_panel(app->canvas,
                   &(Panel){inset(column, -2, 0), RADIUS_S, color_alpha(ink, 0.2f), color_alpha(ink, 0.06f)});
        paint_line(&app->ui, cut_top(&column, SHELF_CAPTION_HEIGHT), PEN(TYPE_TAG, ink, ALIGN_CENTRE),
                   tr(content->families[family].title));
    }
    area = inset(area, SPACE_M, SPACE_XS);
    draw_advice(app, cut_bottom(&area, 2 * ADVICE_LINE), chosen);
}
