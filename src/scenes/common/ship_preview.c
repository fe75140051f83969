#include "scenes/common/ship_preview.h"

#include <string.h>

#include "scenes/common/campaign_art.h"

enum { FLAME_TICKS = 3, SCANNER_RINGS = 4, SCANNER_PITCH = 54, SCANNER_MARKS = 24 };
#define FLAME_STRETCH 1.75f
#define SURGE_RATE 0.007f /* radians a tick */
#define WEAVE_RATE 0.013f
#define WEAVE_TILT 0.12f

static const Color SILHOUETTE = HEX(0x020308);
static const Vec2 KITE_NOZZLES[] = {{-28, -12}, {-28, 12}};
/* In its close-up, which is seen from an angle. */
static const Vec2 CLOSE_NOZZLES[] = {{-44, -53}, {-84, -10}};
#define CLOSE_HEADING 0.44f
#define CLOSE_FLAME_SCALE 2.4f
#define CLOSE_CORE_SCALE 1.4f

/* NULL if there is none. */
static const char *closeup_name(const Ui *ui, const Content *content, int art)
{
    const char *file = art == NONE ? NULL : strrchr(art_name(content, art), '/');
    const char *name = file ? arena_format(ui->texts, "closeups%s", file) : NULL;
    return name && picture_exists(ui->canvas, picture_find(ui->canvas, name)) ? name : NULL;
}

void ship_preview_preload(const Ui *ui, ShipPreview preview)
{
    preload_picture(ui->canvas, art_name(preview.content, preview.def->art));
    preload_picture(ui->canvas, closeup_name(ui, preview.content, preview.def->art));
    FOR_EACH (part, preview.def->parts, preview.def->part_count)
        preload_picture(ui->canvas, art_name(preview.content, preview.catalog->ships[part->ship]->art));
}

void paint_ship_preview(const Ui *ui, ShipPreview preview, Rect box)
{
    const ShipDef *ship = preview.def;
    Picture *picture = find_picture(ui->canvas, art_name(preview.content, ship->art));
    Vec2 size = picture ? vec_scale(picture_size(ui->canvas, picture), ship->scale) : vec(0, 0);
    if (vec_is_zero(size))
        return;
    float scale = scale_to_fit(size, box);
    Vec2 centre = rect_centre(box);
    Color tint = preview.known ? COLOR_WHITE : SILHOUETTE;
    draw_sprite(ui->canvas, &(Sprite){picture, centre, .scale = scale * ship->scale, .tint = tint});
    FOR_EACH (part, ship->parts, ship->part_count) {
        const ShipDef *def = preview.catalog->ships[part->ship];
        draw_sprite(ui->canvas, &(Sprite){find_picture(ui->canvas, art_name(preview.content, def->art)),
                                          vec_along(centre, part->at, scale), part->angle, scale * def->scale,
                                          .tint = tint});
    }
}

static void paint_scanner(Canvas *canvas, Rect box)
{
    Vec2 centre = rect_centre(box);
    draw_panel(canvas, &(Panel){box, RADIUS_S, THEME_LIT, THEME_RAISED, THEME_LINE});
    draw_push_clip(canvas, inset(box, 1, 1));
    draw_disc(canvas, centre, SCANNER_PITCH, color_alpha(THEME_ALLY, 0.1f));
    for (int ring = 1; ring <= SCANNER_RINGS; ring++)
        draw_ring(canvas, centre, ring * SCANNER_PITCH, 1, color_alpha(THEME_ALLY, 0.45f / ring));
    for (int mark = 0; mark < SCANNER_MARKS; mark++) {
        Vec2 way = vec_heading(TAU * mark / SCANNER_MARKS);
        bool axis = mark % (SCANNER_MARKS / 4) == 0;
        draw_line(canvas, vec_along(centre, way, SCANNER_PITCH),
                  vec_along(centre, way, axis ? box.w / 2 : SCANNER_PITCH + SPACE_S), 1,
                  color_alpha(THEME_ALLY, axis ? 0.18f : 0.45f));
    }
    draw_pop_clip(canvas);
}

