#include "scenes/intermission/shelves.h"

enum { COLUMNS = 8, LINES = 4, CAPTIONS = 3, REMARK_HEIGHT = 62, RAIL_WIDTH = 24 };

/* Its tiles fill so many columns, from the top left. */
typedef struct Category {
    const char *title;
    uint32_t kinds; /* a bit for each ItemKind */
    int column, columns, line;
    int captions; /* rows of them above its tiles */
} Category;

static const Category CATEGORIES[] = {
    {N_("SUPPLIES"), 1 << ITEM_REPAIR | 1 << ITEM_AMMO | 1 << ITEM_LIFE, 0, 3, 0, 1},
    {N_("UPGRADES"), 1 << ITEM_UPGRADE, 3, 5, 0, 1},
    {N_("GUNS, AND THEIR TWO BRANCHES"), 1 << ITEM_GUN, 0, 6, 1, 2},
    {N_("POUNCES"), 1 << ITEM_POUNCE, 6, 2, 1, 2},
    {N_("SECONDARIES"), 1 << ITEM_SECONDARY, 0, COLUMNS, 3, 3},
};

static Rect tile_area(Rect area)
{
    area = inset(area, SPACE_M, SPACE_S);
    cut_bottom(&area, REMARK_HEIGHT + SPACE_M);
    return area;
}

static Rect place_of(Rect area, const Category *category, int place)
{
    area = tile_area(area);
    float pitch = floorf((area.h + TILE_GAP - CAPTIONS * SHELF_CAPTION_HEIGHT) / LINES);
    int line = category->line + place / category->columns;
    area.y += line * pitch + category->captions * SHELF_CAPTION_HEIGHT;
    area.h = pitch - TILE_GAP;
    return column_of(area, category->column + place % category->columns, COLUMNS, TILE_GAP);
}

/* In the order of their tiles, with each gun's branches after it. Returns how many. */
static int list_items(const Content *content, const Category *category, int items[MAX_ITEMS])
{
    int count = 0;
    for (int item = 0; item < content->item_count; item++) {
        if (!(category->kinds >> content->items[item].kind & 1) || content->items[item].base != NONE)
            continue;
        items[count++] = item;
        for (int branch = 0; branch < content->item_count; branch++)
            if (content->items[branch].base == item)
                items[count++] = branch;
    }
    return count;
}

bool ship_shelf_menu(App *app, Rect area, int *chosen, const char *action)
{
    bool changed = false;
    FOR_EACH (category, CATEGORIES, COUNT_OF(CATEGORIES)) {
        int items[MAX_ITEMS], count = list_items(app->content, category, items);
        for (int place = 0; place < count; place++) {
            Widget tile = shop_tile(app, items[place], place_of(area, category, place));
            changed |= ui_pick(&app->ui, tile, chosen, action);
        }
    }
    return changed;
}

Rect ship_shelf_draw(const App *app, Rect area)
{
    FOR_EACH (category, CATEGORIES, COUNT_OF(CATEGORIES)) {
        Rect line =
            rect_holding(place_of(area, category, 0), place_of(area, category, category->columns - 1));
        paint_caption(&app->ui, (Rect){line.x, line.y - SHELF_CAPTION_HEIGHT, line.w, SHELF_CAPTION_HEIGHT},
                      tr(category->title));
        int items[MAX_ITEMS], count = list_items(app->content, category, items);
        /* A rail joins a gun to its branches. */
        for (int place = 1; place < count; place++)
            if (app->content->items[items[place]].base != NONE)
                draw_line(app->canvas, rect_centre(place_of(area, category, place - 1)),
                          rect_centre(place_of(area, category, place)), RAIL_WIDTH, THEME_FAINT);
    }
    area = inset(area, SPACE_M, SPACE_S + SPACE_XS);
    return cut_bottom(&area, REMARK_HEIGHT);
}
