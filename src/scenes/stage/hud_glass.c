/* The HUD's panels thin as ships pass behind them, as far as their words allow. */
#include "scenes/stage/stage.h"

#define CLEAREST 0.78f
#define SHIP_APPROACH 30.0f /* the distance over which a panel clears */
#define PLAYER_ROOM 110.0f  /* what is about to hit a player must be seen too */

/* From 0, with a body of this radius well clear of the panel, to 1 once it touches. */
static float intrusion(Rect panel, Vec2 at, float radius)
{
    return clamp_float(1 - (vec_distance(at, rect_clamp(panel, at)) - radius) / SHIP_APPROACH, 0, 1);
}

float hud_solidity(const Stage *stage, Rect panel)
{
    Rect view = world_view(stage->world), behind = shifted(panel, view.x, view.y);
    float most = 0;
    FOR_EACH_PLAYER (player, stage->world)
        most = max_float(most, intrusion(behind, player->pos, PLAYER_ROOM));
    FOR_EACH_SHIP (ship, stage->world) {
        if (ship->team != TEAM_ENEMY || ship->hidden)
            continue;
        Vec2 core = ship_core_near(stage->mission, ship, rect_clamp(behind, ship->pos));
        most = max_float(most, intrusion(behind, core, ship_def(stage->mission, ship)->radius / 2));
    }
    return lerp(1, CLEAREST, most);
}

void hud_draw_glass(const Stage *stage, Canvas *canvas, Panel panel)
{
    panel.fill = color_alpha(color_or(panel.fill, HUD_GLASS), hud_solidity(stage, panel.rect));
    panel.border = color_or(panel.border, HUD_TRACK);
    draw_panel(canvas, &panel);
}
