#include "scenes/hud/messages.h"

#include <string.h>

#include "scenes/hud/boss_bar.h"
#include "scenes/hud/control_hints.h"
#include "scenes/hud/objectives.h"
#include "scenes/hud/panel.h"
#include "scenes/hud/ship_status.h"

enum {
    BANNER_SLIDE_TICKS = 18,
    BANNER_TOP = 96,
    NEWS_TOP = 78,
    PILL_HEIGHT = 44,
    PILL_PADDING = 20,
    PROMPT_LIFT = 150, /* clears the radio */
    PILL_PLACES = 2
};

/* The first is under the boss's bar, and the second over the radio. */
static void find_pill_places(const Hud *hud, Rect places[PILL_PLACES])
{
    Rect area = hud_area(hud), boss = hud_boss_area(hud);
    places[0] = (Rect){boss.x, max_float(area.y + NEWS_TOP, boss.y + boss.h + SPACE_S), boss.w, PILL_HEIGHT};
    places[1] = (Rect){boss.x, area.y + area.h - PROMPT_LIFT - PILL_HEIGHT / 2.0f, boss.w, PILL_HEIGHT};
}

/* A prompt prefers the lower place, and is wider. In either place it is nearer to the middle than the news.
 */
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

static bool offers_next_line(const World *world)
{
    return victory_waits_for_radio(world) && !world_is_over(world);
}

/* The first flare that is burning or about to, or NULL. */
static const Hazard *flare_to_warn_of(const Hud *hud)
{
    FOR_EACH (hazard, hud->world->hazards, hud->world->hazard_count)
        if (hazard_kind(hud->mission, hazard) == HAZARD_FLARE &&
            hazard_wait(hud->world, hud->mission, hazard) <= FLARE_WARNING)
            return hazard;
    return NULL;
}

/* With nothing to show, each goes back to its usual place. */
void hud_place_messages(Hud *hud)
{
    Rect places[PILL_PLACES];
    if (command_at(hud->mission, hud->world->prompt) || offers_next_line(hud->world)) {
        find_prompt_places(hud, places);
        hud_choose_place(hud, &hud->prompt, places, PILL_PLACES);
    } else {
        hud->prompt = (Placement){0};
    }
    if (hud->checkpoint_ticks > 0 || flare_to_warn_of(hud)) {
        find_news_places(hud, places);
        hud_choose_place(hud, &hud->news, places, PILL_PLACES);
    } else {
        hud->news = (Placement){0};
    }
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

static void draw_text_with_keys(const Hud *hud, Pen pen, const char *text)
{
    const Ui *ui = hud->ui;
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
    if (offers_next_line(hud->world))
        draw_text_with_keys(hud, PEN(TYPE_BODY, THEME_DIM),
                            input_device(hud->app->input) == DEVICE_MOUSE
                                ? tr("Click for the next line")
                                : /* TRANSLATORS: the brackets draw a key cap. */
                                tr_format(hud->ui->texts, "[{key}] for the next line",
                                          input_menu_label(hud->ui->texts, hud->app->input, MENU_ACCEPT)));
    if (prompt)
        draw_text_with_keys(hud, PEN(TYPE_PROSE, INK_GOLD),
                            control_hints_fill(hud->app, tr(prompt->line.text)));
}

static void draw_victory(const Hud *hud)
{
    const Ui *ui = hud->ui;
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

static void draw_news(const Hud *hud, Color ink, const char *icon, const char *text)
{
    Rect places[PILL_PLACES];
    find_news_places(hud, places);
    Pen pen = PEN(TYPE_STRONG, ink);
    float y = rect_centre(places[hud->news.place]).y, width = ICON_L + pen_width(hud->ui, pen, text);
    paint_tagged(hud->ui, draw_pill(hud, y, width, ink), pen, icon, text);
}

static void draw_flare_warning(const Hud *hud, const Hazard *flare)
{
    const World *world = hud->world;
    int wait = hazard_wait(world, hud->mission, flare);
    bool safe = true;
    FOR_EACH_PLAYER (player, world)
        safe = safe && flare_shelters(world, hud->mission, flare, player->pos);
    const char *news = safe ? tr("Flare: sheltered") : tr("Flare: get into a shadow");
    if (wait > 0)
        news = tr_format(hud->ui->texts,
                         safe ? N_("Flare in {seconds}: sheltered")
                              : N_("Flare in {seconds}: get into a shadow"),
                         wait / TICKS_PER_SECOND + 1);
    draw_news(hud, safe ? INK_TIME : THEME_ALERT, safe ? "tick" : "warning", news);
}

void hud_draw_messages(const Hud *hud)
{
    const Hazard *flare = flare_to_warn_of(hud);
    draw_prompt(hud);
    if (hud->world->outcome == OUTCOME_WON)
        draw_victory(hud);
    else if (flare)
        draw_flare_warning(hud, flare);
    else if (hud->checkpoint_ticks > 0 && !hud_is_announcing(hud))
        draw_news(hud, THEME_CATNIP, "tick", tr("Checkpoint"));
}
