#include "scenes/hud/messages.h"

#include <string.h>

#include "base/utf8.h"
#include "content/text_boxes.h"
#include "scenes/common/campaign_art.h"
#include "scenes/hud/boss_bar.h"
#include "scenes/hud/control_hints.h"
#include "scenes/hud/objectives.h"
#include "scenes/hud/panel.h"
#include "scenes/hud/radar.h"
#include "scenes/hud/ship_status.h"

enum {
    PORTRAIT_SIZE = 72,
    RADIO_SLIDE_TICKS = 10,
    LETTERS_A_TICK = 2,
    BANNER_SLIDE_TICKS = 18,
    BANNER_TOP = 96,
    NEWS_TOP = 78,
    PILL_HEIGHT = 44,
    PILL_PADDING = 20,
    PROMPT_LIFT = 150, /* clears the radio */
    RADIO_PLACES = 4,
    PILL_PLACES = 2
};

void radio_draw_line(const Ui *ui, const Content *content, const Line *line, Rect box, int shown)
{
    const CastMember *speaker = &content->cast[line->who];
    paint_portrait(ui, speaker, line->mood, cut_column(&box, PORTRAIT_SIZE, SPACE_M - SPACE_XS), COLOR_WHITE);
    paint_line(ui, cut_top(&box, SPACE_L), PEN(TYPE_CAPTION, color_of(speaker->colour)),
               format_capitals(ui, tr(speaker->title)));
    TextStyle style = pen_style(ui, PEN(TYPE_BODY), box.w);
    text_reveal(ui->canvas, vec(box.x, box.y), &style, tr(line->text), shown);
}

/* In each corner of what the meters leave free, the usual one first. */
static void find_radio_places(const Hud *hud, const Line *line, Rect places[RADIO_PLACES])
{
    const Ui *ui = hud->ui;
    TextStyle style = pen_style(ui, PEN(TYPE_BODY), RADIO_BOX.width * (ui->large_text ? 1.15f : 1));
    Vec2 text = text_measure(ui->canvas, &style, tr(line->text));
    float width = PORTRAIT_SIZE + SPACE_M - SPACE_XS + clamp_float(text.x + 2, 220, style.width);
    float height = max_float(text.y + SPACE_L, PORTRAIT_SIZE);
    Rect area = rect_grow(hud_area(hud), -SPACE_M), ship = hud_ship_area(hud),
         list = hud_objectives_area(hud);
    float bottom = area.y + area.h - height;
    places[0] = (Rect){area.x, bottom, width, height};
    places[1] = (Rect){hud_radar_area(hud).x - SPACE_L - width, bottom, width, height};
    places[2] = (Rect){area.x, ship.y + ship.h + POWERUPS_HEIGHT + SPACE_M, width, height};
    places[3] = (Rect){area.x + area.w - SPACE_S - width, list.y + list.h + SPACE_L, width, height};
}

/* The first is under the boss's bar, and the second over the radio. */
static void find_pill_places(const Hud *hud, Rect places[PILL_PLACES])
{
    Rect area = hud_area(hud), boss = hud_boss_area(hud);
    places[0] = (Rect){boss.x, max_float(area.y + NEWS_TOP, boss.y + boss.h + SPACE_S), boss.w, PILL_HEIGHT};
    places[1] = (Rect){boss.x, area.y + area.h - PROMPT_LIFT - PILL_HEIGHT / 2.0f, boss.w, PILL_HEIGHT};
}

/* A prompt likes the lower place, and is wider. In either place it is nearer to the middle than the news. */
static void find_prompt_places(const Hud *hud, Rect places[PILL_PLACES])
{
    Rect pills[PILL_PLACES], ship = hud_ship_area(hud), list = hud_objectives_area(hud);
    find_pill_places(hud, pills);
    places[0] = inset(pills[1], -2 * SPACE_XL, 0);
    places[1] = inset(shifted(pills[0], 0, PILL_HEIGHT + SPACE_S), -2 * SPACE_XL, 0);
    places[1].y = max_float(places[1].y, max_float(ship.y + ship.h, list.y + list.h) + SPACE_S);
}

