/* Every trophy, earned or not, with the progress toward it. */
#include "scenes/common/campaign_art.h"
#include "scenes/title/pages.h"

enum {
    COLUMNS = 3,
    ROWS = 5,
    RING_RADIUS = 37,
    ART_SIZE = 58,
    COUNT_WIDTH = 140,
    RIM_WIDTH = 3,
    TOTAL_WIDTH = 400
};

#define EARNED_GLOW 0.35f
static const Color LOCKED_SHADE = HEX(0xB4BED8);

/* Its rim fills with the progress, and its picture lights up once it is earned. */
static void paint_progress_ring(const Ui *ui, const Content *content, Vec2 centre, const TrophyDef *def,
                                const TrophyProgress *progress)
{
    float share = progress->earned ? 1 : min_float((float)progress->progress / max_int(def->goal, 1), 1);
    Rect disc = rect_grow((Rect){centre.x, centre.y, 0, 0}, RING_RADIUS);
    draw_panel(ui->canvas,
               &(Panel){disc, RING_RADIUS, progress->earned ? THEME_LINE : THEME_NIGHT, THEME_LIT,
                        .glow = progress->earned ? color_alpha(THEME_GOLD, EARNED_GLOW) : (Color){0},
                        .glow_width = SPACE_S});
    draw_ring(ui->canvas, centre, RING_RADIUS, RIM_WIDTH, THEME_FAINT);
    if (share > 0)
        draw_arc(ui->canvas, centre, RING_RADIUS, RIM_WIDTH, -PI / 2, TAU * share,
                 progress->earned ? THEME_GOLD : THEME_ACCENT);
    if (def->art == NONE)
        paint_icon(ui, "trophy", centre, ICON_L, progress->earned ? THEME_GOLD : THEME_DIM);
    else
        paint_picture(ui, art_name(content, def->art), rect_around(centre, vec(ART_SIZE, ART_SIZE)),
                      progress->earned ? COLOR_WHITE : LOCKED_SHADE);
    paint_badge(ui, progress->earned ? "tick" : "lock", vec_add(centre, vec_polar(PI / 4, RING_RADIUS)),
                progress->earned ? THEME_GOLD : THEME_FAINT);
}

/* Gold is kept off its edge, where it would be taken for the focus ring. */
static void paint_card_frame(const Ui *ui, const Widget *card, bool earned)
{
    Color fill = card->focused || earned ? THEME_LIT : THEME_RAISED;
    draw_panel(ui->canvas,
               &(Panel){card->rect, RADIUS_S, fill, earned ? THEME_RAISED : THEME_PANEL, THEME_LINE});
}

static void paint_card(const Ui *ui, const Widget *card)
{
    const Game *game = card->subject;
    const TrophyDef *def = &game->trophies.items[card->index];
    const TrophyProgress *progress = &game->profile.trophies[card->index];
    Rect rest = inset(card->rect, SPACE_M - SPACE_XS, SPACE_XS);
    paint_card_frame(ui, card, progress->earned);
    paint_progress_ring(ui, game->content,
                        rect_centre(cut_column(&rest, 2 * RING_RADIUS, SPACE_M - SPACE_XS)), def, progress);
    Pen about = {TYPE_SMALL, progress->earned ? THEME_TEXT : THEME_DIM};
    rest = band(rest, min_float(LINE_HEIGHT + pen_height(ui, about, rest.w, tr(def->about)), rest.h));
    paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG, progress->earned ? THEME_GOLD : THEME_TEXT),
               tr(def->title));
    paint_text(ui, rest, about, tr(def->about));
}

static const char *describe_trophy(const Ui *ui, const TrophyDef *def, const TrophyProgress *progress)
{
    if (progress->earned)
        return tr_format(ui->texts, "Earned on {date}.", format_date(ui, progress->earned, false));
    if (def->goal > 1)
        return tr_format(ui->texts, "{progress} of {goal} so far.", format_number(ui, progress->progress),
                         format_number(ui, def->goal));
    return tr("Not yet earned.");
}

void trophy_page_preload(App *app)
{
    FOR_EACH (def, app->game->trophies.items, app->game->trophies.count)
        preload_picture(app->canvas, art_name(app->content, def->art));
}

void trophy_page_menu(Scroll *scroll, App *app)
{
    const Game *game = app->game;
    CellGrid grid = grid_of(scroll_beside_bar(PAGE_AREA), COLUMNS, ROWS, SPACE_S);
    ui_scroll_begin_grid(&app->ui, scroll, grid, game->trophies.count);
    for (int i = 0; i < game->trophies.count; i++) {
        const char *help = describe_trophy(&app->ui, &game->trophies.items[i], &game->profile.trophies[i]);
        ui_widget(&app->ui, (Widget){grid_cell(grid, i), .id = "trophy", .index = i, .help = help, .verb = "",
                                     .sound = "", .paint = paint_card, .subject = game});
    }
    ui_scroll_end(&app->ui);
}

void trophy_page_draw(const App *app)
{
    int earned = profile_trophy_count(&app->game->profile), count = app->game->trophies.count;
    Rect bar = inset(header_area(&app->ui), SPACE_XL, 0), total = cut_right(&bar, TOTAL_WIDTH);
    paint_tagged(&app->ui, cut_right(&total, COUNT_WIDTH), PEN(TYPE_STRONG, THEME_GOLD, ALIGN_RIGHT),
                 "trophy", tr_format(app->ui.texts, "{earned} of {total}", earned, count));
    paint_meter(&app->ui, band(total, SPACE_S), (float)earned / max_int(count, 1), THEME_GOLD);
}
