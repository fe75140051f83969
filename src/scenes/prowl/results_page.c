/* What a run came to: its figures, its path, its build, and what it has unlocked. */
#include "prowl/records.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/fitted_kit.h"
#include "scenes/common/prowl_art.h"
#include "scenes/common/ship_preview.h"
#include "scenes/common/unlocks.h"
#include "scenes/prowl/pages.h"

enum {
    FIGURES_WIDTH = 400,
    SHIP_HEIGHT = 170,
    BUTTON_WIDTH = 260,
    REMARK_HEIGHT = 96,
    PATH_HEIGHT = 96,
    BUILD_HEIGHT = 176,
    UNLOCK_SIZE = 56
};

typedef struct ResultsLayout {
    Rect figures, remark, path, build, unlocked, buttons;
} ResultsLayout;

static ResultsLayout lay_out(void)
{
    ResultsLayout layout = {.unlocked = PAGE_AREA};
    layout.figures = cut_column(&layout.unlocked, FIGURES_WIDTH, SPACE_M);
    layout.remark = cut_row(&layout.unlocked, REMARK_HEIGHT, SPACE_M);
    layout.path = cut_row(&layout.unlocked, PATH_HEIGHT, SPACE_S);
    layout.build = cut_row(&layout.unlocked, BUILD_HEIGHT, SPACE_S);
    layout.buttons = cut_bottom(&layout.unlocked, BUTTON_HEIGHT);
    cut_bottom(&layout.unlocked, SPACE_M);
    return layout;
}

SceneId results_page_menu(App *app)
{
    Ui *ui = &app->ui;
    Rect buttons = lay_out().buttons;
    if (ui_button(ui, (Widget){cut_right(&buttons, BUTTON_WIDTH), tr("Continue"), "continue", .icon = "play",
                               .preferred = true, .primary = true}) ||
        ui_take_back(ui))
        return SCENE_TITLE;
    cut_right(&buttons, SPACE_S);
    if (!ui_button(ui,
                   (Widget){cut_right(&buttons, BUTTON_WIDTH), tr("Go Again"), "fly_again", .icon = "replay",
                            .help = tr("A new map, in the same ship at the same heat.")}))
        return SCENE_STAY;
    ProwlSetup last = app->game->prowl.setup;
    ProwlSetup next = {last.is_rush, .seed = game_draw_prowl_seed(app->game), .airframe = last.airframe,
                       .heat = last.heat, .difficulty = last.difficulty};
    /* The daily run lends a ship that may not have been earned. */
    if (!unlock_is_earned(app, app->content->airframes[last.airframe].trophy))
        next.airframe = 0;
    app->next_prowl = next;
    return SCENE_RESTART;
}

static void draw_figures(const App *app, Rect box)
{
    const Ui *ui = &app->ui;
    const Prowl *run = &app->game->prowl;
    const Airframe *ship = &app->content->airframes[run->setup.airframe];
    RunTable table = run->setup.is_rush ? app->game->profile.rushes : app->game->profile.prowls;
    int place = run->assists & ASSISTS_THAT_EARN_NOTHING || run->at == NONE
                    ? 0
                    : run_table_add(&table, prowl_record(run, app->content));
    const char *const rows[][2] = {
        {tr("Score"), format_number(ui, run->score)},
        {tr("Place in the table"), place ? format_number(ui, place) : "–"},
        {tr("Stops made"),
         format_fraction(ui, prowl_stops_made(run), run->stops[run->stop_count - 1].depth + 1)},
        {tr("Time in flight"), format_clock(ui, run->ticks)},
        {tr("Enemies destroyed"), format_number(ui, run->kills)},
        {tr("Shots eaten"), format_number(ui, run->gulps)},
        {tr("Lives lost"), format_number(ui, run->deaths)},
        {tr("Difficulty"), tr(app->content->difficulties[run->setup.difficulty].title)},
        {tr("Heat"), format_number(ui, run->setup.heat)},
        {run->setup.daily ? tr("Today's seed") : tr("Seed"), format_seed(ui, run->setup.seed)},
    };
    paint_panel(ui, box);
    box = inset(box, SPACE_L, SPACE_M);
    paint_airframe(ui, app->content, ship, cut_top(&box, SHIP_HEIGHT), COLOR_WHITE);
    paint_line(ui, cut_top(&box, HEADING_HEIGHT), PEN(TYPE_HEADING, .align = ALIGN_CENTRE), tr(ship->title));
    for (int i = 0; i < COUNT_OF(rows); i++)
        paint_pair(ui, row_of(box, i, COUNT_OF(rows), 0), rows[i][0], rows[i][1]);
}

/* Returns the room in it. */
static Rect draw_titled_panel(const Ui *ui, Rect box, const char *caption)
{
    paint_panel(ui, box);
    box = inset(box, SPACE_M, SPACE_S);
    paint_caption(ui, cut_top(&box, SPACE_XL), caption);
    return box;
}