static void find_news_places(const Hud *hud, Rect places[PILL_PLACES])
{
    find_pill_places(hud, places);
    if (command_at(hud->mission, hud->world->prompt) && hud->prompt.place == 0)
        places[1].y -= PILL_HEIGHT + SPACE_S;
}

void hud_place_messages(Hud *hud)
{
    Rect places[RADIO_PLACES];
    const Line *line = line_on_air(hud->world, hud->mission);
    /* Each message starts from its usual place. */
    if (!line || hud->world->radio_ticks <= 1)
        hud->radio = (Perch){0};
    if (!command_at(hud->mission, hud->world->prompt))
        hud->prompt = (Perch){0};
    if (hud->checkpoint_ticks == 0 && hud->news.rest == 0)
        hud->news = (Perch){0};
    if (line) {
        find_radio_places(hud, line, places);
        /* The upper corners are the prompt's while it is there. */
        hud->radio.place %= hud->prompt.place == 0 ? RADIO_PLACES : 2;
        hud_find_perch(hud, &hud->radio, places, hud->prompt.place == 0 ? RADIO_PLACES : 2);
    }
    find_prompt_places(hud, places);
    hud_find_perch(hud, &hud->prompt, places, PILL_PLACES);
    find_news_places(hud, places);
    hud_find_perch(hud, &hud->news, places, PILL_PLACES);
}

static void draw_radio(const Hud *hud, const Ui *ui)
{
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
    int64_t typed = (int64_t)LETTERS_A_TICK * world->radio_ticks * utf8_length(tr(line->text));
    radio_draw_line(ui, hud->mission->content, line, box, (int)(typed / max_int(utf8_length(line->text), 1)));
}

/* Returns the box for what it holds, which is `width` wide. */
static Rect draw_pill(const Hud *hud, float y, float width, Color ink)
{
    width = min_float(width, hud_area(hud).w - 2 * (HUD_MARGIN + PILL_PADDING));
    Rect box = rect_around(vec(VIEW_WIDTH / 2.0f, y), vec(width, PILL_HEIGHT));
    hud_draw_panel(hud, (Panel){inset(box, -PILL_PADDING, 0), box.h / 2, .border = color_alpha(ink, 0.6f)});
    return box;
}

/* Draws it from the left of the box, if there is one, with what is in [brackets] as keys. Returns its width.
 */
static float lay_out_prompt(const Ui *ui, const Rect *box, Pen pen, const char *text)
{
    float width = 0;
    while (*text) {
        bool key = *text == '[' && text[1] && strchr(text + 2, ']');
        int length = key ? (int)(strchr(text + 2, ']') - text) + 1 : 1 + (int)strcspn(text + 1, "[");
        const char *part = arena_format(ui->texts, "%.*s", key ? length - 2 : length, key ? text + 1 : text);
        Rect rest = box ? *box : (Rect){0};
        cut_left(&rest, width);
        if (box && key)
            paint_key(ui, rest, part);
        else if (box)
            paint_line(ui, rest, pen, part);
        width += key ? key_width(ui, part) : pen_width(ui, pen, part);
        text += length;
    }
    return width;
}

static void draw_text_with_keys(const Hud *hud, const Ui *ui, Pen pen, const char *text)
{
    Rect places[PILL_PLACES];
    find_prompt_places(hud, places);
    if (lay_out_prompt(ui, NULL, pen, text) > hud_area(hud).w - 2 * (HUD_MARGIN + PILL_PADDING))
        pen.type = TYPE_SMALL;
    Rect box = draw_pill(hud, rect_centre(places[hud->prompt.place]).y, lay_out_prompt(ui, NULL, pen, text),
                         pen.color);
    lay_out_prompt(ui, &box, pen, text);
}

