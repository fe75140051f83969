#include "scenes/hud/ship_status.h"

#include "scenes/hud/control_hints.h"
#include "scenes/hud/panel.h"

enum { METER_WIDTH = 150, ROW_HEIGHT = 26, MOST_PIPS = 24, READY_PULSE_TICKS = 48 };
#define FIGURE_PEN(color) PEN(TYPE_STRONG, color, .shadow = true)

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
            draw_rect(canvas, pip, share < 1 && pips > 1 ? color_alpha(color, 0.55f) : color);
    }
}

typedef struct Meter {
    const char *icon;
    float lit;
    int count;
    float height;
    Color color;
    const char *note;
} Meter;

/* Returns what is left of the row. */
static Rect draw_meter(const Ui *ui, Rect row, Meter meter)
{
    Rect icon = cut_left(&row, ICON_M);
    if (meter.icon)
        paint_icon(ui, meter.icon, rect_centre(icon), ICON_S + 2, meter.color);
    cut_left(&row, SPACE_S);
    draw_pips(ui->canvas, band(cut_left(&row, METER_WIDTH), meter.height), meter.lit, meter.count,
              meter.color);
    cut_left(&row, SPACE_S);
    paint_line(ui, row, FIGURE_PEN(meter.color), meter.note);
    return row;
}

static void draw_hull(const Hud *hud, Rect row, int number)
{
    const World *world = hud->world;
    const Player *player = &world->players[number];
    bool low = hull_is_low(world, player);
    draw_meter(hud->ui, row,
               (Meter){low ? "warning" : "hull", (float)player->hull, world->kit.tracks[TRACK_HULL],
                       number == 0 ? 12 : 8,
                       low           ? low_hull_ink(world)
                       : number == 0 ? THEME_TEXT
                                     : INK_ALLY,
                       player->down ? tr_in("ship state", "Down") : format_number(hud->ui, player->hull)});
}

/* With the picture of the secondary that is fitted. */
static void draw_secondary(const Hud *hud, Rect row)
{
    const World *world = hud->world;
    bool fitted = world->kit.secondary != NONE, jammed = world->rules & RULE_NO_SECONDARY;
    draw_meter(hud->ui, row,
               (Meter){fitted ? NULL : "ammo", world->ammo + 0.99f * world->charge / GULPS_PER_ROUND,
                       world->kit.tracks[TRACK_CAPACITY], 6, jammed || !fitted ? THEME_DIM : INK_GOLD,
                       jammed ? tr_in("weapon state", "Off") : format_number(hud->ui, world->ammo)});
    const Content *content = hud->mission->content;
    if (fitted)
        paint_picture(hud->ui,
                      table_name(hud->mission->tables, TABLE_ART, content->items[world->kit.secondary].art),
                      rect_around(rect_centre(cut_left(&row, ICON_M)), vec(ICON_L, ICON_L)), COLOR_WHITE);
}

static void draw_belly(const Hud *hud, Rect row)
{
    const World *world = hud->world;
    bool ready = hairball_is_ready(world);
    Color ink = world->rules & RULE_NO_SECONDARY ? THEME_DIM
                : ready
                    ? color_mix(INK_CATNIP, COLOR_WHITE, 0.7f * throb(hud->view->ticks, READY_PULSE_TICKS))
                    : INK_CATNIP;
    Rect rest = draw_meter(hud->ui, row,
                           (Meter){"hairball", (float)world->belly / BELLY_FULL, 1, ready ? 12 : 6, ink, ""});
    if (ready) {
        rest.w = VIEW_WIDTH;
        paint_key(hud->ui, rest, control_hints_hairball(hud->app));
    }
}

static int most_pounces(const Hud *hud)
{
    Build build = world_build(hud->world, hud->mission);
    return pounces_in_hand_at_most(&build);
}

/* The ring round a ship says all that there is to say of a single pounce. */
static int pounce_rows(const Hud *hud)
{
    if (hud->world->rules & RULE_NO_POUNCE)
        return 1;
    return most_pounces(hud) > 1 ? 1 + hud->world->players[1].present : 0;
}

static void draw_pounces(const Hud *hud, Rect row, int number)
{
    const World *world = hud->world;
    bool grounded = world->rules & RULE_NO_POUNCE;
    draw_meter(hud->ui, row,
               (Meter){"pounce", grounded ? 0 : (float)world->players[number].pounce_charge / POUNCE_RECHARGE,
                       most_pounces(hud), 6, grounded ? THEME_DIM : player_ink(number),
                       grounded ? tr_in("weapon state", "Off") : ""});
}

static void draw_lives_and_catnip(const Hud *hud, Rect row)
{
    const World *world = hud->world;
    const Ui *ui = hud->ui;
    paint_tagged(ui, cut_left(&row, 70), FIGURE_PEN(THEME_ACCENT), "life", format_number(ui, world->lives));
    int64_t banked = game_mode(hud->app->game)->has_campaign ? hud->app->game->campaign.catnip : 0;
    if (hud->mission->endless)
        return;
    const char *catnip = format_number(ui, banked + world->gains.catnip);
    paint_tagged(ui, cut_left(&row, ICON_L + pen_width(ui, FIGURE_PEN(INK_CATNIP), catnip)),
                 FIGURE_PEN(INK_CATNIP), "catnip", catnip);
    if (mission_is_picked_clean(hud))
        paint_icon(ui, "tick", rect_centre(cut_left(&row, ICON_L)), ICON_S, INK_CATNIP);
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

Rect hud_ship_area(const Hud *hud)
{
    const World *world = hud->world;
    Rect area = hud_area(hud);
    int rows = 4 + world->players[1].present + pounce_rows(hud) + ((world->rules & RULE_NO_GUN) != 0);
    return (Rect){area.x + SPACE_S, area.y + SPACE_S, hud->ui->large_text ? 262 : 250,
                  rows * ROW_HEIGHT + SPACE_M - SPACE_XS};
}

void hud_draw_ship(const Hud *hud)
{
    const Ui *ui = hud->ui;
    Rect box = hud_ship_area(hud), rest = inset(box, SPACE_S + 2, SPACE_S - 2);
    hud_draw_shade(hud, box);
    rest.w += SPACE_XL;
    draw_hull(hud, cut_top(&rest, ROW_HEIGHT), 0);
    if (hud->world->players[1].present)
        draw_hull(hud, cut_top(&rest, ROW_HEIGHT), 1);
    for (int number = 0; number < pounce_rows(hud); number++)
        draw_pounces(hud, cut_top(&rest, ROW_HEIGHT), number);
    draw_secondary(hud, cut_top(&rest, ROW_HEIGHT));
    draw_belly(hud, cut_top(&rest, ROW_HEIGHT));
    draw_lives_and_catnip(hud, cut_top(&rest, ROW_HEIGHT));
    if (hud->world->rules & RULE_NO_GUN)
        paint_tagged(ui, cut_top(&rest, ROW_HEIGHT), PEN(TYPE_SMALL, THEME_ALERT), "warning", tr("Gun off"));
    draw_powerups(hud, ui->canvas, (Rect){rest.x, box.y + box.h + SPACE_XS, rest.w, POWERUPS_HEIGHT});
}
