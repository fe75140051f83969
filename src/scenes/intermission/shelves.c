#include "scenes/intermission/shelves.h"

#include "game/shop.h"
#include "scenes/common/emblems.h"
#include "ui/controls.h"

enum {
    COLUMNS = 8,
    TILE_GAP = 6,
    CAPTION_HEIGHT = 30,
    TAG_HEIGHT = 26,
    PIPS_HEIGHT = 4,
    MOST_TILE_HEIGHT = 96
};

const char SHELF_FAMILY[] = "item";

static const Color UNSTOCKED_TINT = HEX(0x4C5670);

typedef struct ShelfDef {
    const char *title;
    ItemKind first, last;
} ShelfDef;

static const ShelfDef SHELVES[] = {
    {"SUPPLIES", ITEM_REPAIR, ITEM_LIFE},  {"UPGRADES", ITEM_UPGRADE, ITEM_UPGRADE},
    {"GUNS", ITEM_GUN, ITEM_GUN},          {"SECONDARIES", ITEM_SECONDARY, ITEM_SECONDARY},
    {"MODULES", ITEM_MODULE, ITEM_MODULE},
};
enum { SHELF_COUNT = COUNT_OF(SHELVES) };

typedef struct Wall {
    Rect captions[SHELF_COUNT], tiles[MAX_ITEMS];
    Rect ledges[MAX_ITEMS], gap;
    int rows, ledge_count;
    float height;
} Wall;

static bool holds(const ShelfDef *shelf, const ItemDef *item)
{
    return item->kind >= shelf->first && item->kind <= shelf->last;
}

static Rect span_columns(Rect line, int first, int count)
{
    Rect left = column_of(line, first, COLUMNS, TILE_GAP),
         right = column_of(line, first + count - 1, COLUMNS, TILE_GAP);
    left.w = right.x + right.w - left.x;
    return left;
}

static int count_on(const ShelfDef *shelf, const Content *content)
{
    int count = 0;
    FOR_EACH (item, content->items, content->item_count)
        count += holds(shelf, item);
    return count;
}

/* Where the next thing goes, while a wall is being built. */
typedef struct Mason {
    Rect rest, captions, line;
    int column;
    float tile_height;
} Mason;

/* A shelf goes beside the one before if it fits, and otherwise starts a row. */
static void start_shelf(Wall *wall, Mason *mason, int shelf, int count)
{
    int spare = COLUMNS - mason->column;
    if (count > spare) {
        if (spare && span_columns(mason->line, mason->column, spare).w > wall->gap.w)
            wall->gap = span_columns(mason->line, mason->column, spare);
        mason->captions = cut_top(&mason->rest, CAPTION_HEIGHT);
        mason->column = COLUMNS;
    }
    wall->captions[shelf] =
        span_columns(mason->captions, mason->column % COLUMNS, clamp_int(count, 1, COLUMNS));
}

static Rect place_tile(Wall *wall, Mason *mason, bool first_on_shelf)
{
    if (mason->column == COLUMNS) {
        mason->line = cut_top(&mason->rest, mason->tile_height);
        cut_top(&mason->rest, TILE_GAP);
        mason->column = 0;
        wall->rows++;
    }
    Rect tile = span_columns(mason->line, mason->column, 1);
    if (first_on_shelf || mason->column == 0)
        wall->ledges[wall->ledge_count++] = tile;
    Rect *ledge = &wall->ledges[wall->ledge_count - 1];
    ledge->w = tile.x + tile.w - ledge->x;
    mason->column++;
    return tile;
}

static Wall build_wall(const Content *content, Rect area, float tile_height)
{
    Wall wall = {0};
    Mason mason = {.rest = area, .column = COLUMNS, .tile_height = tile_height};
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        start_shelf(&wall, &mason, shelf, count_on(&SHELVES[shelf], content));
        for (int item = 0, placed = 0; item < content->item_count; item++)
            if (holds(&SHELVES[shelf], &content->items[item]))
                wall.tiles[item] = place_tile(&wall, &mason, placed++ == 0);
    }
    wall.height = mason.rest.y - TILE_GAP - area.y;
    return wall;
}

static Wall lay_out(const Content *content, Rect area)
{
    Wall flat = build_wall(content, area, 0);
    return build_wall(content, area,
                      min_float((area.h - flat.height) / max_int(flat.rows, 1), MOST_TILE_HEIGHT));
}