static void draw_prompt(const Hud *hud)
{
    const Command *prompt = command_at(hud->mission, hud->world->prompt);
    if (victory_waits_for_radio(hud->world) && !world_is_over(hud->world))
        draw_text_with_keys(hud, hud->ui, PEN(TYPE_BODY, THEME_DIM),
                            input_device(hud->app->input) == DEVICE_MOUSE
                                ? tr("Click for the next line")
                                : /* TRANSLATORS: the brackets draw a key cap. */
                                tr_format(hud->ui->texts, "[{key}] for the next line",
                                          input_menu_label(hud->ui->texts, hud->app->input, MENU_ACCEPT)));
    if (prompt)
        draw_text_with_keys(hud, hud->ui, PEN(TYPE_PROSE, INK_GOLD),
                            control_hints_fill(hud->app, tr(prompt->line.text)));
}

static void draw_victory(const Hud *hud, const Ui *ui)
{
    float in = ease_out((float)hud->world->ending / BANNER_SLIDE_TICKS);
    Color ink = color_alpha(INK_GOLD, in);
    Rect box = {0, hud_area(hud).y + BANNER_TOP, VIEW_WIDTH, 56};
    TextStyle style = pen_style(ui, PEN(TYPE_DISPLAY, ink, ALIGN_CENTRE, true), 0);
    style.spacing = 6 + 14 * (1 - in);
    style.middle = true;
    float width = text_draw(ui->canvas, rect_centre(box), &style, tr("MISSION COMPLETE")).x + 2 * SPACE_XL;
    draw_rect(ui->canvas, rect_around(vec(VIEW_WIDTH / 2.0f, box.y + box.h + 2), vec(width * in, 2)), ink);
    paint_line(ui, (Rect){0, box.y + box.h + SPACE_S, VIEW_WIDTH, SPACE_XL},
               PEN(TYPE_PROSE, color_alpha(THEME_TEXT, in), ALIGN_CENTRE, true), tr(hud->mission->title));
}

static void draw_news(const Hud *hud, const Ui *ui, float y, Color ink, const char *icon, const char *text)
{
    Pen pen = PEN(TYPE_STRONG, ink);
    paint_tagged(ui, draw_pill(hud, y, ICON_L + pen_width(ui, pen, text), ink), pen, icon, text);
}

static bool draw_flare_warning(const Hud *hud, const Ui *ui, float y)
{
    const World *world = hud->world;
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        int wait = hazard_wait(world, hud->mission, hazard);
        if (hazard_kind(hud->mission, hazard) != HAZARD_FLARE || wait > FLARE_WARNING)
            continue;
        bool safe = true;
        FOR_EACH_PLAYER (player, world)
            safe = safe && flare_shelters(world, hud->mission, hazard, player->pos);
        const char *news = safe ? tr("Flare: sheltered") : tr("Flare: get into a shadow");
        if (wait > 0)
            news = tr_format(ui->texts,
                             safe ? N_("Flare in {seconds}: sheltered")
                                  : N_("Flare in {seconds}: get into a shadow"),
                             wait / TICKS_PER_SECOND + 1);
        draw_news(hud, ui, y, safe ? INK_TIME : THEME_ALERT, safe ? "tick" : "warning", news);
        return true;
    }
    return false;
}

void hud_draw_messages(const Hud *hud)
{
    const Ui *ui = hud->ui;
    Rect places[PILL_PLACES];
    find_news_places(hud, places);
    float news = rect_centre(places[hud->news.place]).y;
    draw_radio(hud, ui);
    draw_prompt(hud);
    if (hud->world->outcome == OUTCOME_WON)
        draw_victory(hud, ui);
    else if (!draw_flare_warning(hud, ui, news) && hud->checkpoint_ticks > 0 && hud->world->card_ticks == 0)
        draw_news(hud, ui, news, THEME_CATNIP, "tick", tr("Checkpoint"));
}
