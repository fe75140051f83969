/* The HUD as a whole: what it remembers, and the order in which its parts are drawn. */
#include <string.h>

#include "base/utf8.h"
#include "scenes/fight/scenery.h"
#include "scenes/stage/stage.h"
#include "ui/paint.h"

enum { HURT_TICKS = 24, CHECKPOINT_TICKS = 130, POPUP_LID_TICKS = 7 };

#define POPUP_LIFT 86.0f /* clears the ring round the player, and its ears */
#define POPUP_RISE 26.0f
static const Rect POPUP_AREA = {70, 142, VIEW_WIDTH - 140, VIEW_HEIGHT - 168};

static void pop_up(Hud *hud, Vec2 pos, Color color, Words text)
{
    Popup *oldest = hud->popups;
    FOR_EACH (popup, hud->popups, MAX_POPUPS) {
        if (popup->left > POPUP_TICKS / 2 && strcmp(popup->text, text.text) == 0)
            return;
        if (popup->left > POPUP_TICKS - 12 && vec_within(popup->pos, pos, 60))
            pos.y = popup->pos.y - LINE_HEIGHT;
        oldest = popup->left < oldest->left ? popup : oldest;
    }
    *oldest = (Popup){.pos = pos, .color = color, .left = POPUP_TICKS};
    FORMAT(oldest->text, "%s", text.text);
}

static void note_pickup(Hud *hud, const Event *event)
{
    if (PICKUP_RULES[event->pickup].is_powerup)
        pop_up(hud, event->pos, INK_GOLD, words("%s!", words_capitals(PICKUP_NAMES[event->pickup]).text));
    else if (event->pickup == PICKUP_HULL || event->pickup == PICKUP_AMMO)
        pop_up(hud, event->pos, event->pickup == PICKUP_AMMO ? INK_GOLD : THEME_TEXT,
               words("+%d %s", event->amount, PICKUP_NAMES[event->pickup]));
}

void hud_tick(Stage *stage, const Events *events)
{
    Hud *hud = &stage->hud;
    hud->checkpoint_ticks = max_int(hud->checkpoint_ticks - 1, 0);
    hud->hurt_ticks = max_int(hud->hurt_ticks - 1, 0);
    FOR_EACH (popup, hud->popups, MAX_POPUPS)
        popup->left = max_int(popup->left - 1, 0);
    const Ship *boss = boss_find(stage->world, stage->mission);
    float health = boss ? ship_health(stage->world, stage->mission, boss) : 0;
    hud->boss_trail = max_float(health, hud->boss_trail - 0.002f);
    FOR_EACH (event, events->items, events->count) {
        if (event->kind == EVENT_PICKUP)
            note_pickup(hud, event);
        else if (event->kind == EVENT_ROUND)
            pop_up(hud, event->pos, INK_GOLD, words("+1 ammo"));
        else if (event->kind == EVENT_EMPTY)
            pop_up(hud, event->pos, THEME_DIM, words("No ammo"));
        else if (event->kind == EVENT_ALARM)
            pop_up(hud, event->pos, THEME_ALERT, words("SPOTTED"));
        else if (event->kind == EVENT_HURT)
            hud->hurt_ticks = HURT_TICKS;
        else if (event->kind == EVENT_CHECKPOINT)
            hud->checkpoint_ticks = CHECKPOINT_TICKS;
    }
}

