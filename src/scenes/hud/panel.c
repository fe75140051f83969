#include "scenes/hud/panel.h"

#define CLEAREST 0.78f
#define SHIP_APPROACH 30.0f /* the distance over which a panel clears */
#define PLAYER_ROOM 110.0f  /* what is about to hit a player must be seen too */

/* From 0, with a body of this radius well clear of the panel, to 1 once it touches. */
static float overlap(Rect panel, Vec2 at, float radius)
{
    return clamp_float(1 - (vec_distance(at, rect_clamp(panel, at)) - radius) / SHIP_APPROACH, 0, 1);
}

float hud_opacity(const Hud *hud, Rect panel)
{
    Rect view = world_view(hud->world), behind = shifted(panel, view.x, view.y);
    float most = 0;
    FOR_EACH_PLAYER (player, hud->world)
        most = max_float(most, overlap(behind, player->pos, PLAYER_ROOM));
    FOR_EACH_SHIP (ship, hud->world) {
        if (ship->team != TEAM_ENEMY || ship->hidden)
            continue;
        Vec2 core = ship_core_near(hud->mission, ship, rect_clamp(behind, ship->pos));
        most = max_float(most, overlap(behind, core, ship_def(hud->mission, ship)->radius / 2));
    }
    return lerp(1, CLEAREST, most);
}

void hud_draw_panel(const Hud *hud, Panel panel)
{
    panel.fill = color_alpha(color_or(panel.fill, HUD_FILL), hud_opacity(hud, panel.rect));
    panel.border = color_or(panel.border, HUD_TRACK);
    draw_panel(hud->ui->canvas, &panel);
}
