#include "scenes/debrief/rank_panel.h"

#include "scenes/common/fitted_kit.h"
#include "scenes/common/ranks.h"
#include "scenes/debrief/mark_text.h"

enum {
    STAMP_AT = 36,
    STAMP_TICKS = 16,
    MARK_COLUMNS = 2,
    MARK_ROWS = MARK_COUNT / MARK_COLUMNS,
    SEAL_RADIUS = 30,
    SUMMARY_HEIGHT = 2 * SEAL_RADIUS + SPACE_S,
    LETTER_SIZE = 44
};

static float marks_height(const Report *report)
{
    return report->debrief.rank.by_score ? 0
                                         : (MARK_ROWS + (report->missed != NULL)) * LINE_HEIGHT + SPACE_XS;
}

float rank_panel_height(const Report *report, const App *app, float width)
{
    float build = 2 * SPACE_S + fitted_kit_height(app, &report->debrief.kit, width - 2 * SPACE_M);
    return build +
           (report->debrief.rank.rank == RANK_NONE ? 0 : SUMMARY_HEIGHT + marks_height(report) + SPACE_S);
}

void rank_panel_tick(const Debrief *debrief, const Ui *ui, int ticks)
{
    if (ticks == STAMP_AT && debrief->rank.rank != RANK_NONE)
        ui_sound(ui, "rank");
}

static const char *advice_text(const Ui *ui, const RankResult *rank)
{
    if (rank->by_score)
        return tr_format(ui->texts, "Score {points} points", format_number(ui, rank->wanted));
    /* TRANSLATORS: these follow "For B:", over six targets that each have a tick or a cross. */
    return rank->wanted == 1 ? tr("Meet one more target") : tr("Meet two more targets");
}

/* `age` runs from 0 to 1 as it is stamped. */
static void draw_seal(const Ui *ui, Vec2 centre, Rank rank, float age)
{
    Color color = age > 0 ? rank_color(rank) : THEME_LINE;
    draw_disc(ui->canvas, centre, SEAL_RADIUS, color_mix(THEME_NIGHT, color, 0.14f));
    draw_ring(ui->canvas, centre, SEAL_RADIUS, 3, color);
    if (age <= 0)
        return;
    draw_ring(ui->canvas, centre, SEAL_RADIUS * (1 + 0.6f * ease_out(age)), 4, color_alpha(color, 1 - age));
    float size = LETTER_SIZE + 12 * roundf(3 * (1 - ease_out(2 * age)));
    text_draw(ui->canvas, centre, &(TextStyle){size, true, color, ALIGN_CENTRE, true}, rank_title(rank));
}

static void draw_summary(const Debrief *debrief, const Ui *ui, Rect box, float age)
{
    const RankResult *result = &debrief->rank;
    const Gains *gains = &debrief->gains;
    draw_seal(ui, rect_centre(cut_column(&box, 2 * SEAL_RADIUS, SPACE_M)), result->rank, age);
    box = band(box, 2 * LINE_HEIGHT);
    Rect top = cut_top(&box, LINE_HEIGHT);
    /* TRANSLATORS: a heading, over the score that was just earned. */
    const char *score = tr_format(ui->texts, "Score {points}", format_number(ui, gains->score));
    cut_left(&top, SPACE_M + paint_line(ui, top, PEN(TYPE_MENU), score));
    int tenths = rank_average_multiplier(gains);
    paint_line(ui, top, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT),
               tr_format(ui->texts, "Best chain {chain}, average ×{whole}.{tenths}",
                         format_number(ui, gains->best_chain), tenths / 10, tenths % 10));
    if (age <= 0)
        return;
    if (result->rank == RANK_S) {
        paint_line(ui, box, PEN(TYPE_BODY, THEME_GOLD), tr("There is no higher rank. Have a nap."));
        return;
    }
    Rank next = result->rank + 1;
    cut_left(&box, SPACE_S + paint_line(ui, box, PEN(TYPE_STRONG, rank_color(next)),
                                        tr_format(ui->texts, "For {rank}:", rank_title(next))));
    paint_line(ui, box, PEN(TYPE_BODY), advice_text(ui, result));
}

static void draw_mark(const Ui *ui, Rect row, const RankResult *rank, MarkKind kind)
{
    bool met = rank->marks[kind].met;
    Color ink = met ? THEME_CATNIP : THEME_ALERT;
    paint_icon(ui, met ? "tick" : "cross", rect_centre(cut_column(&row, ICON_S, SPACE_S)), ICON_S, ink);
    cut_right(&row,
              SPACE_S + paint_line(ui, row, PEN(TYPE_TAG, ink, ALIGN_RIGHT), mark_text(ui, rank, kind)));
    paint_line(ui, row, PEN(TYPE_SMALL), mark_title(kind));
}

/* The optional mark is the last, so that the objective that it missed can stand under it. */
static void draw_marks(const Report *report, const Ui *ui, Rect box)
{
    Rect rows = cut_top(&box, MARK_ROWS * LINE_HEIGHT);
    for (MarkKind kind = 0; kind < MARK_COUNT; kind++)
        draw_mark(ui,
                  column_of(row_of(rows, kind / MARK_COLUMNS, MARK_ROWS, 0), kind % MARK_COLUMNS,
                            MARK_COLUMNS, SPACE_XL),
                  &report->debrief.rank, kind);
    if (report->missed)
        paint_tagged(ui, cut_top(&box, LINE_HEIGHT), PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), "star",
                     tr(report->missed));
}

void rank_panel_draw(const Report *report, const App *app, Rect box, float ticks)
{
    const Debrief *debrief = &report->debrief;
    paint_panel(&app->ui, box);
    box = inset(box, SPACE_M, SPACE_S);
    if (debrief->rank.rank != RANK_NONE) {
        draw_summary(debrief, &app->ui, cut_top(&box, SUMMARY_HEIGHT),
                     min_float((ticks - STAMP_AT) / STAMP_TICKS, 1));
        if (!debrief->rank.by_score)
            draw_marks(report, &app->ui, cut_top(&box, marks_height(report)));
        draw_rect(app->canvas, band(cut_top(&box, SPACE_S), 1), THEME_LINE);
    }
    paint_fitted_kit(app, &debrief->kit, box);
}