static void paint_tag(const Ui *ui, Rect box, const ItemDef *item, const Offer *offer)
{
    Pen pen = {TYPE_SMALL, THEME_DIM, ALIGN_CENTRE};
    const char *word = offer->fitted              ? "Fitted"
                       : offer->owned             ? "Owned"
                       : offer->buy == DEAL_MAXED ? (item->kind == ITEM_UPGRADE ? "Best" : "Full")
                       : offer->price == 0        ? "Free"
                                                  : NULL;
    if (offer->buy == DEAL_NOT_YET) {
        paint_icon(ui, "lock", rect_centre(box), ICON_S - SPACE_XS, THEME_FAINT);
        return;
    }
    pen.color = offer->fitted             ? THEME_ACCENT
                : offer->buy == DEAL_DONE ? THEME_CATNIP
                : offer->owned            ? THEME_TEXT
                                          : THEME_DIM;
    pen.type = offer->buy == DEAL_DONE || offer->fitted ? TYPE_TAG : TYPE_SMALL;
    paint_line(ui, box, pen, word ? word : words_number(offer->price).text);
}

static void paint_tile(const Ui *ui, const Widget *tile)
{
    const Campaign *campaign = tile->subject;
    const ItemDef *item = &campaign->content->items[tile->index];
    Offer offer = shop_offer(campaign, tile->index);
    if (tile->selected || tile->focused)
        paint_plate(ui, tile);
    Rect rest = inset(tile->rect, SPACE_XS, 0);
    paint_tag(ui, cut_bottom(&rest, TAG_HEIGHT), item, &offer);
    if (item->kind == ITEM_UPGRADE)
        paint_pips(ui, inset(shifted(cut_bottom(&rest, PIPS_HEIGHT), 0, -2), SPACE_S, 0), offer.level,
                   offer.top_level, THEME_ACCENT);
    cut_top(&rest, SPACE_XS);
    paint_picture(ui, art_name(campaign->content, item->art), rest,
                  offer.buy == DEAL_NOT_YET ? UNSTOCKED_TINT : COLOR_WHITE);
}

bool shelves_menu(App *app, Rect area, int *chosen, const char *action)
{
    const Campaign *campaign = &app->game->campaign;
    Wall wall = lay_out(app->content, area);
    bool changed = false;
    for (int item = 0; item < app->content->item_count; item++) {
        const char *title = app->content->items[item].title;
        Widget tile = {wall.tiles[item],
                       title,
                       SHELF_FAMILY,
                       item,
                       .help = item == *chosen ? NULL : title,
                       .paint = paint_tile,
                       .subject = campaign};
        changed |= ui_pick(&app->ui, tile, chosen, action);
    }
    return changed;
}

/* A lit ledge, whose front edge carries the prices. */
static void draw_ledge(Canvas *canvas, Rect shelf)
{
    Rect front = cut_bottom(&shelf, TAG_HEIGHT);
    draw_panel(canvas, &(Panel){shelf, .fill = color_alpha(THEME_RAISED, 0.05f),
                                .fill_bottom = color_alpha(THEME_RAISED, 0.85f)});
    draw_panel(canvas, &(Panel){front, 3, THEME_RAISED, THEME_PANEL, THEME_LINE});
    draw_rect(canvas, cut_top(&front, 2), color_mix(THEME_LINE, THEME_ACCENT, 0.35f));
}

Rect shelves_draw(const App *app, Rect area)
{
    Wall wall = lay_out(app->content, area);
    FOR_EACH (ledge, wall.ledges, wall.ledge_count)
        draw_ledge(app->canvas, *ledge);
    for (int i = 0; i < SHELF_COUNT; i++) {
        Rect caption = inset(wall.captions[i], SPACE_XS, 0);
        paint_line(&app->ui, caption, PEN(TYPE_CAPTION, .shadow = true), SHELVES[i].title);
        if (SHELVES[i].first == ITEM_MODULE)
            paint_line(
                &app->ui, caption, PEN(TYPE_SMALL, THEME_TEXT, ALIGN_RIGHT, true),
                words("%d of %d sockets filled", app->game->campaign.kit.module_count, MODULE_SOCKETS).text);
    }
    return wall.gap;
}