void paint_ship_on_scanner(const Ui *ui, ShipPreview preview, Rect *rest, float height, const char *heading)
{
    Rect box = cut_row(rest, height, SPACE_S);
    paint_line(ui, cut_top(rest, HEADING_HEIGHT), PEN(TYPE_HEADING), heading);
    paint_scanner(ui->canvas, box);
    box = inset(box, SPACE_S, SPACE_S);
    const char *closeup = closeup_name(ui, preview.content, preview.def->art);
    if (closeup && !preview.def->part_count)
        paint_picture(ui, closeup, box, preview.known ? COLOR_WHITE : SILHOUETTE);
    else
        paint_ship_preview(ui, preview, box);
}

void paint_flame(const Ui *ui, Vec2 nozzle, float angle, float scale, Color color, float ticks)
{
    draw_sprite(ui->canvas, &(Sprite){picture_find(ui->canvas, "fx/flame"), nozzle, angle, scale,
                                      FLAME_STRETCH, (int)(ticks / FLAME_TICKS), color, .additive = true});
}

void paint_kite(const Ui *ui, const Content *content, Vec2 at, float angle, float scale, float ticks)
{
    FOR_EACH (nozzle, KITE_NOZZLES, COUNT_OF(KITE_NOZZLES))
        paint_flame(ui, vec_along(at, vec_rotate(*nozzle, angle), scale), angle, scale, THEME_ACCENT, ticks);
    draw_sprite(ui->canvas, &(Sprite){picture_find(ui->canvas, art_name(content, content->airframes->art)),
                                      at, angle, scale});
}

void paint_kite_close(const Ui *ui, const Content *content, const Airframe *airframe, Vec2 at, float angle)
{
    Picture *closeup = find_picture(ui->canvas, closeup_name(ui, content, airframe->art));
    if (!closeup) {
        paint_kite(ui, content, at, angle, 1, 0);
        return;
    }
    float turn = angle - CLOSE_HEADING;
    FOR_EACH (nozzle, CLOSE_NOZZLES, COUNT_OF(CLOSE_NOZZLES)) {
        Vec2 from = vec_add(at, vec_rotate(*nozzle, turn));
        paint_flame(ui, from, angle, CLOSE_FLAME_SCALE, THEME_ACCENT, 0);
        paint_flame(ui, from, angle, CLOSE_CORE_SCALE, COLOR_WHITE, 0);
    }
    draw_sprite(ui->canvas, &(Sprite){closeup, at, turn});
}

void paint_kite_parked(const Ui *ui, const Content *content, Vec2 at, float width)
{
    Picture *picture = find_picture(ui->canvas, closeup_name(ui, content, content->airframes->art));
    float turn = picture ? -CLOSE_HEADING : 0;
    if (!picture)
        picture = picture_find(ui->canvas, art_name(content, content->airframes->art));
    draw_sprite(
        ui->canvas,
        &(Sprite){picture, at, turn, .scale = width / max_float(picture_size(ui->canvas, picture).x, width)});
}

void paint_airframe(const Ui *ui, const Content *content, const Airframe *airframe, Rect box, Color tint)
{
    const char *closeup = closeup_name(ui, content, airframe->art);
    paint_picture(ui, closeup ? closeup : art_name(content, airframe->art), box, tint);
}

void kite_preload_close(const Ui *ui, const Content *content)
{
    preload_picture(ui->canvas, closeup_name(ui, content, content->airframes->art));
}

void paint_kite_cruising(const Ui *ui, const Content *content, Vec2 at, float angle, float ticks)
{
    Vec2 weave = {sinf(ticks * SURGE_RATE), sinf(ticks * WEAVE_RATE)};
    paint_kite(ui, content, vec_along(at, vec_rotate(weave, angle), SPACE_L),
               angle + WEAVE_TILT * cosf(ticks * WEAVE_RATE), 1, ticks);
}
