#include "scenes/title/unlock_list.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/unlocks.h"

enum { ROWS = 6, MODULE_WIDTH = 290, PICTURE_SIZE = 72 };

static void paint_row(const Ui *ui, const Widget *row)
{
    const App *app = row->subject;
    const Unlock *unlock = &app->game->prowl_data->unlocks[row->index];
    bool earned = unlock_is_earned(app, unlock->name);
    Rect rest = inset(row->rect, SPACE_M, SPACE_XS);
    paint_plate_as(ui, row, !earned);
    FOR_EACH (module, unlock->modules, unlock->module_count) {
        const ItemDef *def = &app->content->items[*module];
        Rect box = cut_left(&rest, MODULE_WIDTH);
        paint_picture(ui, art_name(app->content, def->art), cut_column(&box, PICTURE_SIZE, SPACE_S),
                      earned ? COLOR_WHITE : LOCKED_TINT);
        paint_line(ui, box, PEN(TYPE_STRONG, earned ? THEME_TEXT : THEME_DIM), tr(def->title));
    }
    paint_tagged(ui, rest, PEN(TYPE_SMALL, earned ? THEME_CATNIP : THEME_TEXT), earned ? "tick" : "lock",
                 unlock_condition(app, unlock->name));
}

void unlock_list_menu(App *app, Rect area, Scroll *scroll)
{
    int count = app->game->prowl_data->unlock_count;
    CellGrid grid = grid_of(scroll_beside_bar(area), 1, ROWS, SPACE_S);
    ui_scroll_begin_grid(&app->ui, scroll, grid, count);
    for (int i = 0; i < count; i++)
        ui_widget(&app->ui, (Widget){grid_cell(grid, i), .id = "unlock", .index = i, .verb = "", .sound = "",
                                     .paint = paint_row, .subject = app,
                                     .help = tr("These modules join the drafts once the deed is done.")});
    ui_scroll_end(&app->ui);
}
