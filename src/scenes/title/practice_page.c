/* Choosing a beaten boss to fight again. */
#include <assert.h>

#include "content/commands.h"
#include "scenes/common/medals.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/ship_preview.h"
#include "scenes/title/pages.h"

enum { COLUMNS = 2, ROWS = 5, THUMB_WIDTH = 140, PICTURE_HEIGHT = 230 };

static const char FIGHT[] = "fight";

static bool is_beaten(const App *app, int planet)
{
    return profile_boss(&app->game->profile, app->content, planet) != NULL;
}

/* Its `def` is NULL at a planet with no boss. */
static ShipPreview boss_at(const App *app, int planet)
{
    const Mission *mission = app->content->missions[planet];
    const ShipDef *beaten = profile_boss(&app->game->profile, app->content, planet);
    return (ShipPreview){app->content, &mission->catalog, beaten ? beaten : mission_boss(mission),
                         beaten != NULL};
}

static const char *title_of(ShipPreview boss)
{
    return !boss.known ? tr("Not yet beaten") : tr(*boss.def->title ? boss.def->title : boss.def->name);
}

int practice_first_boss(const App *app)
{
    for (int planet = 0; planet < app->content->mission_count; planet++)
        if (is_beaten(app, planet))
            return planet;
    return NONE;
}

void practice_page_preload(App *app)
{
    for (int planet = 0; planet < app->content->mission_count; planet++)
        if (boss_at(app, planet).def)
            ship_preview_preload(&app->ui, boss_at(app, planet));
}

void practice_page_open(PracticePage *page, App *app)
{
    int flown = app->previous == SCENE_DEBRIEF ? app->game->debrief.planet : NONE;
    *page =
        (PracticePage){.planet = flown != NONE && is_beaten(app, flown) ? flown : practice_first_boss(app)};
}

static void paint_card(const Ui *ui, const Widget *card)
{
    const App *app = card->subject;
    const Mission *mission = app->content->missions[card->index];
    ShipPreview boss = boss_at(app, card->index);
    Rect rest = inset(card->rect, SPACE_S, SPACE_S), thumb = cut_left(&rest, THUMB_WIDTH);
    paint_plate_as(ui, card, !boss.known);
    draw_panel(ui->canvas, &(Panel){thumb, RADIUS_S, THEME_LINE, THEME_RAISED});
    paint_ship_preview(ui, boss, inset(thumb, SPACE_XS, SPACE_XS));
    cut_left(&rest, SPACE_M);
    rest = band(rest, 2 * LINE_HEIGHT);
    paint_tagged(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG, boss.known ? THEME_TEXT : THEME_DIM),
                 boss.known ? NULL : "lock", boss.known ? title_of(boss) : tr(mission->name));
    paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM), tr(app->content->systems[mission->system].title));
}

static void list_bosses(PracticePage *page, App *app, Rect area)
{
    int planets[MAX_PLANETS], count = 0;
    for (int planet = 0; planet < app->content->mission_count; planet++)
        if (boss_at(app, planet).def)
            planets[count++] = planet;
    CellGrid grid = grid_of(area, COLUMNS, ROWS, SPACE_S);
    ui_scroll_begin_grid(&app->ui, &page->scroll, grid, count);
    for (int i = 0; i < count; i++) {
        const char *help =
            is_beaten(app, planets[i]) ? NULL : tr("Beat it in a campaign, and you can fight it again here.");
        Widget card = {grid_cell(grid, i),       .id = "boss",        .index = planets[i], .help = help,
                       .disabled = help != NULL, .paint = paint_card, .subject = app};
        ui_pick(&app->ui, card, &page->planet, FIGHT);
    }
    ui_scroll_end(&app->ui);
}

SceneId practice_page_menu(PracticePage *page, App *app)
{
    Split split = split_page(PAGE_AREA);
    list_bosses(page, app, split.main);

    if (!ui_button(&app->ui, (Widget){split.button, tr_in("verb", "Fight"), FIGHT, .icon = "target",
                                      .sound = "launch", .primary = true,
                                      .help = tr("In a ship fit for that system. No save is touched.")}))
        return SCENE_STAY;
    Error error;
    return app_fly(app, game_practise_boss(app->game, page->planet, app_difficulty(app), &error), &error);
}

void practice_page_draw(const PracticePage *page, const App *app)
{
    const Ui *ui = &app->ui;
    ShipPreview boss = boss_at(app, page->planet);
    assert(boss.known && boss.def);
    Split split = split_page(PAGE_AREA);
    Rect rest = split.about;

    paint_panel(ui, split.side);
    paint_ship_on_scanner(ui, boss, &rest, PICTURE_HEIGHT, title_of(boss));
    const int *times = app->game->profile.planets[page->planet].boss_ticks;
    int best = times[ranking_shown(times)];
    cut_bottom(&rest, SPACE_S);
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), tr("Difficulty"),
               tr(app->content->difficulties[app_difficulty(app)].title));
    paint_pair(ui, cut_bottom(&rest, LINE_HEIGHT), tr(BEST_TIME_LABELS[ranking_shown(times)]),
               best ? format_clock(ui, best) : tr("None yet"));
    paint_text(ui, rest, PEN(TYPE_SMALL), tr(boss.def->about));
}
