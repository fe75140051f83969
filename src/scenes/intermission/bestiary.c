#include "scenes/intermission/bestiary.h"

#include "scenes/common/page_layout.h"
#include "scenes/common/ship_preview.h"

enum { COLUMNS = 6, ROWS = 4, PICTURE_HEIGHT = 236 };

static ShipPreview preview_of(const Campaign *campaign, int ship)
{
    const Catalog *catalog = &campaign->content->catalog;
    return (ShipPreview){campaign->content, catalog, catalog->ships[ship], campaign->bestiary[ship].met > 0};
}

void bestiary_preload(App *app)
{
    BestiaryPages pages = campaign_bestiary(&app->game->campaign);
    FOR_EACH (ship, pages.ships, pages.count)
        ship_preview_preload(&app->ui, preview_of(&app->game->campaign, *ship));
}

static void paint_tile(const Ui *ui, const Widget *tile)
{
    const Campaign *campaign = tile->subject;
    ShipPreview preview = preview_of(campaign, campaign_bestiary(campaign).ships[tile->index]);
    bool met = preview.known;
    Rect rest = inset(tile->rect, SPACE_XS, SPACE_XS);
    paint_plate(ui, tile);
    paint_line(ui, cut_bottom(&rest, LINE_HEIGHT),
               PEN(TYPE_SMALL, met ? THEME_TEXT : THEME_FAINT, ALIGN_CENTRE),
               met ? tr(preview.def->title) : "?");
    paint_ship_preview(ui, preview, inset(rest, SPACE_XS, SPACE_XS));
}

void bestiary_menu(Bestiary *bestiary, App *app, Rect area)
{
    const Campaign *campaign = &app->game->campaign;
    BestiaryPages pages = campaign_bestiary(campaign);
    Rect tiles = split_page(area).main;
    cut_right(&tiles, SPACE_M); /* for the scroll bar */
    CellGrid grid = grid_of(tiles, COLUMNS, ROWS, SPACE_S);
    ui_scroll_begin_grid(&app->ui, &bestiary->scroll, grid, pages.count);
    for (int i = 0; i < pages.count; i++) {
        Widget tile = {grid_cell(grid, i), .id = "enemy",       .index = i,
                       .verb = "",         .paint = paint_tile, .subject = campaign};
        ui_pick(&app->ui, tile, &bestiary->chosen, NULL);
    }
    ui_scroll_end(&app->ui);
}

void bestiary_draw(const Bestiary *bestiary, const App *app, Rect area)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    BestiaryPages pages = campaign_bestiary(campaign);
    if (!pages.count)
        return;
    const ShipDef *def = app->content->catalog.ships[pages.ships[bestiary->chosen]];
    const BestiaryEntry *entry = &campaign->bestiary[pages.ships[bestiary->chosen]];
    Rect side = split_page(area).side, rest = inset(side, SPACE_L, SPACE_L);
    paint_panel(ui, side);
    paint_ship_on_scanner(ui, preview_of(campaign, pages.ships[bestiary->chosen]), &rest, PICTURE_HEIGHT,
                          entry->met ? tr(def->title) : tr("Not yet met"));
    if (!entry->met) {
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM), tr("Its page fills in when you meet one."));
        return;
    }
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), tr("Destroyed"), format_number(ui, entry->kills));
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), tr("Flights met in"), format_number(ui, entry->met));
    paint_text(ui, rest, PEN(TYPE_SMALL), tr(def->about));
}
