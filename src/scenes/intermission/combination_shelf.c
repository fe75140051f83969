#include "scenes/common/campaign_art.h"
#include "scenes/intermission/shelves.h"

enum { COLUMNS = 2, PICTURE_SIZE = 58 };

/* Until it is found, it shows only its modules. */
static void paint_combination(const Ui *ui, const Widget *row)
{
    const Campaign *campaign = row->subject;
    const Content *content = campaign->content;
    const Combination *combination = &content->combinations[row->index];
    bool found = campaign->found[row->index];
    paint_plate_as(ui, row, !found);
    Rect rest = inset(row->rect, SPACE_S, SPACE_S);
    FOR_EACH (module, combination->modules, combination->module_count)
        paint_picture(ui, art_name(content, content->items[*module].art),
                      cut_column(&rest, PICTURE_SIZE, SPACE_XS), found ? COLOR_WHITE : LOCKED_TINT);
    cut_left(&rest, SPACE_S);
    paint_line(ui, cut_top(&rest, rest.h / 2), PEN(TYPE_STRONG, found ? THEME_GOLD : THEME_DIM), row->label);
    bool fitted = kit_makes(&campaign->kit, combination);
    paint_line(ui, rest, PEN(TYPE_SMALL, fitted ? THEME_ACCENT : THEME_DIM),
               fitted  ? tr_in("price tag", "Fitted")
               : found ? tr("Found")
                       : tr("Fit both to find it"));
}

bool combination_shelf_menu(App *app, Rect area, int *chosen, const char *action)
{
    const Content *content = app->content;
    const Campaign *campaign = &app->game->campaign;
    CellGrid grid = grid_of(inset(area, SPACE_M, SPACE_M), COLUMNS,
                            (content->combination_count + COLUMNS - 1) / COLUMNS, SPACE_S);
    bool changed = false;
    for (int i = 0; i < content->combination_count; i++) {
        Widget row = {grid_cell(grid, i),
                      campaign->found[i] ? tr(content->combinations[i].title) : tr("Something new"),
                      "combination",
                      i,
                      .paint = paint_combination,
                      .subject = campaign};
        changed |= ui_pick(&app->ui, row, chosen, action);
    }
    return changed;
}
