#include "scenes/hud/boss_bar.h"

#include "content/text_boxes.h"
#include "scenes/hud/panel.h"

#define PANEL_WIDTH ((float)CARD_BOX.width)
#define TRAIL_STEP 0.002f /* of the bar, a tick */

enum { UNFOLD_TICKS = 18, CARD_TITLE_HEIGHT = 58, BAR_HEIGHT = 7, RULE_HEIGHT = 2 };

void hud_follow_boss(Hud *hud)
{
    const Ship *boss = boss_find(hud->world, hud->mission);
    float health = boss ? ship_health(hud->world, hud->mission, boss) : 0;
    hud->boss_trail = max_float(health, hud->boss_trail - TRAIL_STEP);
}

static void draw_health(const Hud *hud, Canvas *canvas, const Ship *boss, Rect bar)
{
    const ShipDef *def = ship_def(hud->mission, boss);
    Rect part = bar;
    draw_rect(canvas, bar, HUD_TRACK);
    part.w = bar.w * hud->boss_trail;
    draw_rect(canvas, part, COLOR_WHITE);
    part.w = bar.w * ship_health(hud->world, hud->mission, boss);
    draw_rect(canvas, part, INK_GREEBLE);
    FOR_EACH (phase, def->later, def->later_count)
        draw_rect(canvas, (Rect){bar.x + bar.w * phase->below / 100 - 1, bar.y, 3, bar.h}, INK_SHADE);
}

static void draw_card_name(const Ui *ui, Rect row, Color ink, const char *name)
{
    const char *capitals = format_capitals(ui, tr(name));
    Type type = pen_width(ui, PEN(TYPE_DISPLAY), capitals) > row.w ? TYPE_HEADING : TYPE_DISPLAY;
    paint_line(ui, row, PEN(type, ink, ALIGN_CENTRE, true), capitals);
}

/* With a signature, the title makes room for that. */
static void draw_title(const Hud *hud, Rect row, const Ship *boss, float opacity)
{
    const Ui *ui = hud->ui;
    const char *signature = ship_phase(hud->mission, boss)->signature;
    Pen pen =
        PEN(TYPE_CAPTION, color_alpha(THEME_TEXT, opacity), signature[0] ? ALIGN_LEFT : ALIGN_CENTRE, true);
    cut_left(&row, paint_line(ui, row, pen, format_capitals(ui, tr(ship_def(hud->mission, boss)->title))) +
                       SPACE_M);
    if (signature[0])
        paint_line(ui, row, PEN(TYPE_SMALL, color_alpha(THEME_GOLD, opacity), ALIGN_RIGHT, true),
                   tr(signature));
}

static const Command *card_of(const Hud *hud)
{
    const World *world = hud->world;
    return world->card_ticks > 0 && world->outcome != OUTCOME_WON ? command_at(hud->mission, world->card)
                                                                  : NULL;
}

/* From 0, for a boss's name alone, to 1 for a card. */
static float openness(const Hud *hud)
{
    int shown = min_int(CARD_TICKS - hud->world->card_ticks, hud->world->card_ticks);
    return card_of(hud) ? ease_out((float)shown / UNFOLD_TICKS) : 0;
}

static float title_height(const Hud *hud)
{
    return lerp(LINE_HEIGHT + SPACE_XS, CARD_TITLE_HEIGHT, openness(hud));
}

static float detail_height(const Hud *hud)
{
    const Command *card = card_of(hud);
    return card && card->detail[0] ? pen_height(hud->ui, PEN(TYPE_BODY), PANEL_WIDTH, tr(card->detail)) : 0;
}

Rect hud_boss_area(const Hud *hud)
{
    bool boss = boss_find(hud->world, hud->mission) != NULL;
    float top = hud_area(hud).y, open = openness(hud);
    Rect panel = {(VIEW_WIDTH - PANEL_WIDTH - SPACE_M) / 2.0f, top + SPACE_S, PANEL_WIDTH + SPACE_M,
                  title_height(hud) + (boss ? BAR_HEIGHT : RULE_HEIGHT) + SPACE_S +
                      open * (detail_height(hud) + SPACE_XS)};
    if (!boss)
        panel.y = lerp(top - panel.h, panel.y, open);
    return panel;
}

void hud_draw_boss(const Hud *hud)
{
    const Ui *ui = hud->ui;
    const Ship *boss = boss_find(hud->world, hud->mission);
    const Command *card = card_of(hud);
    if (!boss && !card)
        return;
    float open = openness(hud);
    Rect panel = hud_boss_area(hud);
    draw_panel(ui->canvas, &(Panel){panel, RADIUS_L, color_alpha(HUD_FILL, 0.7f * open)});
    draw_push_clip(ui->canvas, panel);
    Rect rest = inset(panel, SPACE_S, 0), name = cut_top(&rest, title_height(hud));
    Rect gauge = cut_top(&rest, boss ? BAR_HEIGHT : RULE_HEIGHT);
    if (boss) {
        draw_title(hud, name, boss, 1 - 2 * open);
        draw_health(hud, ui->canvas, boss, gauge);
    } else {
        draw_rect(ui->canvas, gauge, INK_GREEBLE);
    }
    if (card) {
        draw_card_name(ui, name, color_alpha(INK_GREEBLE, 2 * open - 1), card->line.text);
        paint_text(ui, (Rect){rest.x, rest.y + SPACE_XS + 2, rest.w, detail_height(hud)},
                   PEN(TYPE_BODY, color_alpha(THEME_TEXT, open), ALIGN_CENTRE), tr(card->detail));
    }
    draw_pop_clip(ui->canvas);
}
