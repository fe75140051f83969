#include "scenes/hud/score.h"

#include "scenes/hud/panel.h"

enum { CHAIN_WIDTH = 64 };

static Color multiplier_ink(int multiplier)
{
    float heat = (float)(multiplier - 2) / (MOST_MULTIPLIER - 2);
    return multiplier == 1 ? THEME_DIM : color_mix(INK_GOLD, INK_FIRE, heat);
}

void hud_draw_score(const Hud *hud)
{
    const World *world = hud->world;
    const Ui *ui = hud->ui;
    Rect area = hud_area(hud), row = inset(cut_top(&area, SCORE_HEIGHT), HUD_MARGIN, 0);
    cut_top(&row, SPACE_XS);
    int multiplier = world_multiplier(world);
    float flourish = (float)hud->multiplier_ticks / MULTIPLIER_TICKS;
    Color ink = color_mix(multiplier_ink(multiplier), COLOR_WHITE, flourish * view_flash(hud->view));
    Rect chain = cut_right(&row, CHAIN_WIDTH), bar = cut_bottom(&chain, 4);
    TextStyle style = {32 + 4 * roundf(4 * flourish * flourish), true, ink, ALIGN_CENTRE, true, true};
    text_draw(ui->canvas, vec_add(rect_centre(chain), vec(0, 2)), &style,
              tr_format(ui->texts, "×{multiplier}", multiplier));
    /* The bar is the time left in which to add to the chain. */
    draw_rect(ui->canvas, bar, HUD_TRACK);
    bar.w *= world->chain > 0 ? (float)world->chain_ticks / CHAIN_TICKS : 0;
    draw_rect(ui->canvas, bar, ink);
    cut_right(&row, SPACE_S + SPACE_XS);
    paint_line(ui, row, PEN(TYPE_MENU, THEME_TEXT, ALIGN_RIGHT, true), format_number(ui, world->gains.score));
}
