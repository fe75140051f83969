/* Every trophy, earned or not, with the progress toward it. */
#include "scenes/common/emblems.h"
#include "scenes/title/pages.h"

enum {
    COLUMNS = 3,
    CARD_HEIGHT = 128,
    BADGE_RADIUS = 28,
    COUNT_WIDTH = 140,
    METER_HEIGHT = 6,
    TOTAL_WIDTH = 400
};

static void paint_badge(const Ui *ui, Vec2 centre, bool earned)
{
    draw_disc(ui->canvas, centre, BADGE_RADIUS, earned ? THEME_GOLD : THEME_PANEL);
    draw_ring(ui->canvas, centre, BADGE_RADIUS, 2, earned ? THEME_ACCENT : THEME_LINE);
    paint_icon(ui, earned ? "trophy" : "lock", centre, earned ? ICON_L : ICON_M,
               earned ? THEME_ON_ACCENT : THEME_FAINT);
}

static void paint_card(const Ui *ui, const Widget *card)
{
    const Game *game = card->subject;
    const TrophyDef *def = &game->trophies.items[card->index];
    const TrophyProgress *progress = &game->profile.trophies[card->index];
    Rect rest = inset(card->rect, SPACE_M, SPACE_S);
    paint_plate(ui, card);
    paint_badge(ui, rect_centre(cut_left(&rest, 2 * BADGE_RADIUS)), progress->earned);
    cut_left(&rest, SPACE_M);
    paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG, progress->earned ? THEME_GOLD : THEME_TEXT),
               def->title);
    if (!progress->earned && def->goal > 1)
        paint_meter(ui, band(cut_bottom(&rest, SPACE_S + SPACE_XS), METER_HEIGHT),
                    (float)progress->progress / def->goal, THEME_ACCENT);
    paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM), def->about);
}

static Words standing(const TrophyDef *def, const TrophyProgress *progress)
{
    if (progress->earned)
        return words("Earned on %s.", words_day(progress->earned).text);
    if (def->goal > 1)
        return words("%s of %s so far.", words_number(progress->progress).text, words_number(def->goal).text);
    return words("Not yet earned.");
}

void trophy_page_menu(TrophyPage *page, App *app)
{
    const Game *game = app->game;
    Grid grid = {PAGE_AREA, COLUMNS, CARD_HEIGHT, SPACE_S};
    ui_scroll_begin(&app->ui, &page->scroll, scroll_view(PAGE_AREA), grid_height(grid, game->trophies.count));
    for (int i = 0; i < game->trophies.count; i++) {
        Words help = standing(&game->trophies.items[i], &game->profile.trophies[i]);
        ui_widget(&app->ui,
                  (Widget){grid_cell(grid, i), game->trophies.items[i].title, "trophy", i, .help = help.text,
                           .verb = "", .sound = "", .paint = paint_card, .subject = game});
    }
    ui_scroll_end(&app->ui);
}

void trophy_page_draw(const App *app)
{
    int earned = profile_trophy_count(&app->game->profile), count = app->game->trophies.count;
    Rect bar = inset(HEADER_AREA, SPACE_XL, 0), total = cut_right(&bar, TOTAL_WIDTH);
    paint_tagged(&app->ui, cut_right(&total, COUNT_WIDTH), PEN(TYPE_STRONG, THEME_GOLD, ALIGN_RIGHT),
                 "trophy", words("%d of %d", earned, count).text);
    paint_meter(&app->ui, band(total, SPACE_S), (float)earned / max_int(count, 1), THEME_GOLD);
}
