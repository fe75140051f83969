#include "scenes/hud/hud.h"

#include "scenes/fight/scenery.h"
#include "scenes/hud/boss_bar.h"
#include "scenes/hud/cut_in.h"
#include "scenes/hud/markers.h"
#include "scenes/hud/meal_count.h"
#include "scenes/hud/messages.h"
#include "scenes/hud/objectives.h"
#include "scenes/hud/panel.h"
#include "scenes/hud/popups.h"
#include "scenes/hud/radar.h"
#include "scenes/hud/radio.h"
#include "scenes/hud/score.h"
#include "scenes/hud/ship_status.h"
#include "scenes/hud/target_marks.h"

enum { HURT_TICKS = 24, CHECKPOINT_TICKS = 130 };

Hud hud_make(const App *app, const FightView *view)
{
    const Flight *flight = app->game->flight;
    const Ship *boss = boss_find(&flight->world, flight->mission);
    Hud hud = {app, &app->ui, &flight->world, flight->mission, view};
    hud.was_picked_clean = mission_is_picked_clean(&hud);
    /* A fight that is resumed or wound back has had its signature announced already. */
    if (boss && flight->world.card_ticks == 0)
        hud.cut_in = (CutIn){boss->serial, boss->phase};
    return hud;
}

static void tick_timers(Hud *hud, const Events *events)
{
    hud->checkpoint_ticks = max_int(hud->checkpoint_ticks - !hud_is_announcing(hud), 0);
    hud->hurt_ticks = max_int(hud->hurt_ticks - 1, 0);
    hud->multiplier_ticks = max_int(hud->multiplier_ticks - 1, 0);
    FOR_EACH (event, events->items, events->count) {
        if (event->kind == EVENT_MULTIPLIER)
            hud->multiplier_ticks = MULTIPLIER_TICKS;
        else if (event->kind == EVENT_HURT)
            hud->hurt_ticks = HURT_TICKS;
        else if (event->kind == EVENT_CHECKPOINT)
            hud->checkpoint_ticks = CHECKPOINT_TICKS;
    }
}

void hud_tick(Hud *hud, const Events *events)
{
    tick_timers(hud, events);
    hud_tick_popups(hud, events);
    hud_follow_targets(hud);
    hud_follow_boss(hud);
    hud_follow_signature(hud);
    hud_place_radio(hud);
    hud_place_messages(hud);
}

static void draw_damage_vignette(const Hud *hud)
{
    const World *world = hud->world;
    float strength = 0.5f * hud->hurt_ticks / HURT_TICKS;
    FOR_EACH_PLAYER (player, world)
        if (hull_is_low(world, player) && world->outcome == OUTCOME_FLYING)
            strength = max_float(strength,
                                 0.14f + 0.16f * throb(world->tick + HEARTBEAT_TICKS / 2, HEARTBEAT_TICKS));
    strength *= view_flash(hud->view);
    if (strength > 0)
        draw_vignette(hud->ui->canvas, 70, color_alpha(THEME_ALERT, strength));
}

void hud_draw_sights(const Hud *hud, const Lens *lens)
{
    const FightArt *art = &hud->view->art;
    hud_draw_meals(hud, lens);
    hud_draw_popups(hud, lens);
    for (int number = 0; number < MAX_PLAYERS; number++) {
        const Player *player = &hud->world->players[number];
        const Ship *lock = ship_find(hud->world, player->lock);
        PilotInput pilot = input_pilot(hud->app->input, number);
        Color ink = player_ink(number);
        if (!player->present || player->down || (number == 0 && hud->app->options.autopilot != NONE))
            continue;
        if (lock)
            lens_sprite(lens, (Sprite){art->fx[FX_LOCK], lens_between(lens, lock->was, lock->pos),
                                       .scale = ship_def(hud->mission, lock)->radius > 34 ? 1.75f : 1.25f,
                                       .tint = ink});
        if (pilot.aiming == AIMING_POINTER)
            draw_sprite(hud->ui->canvas, &(Sprite){art->fx[FX_RETICLE], pilot.aim});
        else if (pilot.aiming == AIMING_STICK)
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
    hud_draw_radio(hud);
    hud_draw_messages(hud);
    canvas_end_overlay(hud->ui->canvas);
    draw_pause_button(hud);
}
