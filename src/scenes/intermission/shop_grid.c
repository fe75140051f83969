#include "scenes/intermission/shop_grid.h"

#include "campaign/shop.h"
#include "scenes/common/campaign_art.h"

enum {
    COLUMNS = 8,
    TILE_GAP = 8,
    CATEGORY_GAP = 11, /* keeps a caption nearer its own tiles than those above */
    LAMP_ROOM = 9,
    TAG_OVERLAP = 2, /* pictures have a clear border, which may lie over the tag */
    CAPTION_HEIGHT = 28,
    BAY_SIZE = 100,
    TAG_HEIGHT = 24,
    FRAME_WIDTH = 3,
    PIPS_WIDTH = 6,
    PIP_GAP = 2,
    MOST_TILE_HEIGHT = 96
};

typedef struct Category {
    const char *title;
    uint32_t kinds; /* a bit for each ItemKind */
} Category;

static const Category CATEGORIES[] = {
    {N_("SUPPLIES"), 1 << ITEM_REPAIR | 1 << ITEM_AMMO | 1 << ITEM_LIFE},
    {N_("UPGRADES"), 1 << ITEM_UPGRADE},
    {N_("GUNS"), 1 << ITEM_GUN},
    {N_("SECONDARIES"), 1 << ITEM_SECONDARY},
    {N_("MODULES"), 1 << ITEM_MODULE},
};
enum { CATEGORY_COUNT = COUNT_OF(CATEGORIES) };

/* Each category has an area, beside the one before if it fits. */
typedef struct ShopLayout {
    Rect areas[CATEGORY_COUNT], tiles[MAX_ITEMS];
    Rect gap;  /* the widest that the areas leave */
    int lines; /* of tiles, from top to bottom */
    float tile_height, height;
} ShopLayout;

static bool holds(const Category *category, const ItemDef *item)
{
    return category->kinds >> item->kind & 1;
}

static Rect span_columns(Rect line, int first, int count)
{
    Rect left = column_of(line, first, COLUMNS, TILE_GAP),
         right = column_of(line, first + count - 1, COLUMNS, TILE_GAP);
    left.w = right.x + right.w - left.x;
    return left;
}

static int count_in(const Category *category, const Content *content)
{
    int count = 0;
    FOR_EACH (item, content->items, content->item_count)
        count += holds(category, item);
    return count;
}

static void place_tiles(ShopLayout *layout, const Content *content, int category, int columns)
{
    CellGrid grid = {layout->areas[category], columns, layout->tile_height, TILE_GAP};
    cut_top(&grid.area, CAPTION_HEIGHT);
    for (int item = 0, placed = 0; item < content->item_count; item++)
        if (holds(&CATEGORIES[category], &content->items[item]))
            layout->tiles[item] = grid_cell(grid, placed++);
}

static ShopLayout place_categories(const Content *content, Rect area, float tile_height)
{
    ShopLayout layout = {.tile_height = tile_height};
    Rect rest = area, row = {0};
    for (int category = 0, spare = 0; category < CATEGORY_COUNT; category++) {
        int count = max_int(count_in(&CATEGORIES[category], content), 1), columns = min_int(count, COLUMNS);
        if (count > spare) {
            if (spare && span_columns(row, COLUMNS - spare, spare).w > layout.gap.w)
                layout.gap = span_columns(row, COLUMNS - spare, spare);
            int lines = (count + COLUMNS - 1) / COLUMNS;
            row = cut_row(&rest, CAPTION_HEIGHT + lines * (tile_height + TILE_GAP) - TILE_GAP, CATEGORY_GAP);
            layout.lines += lines;
            spare = COLUMNS;
        }
        layout.areas[category] = span_columns(row, COLUMNS - spare, columns);
        place_tiles(&layout, content, category, columns);
        spare -= columns;
    }
    layout.height = rest.y - CATEGORY_GAP - area.y;
    return layout;
}

static ShopLayout lay_out(const Content *content, Rect area)
{
    area = inset(area, SPACE_M, SPACE_S);
    cut_bottom(&area, SPACE_S);
    ShopLayout flat = place_categories(content, area, 0);
    return place_categories(content, area,
                            min_float(floorf((area.h - flat.height) / flat.lines), MOST_TILE_HEIGHT));
}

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
    const char *word = offer->fitted              ? tr_in("price tag", "Fitted")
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

/* One frame holds the bay and its price, so that a price cannot be read as the next line's. */
static void paint_tile(const Ui *ui, const Widget *tile)
{
    const Campaign *campaign = tile->subject;
    const ItemDef *item = &campaign->content->items[tile->index];
    ShopOffer offer = shop_offer(campaign, tile->index);
    Rect bay = tile->rect;
    cut_bottom(&bay, TAG_HEIGHT);
    bool chosen = tile->selected || tile->focused;
    draw_panel(ui->canvas,
               &(Panel){tile->rect, RADIUS_S, chosen ? THEME_LINE : THEME_LIT,
                        chosen ? THEME_LINE : THEME_RAISED, tile->selected ? THEME_ACCENT : THEME_LINE});
    cut_top(&bay, FRAME_WIDTH);
    paint_bay(ui, inset(bay, FRAME_WIDTH, 0), offer.buy != DEAL_NOT_YET);
    Rect rest = inset(tile->rect, SPACE_XS, 0);
    paint_price(ui, cut_bottom(&rest, TAG_HEIGHT), item, &offer);
    cut_top(&rest, LAMP_ROOM);
    rest.h += TAG_OVERLAP;
    if (offer.top_level > 0 && offer.buy != DEAL_NOT_YET)
        paint_level(ui,
                    (Rect){rect_centre(rest).x + rest.h / 2 + SPACE_XS, rest.y + SPACE_XS, PIPS_WIDTH,
                           rest.h - SPACE_S},
                    &offer);
    paint_picture(ui, art_name(campaign->content, item->art), rest,
                  offer.buy == DEAL_NOT_YET ? LOCKED_TINT : COLOR_WHITE);
}

bool shop_grid_menu(App *app, Rect area, int *chosen, const char *action)
{
    const Campaign *campaign = &app->game->campaign;
    ShopLayout layout = lay_out(app->content, area);
    bool changed = false;
    for (int item = 0; item < app->content->item_count; item++) {
        const char *help = item == *chosen ? NULL : tr(app->content->items[item].title);
        Widget tile = {layout.tiles[item], .id = "item",        .index = item,
                       .help = help,       .paint = paint_tile, .subject = campaign};
        changed |= ui_pick(&app->ui, tile, chosen, action);
    }
    return changed;
}

Rect shop_grid_draw(const App *app, Rect area)
{
    ShopLayout layout = lay_out(app->content, area);
    paint_panel(&app->ui, area);
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        Rect caption = cut_top(&layout.areas[i], CAPTION_HEIGHT);
        if (CATEGORIES[i].kinds >> ITEM_MODULE & 1)
            cut_right(&caption,
                      SPACE_M + paint_line(&app->ui, caption, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT),
                                           tr_plural(app->ui.texts, "{filled} of {count} socket filled",
                                                     "{filled} of {count} sockets filled",
                                                     campaign_sockets(&app->game->campaign),
                                                     app->game->campaign.kit.module_count)));
        paint_caption(&app->ui, caption, tr(CATEGORIES[i].title));
    }
    if (layout.gap.w > 0) {
        paint_caption(&app->ui, cut_top(&layout.gap, CAPTION_HEIGHT), tr("QUARTERMASTER"));
        layout.gap.h = layout.tile_height;
    }
    return layout.gap;
}
