#include "scenes/title/run_table.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/fitted_kit.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/prowl_art.h"

enum { ROWS = 8, PLACE_WIDTH = 40, SHIP_WIDTH = 72, HEAT_WIDTH = 80, SCORE_WIDTH = 130, DATE_WIDTH = 150 };
static const char AGAIN[] = "same_seed";

typedef struct TableRow {
    const Content *content;
    const RunRecord *record;
} TableRow;

static void paint_row(const Ui *ui, const Widget *widget)
{
    const TableRow *row = widget->subject;
    const Content *content = row->content;
    const RunRecord *record = row->record;
    Rect rest = inset(widget->rect, SPACE_M, SPACE_XS);
    int ship = content_find(content, TABLE_AIRFRAME, record->ship);
    paint_plate(ui, widget);
    paint_line(ui, cut_left(&rest, PLACE_WIDTH), PEN(TYPE_STRONG, THEME_DIM),
               format_number(ui, widget->index + 1));
    paint_picture(ui, ship == NONE ? NULL : art_name(content, content->airframes[ship].art),
                  cut_column(&rest, SHIP_WIDTH, SPACE_M), COLOR_WHITE);
    paint_line(ui, cut_right(&rest, DATE_WIDTH), PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT),
               format_date(ui, record->date, false));
    paint_line(ui, cut_right(&rest, SCORE_WIDTH), PEN(TYPE_BODY, .align = ALIGN_RIGHT),
               format_number(ui, record->score));
    Rect heat = cut_right(&rest, HEAT_WIDTH);
    if (record->heat > 0)
        paint_tagged(ui, heat, PEN(TYPE_BODY, THEME_ALERT), "flame", format_number(ui, record->heat));
    if (record->won)
        paint_tagged(ui, rest, PEN(TYPE_STRONG, THEME_GOLD), "star", tr("Won"));
    else
        paint_line(ui, rest, PEN(TYPE_BODY),
                   tr_format(ui->texts, "Stop {stop}, {system}", record->stops,
                             tr(content->systems[min_int(record->system, content->system_count) - 1].title)));
}

bool run_table_menu(const RunTable *table, App *app, Rect area, int *chosen, Scroll *scroll)
{
    Ui *ui = &app->ui;
    if (table->count == 0)
        return false;
    Split split = split_page(area);
    CellGrid grid = grid_of(scroll_beside_bar(split.main), 1, ROWS, SPACE_S);
    TableRow *rows = arena_take(ui->texts, (size_t)table->count, sizeof *rows);
    ui_scroll_begin_grid(ui, scroll, grid, table->count);
    for (int i = 0; i < table->count; i++) {
        rows[i] = (TableRow){app->content, &table->records[i]};
        ui_pick(
            ui,
            (Widget){grid_cell(grid, i), .id = "record", .index = i, .paint = paint_row, .subject = &rows[i]},
            chosen, AGAIN);
    }
    ui_scroll_end(ui);
    return ui_button(ui, (Widget){split.button, tr("Use This Seed"), AGAIN, .icon = "replay"});
}

/* Items that the game no longer has end the list early. */
static Kit kit_of(const Content *content, const RunRecord *record)
{
    KitRequest request;
    Kit kit = content->first_kit;
    kit_request_read(&request, content, record->kit, &(Error){0});
    kit_request_apply(&request, content, &kit);
    return kit;
}

void run_table_draw(const RunTable *table, const App *app, Rect area, int chosen)
{
    const Ui *ui = &app->ui;
    if (table->count == 0) {
        paint_panel(ui, area);
        paint_empty_list(ui, area, "trophy", tr("No runs yet"),
                         tr("Your twenty best will be kept here, with their builds."));
        return;
    }
    const RunRecord *record = &table->records[chosen];
    Split split = split_page(area);
    Rect rest = split.about;
    const char *difficulty = tr(app->content->difficulties[record->difficulty].title);
    paint_panel(ui, split.side);
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), record->daily ? tr("Daily seed") : tr("Seed"),
               format_seed(ui, record->seed));
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), tr("Difficulty"),
               record->assisted ? tr_format(ui->texts, "{difficulty}, assisted", difficulty) : difficulty);
    paint_pair(ui, cut_row(&rest, LINE_HEIGHT, SPACE_S), tr("Time in flight"),
               format_clock(ui, record->ticks));
    paint_caption(ui, cut_top(&rest, HEADING_HEIGHT), tr_in("what is fitted to the ship", "BUILD"));
    Kit kit = kit_of(app->content, record);
    paint_fitted_kit(app, &kit, rest);
}
