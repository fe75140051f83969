/* The missions in the player's own folder, with what is wrong with any that cannot be flown, and their
 * briefings. */
#include <stdlib.h>

#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"
#include "scenes/title/pages.h"

enum { ROWS = 7, THREAT_WIDTH = 140, REMARK_HEIGHT = 104, STEP_HEIGHT = 132 };

static const char FLY[] = "fly";

void custom_page_open(CustomPage *page, App *app)
{
    custom_page_free(page);
    custom_list_load(&page->list, app->content, app->game->folder.text);
    page->chosen = clamp_int(page->chosen, 0, page->list.count - 1);
}

static void close_briefing(CustomPage *page)
{
    mission_free(page->briefed);
    page->briefed = NULL;
}

void custom_page_free(CustomPage *page)
{
    close_briefing(page);
    custom_list_free(&page->list);
}

static const CustomMission *chosen_mission(const CustomPage *page)
{
    return page->list.count ? &page->list.items[page->chosen] : NULL;
}

static void paint_row(const Ui *ui, const Widget *row)
{
    const CustomMission *mission = row->subject;
    Rect rest = inset(row->rect, SPACE_M, SPACE_S), mark = cut_right(&rest, THREAT_WIDTH);
    paint_plate(ui, row);
    if (mission->problem)
        paint_tagged(ui, mark, PEN(TYPE_SMALL, THEME_ALERT, ALIGN_RIGHT), "warning", tr("Broken"));
    else
        paint_threat(ui, mark, mission->threat);
    paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG), tr(mission->title));
    paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM), path_name(mission->path));
}

/* `place` is the cell that it is laid out in. A file is read only once its row is seen. */
static void declare_row(CustomPage *page, Ui *ui, CellGrid grid, int index, int place)
{
    Rect cell = grid_cell(grid, place);
    float top = cell.y - page->scroll.offset;
    bool seen = top + cell.h > grid.area.y - grid.gap && top < grid.area.y + grid.area.h + grid.gap;
    const CustomMission *mission = seen ? custom_list_read(&page->list, index) : &page->list.items[index];
    Widget row = {cell, tr(mission->title), "mission", index, .paint = paint_row, .subject = mission};
    ui_pick(ui, row, &page->chosen, FLY);
}

/* There may be thousands, so only the rows that one key can reach are declared: those near the view or the
 * choice, and the two ends, which the focus wraps round to. An end that lacks the focus is laid out just
 * beyond the others, since the focus would not cross a long gap to it. */
static void list_missions(CustomPage *page, Ui *ui, Rect area)
{
    enum { MARGIN = 2 };
    CellGrid grid = grid_of(area, 1, ROWS, SPACE_S);
    ui_scroll_begin_grid(ui, &page->scroll, grid, page->list.count);
    int top = (int)(page->scroll.offset / page->scroll.pitch), chosen = page->chosen;
    int first = min_int(top, chosen) - MARGIN, last = max_int(top + ROWS, chosen) + MARGIN;
    for (int i = 0; i < page->list.count; i++) {
        bool near = (i >= top - MARGIN && i <= top + ROWS + MARGIN) || abs(i - chosen) <= MARGIN;
        if (near || i == 0 || i == page->list.count - 1)
            declare_row(page, ui, grid, i,
                        ui_has_focus(ui, "mission", i) ? i : clamp_int(i, first - 1, last + 1));
    }
    ui_scroll_end(ui);
    if (page->list.count > 0)
        custom_list_read(&page->list, page->chosen);
}

/* After a failure the folder is read again, so that the list shows what is wrong. */
static SceneId fly(CustomPage *page, App *app)
{
    Error error;
    bool started = game_fly_custom(app->game, chosen_mission(page)->path, app_difficulty(app), &error);
    if (!started)
        custom_page_open(page, app);
    return app_fly(app, started, &error);
}

/* Shows the chosen mission's briefing, or else tries to fly it. */
static SceneId brief_or_fly(CustomPage *page, App *app)
{
    Mission *mission = custom_load(app->content, chosen_mission(page)->path, &(Error){0});
    if (!mission || mission->briefing_count == 0) {
        mission_free(mission);
        return fly(page, app);
    }
    page->briefed = mission;
    chat_start_briefing(&page->briefing, app, mission);
    ui_turn_page(&app->ui);
    return SCENE_STAY;
}

void custom_page_tick(CustomPage *page, App *app)
{
    if (page->briefed)
        chat_tick(&page->briefing, app);
}

bool custom_page_back(CustomPage *page, App *app)
{
    if (!page->briefed)
        return false;
    close_briefing(page);
    ui_turn_page(&app->ui);
    return true;
}

