/* Choosing a beaten boss to fight again. */
#include "scenes/common/emblems.h"
#include "scenes/common/split.h"
#include "scenes/title/pages.h"
#include "ui/controls.h"

enum { CARD_ROWS = 5, THUMB_WIDTH = 130, PICTURE_HEIGHT = 200, BOSSES_A_SYSTEM = 2 };
#define ZOOM 1.6f

static const char FIGHT[] = "Fight";

static const ShipDef *boss_at(const App *app, int planet)
{
    return profile_boss(&app->game->profile, app->content, planet);
}

static const char *title_of(const ShipDef *boss)
{
    return *boss->title ? boss->title : boss->name;
}

int practice_first_boss(const App *app)
{
    for (int planet = 0; planet < app->content->mission_count; planet++)
        if (boss_at(app, planet))
            return planet;
    return NONE;
}

void practice_page_open(PracticePage *page, App *app)
{
    int flown = app->previous == SCENE_DEBRIEF ? app->game->debrief.planet : NONE;
    *page = (PracticePage){.planet = flown != NONE && boss_at(app, flown) ? flown : practice_first_boss(app)};
}

static void paint_card(const Ui *ui, const Widget *card)
{
    const App *app = card->subject;
    const Mission *mission = app->content->missions[card->index];
    Rect rest = inset(card->rect, SPACE_S, SPACE_S);
    paint_plate(ui, card);
    paint_ship(ui, app->content, &mission->catalog, boss_at(app, card->index), cut_left(&rest, THUMB_WIDTH),
               1, COLOR_WHITE);
    rest = band(inset(rest, SPACE_S, 0), 2 * LINE_HEIGHT);
    paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG), card->label);
    paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM), app->content->systems[mission->system].title);
}

static int count_beaten(const App *app)
{
    int count = 0;
    for (int planet = 0; planet < app->content->mission_count; planet++)
        count += boss_at(app, planet) != NULL;
    return count;
}

static Grid card_grid(Rect area)
{
    return (Grid){area, 2, row_of(area, 0, CARD_ROWS, SPACE_S).h, SPACE_S};
}

static void list_bosses(PracticePage *page, App *app, Rect area)
{
    Grid grid = card_grid(area);
    ui_scroll_begin(&app->ui, &page->scroll, scroll_view(area), grid_height(grid, count_beaten(app)));
    for (int planet = 0, place = 0; planet < app->content->mission_count; planet++) {
        if (!boss_at(app, planet))
            continue;
        Widget card = {grid_cell(grid, place++),
                       title_of(boss_at(app, planet)),
                       "boss",
                       planet,
                       .paint = paint_card,
                       .subject = app};
        ui_pick(&app->ui, card, &page->planet, FIGHT);
    }
    ui_scroll_end(&app->ui);
}

SceneId practice_page_menu(PracticePage *page, App *app)
{
    Split split = split_page(PAGE_AREA, SIDE_PANEL_WIDTH);
    list_bosses(page, app, split.main);
    if (!ui_button(&app->ui,
                   (Widget){split.button, FIGHT, .icon = "target", .sound = "launch", .primary = true,
                            .help = "In a ship fit for that system. No save is touched."}))
        return SCENE_STAY;
    Error error;
    if (game_practise_boss(app->game, page->planet, app_difficulty(app), &error))
        return SCENE_STAGE;
    ui_toast(&app->ui, TOAST_FAILURE, error.text);
    return SCENE_STAY;
}

static void draw_vacancies(const App *app, Rect area)
{
    Grid grid = card_grid(area);
    int places = BOSSES_A_SYSTEM * app->content->system_count;
    for (int place = count_beaten(app); place < places && grid_height(grid, place + 1) <= area.h; place++) {
        Rect cell = grid_cell(grid, place);
        paint_plate_as(&app->ui, &(Widget){cell}, true);
        paint_tagged(&app->ui, cell, PEN(TYPE_SMALL, THEME_FAINT, ALIGN_CENTRE), "lock", "Not yet beaten");
    }
}

void practice_page_draw(const PracticePage *page, const App *app)
{
    const Ui *ui = &app->ui;
    const ShipDef *boss = boss_at(app, page->planet);
    Split split = split_page(PAGE_AREA, SIDE_PANEL_WIDTH);
    Rect rest = split.about, picture = cut_top(&rest, PICTURE_HEIGHT);
    draw_vacancies(app, split.main);
    paint_panel(ui, split.side);
    paint_well(ui, picture);
    paint_ship(ui, app->content, &app->content->missions[page->planet]->catalog, boss,
               inset(picture, SPACE_S, SPACE_S), ZOOM, COLOR_WHITE);
    cut_top(&rest, SPACE_S);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT), PEN(TYPE_HEADING), title_of(boss));
    int best = app->game->profile.planets[page->planet].boss_ticks;
    cut_bottom(&rest, SPACE_S);
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), "Difficulty",
               app->content->difficulties[app_difficulty(app)].title, THEME_TEXT);
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), "Best time", best ? words_clock(best).text : "None yet",
               THEME_TEXT);
    paint_text(ui, rest, PEN(TYPE_SMALL), boss->about);
}
