#include "scenes/intermission/bestiary.h"

#include "scenes/common/emblems.h"
#include "scenes/common/split.h"
#include "ui/controls.h"

enum { COLUMNS = 6, TILE_HEIGHT = 126, PICTURE_HEIGHT = 210 };
#define TILE_ZOOM 1.2f
#define ZOOM 2.0f /* pictures are drawn at twice their logical size, so they stay sharp up to this */

static const Color SILHOUETTE = HEX(0x020308);

void bestiary_preload(App *app)
{
    Pages pages = campaign_pages(&app->game->campaign);
    FOR_EACH (ship, pages.ships, pages.count) {
        int art = app->content->catalog.ships[*ship].art;
        if (art != NONE)
            preload_picture(app->canvas, art_name(app->content, art));
    }
}

static void paint_tile(const Ui *ui, const Widget *tile)
{
    const Campaign *campaign = tile->subject;
    int ship = campaign_pages(campaign).ships[tile->index];
    bool met = campaign->bestiary[ship].met > 0;
    Rect rest = inset(tile->rect, SPACE_XS, SPACE_XS);
    paint_plate(ui, tile);
    paint_line(ui, cut_bottom(&rest, LINE_HEIGHT),
               PEN(TYPE_SMALL, met ? THEME_TEXT : THEME_FAINT, ALIGN_CENTRE), met ? tile->label : "?");
    const Catalog *catalog = &campaign->content->catalog;
    paint_ship(ui, campaign->content, catalog, &catalog->ships[ship], inset(rest, SPACE_XS, SPACE_XS),
               TILE_ZOOM, met ? COLOR_WHITE : SILHOUETTE);
}

void bestiary_menu(Bestiary *bestiary, App *app, Rect area)
{
    const Campaign *campaign = &app->game->campaign;
    Pages pages = campaign_pages(campaign);
    Grid grid = {split_page(area, SIDE_PANEL_WIDTH).main, COLUMNS, TILE_HEIGHT, SPACE_S};
    ui_scroll_begin(&app->ui, &bestiary->scroll, scroll_view(grid.area), grid_height(grid, pages.count));
    for (int i = 0; i < pages.count; i++) {
        Widget tile = {grid_cell(grid, i),
                       app->content->catalog.ships[pages.ships[i]].title,
                       "beast",
                       i,
                       .verb = "",
                       .paint = paint_tile,
                       .subject = campaign};
        ui_pick(&app->ui, tile, &bestiary->chosen, NULL);
    }
    ui_scroll_end(&app->ui);
}

void bestiary_draw(const Bestiary *bestiary, const App *app, Rect area)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    Pages pages = campaign_pages(campaign);
    if (!pages.count)
        return;
    const ShipDef *def = &app->content->catalog.ships[pages.ships[bestiary->chosen]];
    const BestiaryEntry *entry = &campaign->bestiary[pages.ships[bestiary->chosen]];
    Rect side = split_page(area, SIDE_PANEL_WIDTH).side, rest = inset(side, SPACE_L, SPACE_L);
    Rect picture = cut_top(&rest, PICTURE_HEIGHT);
    paint_panel(ui, side);
    draw_panel(app->canvas, &(Panel){picture, RADIUS_S, THEME_LIT, THEME_RAISED});
    paint_ship(ui, app->content, &app->content->catalog, def, inset(picture, SPACE_S, SPACE_S), ZOOM,
               entry->met ? COLOR_WHITE : SILHOUETTE);
    cut_top(&rest, SPACE_S);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT), PEN(TYPE_HEADING),
               entry->met ? def->title : "Not yet met");
    if (!entry->met) {
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM), "Its page fills in when you meet one.");
        return;
    }
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), "Destroyed", words_number(entry->kills).text, THEME_TEXT);
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), "Flights met in", words_number(entry->met).text,
               THEME_TEXT);
    paint_text(ui, rest, PEN(TYPE_SMALL), def->about);
}
