/* Starting or resuming a survival run, and the table of the best. */
#include <time.h>

#include "scenes/common/emblems.h"
#include "scenes/common/split.h"
#include "scenes/title/pages.h"
#include "scenes/title/tableau.h"
#include "ui/controls.h"

static const char ASK_ABANDON[] = "abandon run";

typedef struct TableColumn {
    const char *title;
    float width;
    Align align;
} TableColumn;

static const TableColumn COLUMNS[] = {
    {"", 48, ALIGN_CENTRE},     {"SCORE", 130, ALIGN_RIGHT},
    {"WAVE", 110, ALIGN_RIGHT}, {"DIFFICULTY", 210, ALIGN_CENTRE},
    {"RUN", 90, ALIGN_LEFT},    {"DATE", 156, ALIGN_RIGHT},
};
enum { CELL_COUNT = COUNT_OF(COLUMNS), TAUNT_HEIGHT = 104 };

void survival_page_open(SurvivalPage *page, App *app)
{
    *page = (SurvivalPage){.today = time(NULL)};
    page->has_run = game_find_survival(app->game, &page->run);
    page->latest_rank = app->previous == SCENE_DEBRIEF ? app->game->debrief.rank : 0;
}

static SceneId start(const SurvivalPage *page, App *app)
{
    game_start_survival(app->game, page->daily, app_difficulty(app));
    return SCENE_STAGE;
}

static SceneId request_start(SurvivalPage *page, App *app, bool daily)
{
    page->daily = daily;
    if (!page->has_run)
        return start(page, app);
    ui_ask(&app->ui, &(Question){ASK_ABANDON,
                                 "End the run in progress?",
                                 "Its score goes into the table as it stands.",
                                 {"End It"}});
    return SCENE_STAY;
}

static SceneId resume(SurvivalPage *page, App *app)
{
    Error error;
    if (game_resume_survival(app->game, &error))
        return SCENE_STAGE;
    ui_toast(&app->ui, TOAST_FAILURE, error.text);
    survival_page_open(page, app);
    return SCENE_STAY;
}

SceneId survival_page_menu(SurvivalPage *page, App *app)
{
    Ui *ui = &app->ui;
    Split split = split_page(PAGE_AREA, SIDE_PANEL_WIDTH);
    Words standing = words("Wave %d, with %s points.", page->run.wave, words_number(page->run.score).text);
    if (page->has_run && ui_button(ui, (Widget){split_button(split, 2), "Resume Run", .icon = "play",
                                                .help = standing.text, .sound = "launch", .primary = true}))
        return resume(page, app);
    if (ui_button(ui, (Widget){split_button(split, 1), "New Run", .icon = "skull", .primary = !page->has_run,
                               .help = "Waves that nobody has met before."}))
        return request_start(page, app, false);
    if (ui_button(ui, (Widget){split_button(split, 0), "Daily Run", .icon = "clock",
                               .help = "The same waves for everyone, until midnight UTC."}))
        return request_start(page, app, true);
    return ui_answer(ui, ASK_ABANDON) == NONE ? SCENE_STAY : start(page, app);
}

static void draw_table_row(const Ui *ui, Rect row, Pen pen, const Words *cells)
{
    for (int i = 0; i < CELL_COUNT; i++) {
        pen.align = COLUMNS[i].align;
        paint_line(ui, cut_left(&row, COLUMNS[i].width), pen, cells ? cells[i].text : COLUMNS[i].title);
    }
}

static void draw_score(const App *app, Rect row, int rank, bool latest)
{
    const Profile *profile = &app->game->profile;
    if (latest || rank % 2)
        draw_panel(app->canvas,
                   &(Panel){row, RADIUS_S, THEME_RAISED, .border = latest ? THEME_ACCENT : (Color){0}});
    if (rank > profile->score_count) {
        draw_table_row(&app->ui, row, PEN(TYPE_BODY, THEME_FAINT),
                       (Words[CELL_COUNT]){words("%d", rank), {"–"}});
        return;
    }
    const Score *score = &profile->scores[rank - 1];
    Words cells[CELL_COUNT] = {words("%d", rank),
                               words_number(score->score),
                               words("%d", score->wave),
                               words("%s", app->content->difficulties[score->difficulty].title),
                               words("%s", score->daily ? "Daily" : "Fresh"),
                               words_day(score->date)};
    draw_table_row(&app->ui, row, rank == 1 ? PEN(TYPE_STRONG, THEME_GOLD) : PEN(TYPE_BODY), cells);
}

static Words best_today(const SurvivalPage *page, const Profile *profile)
{
    FOR_EACH (score, profile->scores, profile->score_count)
        if (score->daily && score->seed == profile_daily_seed(page->today))
            return words_number(score->score);
    return words("None yet");
}

static void draw_about(const SurvivalPage *page, const App *app, Rect rest)
{
    const Ui *ui = &app->ui;
    const Mission *mission = app->content->survival;
    Rect top = cut_top(&rest, TAUNT_HEIGHT);
    paint_remark(ui, app->content, top, "foreman", MOOD_GLAD, "Work order: one cat. Repeat until done.");
    cut_top(&rest, SPACE_M);
    cut_top(&rest, paint_text(ui, rest, PEN(TYPE_SMALL), mission->summary) + SPACE_M);
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), "Difficulty",
               app->content->difficulties[app_difficulty(app)].title, THEME_TEXT);
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), "Today's seed",
               words("%08X", profile_daily_seed(page->today)).text, THEME_TEXT);
    paint_pair(ui, cut_top(&rest, LINE_HEIGHT), "Today's best", best_today(page, &app->game->profile).text,
               THEME_TEXT);
    if (page->has_run)
        paint_pair(ui, cut_top(&rest, LINE_HEIGHT), "In progress", words("Wave %d", page->run.wave).text,
                   THEME_ACCENT);
}

static void draw_no_runs(const App *app, Rect rest)
{
    Rect text = cut_bottom(&rest, LINE_HEIGHT), heading = cut_bottom(&rest, HEADING_HEIGHT);
    cut_bottom(&rest, SPACE_M);
    tableau_draw(app, rest);
    paint_line(&app->ui, heading, PEN(TYPE_HEADING, .align = ALIGN_CENTRE), "No runs yet");
    paint_line(&app->ui, text, PEN(TYPE_BODY, THEME_DIM, ALIGN_CENTRE), "Your ten best will be kept here.");
}

void survival_page_draw(const SurvivalPage *page, const App *app)
{
    Split split = split_page(PAGE_AREA, SIDE_PANEL_WIDTH);
    paint_panel(&app->ui, split.side);
    draw_about(page, app, split.about);
    paint_panel(&app->ui, split.main);
    if (!app->game->profile.score_count) {
        draw_no_runs(app, inset(split.main, SPACE_L, SPACE_L));
        return;
    }
    Rect table = inset(split.main, SPACE_L, SPACE_M);
    draw_table_row(&app->ui, row_of(table, 0, MAX_SCORES + 1, 0), PEN(TYPE_CAPTION, THEME_DIM), NULL);
    for (int rank = 1; rank <= MAX_SCORES; rank++)
        draw_score(app, row_of(table, rank, MAX_SCORES + 1, 0), rank, rank == page->latest_rank);
}
