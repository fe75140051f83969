#include "scenes/hud/panel.h"

enum { MOVE_DELAY_TICKS = 75 };
#define APPROACH 40.0f     /* the distance over which a ship comes to intrude */
#define PLAYER_ROOM 110.0f /* what is about to hit a player must be seen too */
#define BOSS_ROOM 50.0f    /* its picture reaches past its body */
#define BOSS_WEIGHT 0.6f   /* against a player's 1 */
#define SHADE_OPACITY 0.68f
#define PANEL_OPACITY 0.86f
#define CLEAREST_PANEL 0.5f

static float size_of(const Hud *hud)
{
    return hud->view->settings->hud_size / 100.0f;
}

Rect hud_area(const Hud *hud)
{
    return canvas_area_at(hud->ui->canvas, size_of(hud));
}

void hud_begin_overlay(const Hud *hud, float opacity)
{
    canvas_begin_overlay(hud->ui->canvas, size_of(hud), opacity);
}

/* From 0, with a body of this radius well clear of the rect, to 1 once it touches. */
static float nearness(Rect rect, Vec2 at, float radius)
{
    return clamp_float(1 - (vec_distance(at, rect_clamp(rect, at)) - radius) / APPROACH, 0, 1);
}

float hud_intrusion(const Hud *hud, Rect panel)
{
    const World *world = hud->world;
    float scale = size_of(hud) * world->view_scale, most = 0;
    Rect behind =
        rect_around(vec_along(world->view, vec_sub(rect_centre(panel), rect_centre(VIEW_AREA)), scale),
                    vec_scale(vec(panel.w, panel.h), scale));
    FOR_EACH_PLAYER (player, world)
        most = max_float(most, nearness(behind, player->pos, PLAYER_ROOM));
    FOR_EACH_SHIP (ship, world) {
        if (ship->team != TEAM_ENEMY || ship->hidden ||
            !ship_is(hud->mission, ship, TRAIT_BOSS | TRAIT_ARMOURED))
            continue;
        Vec2 core = ship_core_near(hud->mission, ship, rect_clamp(behind, ship->pos));
        most = max_float(most, BOSS_WEIGHT *
                                   nearness(behind, core, ship_def(hud->mission, ship)->radius + BOSS_ROOM));
    }
    return most;
}

void hud_choose_place(const Hud *hud, Placement *placement, const Rect *places, int count)
{
    const float worth_moving = 0.15f;
    if (placement->rest > 0) {
        placement->rest--;
        return;
    }
    float least = hud_intrusion(hud, places[placement->place]) - worth_moving;
    for (int i = 0; i < count; i++) {
        float intrusion = hud_intrusion(hud, places[i]);
        if (intrusion < least) {
            *placement = (Placement){i, MOVE_DELAY_TICKS};
            least = intrusion;
        }
    }
}

void hud_draw_shade(const Hud *hud, Rect rect)
{
    Color shade = color_alpha(INK_SHADE, SHADE_OPACITY * (1 - hud_intrusion(hud, rect)));
    draw_panel(hud->ui->canvas, &(Panel){rect, RADIUS_L, shade});
}

void hud_draw_panel(const Hud *hud, Panel panel)
{
    panel.fill = color_alpha(HUD_FILL, lerp(PANEL_OPACITY, CLEAREST_PANEL, hud_intrusion(hud, panel.rect)));
    draw_panel(hud->ui->canvas, &panel);
}
