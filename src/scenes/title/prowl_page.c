/* Before a Prowl or a Boss Rush: its ship, heat and seed, the best results, and what is left to unlock. */
#include <time.h>

#include "base/utf8.h"
#include "prowl/records.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/prowl_art.h"
#include "scenes/common/ship_preview.h"
#include "scenes/common/unlocks.h"
#include "scenes/title/pages.h"
#include "scenes/title/run_table.h"
#include "scenes/title/unlock_list.h"

enum { ROW_HEIGHT = 52, SHIP_COLUMNS = 2, SHIP_WIDTH = 160, REMARK_HEIGHT = 96, HEAT_COLUMNS = 2 };

static const Tab TABS[PROWL_TABS] = {[PROWL_TAB_HANGAR] = {"hangar", N_("Hangar")},
                                     [PROWL_TAB_RESULTS] = {"results", N_("Results")},
                                     [PROWL_TAB_UNLOCKS] = {"unlocks", N_("Unlocks")}};

static const RunTable *table_of(const ProwlPage *page, const App *app)
{
    return page->buttons.mode == MODE_RUSH ? &app->game->profile.rushes : &app->game->profile.prowls;
}

/* It opens at the ship and the heat of the latest run in the table. */
bool prowl_page_open(ProwlPage *page, App *app, Mode mode)
{
    Error error;
    if (!game_load_prowl_data(app->game, &error)) {
        ui_toast_error(&app->ui, 0, &error);
        return false;
    }
    *page = (ProwlPage){0};
    run_buttons_open(&page->buttons, app, mode);
    const RunTable *table = table_of(page, app);
    for (int i = 0; i < table->count; i++)
        if (table->records[i].date > table->records[page->record].date)
            page->record = i;
    int ship = table->count > 0
                   ? content_find(app->content, TABLE_AIRFRAME, table->records[page->record].ship)
                   : NONE;
    if (ship != NONE && unlock_is_earned(app, app->content->airframes[ship].trophy)) {
        page->airframe = ship;
        page->heat =
            min_int(table->records[page->record].heat, app->game->prowl_data->pieces[PIECE_HEAT].count);
    }
    return true;
}

/* ---- The hangar ---- */

static void paint_ship(const Ui *ui, const Widget *card)
{
    const App *app = card->subject;
    const Airframe *ship = &app->content->airframes[card->index];
    bool earned = unlock_is_earned(app, ship->trophy);
    Rect rest = inset(card->rect, SPACE_M, SPACE_S);
    paint_plate_as(ui, card, !earned);
    paint_airframe(ui, app->content, ship, cut_column(&rest, SHIP_WIDTH, SPACE_S),
                   earned ? COLOR_WHITE : LOCKED_TINT);
    paint_tagged(ui, cut_top(&rest, SPACE_XL),
                 PEN(TYPE_MENU, card->selected ? THEME_ACCENT_LIT
                                : earned       ? THEME_TEXT
                                               : THEME_DIM),
                 earned ? NULL : "lock", card->label);
    paint_text(ui, rest, PEN(TYPE_SMALL, earned ? THEME_TEXT : THEME_DIM),
               earned ? tr(ship->about) : unlock_condition(app, ship->trophy));
}

static void heat_row(ProwlPage *page, App *app, Rect row)
{
    const ProwlData *data = app->game->prowl_data;
    const PieceList *heats = &data->pieces[PIECE_HEAT];
    bool earned = unlock_is_earned(app, data->heat_trophy);
    const char *help = !earned          ? unlock_condition(app, data->heat_trophy)
                       : page->heat > 0 ? tr(heats->items[page->heat - 1].about)
                                        : tr("Each degree adds a rule to those before it.");
    const char *value = !earned           ? tr("Locked")
                        : page->heat == 0 ? tr_in("heat", "None")
                                          : format_number(&app->ui, page->heat);
    ui_choice(&app->ui,
              (Widget){row, tr("Heat"), "heat", .value = value,
                       .detail = page->heat > 0 ? tr(heats->items[page->heat - 1].title) : NULL, .help = help,
                       .disabled = !earned},
              &page->heat, earned ? heats->count + 1 : 1);
}

static ProwlSetup chosen_setup(const ProwlPage *page, App *app)
{
    return (ProwlSetup){page->buttons.mode == MODE_RUSH,
                        .seed = page->seed.digits[0] ? seed_pad_value(&page->seed)
                                                     : game_draw_prowl_seed(app->game),
                        .airframe = page->airframe, .heat = page->heat, .difficulty = app_difficulty(app)};
}

static SceneId start_menu(ProwlPage *page, App *app, Split split)
{
    Ui *ui = &app->ui;
    const Prowl *run = &page->buttons.waiting.prowl;
    const Airframe *ship = &app->content->airframes[page->airframe];
    ProwlSetup daily = prowl_daily_setup(app->content, time(NULL), app_difficulty(app));
    RunHelp help = {.fresh = tr("A new map, and nine lives to cross it."),
                    .fresh_refusal =
                        unlock_is_earned(app, ship->trophy) ? NULL : unlock_condition(app, ship->trophy)};
    if (page->buttons.waiting.found)
        help.resume =
            tr_plural(ui->texts, "In {system}, with {count} life.", "In {system}, with {count} lives.",
                      run->lives, tr(app->content->systems[prowl_system(run)].title));
    if (page->buttons.mode == MODE_PROWL)
        help.daily =
            tr_format(ui->texts, "One try a day, on the same map for everyone. Today it is the {ship}.",
                      tr(app->content->airframes[daily.airframe].title));
    RunRequest request = run_buttons_menu(&page->buttons, app, split, help);
    if (request == RUN_FRESH || request == RUN_DAILY)
        game_start_prowl(app->game, request == RUN_DAILY ? daily : chosen_setup(page, app));
    return request == RUN_NOT_ASKED ? SCENE_STAY : app_home(app);
}

