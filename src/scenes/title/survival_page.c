/* Starting or resuming a survival run, and the table of the best. */
#include <time.h>

#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/prowl_art.h"
#include "scenes/common/ranks.h"
#include "scenes/title/pages.h"
#include "scenes/title/survival_art.h"

typedef struct TableColumn {
    const char *title;
    float width;
    Align align;
} TableColumn;

static const TableColumn COLUMNS[] = {
    {"", 48, ALIGN_CENTRE},         {N_("SCORE"), 130, ALIGN_RIGHT},
    {N_("WAVE"), 110, ALIGN_RIGHT}, {N_("DIFFICULTY"), 210, ALIGN_CENTRE},
    {N_("RUN"), 90, ALIGN_LEFT},    {N_("DATE"), 156, ALIGN_RIGHT},
};
enum { CELL_COUNT = COUNT_OF(COLUMNS), TAUNT_HEIGHT = 104, TABS_WIDTH = 360 };

void survival_page_open(SurvivalPage *page, App *app)
{
    const Game *game = app->game;
    bool just_flown = app->previous == SCENE_DEBRIEF && game->debrief.place > 0;
    bool only_assisted =
        game->profile.tables[RANKING_ASSISTED].count && !game->profile.tables[RANKING_PLAIN].count;
    *page = (SurvivalPage){
        .today = time(NULL),
        .table = just_flown      ? ranking_of(game->debrief.assists)
                 : only_assisted ? RANKING_ASSISTED
                                 : RANKING_PLAIN,
        .latest_rank = just_flown ? game->debrief.place : 0,
    };
    run_buttons_open(&page->buttons, app, MODE_SURVIVAL);
}

static bool has_two_tables(const App *app)
{
    return app->game->profile.tables[RANKING_ASSISTED].count > 0;
}

SceneId survival_page_menu(SurvivalPage *page, App *app)
{
    Ui *ui = &app->ui;
    Split split = split_page(PAGE_AREA);
    const Score *run = &page->buttons.waiting.score;
    RunHelp help = {
        tr_plural(ui->texts, "Wave {wave}, with {score} point.", "Wave {wave}, with {score} points.",
                  run->score, run->wave, format_number(ui, run->score)),
        tr("Waves that nobody has met before."), tr("One try a day, at the same waves for everyone.")};
    RunRequest request = run_buttons_menu(&page->buttons, app, split, help);
    if (request == RUN_FRESH || request == RUN_DAILY)
        game_start_survival(app->game, request == RUN_DAILY, app_difficulty(app));
    if (has_two_tables(app)) {
        static const Tab TABS[RANKING_COUNT] = {[RANKING_PLAIN] = {"unassisted", N_("Unassisted")},
                                                [RANKING_ASSISTED] = {"assisted", N_("Assisted")}};
        Rect tabs = inset(split.main, (split.main.w - TABS_WIDTH) / 2, SPACE_S);
        int table = (int)page->table;
        if (ui_tab_row(ui, cut_top(&tabs, TAB_HEIGHT), TABS, RANKING_COUNT, &table))
            page->latest_rank = 0;
        page->table = (Ranking)table;
    }
    return request == RUN_NOT_ASKED ? SCENE_STAY : app_home(app);
}

static void draw_table_row(const Ui *ui, Rect row, Pen pen, const char *const *cells)
{
    for (int i = 0; i < CELL_COUNT; i++) {
        pen.align = COLUMNS[i].align;
        paint_line(ui, cut_left(&row, COLUMNS[i].width), pen,
                   !cells     ? tr(COLUMNS[i].title)
                   : cells[i] ? cells[i]
                              : "");
    }
}

