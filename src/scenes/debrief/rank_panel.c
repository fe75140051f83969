#include "scenes/debrief/rank_panel.h"

#include "scenes/common/fitted_kit.h"
#include "scenes/common/ranks.h"

enum {
    STAMP_AT = 36,
    STAMP_TICKS = 16,
    RANK_HEIGHT = 112,
    BUILD_HEIGHT = 76,
    SEAL_RADIUS = 46,
    LETTER_SIZE = 68
};

float rank_panel_height(const Debrief *debrief)
{
    return 2 * SPACE_S + BUILD_HEIGHT + (debrief->rank.rank == RANK_NONE ? 0 : RANK_HEIGHT + SPACE_S);
}

void rank_panel_tick(const Debrief *debrief, const Ui *ui, int ticks)
{
    if (ticks == STAMP_AT && debrief->rank.rank != RANK_NONE)
        ui_sound(ui, "rank");
}

static const char *advice_text(const Ui *ui, Advice advice)
{
    switch (advice.kind) {
    case ADVICE_LIVES:
        return tr("Lose no life");
    case ADVICE_CHAIN:
        return tr_format(ui->texts, "Keep the chain going, to average ×{multiplier}", advice.target);
    case ADVICE_OPTIONAL:
        return tr("Do every optional objective");
    case ADVICE_PAR:
        return tr_format(ui->texts, "Finish within {time}", format_clock(ui, advice.target));
    case ADVICE_DAMAGE:
        return tr_format(ui->texts, "Take no more than {amount} damage", advice.target);
    case ADVICE_SCORE:
        return tr_format(ui->texts, "Score {points} points", format_number(ui, advice.target));
    }
    return "";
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

static void draw_rank(const Debrief *debrief, const Ui *ui, Rect box, float age)
{
    const RankResult *result = &debrief->rank;
    const Gains *gains = &debrief->gains;
    draw_seal(ui, rect_centre(cut_left(&box, 2 * SEAL_RADIUS + SPACE_S)), result->rank, age);
    cut_left(&box, SPACE_M);
    box = band(box, LINE_HEIGHT * (1 + max_int(result->advice_count, 1)) + SPACE_S);
    Rect top = cut_top(&box, LINE_HEIGHT + SPACE_S);
    /* TRANSLATORS: a heading, over the score that was just earned. */
    const char *score = tr_format(ui->texts, "Score {points}", format_number(ui, gains->score));
    cut_left(&top, SPACE_M + paint_line(ui, top, PEN(TYPE_MENU), score));
    /* The average is rounded down, so that it never seems to meet a mark that it missed. */
    int tenths = gains->plain_score > 0 ? (int)(10LL * gains->score / gains->plain_score) : 10;
    paint_line(ui, top, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT),
               tr_format(ui->texts, "Best chain {chain}, average ×{whole}.{tenths}",
                         format_number(ui, gains->best_chain), tenths / 10, tenths % 10));
    if (age <= 0)
        return;
    if (result->advice_count == 0) {
        paint_line(ui, box, PEN(TYPE_BODY, THEME_GOLD), tr("There is no higher rank. Have a nap."));
        return;
    }
    Rank next = result->rank + 1;
    Rect label = {box.x, box.y, box.w, LINE_HEIGHT};
    cut_left(&box, SPACE_S + paint_line(ui, label, PEN(TYPE_STRONG, rank_color(next)),
                                        tr_format(ui->texts, "For {rank}:", rank_title(next))));
    FOR_EACH (advice, result->advice, result->advice_count)
        paint_line(ui, cut_top(&box, LINE_HEIGHT), PEN(TYPE_BODY), advice_text(ui, *advice));
}

void rank_panel_draw(const Debrief *debrief, const App *app, Rect box, float ticks)
{
    paint_panel(&app->ui, box);
    box = inset(box, SPACE_M, SPACE_S);
    paint_fitted_kit(app, &debrief->kit, cut_bottom(&box, BUILD_HEIGHT));
    if (debrief->rank.rank == RANK_NONE)
        return;
    cut_bottom(&box, SPACE_S - 1);
    draw_rect(app->canvas, cut_bottom(&box, 1), THEME_LINE);
    draw_rank(debrief, &app->ui, box, min_float((ticks - STAMP_AT) / STAMP_TICKS, 1));
}