static void draw_path(const App *app, Rect box)
{
    const Prowl *run = &app->game->prowl;
    int length = run->stops[run->stop_count - 1].depth + 1;
    for (int depth = prowl_stops_made(run); depth < length; depth++)
        draw_disc(app->canvas, rect_centre(column_of(box, depth, length, 0)), 3, THEME_FAINT);
    FOR_EACH (stop, run->stops, run->stop_count)
        if (stop->visited && stop->depth < length)
            paint_icon(&app->ui, stop->failed ? "cross" : STOP_LOOKS[stop->kind].icon,
                       rect_centre(column_of(box, stop->depth, length, 0)), ICON_M,
                       stop->failed ? THEME_TEXT : STOP_LOOKS[stop->kind].color);
}

static bool is_newly_earned(const App *app, const char *trophy)
{
    int index = names_find(&app->game->trophies.names, trophy);
    return index != NONE && app->game->profile.trophies[index].earned >= app->game->prowl.date;
}

/* What would unlock the first modules that are still locked, or NULL. */
static const char *next_condition(const App *app)
{
    const ProwlData *data = app->game->prowl_data;
    FOR_EACH (unlock, data->unlocks, data->unlock_count)
        if (!unlock_is_earned(app, unlock->name))
            return unlock_condition(app, unlock->name);
    return NULL;
}

static void draw_unlocked(const App *app, Rect box)
{
    const Ui *ui = &app->ui;
    const Content *content = app->content;
    const ProwlData *data = app->game->prowl_data;
    int arts[MAX_AIRFRAMES + MAX_ITEMS], count = 0;
    FOR_EACH (ship, content->airframes, content->airframe_count)
        if (is_newly_earned(app, ship->trophy))
            arts[count++] = ship->art;
    FOR_EACH (unlock, data->unlocks, data->unlock_count)
        FOR_EACH (module, unlock->modules, unlock->module_count)
            if (is_newly_earned(app, unlock->name) && count < COUNT_OF(arts))
                arts[count++] = content->items[*module].art;
    if (count == 0 && next_condition(app))
        paint_line(ui, draw_titled_panel(ui, box, tr("TO UNLOCK MORE")), PEN(TYPE_BODY), next_condition(app));
    if (count == 0)
        return;
    box = draw_titled_panel(ui, box, tr("UNLOCKED"));
    float width = min_float(UNLOCK_SIZE + SPACE_S, box.w / count);
    FOR_EACH (art, arts, count)
        paint_picture(ui, art_name(content, *art), band(cut_left(&box, width), UNLOCK_SIZE), COLOR_WHITE);
}

static void draw_remark(const App *app, Rect box)
{
    /* TRANSLATORS: Tuppence, to a player whose run has ended in each of the five systems in turn. */
    static const char *const LOSSES[] = {
        N_("You were hardly out of the garden. Next time the sky goes pink, pounce through it."),
        N_("We found you by the bubbles. Try modules that like each other: the cards say which."),
        N_("Done to a turn. Half way, though, and most of the ship came back."),
        N_("I have tipped the water out and found a fish. You were very nearly through."),
        N_("So close that I could hear the scratching. Again?")};
    const Prowl *run = &app->game->prowl;
    if (run->phase == PROWL_WON)
        paint_remark(&app->ui, app->content, box, "bunting", MOOD_GLAD,
                     tr("Five systems, and home before the milk. I shall not ask where you have been, Pip. I "
                        "shall read the damage reports."));
    else
        paint_remark(&app->ui, app->content, box, "tuppence", MOOD_GRIM,
                     tr(LOSSES[min_int(prowl_system(run), COUNT_OF(LOSSES) - 1)]));
}

void results_page_draw(const App *app, const char *cause)
{
    const Ui *ui = &app->ui;
    bool won = app->game->prowl.phase == PROWL_WON;
    ResultsLayout layout = lay_out();
    paint_outcome_header(ui, won ? tr("HOME BY MORNING") : tr("RUN OVER"), won ? THEME_GOLD : THEME_ALERT);
    if (!won)
        paint_line(ui, column_of(inset(header_area(ui), SPACE_L, 0), 1, 2, 0),
                   PEN(TYPE_BODY, THEME_DIM, ALIGN_RIGHT), cause);
    draw_figures(app, layout.figures);
    draw_remark(app, layout.remark);
    draw_path(app, draw_titled_panel(ui, layout.path, tr("PATH")));
    paint_fitted_kit(app, &app->game->prowl.kit,
                     draw_titled_panel(ui, layout.build, tr_in("what is fitted to the ship", "BUILD")));
    draw_unlocked(app, layout.unlocked);
}
