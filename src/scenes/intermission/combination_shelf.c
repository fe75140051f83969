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
    paint_shelf_frame(ui, row);
    Rect rest = inset(row->rect, SPACE_S, SPACE_S);
    FOR_EACH (module, combination->modules, combination->module_count)
        paint_picture(ui, art_name(content, content->items[*module].art),
                      cut_column(&rest, PICTURE_SIZE, SPACE_XS), found ? COLOR_WHITE : LOCKED_TINT);
    cut_left(&rest, SPACE_S);
    if (!found) {
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM, .middle = true), row->label);
        return;
    }
    paint_line(ui, cut_top(&rest, rest.h / 2), PEN(TYPE_STRONG, THEME_GOLD), row->label);
    bool fitted = kit_makes(&campaign->kit, combination);
    paint_line(ui, rest, PEN(TYPE_SMALL, fitted ? THEME_ACCENT : THEME_DIM),
               fitted ? tr_in("price tag", "Fitted") : tr("Found"));
}

static const char *title_of(const Ui *ui, const Campaign *campaign, int index)
{
    const Combination *combination = &campaign->content->combinations[index];
    const ItemDef *items = campaign->content->items;
    if (campaign->found[index])
        return tr(combination->title);
    /* TRANSLATORS: the two modules of a combination that has not been found. */
    return tr_format(ui->texts, "{module} + {other}", tr(items[combination->modules[0]].title),
                     tr(items[combination->modules[1]].title));
}

bool combination_shelf_menu(App *app, Rect area, int *chosen, const char *action)
{
    const Content *content = app->content;
    const Campaign *campaign = &app->game->campaign;
    CellGrid grid = grid_of(inset(area, SPACE_M, SPACE_M), COLUMNS,
                            (content->combination_count + COLUMNS - 1) / COLUMNS, SPACE_S);
    bool changed = false;
    for (int i = 0; i < content->combination_count; i++) {
        Widget row = {grid_cell(grid, i),       title_of(&app->ui, campaign, i), "combination",      i,
                      .ring_if_selected = true, .paint = paint_combination,      .subject = campaign};
        changed |= ui_pick(&app->ui, row, chosen, action);
    }
    return changed;
}
