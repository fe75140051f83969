#include "scenes/hud/hud.h"

#include "scenes/fight/scenery.h"
#include "scenes/hud/boss_bar.h"
#include "scenes/hud/cut_in.h"
#include "scenes/hud/markers.h"
#include "scenes/hud/messages.h"
#include "scenes/hud/objectives.h"
#include "scenes/hud/panel.h"
#include "scenes/hud/radar.h"
#include "scenes/hud/score.h"
#include "scenes/hud/ship_status.h"
#include "scenes/hud/target_marks.h"

enum { POPUP_TICKS = 55, HURT_TICKS = 24, CHECKPOINT_TICKS = 130, POPUP_FADE_TICKS = 8 };

#define POPUP_DROP 100.0f /* the count of a meal is above the ship */
#define POPUP_DRIFT 20.0f

Hud hud_make(const App *app, const FightView *view)
{
    const Flight *flight = app->game->flight;
    const Ship *boss = boss_find(&flight->world, flight->mission);
    Hud hud = {app, &app->ui, &flight->world, flight->mission, view};
    /* A fight that is resumed or wound back has had its signature announced already. */
    if (boss && flight->world.card_ticks == 0)
        hud.cut_in = (CutIn){boss->serial, boss->phase};
    return hud;
}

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

void hud_tick(Hud *hud, const Events *events)
{
    hud->checkpoint_ticks = max_int(hud->checkpoint_ticks - 1, 0);
    hud->hurt_ticks = max_int(hud->hurt_ticks - 1, 0);
    hud->multiplier_ticks = max_int(hud->multiplier_ticks - 1, 0);
    hud_follow_targets(hud);
    hud_place_messages(hud);
    hud_follow_signature(hud);
    FOR_EACH (popup, hud->popups, MAX_POPUPS)
        popup->left = max_int(popup->left - 1, 0);
    const Ship *boss = boss_find(hud->world, hud->mission);
    float health = boss ? ship_health(hud->world, hud->mission, boss) : 0;
    hud->boss_trail = max_float(health, hud->boss_trail - 0.002f);
    FOR_EACH (event, events->items, events->count) {
        if (event->kind == EVENT_PICKUP)
            note_pickup(hud, event);
        else if (event->kind == EVENT_BELLY_FULL)
            pop_up(hud, event->pos, INK_CATNIP, N_("HAIRBALL READY"), NONE);
        else if (event->kind == EVENT_BELLY_EMPTY && hud->world->belly < BELLY_FULL)
            pop_up(hud, event->pos, THEME_DIM, N_("Still hungry"), NONE);
        else if (event->kind == EVENT_MULTIPLIER)
            hud->multiplier_ticks = MULTIPLIER_TICKS;
        else if (event->kind == EVENT_EMPTY)
            pop_up(hud, event->pos, THEME_DIM, N_("No ammo"), NONE);
        else if (event->kind == EVENT_ALARM)
            pop_up(hud, event->pos, THEME_ALERT, N_("SPOTTED"), NONE);
        else if (event->kind == EVENT_HURT)
            hud->hurt_ticks = HURT_TICKS;
        else if (event->kind == EVENT_CHECKPOINT)
            hud->checkpoint_ticks = CHECKPOINT_TICKS;
    }
}

static void draw_popups(const Hud *hud, const Lens *lens)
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

static void draw_damage_vignette(const Hud *hud)
{
    const World *world = hud->world;
    float strength = 0.5f * hud->hurt_ticks / HURT_TICKS;
    FOR_EACH_PLAYER (player, world)
        if (hull_is_low(world, player) && world->outcome == OUTCOME_FLYING)
            strength = max_float(strength,
                                 0.14f + 0.16f * throb(world->tick + HEARTBEAT_TICKS / 2, HEARTBEAT_TICKS));
    strength *= hud->app->game->settings.flash / 100.0f;
    if (strength > 0)
        draw_vignette(hud->ui->canvas, 70, color_alpha(THEME_ALERT, strength));
}

void hud_draw_sights(const Hud *hud, const Lens *lens)
{
    const FightArt *art = &hud->view->art;
    hud_draw_meals(hud, lens);
    for (int number = 0; number < MAX_PLAYERS; number++) {
        const Player *player = &hud->world->players[number];
        const Ship *lock = ship_find(hud->world, player->lock);
        PilotInput hands = input_pilot(hud->app->input, number);
        Color ink = number == 0 ? INK_PLAYER : INK_ALLY;
        if (!player->present || player->down || (number == 0 && hud->app->options.autopilot != NONE))
            continue;
        if (lock)
            lens_sprite(lens, (Sprite){art->fx[FX_LOCK], lens_between(lens, lock->was, lock->pos),
                                       .scale = ship_def(hud->mission, lock)->radius > 34 ? 1.75f : 1.25f,
                                       .tint = ink});
        if (hands.aiming == AIMING_POINTER)
            draw_sprite(hud->ui->canvas, &(Sprite){art->fx[FX_RETICLE], hands.aim});
        else if (hands.aiming == AIMING_STICK)
            lens_sprite(lens, (Sprite){art->fx[FX_RETICLE],
                                       vec_add(lens_between(lens, player->was, player->pos),
                                               vec_polar(player->aim, 220)),
                                       .scale = 0.75f, .tint = ink});
    }
}

Rect hud_pause_button(const Canvas *canvas)
{
    Rect area = canvas_area(canvas);
    return (Rect){area.x + area.w - 34, area.y + area.h - 34, 30, 30};
}

static void draw_pause_button(const Hud *hud)
{
    Rect button = hud_pause_button(hud->ui->canvas);
    bool aiming = input_pilot(hud->app->input, 0).aiming == AIMING_POINTER;
    if (!aiming && input_device(hud->app->input) != DEVICE_MOUSE)
        return;
    Vec2 pointer = input_menu(hud->app->input)->pointer.at;
    draw_panel(hud->ui->canvas, &(Panel){button, RADIUS_S, HUD_FILL, .border = THEME_LINE});
    paint_icon(hud->ui, "pause", rect_centre(button), ICON_S,
               rect_contains(button, pointer) ? THEME_ACCENT : THEME_DIM);
    if (!aiming)
        draw_sprite(hud->ui->canvas, &(Sprite){hud->view->art.fx[FX_RETICLE], pointer, .scale = 0.5f});
}

void hud_draw(const Hud *hud, const Lens *lens)
{
    scenery_draw_bounds(hud->view, hud->world, lens);
    draw_damage_vignette(hud);
    Markers markers;
    markers_find(&markers, hud->world, hud->mission);
    hud_draw_markers(hud, lens, &markers);

    hud_begin_overlay(hud, hud->view->settings->hud_opacity / 100.0f);
    hud_draw_ship(hud);
    hud_draw_score(hud);
    hud_draw_objectives(hud);
    hud_draw_radar(hud, &markers);
    hud_draw_boss(hud);
    hud_draw_cut_in(hud);
    /* What is said must be read, however faint the rest. */
    hud_begin_overlay(hud, 1);
    hud_draw_messages(hud);
    canvas_end_overlay(hud->ui->canvas);
    draw_popups(hud, lens);
    draw_pause_button(hud);
}