static SceneId hangar_menu(ProwlPage *page, App *app, Split split)
{
    Ui *ui = &app->ui;
    SceneId next = start_menu(page, app, split);
    Rect ships = split.main, rows = cut_bottom(&ships, 2 * (ROW_HEIGHT + SPACE_S));
    CellGrid grid = grid_of(ships, SHIP_COLUMNS, (app->content->airframe_count + 1) / SHIP_COLUMNS, SPACE_S);
    for (int i = 0; i < app->content->airframe_count; i++) {
        WidgetInput touch =
            ui_widget(ui, (Widget){grid_cell(grid, i), tr(app->content->airframes[i].title), "ship", i,
                                   .selected = i == page->airframe, .paint = paint_ship, .subject = app});
        page->airframe = touch.pressed ? i : page->airframe;
        if (touch.pressed && !touch.clicked)
            ui_focus(ui, "new_run", 0);
    }
    cut_top(&rows, SPACE_S);
    heat_row(page, app, cut_row(&rows, ROW_HEIGHT, SPACE_S));
    const char *seed =
        page->seed.digits[0] ? tr_format(ui->texts, "Seed: {seed}", page->seed.digits) : tr("Seed: any");
    if (ui_button(ui,
                  (Widget){rows, seed, "seed", .icon = "dice",
                           .help = tr("Enter a seed that a friend has passed on."), .flush_left = true})) {
        page->seed.open = true;
        ui_turn_page(ui);
    }
    return next;
}

SceneId prowl_page_menu(ProwlPage *page, App *app)
{
    Ui *ui = &app->ui;
    if (page->seed.open) {
        seed_pad_menu(&page->seed, ui);
        return SCENE_STAY;
    }
    Tabbed layout = tabbed_page();
    SceneId next = SCENE_STAY;
    int tab = page->tab;
    ui_tab_row(ui, layout.tabs, TABS, PROWL_TABS, &page->tab);
    if (ui_cycle_tabs(ui, &page->tab, PROWL_TABS))
        ui_turn_page(ui);
    if (page->tab != tab)
        page->scroll = (Scroll){0};
    if (page->tab == PROWL_TAB_HANGAR) {
        next = hangar_menu(page, app, split_page(layout.body));
    } else if (page->tab == PROWL_TAB_UNLOCKS) {
        unlock_list_menu(app, layout.body, &page->scroll);
    } else if (run_table_menu(table_of(page, app), app, layout.body, &page->record, &page->scroll)) {
        FORMAT(page->seed.digits, "%s", format_seed(ui, table_of(page, app)->records[page->record].seed));
        page->tab = PROWL_TAB_HANGAR;
        ui_turn_page(ui);
    }
    return next;
}

static void draw_heat(const ProwlPage *page, const App *app, Rect box)
{
    const PieceList *heats = &app->game->prowl_data->pieces[PIECE_HEAT];
    CellGrid grid = grid_of(box, HEAT_COLUMNS, (heats->count + 1) / HEAT_COLUMNS, 0);
    for (int i = 0; i < page->heat; i++)
        paint_text(&app->ui, grid_cell(grid, i),
                   PEN(TYPE_SMALL, i == page->heat - 1 ? THEME_ALERT : THEME_TEXT, .middle = true),
                   tr(heats->items[i].title));
}

static void draw_about(const ProwlPage *page, const App *app, Rect rest)
{
    const Ui *ui = &app->ui;
    const WaitingRun *waiting = &page->buttons.waiting;
    bool is_rush = page->buttons.mode == MODE_RUSH;
    cut_bottom(&rest, (!is_rush + waiting->found) * (BUTTON_HEIGHT + SPACE_S));
    if (waiting->problem.text[0]) {
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_GOLD), error_translate(ui->texts, &waiting->problem));
    } else if (page->heat > 0) {
        paint_caption(ui, cut_top(&rest, SPACE_XL), tr("HEAT"));
        draw_heat(page, app, rest);
    } else if (is_rush) {
        paint_remark(ui, app->content, cut_row(&rest, REMARK_HEIGHT, SPACE_M), "foreman", MOOD_GLAD,
                     tr("All staff to the cat. Form a queue."));
        paint_text(ui, rest, PEN(TYPE_SMALL),
                   tr("Ten bosses, one after another, on nine lives. You draft a ship as you go."));
    } else {
        paint_remark(ui, app->content, cut_row(&rest, REMARK_HEIGHT, SPACE_M), "bunting", MOOD_CALM,
                     tr("If anybody asks, I put you out for the night."));
        paint_text(ui, rest, PEN(TYPE_SMALL),
                   tr("Cross five systems on nine lives, by a path of your own choosing. Every sortie earns "
                      "a card for the ship, and no two nights are the same."));
    }
}

void prowl_page_draw(const ProwlPage *page, const App *app)
{
    Split split = split_page(tabbed_page().body);
    if (page->seed.open) {
        seed_pad_draw(&page->seed, &app->ui);
    } else if (page->tab == PROWL_TAB_HANGAR) {
        paint_panel(&app->ui, split.side);
        draw_about(page, app, split.about);
    } else if (page->tab == PROWL_TAB_RESULTS) {
        run_table_draw(table_of(page, app), app, tabbed_page().body, page->record);
    }
}