static void draw_popups(const Stage *stage, const App *app, const Lens *lens)
{
    FOR_EACH (popup, stage->hud.popups, MAX_POPUPS) {
        if (popup->left == 0)
            continue;
        float t = 1 - (float)popup->left / POPUP_TICKS;
        Vec2 at = lens_point(lens, vec(popup->pos.x, popup->pos.y - POPUP_LIFT - POPUP_RISE * ease_out(t)));
        at = rect_clamp(POPUP_AREA, at);
        /* It opens and shuts like a lid: colour that faded against the dark would turn muddy. */
        float open = ease_out((float)min_int(popup->left, POPUP_TICKS - popup->left + 1) / POPUP_LID_TICKS);
        Pen pen = PEN(TYPE_TAG, color_mix(COLOR_WHITE, popup->color, 4 * t), ALIGN_CENTRE, true);
        Rect box = rect_around(at, vec(pen_width(&app->ui, pen, popup->text) + SPACE_M, LINE_HEIGHT));
        Rect lid = band(box, box.h * open);
        draw_panel(app->canvas, &(Panel){lid, lid.h / 2, color_alpha(HUD_GLASS, 0.8f)});
        draw_push_clip(app->canvas, lid);
        paint_line(&app->ui, box, pen, popup->text);
        draw_pop_clip(app->canvas);
    }
}

static void draw_pain(const Stage *stage, const App *app)
{
    const World *world = stage->world;
    float pain = 0.5f * stage->hud.hurt_ticks / HURT_TICKS;
    FOR_EACH_PLAYER (player, world)
        if (hull_is_low(world, player) && world->outcome == OUTCOME_FLYING)
            pain = max_float(pain, 0.14f + 0.16f * throb(world->tick + HEARTBEAT_TICKS / 2, HEARTBEAT_TICKS));
    pain *= app->game->settings.flash / 100.0f;
    if (pain > 0)
        draw_vignette(app->canvas, 70, color_alpha(THEME_ALERT, pain));
}

void hud_draw_sights(const Stage *stage, const App *app, const Lens *lens)
{
    const FightArt *art = &stage->view->art;
    for (int number = 0; number < MAX_PLAYERS; number++) {
        const Player *player = &stage->world->players[number];
        const Ship *lock = ship_find(stage->world, player->lock);
        PilotInput hands = input_pilot(app->input, number);
        Color ink = number == 0 ? INK_PLAYER : INK_ALLY;
        if (!player->present || player->down || (number == 0 && app->options.autopilot != NONE))
            continue;
        if (lock)
            lens_sprite(lens, (Sprite){art->fx[FX_LOCK], lens_between(lens, lock->was, lock->pos),
                                       .scale = ship_def(stage->mission, lock)->radius > 34 ? 1.75f : 1.25f,
                                       .tint = ink});
        if (hands.aiming == AIMING_POINTER)
            draw_sprite(app->canvas, &(Sprite){art->fx[FX_RETICLE], hands.aim});
        else if (hands.aiming == AIMING_STICK)
            lens_sprite(lens, (Sprite){art->fx[FX_RETICLE],
                                       vec_add(lens_between(lens, player->was, player->pos),
                                               vec_polar(player->aim, 220)),
                                       .scale = 0.75f, .tint = ink});
    }
}

static void draw_pause_button(const Stage *stage, const App *app)
{
    bool aiming = input_pilot(app->input, 0).aiming == AIMING_POINTER;
    if (!aiming && input_device(app->input) != DEVICE_MOUSE)
        return;
    Vec2 pointer = input_menu(app->input)->pointer.at;
    draw_panel(app->canvas, &(Panel){PAUSE_BUTTON, RADIUS_S, HUD_GLASS, .border = THEME_LINE});
    paint_icon(&app->ui, "pause", rect_centre(PAUSE_BUTTON), ICON_S,
               rect_contains(PAUSE_BUTTON, pointer) ? THEME_ACCENT : THEME_DIM);
    if (!aiming)
        draw_sprite(app->canvas, &(Sprite){stage->view->art.fx[FX_RETICLE], pointer, .scale = 0.5f});
}

void hud_draw(const Stage *stage, const App *app, const Lens *lens)
{
    scenery_draw_bounds(stage->view, stage->world, lens);
    draw_pain(stage, app);
    Markers markers;
    markers_find(&markers, stage->world, stage->mission);
    hud_draw_markers(stage, app, lens, &markers);

    hud_draw_ship(stage, app);
    hud_draw_objectives(stage, app);
    hud_draw_radar(stage, app, &markers);
    hud_draw_messages(stage, app);
    draw_popups(stage, app, lens);
    draw_pause_button(stage, app);
}
