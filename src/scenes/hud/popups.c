#include "scenes/hud/popups.h"

enum { POPUP_TICKS = 55, POPUP_FADE_TICKS = 8 };

#define POPUP_DROP 100.0f /* the count of a meal is above the ship */
#define POPUP_DRIFT 20.0f

static void pop_up(Hud *hud, Vec2 pos, Color color, const char *text, int amount)
{
    Popup *oldest = hud->popups;
    FOR_EACH (popup, hud->popups, MAX_POPUPS) {
        if (popup->left > POPUP_TICKS / 2 && popup->text == text && popup->amount == amount)
            return;
        if (popup->left > POPUP_TICKS - 12 && vec_within(popup->pos, pos, 60))
            pos.y = popup->pos.y + LINE_HEIGHT;
        oldest = popup->left < oldest->left ? popup : oldest;
    }
    *oldest = (Popup){text, amount, pos, color, POPUP_TICKS};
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
        paint_line(hud->ui, rect_around(rect_clamp(inset(lens->box, size.x / 2, size.y), at), size), pen,
                   text);
    }
}
