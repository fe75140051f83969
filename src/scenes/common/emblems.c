#include "scenes/common/emblems.h"

enum { MOST_THREAT = 5, FLAME_TICKS = 3, NOTHING_WIDTH = 560, NOTHING_HEIGHT = 230, NOTHING_ICON = 48 };

#define SURGE_RATE 0.007f /* radians a tick */
#define WEAVE_RATE 0.013f
#define WEAVE_TILT 0.12f

const char *const MEDAL_TITLES[MEDAL_COUNT] = {"Optional objective", "No life lost", "Par time"};

Color color_of(const int rgb[3])
{
    return (Color){(uint8_t)rgb[0], (uint8_t)rgb[1], (uint8_t)rgb[2], UINT8_MAX};
}

const char *art_name(const Content *content, int art)
{
    return table_name(content->tables, TABLE_ART, art);
}

static Words planet_name(const Mission *mission)
{
    return words("%s_small", art_name(mission->content, mission->planet_art));
}

static Words sun_name(const System *system)
{
    return words("suns/%s", system->name);
}

static Words portrait_name(const CastMember *member, Mood mood)
{
    return words("portraits/%s_%s", member->name, MOOD_NAMES[mood]);
}

void preload_picture(Canvas *canvas, const char *name)
{
    picture_preload(canvas, picture_find(canvas, name));
}

void preload_portrait(Canvas *canvas, const CastMember *member, Mood mood)
{
    preload_picture(canvas, portrait_name(member, mood).text);
}

void preload_system(Canvas *canvas, const Content *content, const System *system)
{
    preload_picture(canvas, sun_name(system).text);
    FOR_EACH (planet, system->planets, system->planet_count)
        if (content->missions[*planet]->planet_art != NONE)
            preload_picture(canvas, planet_name(content->missions[*planet]).text);
}

void paint_planet(const Ui *ui, const Mission *mission, Rect box, Color tint)
{
    if (mission->planet_art != NONE)
        paint_picture(ui, planet_name(mission).text, box, tint);
}

void paint_sun(const Ui *ui, const System *system, Rect box, Color tint)
{
    paint_picture(ui, sun_name(system).text, box, tint);
}

void paint_portrait(const Ui *ui, const CastMember *member, Mood mood, Rect box, Color tint)
{
    paint_picture(ui, portrait_name(member, mood).text, box, tint);
}

void paint_remark(const Ui *ui, const Content *content, Rect box, const char *who, Mood mood,
                  const char *text)
{
    int member = content_find(content, TABLE_CAST, who);
    if (member == NONE)
        return;
    paint_portrait(ui, &content->cast[member], mood, cut_right(&box, box.h), COLOR_WHITE);
    cut_right(&box, SPACE_M);
    paint_speech(ui, box, THEME_LIT, true);
    paint_text(ui, inset(box, SPACE_S + SPACE_XS, SPACE_XS), PEN(TYPE_SMALL, .middle = true), text);
}

static Picture *ship_picture(const Ui *ui, const Content *content, const ShipDef *ship)
{
    return ship->art == NONE ? NULL : picture_find(ui->canvas, art_name(content, ship->art));
}

void paint_ship(const Ui *ui, const Content *content, const Catalog *catalog, const ShipDef *ship, Rect box,
                float zoom, Color tint)
{
    Picture *picture = ship_picture(ui, content, ship);
    Vec2 size = picture ? vec_scale(picture_size(ui->canvas, picture), ship->scale) : vec(0, 0);
    if (vec_is_zero(size))
        return;
    float scale = min_float(min_float(box.w / size.x, box.h / size.y), zoom);
    Vec2 centre = rect_centre(box);
    draw_sprite(ui->canvas, &(Sprite){picture, centre, .scale = scale * ship->scale, .tint = tint});
    FOR_EACH (part, ship->parts, ship->part_count) {
        const ShipDef *def = &catalog->ships[part->ship];
        draw_sprite(ui->canvas, &(Sprite){ship_picture(ui, content, def), vec_along(centre, part->at, scale),
                                          part->angle, scale * def->scale, .tint = tint});
    }
}

void paint_kite(const Ui *ui, const Content *content, Vec2 at, float angle, float scale, float ticks)
{
    static const Vec2 FLAMES[] = {{-34, -13}, {-34, 13}};
    Canvas *canvas = ui->canvas;
    FOR_EACH (flame, FLAMES, COUNT_OF(FLAMES)) {
        Vec2 place = vec_along(at, vec_rotate(*flame, angle), scale);
        draw_sprite(canvas,
                    &(Sprite){picture_find(canvas, "fx/flame"), place, angle, scale * 0.7f,
                              .frame = (int)(ticks / FLAME_TICKS), .tint = THEME_ACCENT, .additive = true});
    }
    draw_sprite(canvas,
                &(Sprite){picture_find(canvas, art_name(content, content->player_art)), at, angle, scale});
}

void paint_kite_cruising(const Ui *ui, const Content *content, Vec2 at, float angle, float scale, float ticks)
{
    Vec2 weave = {sinf(ticks * SURGE_RATE), sinf(ticks * WEAVE_RATE)};
    paint_kite(ui, content, vec_along(at, vec_rotate(weave, angle), SPACE_L),
               angle + WEAVE_TILT * cosf(ticks * WEAVE_RATE), scale, ticks);
}

void paint_medal(const Ui *ui, Vec2 centre, float size, bool earned)
{
    if (earned)
        paint_icon(ui, "medal", centre, size, THEME_GOLD);
    else
        draw_ring(ui->canvas, centre, size * 0.28f, 2, THEME_FAINT);
}

void paint_medals(const Ui *ui, Rect box, uint32_t medals)
{
    float size = min_float(box.w / MEDAL_COUNT, ICON_M);
    for (int i = 0; i < MEDAL_COUNT; i++)
        paint_medal(ui, rect_centre(column_of(box, i, MEDAL_COUNT, 0)), size, medals >> i & 1);
}

void paint_threat(const Ui *ui, Rect box, int threat)
{
    for (int level = MOST_THREAT; level >= 1; level--) {
        Vec2 centre = rect_centre(cut_right(&box, ICON_M));
        if (level <= threat)
            paint_icon(ui, "skull", centre, ICON_S, THEME_ACCENT);
        else
            draw_disc(ui->canvas, centre, 3, THEME_FAINT);
    }
}

float paint_catnip(const Ui *ui, Rect box, Pen pen, int64_t amount)
{
    pen.color = color_or(pen.color, THEME_CATNIP);
    return paint_tagged(ui, box, pen, "catnip", words_number(amount).text);
}

void paint_nothing_yet(const Ui *ui, Rect box, const char *icon, const char *heading, const char *text)
{
    Rect rest = rect_around(rect_centre(box), vec(min_float(box.w, NOTHING_WIDTH), NOTHING_HEIGHT));
    paint_icon(ui, icon, rect_centre(cut_top(&rest, NOTHING_ICON + SPACE_L)), NOTHING_ICON, THEME_FAINT);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT + SPACE_S), PEN(TYPE_HEADING, .align = ALIGN_CENTRE),
               heading);
    paint_text(ui, rest, PEN(TYPE_BODY, THEME_DIM, ALIGN_CENTRE), text);
}
