#include "scenes/intermission/stats.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/medals.h"
#include "scenes/common/page_layout.h"
#include "scenes/intermission/stats_overview.h"

typedef enum StatsPage { PAGE_OVERVIEW, PAGE_MISSIONS, PAGE_BESTIARY, PAGE_COUNT } StatsPage;
static const Tab TABS[PAGE_COUNT] = {[PAGE_OVERVIEW] = {"overview", N_("Overview")},
                                     [PAGE_MISSIONS] = {"missions", N_("Missions")},
                                     [PAGE_BESTIARY] = {"bestiary", N_("Bestiary")}};

enum {
    GROW_TICKS = 45,
    ROWS = 8,
    NAME_WIDTH = 150,
    TITLE_WIDTH = 280,
    MEDALS_WIDTH = 156,
    TIME_WIDTH = 80,
    PAR_WIDTH = 120,
    SCORE_WIDTH = 170,
};
#define PAR_SHARE 0.66f /* of a row's bar */

/* The best time as a bar, with par as a notch. */
static void paint_time(const Ui *ui, Rect box, int best, int par)
{
    Color color = best <= par ? THEME_CATNIP : THEME_ALLY;
    paint_line(ui, cut_left(&box, TIME_WIDTH), PEN(TYPE_STRONG), format_clock(ui, best));
    paint_line(ui, cut_right(&box, PAR_WIDTH), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE),
               tr_format(ui->texts, "par {time}", format_clock(ui, par)));
    paint_meter(ui, band(box, SPACE_S), PAR_SHARE * best / max_int(par, 1), color);
    draw_rect(ui->canvas, band((Rect){box.x + box.w * PAR_SHARE, box.y, 2, box.h}, ICON_S), THEME_TEXT);
}

static void paint_mission(const Ui *ui, const Widget *row)
{
    const Campaign *campaign = row->subject;
    const Mission *mission = campaign->content->missions[row->index];
    const PlanetRecord *record = &campaign->records[row->index];
    Rect rest = inset(row->rect, SPACE_S, SPACE_XS);
    paint_plate(ui, row);
    paint_planet(ui, mission, cut_column(&rest, rest.h, SPACE_M), COLOR_WHITE);
    paint_line(ui, cut_left(&rest, NAME_WIDTH), PEN(TYPE_STRONG), row->label);
    paint_line(ui, cut_left(&rest, TITLE_WIDTH), PEN(TYPE_SMALL, THEME_DIM), tr(mission->title));
    paint_medals(ui, cut_right(&rest, MEDALS_WIDTH), record->medals);
    Ranking ranking = ranking_shown(record->best_ticks);
    if (!record->best_ticks[ranking]) {
        paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM),
                   campaign->done[row->index] ? tr_in("mission state", "Done") : tr("Not yet won"));
        return;
    }
    paint_line(ui, inset(cut_right(&rest, SCORE_WIDTH), SPACE_S, 0), PEN(TYPE_SMALL, .align = ALIGN_RIGHT),
               ranking == RANKING_ASSISTED
                   ? tr("Assisted")
                   : tr_plural(ui->texts, "{score} pt", "{score} pts", record->best_score[ranking],
                               format_number(ui, record->best_score[ranking])));
    paint_time(ui, rest, record->best_ticks[ranking], mission->par);
}

static void list_missions(StatsSection *stats, App *app)
{
    const Campaign *campaign = &app->game->campaign;
    int planets[MAX_PLANETS], count = 0;
    for (int planet = 0; planet < app->content->mission_count; planet++)
        if (campaign_planet(campaign, planet) != PLANET_LOCKED)
            planets[count++] = planet;
    Rect body = tabbed_page().body;
    CellGrid grid = grid_of(count > ROWS ? scroll_beside_bar(body) : body, 1, ROWS, SPACE_S);
    ui_scroll_begin_grid(&app->ui, &stats->missions, grid, count);
    for (int i = 0; i < count; i++) {
        const char *name = tr(app->content->missions[planets[i]]->name);
        ui_widget(&app->ui, (Widget){grid_cell(grid, i), name, "record", planets[i], .verb = "", .sound = "",
                                     .preferred = i == 0, .paint = paint_mission, .subject = campaign});
    }
    ui_scroll_end(&app->ui);
}

void stats_section_open(StatsSection *stats, App *app)
{
    stats->ticks = 0;
    bestiary_preload(app);
}

void stats_section_menu(StatsSection *stats, App *app)
{
    if (ui_tab_row(&app->ui, tabbed_page().tabs, TABS, PAGE_COUNT, &stats->page))
        stats->ticks = 0;
    if (stats->page == PAGE_MISSIONS)
        list_missions(stats, app);
    else if (stats->page == PAGE_BESTIARY)
        bestiary_menu(&stats->bestiary, app, tabbed_page().body);
}

void stats_section_tick(StatsSection *stats)
{
    stats->ticks = min_int(stats->ticks + 1, GROW_TICKS);
}

void stats_section_draw(const StatsSection *stats, const App *app)
{
    if (stats->page == PAGE_OVERVIEW)
        stats_overview_draw(app, tabbed_page().body, ease_out((float)stats->ticks / GROW_TICKS));
    else if (stats->page == PAGE_BESTIARY)
        bestiary_draw(&stats->bestiary, app, tabbed_page().body);
}
