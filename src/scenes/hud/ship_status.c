#include "scenes/hud/ship_status.h"

#include "scenes/hud/panel.h"

enum { METER_WIDTH = 190, ROW_HEIGHT = 26, MOST_PIPS = 24, BACKING_WIDTH = 294 };

/* `lit` may end in a fraction, which lights part of a pip. */
static void draw_pips(Canvas *canvas, Rect box, float lit, int count, Color color)
{
    int pips = count > MOST_PIPS ? 1 : count;
    lit = count > MOST_PIPS ? lit / count : lit;
    for (int i = 0; i < pips; i++) {
        Rect pip = column_of(box, i, pips, 2);
        float share = clamp_float(lit - i, 0, 1);
        if (share < 1)
            draw_rect(canvas, pip, HUD_TRACK);
        pip.w *= share;
        if (share > 0)
            draw_rect(canvas, pip, share < 1 ? color_alpha(color, 0.55f) : color);
    }
}

static void draw_meter(const Ui *ui, Rect row, const char *icon, float lit, int count, float height,
                       Color color, const char *note)
{
    paint_icon(ui, icon, rect_centre(cut_column(&row, ICON_M, SPACE_S)), ICON_S + 2, color);
    draw_pips(ui->canvas, band(cut_left(&row, METER_WIDTH), height), lit, count, color);
    cut_left(&row, SPACE_S + 2);
    paint_line(ui, row, PEN(TYPE_STRONG, color), note);
}

static void draw_hull(const Hud *hud, const Ui *ui, Rect row, int number)
{
    const World *world = hud->world;
    const Player *player = &world->players[number];
    Color color = hull_is_low(world, player) ? low_hull_ink(world) : number == 0 ? THEME_TEXT : INK_ALLY;
    draw_meter(ui, row, hull_is_low(world, player) ? "warning" : "hull", (float)player->hull,
               world->kit.tracks[TRACK_HULL], number == 0 ? 14 : 8, color,
               player->down ? tr_in("ship state", "Down") : format_number(ui, player->hull));
}

static void draw_weapons(const Hud *hud, const Ui *ui, Rect *rest)
{
    const World *world = hud->world;
    bool no_pounce = world->rules & RULE_NO_POUNCE, jammed = world->rules & RULE_NO_SECONDARY;
    draw_meter(ui, cut_top(rest, ROW_HEIGHT), "pounce",
               no_pounce ? 0 : (float)world->players[0].pounce_charge / POUNCE_RECHARGE,
               pounces_in_hand_at_most(world, hud->mission), 6, no_pounce ? THEME_DIM : INK_PLAYER,
               no_pounce ? tr_in("weapon state", "Off") : "");
    draw_meter(ui, cut_top(rest, ROW_HEIGHT), "ammo", world->ammo + 0.99f * world->charge / GULPS_PER_ROUND,
               world->kit.tracks[TRACK_CAPACITY], 8,
               jammed || world->kit.secondary == NONE ? THEME_DIM : INK_GOLD,
               jammed ? tr_in("weapon state", "Off") : format_number(ui, world->ammo));
}

static void draw_lives_and_catnip(const Hud *hud, Rect row)
{
    const World *world = hud->world;
    const Ui *ui = hud->ui;
    paint_tagged(ui, cut_left(&row, 70), PEN(TYPE_STRONG, THEME_ACCENT), "life",
                 format_number(ui, world->lives));
    if (hud->mission->endless) {
        paint_tagged(ui, row, PEN(TYPE_STRONG, INK_GOLD), "star",
                     tr_format(ui->texts, "{score}  ×{multiplier}", format_number(ui, world->gains.score),
                               world_multiplier(world)));
        return;
    }
    int64_t banked = game_mode(hud->app->game)->has_campaign ? hud->app->game->campaign.catnip : 0;
    paint_tagged(ui, row, PEN(TYPE_STRONG, INK_CATNIP), "catnip",
                 format_number(ui, banked + world->gains.catnip));
}

static void draw_powerups(const Hud *hud, Canvas *canvas, Rect row)
{
    for (int kind = 0; kind < POWERUP_COUNT; kind++) {
        int left = hud->world->powerups[kind];
        if (left == 0)
            continue;
        Vec2 centre = rect_centre(cut_left(&row, row.h));
        draw_sprite(canvas, &(Sprite){hud->view->art.pickups[kind], centre, .scale = 0.75f});
        draw_arc(canvas, centre, 21, 3, -PI / 2, TAU * min_int(left, POWERUP_TICKS) / POWERUP_TICKS,
                 INK_GOLD);
    }
}

void hud_draw_ship(const Hud *hud)
{
    const Ui *ui = hud->ui;
    Rect rest = {HUD_MARGIN, HUD_MARGIN - SPACE_XS, 300, 300};
    int rows = 4 + hud->world->players[1].present + ((hud->world->rules & RULE_NO_GUN) != 0);
    hud_draw_panel(hud, (Panel){{SPACE_S, SPACE_S, BACKING_WIDTH, rows * ROW_HEIGHT + SPACE_M}, RADIUS_S});
    draw_hull(hud, ui, cut_top(&rest, ROW_HEIGHT), 0);
    if (hud->world->players[1].present)
        draw_hull(hud, ui, cut_top(&rest, ROW_HEIGHT), 1);
    draw_weapons(hud, ui, &rest);
    draw_lives_and_catnip(hud, cut_top(&rest, ROW_HEIGHT + SPACE_XS));
    if (hud->world->rules & RULE_NO_GUN)
        paint_tagged(ui, cut_top(&rest, ROW_HEIGHT), PEN(TYPE_SMALL, THEME_ALERT), "warning", tr("Gun off"));
    cut_top(&rest, SPACE_S);
    draw_powerups(hud, ui->canvas, cut_top(&rest, 50));
}