SceneId custom_page_menu(CustomPage *page, App *app)
{
    if (page->briefed)
        return chat_briefing_menu(&page->briefing, &app->ui) ? fly(page, app) : SCENE_STAY;
    Ui *ui = &app->ui;
    Split split = split_page(PAGE_AREA);
    list_missions(page, ui, split.main);
    Widget refresh = {split_button(split, 1), tr("Refresh"), "refresh", .icon = "replay",
                      .help = tr("Reads the folder again.")};
    if (ui_button(ui, refresh) || ui_take(ui, MENU_RELOAD))
        custom_page_open(page, app);
    const CustomMission *mission = chosen_mission(page);
    Widget start = {split.button,
                    tr("Fly"),
                    FLY,
                    .icon = "play",
                    .sound = "launch",
                    .primary = true,
                    .disabled = !mission || mission->problem,
                    .help = tr("F5 reloads a mission while you fly it.")};
    return ui_button(ui, start) ? brief_or_fly(page, app) : SCENE_STAY;
}

static void draw_step(const Ui *ui, Rect box, int number, const char *picture, const char *heading,
                      const char *text)
{
    paint_well(ui, box);
    paint_picture(ui, picture, inset(cut_left(&box, box.h + SPACE_L), SPACE_M, SPACE_M), COLOR_WHITE);
    box = inset(box, SPACE_M, SPACE_M);
    Rect top = cut_top(&box, HEADING_HEIGHT);
    paint_line(ui, cut_left(&top, SPACE_XL), PEN(TYPE_MENU, THEME_ACCENT), format_number(ui, number));
    paint_line(ui, top, PEN(TYPE_MENU), heading);
    paint_text(ui, box, PEN(TYPE_SMALL, THEME_DIM), text);
}

static void draw_how_to_start(const Ui *ui, Rect box)
{
    paint_panel(ui, box);
    box = inset(box, SPACE_L, SPACE_L);
    Rect steps = cut_bottom(&box, 3 * STEP_HEIGHT + 2 * SPACE_M);
    paint_line(ui, cut_top(&box, HEADING_HEIGHT), PEN(TYPE_HEADING), tr("No missions yet"));
    paint_text(ui, box, PEN(TYPE_BODY, THEME_DIM),
               tr("Every ship, hazard and planet of the campaign is yours to borrow."));
    draw_step(ui, row_of(steps, 0, 3, SPACE_M), 1, "planets/radish_small", tr("Write it"),
              tr("A mission is one JSON file, in the same form as the campaign's. "
                 "docs/missions.md shows how to write one in ten minutes."));
    draw_step(ui, row_of(steps, 1, 3, SPACE_M), 2, "ships/quiver", tr("Put it in your folder"),
              tr("Refresh lists it here, and says what is wrong if it cannot be flown."));
    draw_step(ui, row_of(steps, 2, 3, SPACE_M), 3, "ships/kite", tr("Fly it"),
              tr("F5 reads the file again, so you can change it as you go."));
}

static void draw_briefing(const Ui *ui, const Mission *mission)
{
    Split split = split_page(PAGE_AREA);
    paint_panel(ui, split.main);
    paint_panel(ui, split.side);
    paint_line(ui, cut_top(&split.about, HEADING_HEIGHT + SPACE_S), PEN(TYPE_HEADING), tr(mission->title));
    paint_text(ui, split.about, PEN(TYPE_SMALL), tr(mission->summary));
}

void custom_page_draw(const CustomPage *page, const App *app)
{
    const Ui *ui = &app->ui;
    if (page->briefed) {
        draw_briefing(ui, page->briefed);
        return;
    }
    const CustomMission *mission = chosen_mission(page);
    Split split = split_page(PAGE_AREA);
    Rect rest = split.about;
    cut_bottom(&rest, BUTTON_HEIGHT + SPACE_S);
    paint_panel(ui, split.side);
    if (mission) {
        paint_line(ui, cut_top(&rest, HEADING_HEIGHT + SPACE_S), PEN(TYPE_HEADING), tr(mission->title));
        Pen pen = {TYPE_SMALL, mission->problem ? THEME_ALERT : THEME_TEXT};
        cut_top(&rest, paint_text(ui, rest, pen,
                                  mission->problem ? error_translate(ui->texts, mission->problem)
                                                   : tr(mission->summary)) +
                           SPACE_M);
    } else {
        draw_how_to_start(ui, split.main);
        paint_remark(ui, app->content, cut_row(&rest, REMARK_HEIGHT, SPACE_M), "foreman", MOOD_GLAD,
                     tr("Now taking work orders from the public."));
    }
    if (rest.h < HEADING_HEIGHT + LINE_HEIGHT)
        return;
    paint_caption(ui, cut_top(&rest, HEADING_HEIGHT), tr("YOUR FOLDER"));
    paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM), page->list.folder.text);
}