static void draw_score(const App *app, Rect row, const ScoreTable *table, int rank, bool latest)
{
    if (latest || rank % 2)
        draw_panel(app->canvas,
                   &(Panel){row, RADIUS_S, THEME_RAISED, .border = latest ? THEME_ACCENT : (Color){0}});
    if (rank > table->count) {
        draw_table_row(&app->ui, row, PEN(TYPE_BODY, THEME_FAINT),
                       (const char *[CELL_COUNT]){format_number(&app->ui, rank), "–"});
        return;
    }
    const Score *score = &table->scores[rank - 1];
    const char *cells[CELL_COUNT] = {format_number(&app->ui, rank),
                                     format_number(&app->ui, score->score),
                                     format_number(&app->ui, score->wave),
                                     tr(app->content->difficulties[score->difficulty].title),
                                     score->daily ? tr_in("kind of run", "Daily")
                                                  : tr_in("kind of run", "Fresh"),
                                     format_date(&app->ui, score->date, false)};
    draw_table_row(&app->ui, row, rank == 1 ? PEN(TYPE_STRONG, THEME_GOLD) : PEN(TYPE_BODY), cells);
}

static const char *best_today(const Ui *ui, const SurvivalPage *page, const ScoreTable *table)
{
    FOR_EACH (score, table->scores, table->count)
        if (score->daily && score->seed == profile_daily_seed(page->today))
            return format_number(ui, score->score);
    return "–";
}

static void draw_about(const SurvivalPage *page, const App *app, Rect rest)
{
    const Ui *ui = &app->ui;
    const Mission *mission = app->content->survival;
    Rect top = cut_top(&rest, TAUNT_HEIGHT);
    paint_remark(ui, app->content, top, "foreman", MOOD_GLAD, tr("Work order: one cat. Repeat until done."));
    cut_top(&rest, SPACE_M);
    if (page->buttons.waiting.problem.text[0]) {
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_GOLD),
                   error_translate(ui->texts, &page->buttons.waiting.problem));
        return;
    }
    cut_top(&rest, paint_text(ui, rest, PEN(TYPE_SMALL), tr(mission->summary)) + SPACE_M);
    paint_best_rank(app, cut_top(&rest, LINE_HEIGHT), app->game->profile.survival_ranks, app_difficulty(app));
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), tr("Today's seed"),
               format_seed(ui, profile_daily_seed(page->today)));
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), tr("Today's score"),
               best_today(ui, page, &app->game->profile.tables[page->table]));
    if (!page->buttons.waiting.found)
        return;
    rest.h = LINE_HEIGHT;
    paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM), tr("In progress"));
    paint_line(ui, rest, PEN(TYPE_STRONG, THEME_ACCENT, ALIGN_RIGHT),
               tr_format(ui->texts, "Wave {wave}", page->buttons.waiting.score.wave));
}

static void draw_no_runs(const App *app, Rect rest)
{
    Rect text = cut_bottom(&rest, LINE_HEIGHT), heading = cut_bottom(&rest, HEADING_HEIGHT);
    cut_bottom(&rest, SPACE_M);
    survival_art_draw(app, rest);
    paint_line(&app->ui, heading, PEN(TYPE_HEADING, .align = ALIGN_CENTRE), tr("No runs yet"));
    paint_line(&app->ui, text, PEN(TYPE_BODY, THEME_DIM, ALIGN_CENTRE),
               tr("Your ten best will be kept here."));
}

void survival_page_draw(const SurvivalPage *page, const App *app)
{
    Split split = split_page(PAGE_AREA);
    paint_panel(&app->ui, split.side);
    draw_about(page, app, split.about);
    paint_panel(&app->ui, split.main);
    const ScoreTable *scores = &app->game->profile.tables[page->table];
    if (!scores->count && !has_two_tables(app)) {
        draw_no_runs(app, inset(split.main, SPACE_L, SPACE_L));
        return;
    }
    Rect table = inset(split.main, SPACE_L, SPACE_M);
    if (has_two_tables(app))
        cut_top(&table, TAB_HEIGHT);
    draw_table_row(&app->ui, row_of(table, 0, MAX_SCORES + 1, 0), PEN(TYPE_CAPTION, THEME_DIM), NULL);
    for (int rank = 1; rank <= MAX_SCORES; rank++)
        draw_score(app, row_of(table, rank, MAX_SCORES + 1, 0), scores, rank, rank == page->latest_rank);
}
