#include "scenes/hud/radio.h"

#include "base/utf8.h"
#include "content/text_boxes.h"
#include "scenes/common/campaign_art.h"
#include "scenes/hud/objectives.h"
#include "scenes/hud/panel.h"
#include "scenes/hud/radar.h"
#include "scenes/hud/ship_status.h"

enum { PORTRAIT_SIZE = 72, RADIO_SLIDE_TICKS = 10, LETTERS_PER_TICK = 2, RADIO_PLACES = 4, LOWER_PLACES = 2 };

void radio_draw_line(const Ui *ui, const Content *content, const Line *line, Rect box, int shown)
{
    const CastMember *speaker = &content->cast[line->who];
    paint_portrait(ui, speaker, line->mood, cut_column(&box, PORTRAIT_SIZE, SPACE_M - SPACE_XS), COLOR_WHITE);
    paint_speaker_name(ui, speaker, cut_top(&box, SPACE_L));
    TextStyle style = pen_style(ui, PEN(TYPE_BODY), box.w);
    text_reveal(ui->canvas, vec(box.x, box.y), &style, tr(line->text), shown);
}

/* In each corner of what the meters leave free, the usual one first. */
static void find_radio_places(const Hud *hud, const Line *line, Rect places[RADIO_PLACES])
{
    const Ui *ui = hud->ui;
    TextStyle style = pen_style(ui, PEN(TYPE_BODY), RADIO_BOX.width * (ui->large_text ? 1.15f : 1));
    Vec2 text = text_measure(ui->canvas, &style, tr(line->text));
    float widest = max_float(text.x, speaker_name_width(ui, &hud->mission->content->cast[line->who]));
    float width = PORTRAIT_SIZE + SPACE_M - SPACE_XS + clamp_float(widest + 2, 220, style.width);
    float height = max_float(text.y + SPACE_L, PORTRAIT_SIZE);
    Rect area = rect_grow(hud_area(hud), -SPACE_M), ship = hud_ship_area(hud),
         list = hud_objectives_area(hud);
    float bottom = area.y + area.h - height;
    places[0] = (Rect){area.x, bottom, width, height};
    places[1] = (Rect){hud_radar_area(hud).x - SPACE_L - width, bottom, width, height};
    places[2] = (Rect){area.x, ship.y + ship.h + POWERUPS_HEIGHT + SPACE_M, width, height};
    places[3] = (Rect){area.x + area.w - SPACE_S - width, list.y + list.h + SPACE_L, width, height};
}

void hud_place_radio(Hud *hud)
{
    const Line *line = line_on_air(hud->world, hud->mission);
    /* Each line starts from the usual place. */
    if (!line || hud->world->radio_ticks <= 1)
        hud->radio = (Placement){0};
    if (!line)
        return;
    Rect places[RADIO_PLACES];
    find_radio_places(hud, line, places);
    /* The upper corners are the prompt's while it is there. */
    int count = hud->prompt.place == 0 ? RADIO_PLACES : LOWER_PLACES;
    hud->radio.place %= count;
    hud_choose_place(hud, &hud->radio, places, count);
}

void hud_draw_radio(const Hud *hud)
{
    const Ui *ui = hud->ui;
    const World *world = hud->world;
    const Line *line = line_on_air(hud->world, hud->mission);
    if (!line)
        return;
    Rect places[RADIO_PLACES];
    find_radio_places(hud, line, places);
    float slide = 1 - ease_out((float)world->radio_ticks / RADIO_SLIDE_TICKS);
    Rect box = shifted(places[hud->radio.place], -30 * slide, 0), frame = rect_grow(box, SPACE_S - 2);
    frame.w += SPACE_S;
    hud_draw_panel(hud, (Panel){frame, RADIUS_L});
    /* The rules time a line by its English, so a translation is typed out in the same time. */
    int64_t typed = (int64_t)LETTERS_PER_TICK * world->radio_ticks * utf8_length(tr(line->text));
    radio_draw_line(ui, hud->mission->content, line, box, (int)(typed / max_int(utf8_length(line->text), 1)));
}
