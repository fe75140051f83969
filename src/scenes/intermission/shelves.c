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

static const Color UNSTOCKED_TINT = HEX(0x39435C);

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
    Rect gap;
    int rows;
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

/* A shelf goes beside the one before if it fits, and otherwise starts a row. */
static Wall build_wall(const Content *content, Rect area, float tile_height)
{
    Wall wall = {0};
    Rect rest = area, captions = {0}, line = {0};
    int column = COLUMNS;
    for (int i = 0; i < SHELF_COUNT; i++) {
        int count = 0;
        FOR_EACH (item, content->items, content->item_count)
            count += holds(&SHELVES[i], item);
        if (column + count > COLUMNS) {
            if (column < COLUMNS && span_columns(line, column, COLUMNS - column).w > wall.gap.w)
                wall.gap = span_columns(line, column, COLUMNS - column);
            captions = cut_top(&rest, CAPTION_HEIGHT);
            column = COLUMNS;
        }
        wall.captions[i] = span_columns(captions, column % COLUMNS, clamp_int(count, 1, COLUMNS));
        for (int item = 0; item < content->item_count; item++) {
            if (!holds(&SHELVES[i], &content->items[item]))
                continue;
            if (column == COLUMNS) {
                line = cut_top(&rest, tile_height);
                cut_top(&rest, TILE_GAP);
                column = 0;
                wall.rows++;
            }
            wall.tiles[item] = span_columns(line, column++, 1);
        }
    }
    wall.height = rest.y - TILE_GAP - area.y;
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
    Widget plate = *tile;
    plate.disabled = offer.buy == DEAL_NOT_YET && !tile->selected;
    paint_plate(ui, &plate);
    Rect rest = inset(tile->rect, SPACE_XS, 2);
    paint_tag(ui, cut_bottom(&rest, TAG_HEIGHT), item, &offer);
    if (item->kind == ITEM_UPGRADE)
        paint_pips(ui, inset(cut_bottom(&rest, PIPS_HEIGHT), SPACE_S, 0), offer.level, offer.top_level,
                   THEME_ACCENT);
    cut_top(&rest, 2);
    paint_picture(ui, art_name(campaign->content, item->art), rest,
                  offer.buy == DEAL_NOT_YET ? UNSTOCKED_TINT : COLOR_WHITE);
}

bool shelves_menu(App *app, Rect area, int *chosen, const char *(*action)(const Campaign *campaign, int item))
{
    const Campaign *campaign = &app->game->campaign;
    Wall wall = lay_out(app->content, area);
    bool changed = false;
    for (int item = 0; item < app->content->item_count; item++) {
        const char *title = app->content->items[item].title;
        Widget tile = {wall.tiles[item],   title, SHELF_FAMILY, item, .help = title, .paint = paint_tile,
                       .subject = campaign};
        changed |= ui_pick(&app->ui, tile, chosen, action(campaign, item));
    }
    return changed;
}

Rect shelves_draw(const App *app, Rect area)
{
    Wall wall = lay_out(app->content, area);
    for (int i = 0; i < SHELF_COUNT; i++) {
        Rect caption = inset(wall.captions[i], SPACE_XS, 0);
        paint_line(&app->ui, caption, PEN(TYPE_CAPTION, THEME_DIM, .shadow = true), SHELVES[i].title);
        if (SHELVES[i].first == ITEM_MODULE)
            paint_line(
                &app->ui, caption, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT, true),
                words("%d of %d sockets filled", app->game->campaign.kit.module_count, MODULE_SOCKETS).text);
    }
    return wall.gap;
}
