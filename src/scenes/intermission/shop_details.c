#include "scenes/intermission/shop_details.h"

#include "campaign/shop.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/figure_row.h"
#include "scenes/common/ship_preview.h"

enum { PARKED_WIDTH = 190, HOIST_REACH = 38, CABLE_WIDTH = 2, SPREADER_RISE = 78, SPREADER_HEIGHT = 7 };
enum { SHADOW_LAYERS = 8, SHADOW_HEIGHT = 22 };

/* How far down the view of the hangar the ship hangs, and the pad lies. */
#define PARKED_DEPTH 0.55f
#define PAD_DEPTH 0.86f
#define SHADOW_ALPHA 0.13f /* of each layer */
static const Color HOIST_PAINT = HEX(0xB88838);

static const char HANGAR[] = "backdrops/hangar";

void shop_details_preload(App *app)
{
    preload_picture(app->canvas, HANGAR);
    kite_preload_close(&app->ui, app->content);
}

static const char *item_subtitle(const Ui *ui, const ItemDef *item, const ShopOffer *offer)
{
    if (item->kind == ITEM_UPGRADE)
        return tr_format(ui->texts, "Level {level} of {top_level}", offer->level, offer->top_level);
    if (item->kind == ITEM_MODULE && offer->owned)
        return tr_format(ui->texts, "Rank {rank}", offer->level);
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

static void draw_view(const App *app, const Demo *range, bool parked, Rect box, float blend)
{
    if (parked)
        draw_hangar(app, inset(box, 2, 2));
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
