#include "scenes/hud/cut_in.h"

#include "scenes/fight/spray.h"
#include "scenes/hud/panel.h"

enum { SHOWN_TICKS = 130, SLIDE_TICKS = 12 };
#define BAND_HEIGHT 60.0f
#define SLANT 30.0f
#define PORTRAIT_SCALE 0.5f
#define CREEP 26.0f /* how far it drifts while it is shown */

/* Where the top of the band may be, between the objectives and the radar. */
static const float ROWS[] = {470, 300};

static float band_top(const Hud *hud, int row)
{
    Rect area = hud_area(hud);
    return area.y + area.h * ROWS[row] / VIEW_HEIGHT;
}

static void choose_row(Hud *hud)
{
    const Vec2 usual_size = {460, BAND_HEIGHT};
    Rect area = hud_area(hud), places[COUNT_OF(ROWS)];
    for (int row = 0; row < COUNT_OF(ROWS); row++)
        places[row] = (Rect){area.x + area.w - usual_size.x, band_top(hud, row), usual_size.x, usual_size.y};
    hud_choose_place(hud, &hud->cut_in.row, places, COUNT_OF(places));
}

void hud_follow_signature(Hud *hud)
{
    const World *world = hud->world;
    const Ship *boss = boss_find(world, hud->mission);
    CutIn *cut_in = &hud->cut_in;
    cut_in->ticks = boss ? max_int(cut_in->ticks - 1, 0) : 0;
    /* The first waits for the boss's name card. */
    bool begins =
        boss && world->card_ticks == 0 && (cut_in->serial != boss->serial || cut_in->phase != boss->phase);
    if (begins)
        *cut_in = (CutIn){boss->serial, boss->phase,
                          ship_phase(hud->mission, boss)->signature[0] ? SHOWN_TICKS : 0};
    if (cut_in->ticks == 0)
        return;
    choose_row(hud);
    float top = band_top(hud, cut_in->row.place);
    cut_in->top = begins ? top : glide(cut_in->top, top);
}

static void draw_band(Canvas *canvas, Rect band, Color color)
{
    const Vec2 corners[] = {{band.x + SLANT * band.h / BAND_HEIGHT, band.y},
                            {band.x + band.w, band.y},
                            {band.x + band.w, band.y + band.h},
                            {band.x, band.y + band.h}};
    draw_polygon(canvas, corners, COUNT_OF(corners), color);
}

void hud_draw_cut_in(const Hud *hud)
{
    const Ui *ui = hud->ui;
    const Ship *boss = boss_find(hud->world, hud->mission);
    int ticks = hud->cut_in.ticks;
    if (!boss || ticks == 0)
        return;
    const ShipDef *def = ship_def(hud->mission, boss);
    Picture *portrait = art_named(&hud->view->art, def->portrait);
    Vec2 size = portrait ? vec_scale(picture_size(ui->canvas, portrait), PORTRAIT_SCALE) : vec(0, 0);
    Color ink = color_mix(spray_ink(hud->view, boss->def), COLOR_WHITE, 0.2f);
    const char *name = tr(ship_phase(hud->mission, boss)->signature);
    Pen pen = PEN(TYPE_HEADING, ink, ALIGN_RIGHT, true);
    float width = pen_width(ui, pen, name) + size.x + SLANT + 2 * SPACE_XL;
    float in = ease_out((float)min_int(ticks, SHOWN_TICKS - ticks) / SLIDE_TICKS);
    Rect area = hud_area(hud);
    Rect band = {area.x + area.w - (width + CREEP * (SHOWN_TICKS - ticks) / SHOWN_TICKS) * in,
                 hud->cut_in.top, width + CREEP, BAND_HEIGHT};
    float intrusion = hud_intrusion(hud, band);
    draw_band(ui->canvas, band, color_alpha(THEME_NIGHT, 0.8f * (1 - intrusion)));
    draw_band(ui->canvas, (Rect){band.x - 2, band.y + band.h, band.w + 2, 3}, ink);
    cut_right(&band, CREEP + SPACE_S);
    Rect seat = cut_right(&band, size.x);
    draw_sprite(ui->canvas, &(Sprite){portrait, vec(rect_centre(seat).x, seat.y + seat.h - size.y / 2),
                                      .scale = PORTRAIT_SCALE, .fade = 0.6f * hud_intrusion(hud, seat)});
    paint_line(ui, inset(band, SPACE_M, 0), pen, name);
}
