#include "scenes/hud/popups.h"

enum { POPUP_TICKS = 55, POPUP_FADE_TICKS = 8 };

#define POPUP_DROP 100.0f /* the count of a meal is above the ship */
#define POPUP_DRIFT 10.0f
#define POPUP_MARGIN 125.0f /* from the top and the bottom, where the meters and the radio are */
#define POPUP_WIDTH 220.0f

static float line_pitch(const Hud *hud)
{
    return LINE_HEIGHT * hud->world->view_scale;
}

static bool is_taken(const Hud *hud, Vec2 pos)
{
    FOR_EACH (popup, hud->popups, MAX_POPUPS)
        if (popup->left > 0 && fabsf(popup->pos.x - pos.x) < POPUP_WIDTH &&
            fabsf(popup->pos.y - pos.y) < line_pitch(hud) + POPUP_DRIFT)
            return true;
    return false;
}

/* A text that is showing already is renewed, and any other goes in the first line that is free. */
static void pop_up(Hud *hud, Vec2 pos, Color color, const char *text, int amount)
{
    Popup *reused = hud->popups;
    FOR_EACH (popup, hud->popups, MAX_POPUPS)
        reused = popup->left < reused->left ? popup : reused;
    FOR_EACH (popup, hud->popups, MAX_POPUPS)
        reused = popup->left > 0 && popup->text == text ? popup : reused;
    if (reused->text == text && reused->amount == amount && reused->left > POPUP_TICKS / 2)
        return;
    reused->left = 0;
    while (is_taken(hud, pos))
        pos.y += line_pitch(hud);
    *reused = (Popup){text, amount, pos, color, POPUP_TICKS};
}

static void note_pickup(Hud *hud, const Event *event)
{
    /* TRANSLATORS: these float up from a pickup. The first four name power-ups. */
    static const char *const TEXTS[PICKUP_KINDS] = {[PICKUP_FRENZY] = N_("FRENZY!"),
                                                    [PICKUP_BUBBLE] = N_("BUBBLE!"),
                                                    [PICKUP_FAN] = N_("FAN!"),
                                                    [PICKUP_CATNAP] = N_("CATNAP!"),
                                                    [PICKUP_HULL] = N_("+{amount} hull"),
                                                    [PICKUP_AMMO] = N_("+{amount} ammo")};
    if (TEXTS[event->pickup])
        pop_up(hud, event->pos, event->pickup == PICKUP_HULL ? THEME_TEXT : INK_GOLD, TEXTS[event->pickup],
               PICKUP_RULES[event->pickup].is_powerup ? NONE : event->amount);
}

void hud_tick_popups(Hud *hud, const Events *events)
{
    FOR_EACH (popup, hud->popups, MAX_POPUPS)
        popup->left = max_int(popup->left - 1, 0);
    bool is_picked_clean = mission_is_picked_clean(hud);
    /* TRANSLATORS: floats up from the ship once a mission has yielded all the catnip that it has. */
    if (is_picked_clean && !hud->was_picked_clean)
        pop_up(hud, hud->world->players[0].pos, INK_CATNIP, N_("No catnip left here"), NONE);
    hud->was_picked_clean = is_picked_clean;
    FOR_EACH (event, events->items, events->count) {
        if (event->kind == EVENT_PICKUP)
            note_pickup(hud, event);
        else if (event->kind == EVENT_BELLY_FULL)
            pop_up(hud, event->pos, INK_CATNIP, N_("HAIRBALL READY"), NONE);
        else if (event->kind == EVENT_BELLY_EMPTY && hud->world->belly < BELLY_FULL)
            pop_up(hud, event->pos, THEME_DIM, N_("Still hungry"), NONE);
        else if (event->kind == EVENT_EMPTY)
            pop_up(hud, event->pos, THEME_DIM, N_("No ammo"), NONE);
        else if (event->kind == EVENT_ALARM)
            pop_up(hud, event->pos, THEME_ALERT, N_("SPOTTED"), NONE);
    }
}

void hud_draw_popups(const Hud *hud, const Lens *lens)
{
    FOR_EACH (popup, hud->popups, MAX_POPUPS) {
        if (popup->left == 0)
            continue;
        float t = 1 - (float)popup->left / POPUP_TICKS;
        Vec2 at = lens_point(lens, vec(popup->pos.x, popup->pos.y + POPUP_DROP + POPUP_DRIFT * ease_out(t)));
        const char *text =
            popup->amount == NONE ? tr(popup->text) : tr_format(hud->ui->texts, popup->text, popup->amount);
        Pen pen = PEN(TYPE_TAG, color_alpha(popup->color, (float)popup->left / POPUP_FADE_TICKS),
                      ALIGN_CENTRE, true);
        Vec2 size = vec(pen_width(hud->ui, pen, text) + SPACE_M, LINE_HEIGHT);
        paint_line(hud->ui, rect_around(rect_clamp(inset(lens->box, size.x / 2, POPUP_MARGIN), at), size),
                   pen, text);
    }
}
