#include "scenes/common/campaign_art.h"

#include <string.h>

enum { MOST_THREAT = 5 };

const char *art_name(const Content *content, int art)
{
    return art == NONE ? NULL : table_name(content->tables, TABLE_ART, art);
}

static const char *planet_picture(const Ui *ui, const Mission *mission)
{
    const char *name = art_name(mission->content, mission->planet_art);
    return name ? arena_format(ui->texts, "%s_small", name) : NULL;
}

static const char *sun_picture(const Ui *ui, const System *system)
{
    return arena_format(ui->texts, "suns/%s", system->name);
}

static const char *portrait_picture(const Ui *ui, const CastMember *member, Mood mood)
{
    return arena_format(ui->texts, "portraits/%s_%s", member->name, MOOD_NAMES[mood]);
}

const char *bust_picture(const Ui *ui, const CastMember *member, Mood mood)
{
    return arena_format(ui->texts, "busts/%s_%s", member->name, MOOD_NAMES[mood]);
}

bool cast_is_player(const CastMember *member)
{
    return strcmp(member->name, "pip") == 0;
}

void preload_portrait(const Ui *ui, const CastMember *member, Mood mood)
{
    preload_picture(ui->canvas, portrait_picture(ui, member, mood));
}

void preload_system(const Ui *ui, const Content *content, const System *system)
{
    preload_picture(ui->canvas, sun_picture(ui, system));
    FOR_EACH (planet, system->planets, system->planet_count)
        preload_picture(ui->canvas, planet_picture(ui, content->missions[*planet]));
}

void paint_planet(const Ui *ui, const Mission *mission, Rect box, Color tint)
{
    paint_picture(ui, planet_picture(ui, mission), box, tint);
}

void paint_sun(const Ui *ui, const System *system, Rect box, Color tint)
{
    paint_picture(ui, sun_picture(ui, system), box, tint);
}

void paint_portrait(const Ui *ui, const CastMember *member, Mood mood, Rect box, Color tint)
{
    paint_picture(ui, portrait_picture(ui, member, mood), box, tint);
}

void paint_speaker_name(const Ui *ui, const CastMember *member, Rect box)
{
    paint_line(ui, box, PEN(TYPE_CAPTION, color_of(member->colour)), format_capitals(ui, tr(member->title)));
}

float speaker_name_width(const Ui *ui, const CastMember *member)
{
    return pen_width(ui, PEN(TYPE_CAPTION), format_capitals(ui, tr(member->title)));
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

const char *describe_author(const Ui *ui, const char *author)
{
    return author[0] ? tr_format(ui->texts, "by {author}", author) : "";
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
    return paint_tagged(ui, box, pen, "catnip", format_number(ui, amount));
}
