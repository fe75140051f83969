/* The radar, in the bottom right corner. */
#include "scenes/stage/stage.h"
#include "ui/paint.h"

/* The frames of FX_BLIP. */
typedef enum Blip { BLIP_SHIP, BLIP_LARGE, BLIP_ALLY, BLIP_GOAL, BLIP_PLAYER } Blip;

enum { PLAYER_ANGLES = 24 };
#define LARGE_RADIUS 44.0f
#define RIM 9.0f /* what is out of range is held this far inside the edge */

bool radar_shows(const Stage *stage, const Ship *ship)
{
    return !ship->hidden && ship->part == NONE && !ship_is(stage->mission, ship, TRAIT_MINOR) &&
           !(stage->world->rules & RULE_NO_RADAR);
}

static void draw_blip(const Stage *stage, const Lens *radar, Vec2 point, Blip blip, Color ink, float angle)
{
    Vec2 offset = vec_limit(vec_scale(vec_sub(point, radar->centre), radar->zoom), RADAR_RADIUS - RIM);
    draw_sprite(radar->canvas,
                &(Sprite){stage->view->art.fx[FX_BLIP], vec_add(rect_centre(radar->box), offset), angle,
                          .frame = (int)blip, .tint = ink});
}

static void draw_ships(const Stage *stage, const Lens *radar)
{
    FOR_EACH_SHIP (ship, stage->world) {
        bool counts = ship->team != TEAM_NEUTRAL || (ship_casts_shadow(stage->mission, ship) &&
                                                     vec_within(ship->pos, radar->centre, RADAR_RANGE));
        Blip blip = ship->team == TEAM_ALLY                                 ? BLIP_ALLY
                    : ship_def(stage->mission, ship)->radius > LARGE_RADIUS ? BLIP_LARGE
                                                                            : BLIP_SHIP;
        if (counts && radar_shows(stage, ship))
            draw_blip(stage, radar, ship->pos, blip,
                      ship->team == TEAM_NEUTRAL ? THEME_FAINT : team_ink(ship->team), 0);
    }
}

void hud_draw_radar(const Stage *stage, const App *app, const Markers *markers)
{
    const World *world = stage->world;
    Vec2 middle = vec(VIEW_WIDTH - HUD_MARGIN - RADAR_RADIUS, VIEW_HEIGHT - HUD_MARGIN - RADAR_RADIUS);
    Lens radar = {app->canvas, rect_around(middle, vec(2 * RADAR_RADIUS, 2 * RADAR_RADIUS)), world->view,
                  RADAR_RADIUS / RADAR_RANGE};
    draw_sprite(app->canvas,
                &(Sprite){stage->view->art.fx[FX_RADAR], middle, .fade = 1 - hud_solidity(stage, radar.box)});
    if (world->rules & RULE_NO_RADAR)
        paint_line(&app->ui, shifted(radar.box, 0, -SPACE_XL), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE),
                   "Jammed");
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (hazard_kind(stage->mission, hazard) == HAZARD_WELL && !(world->rules & RULE_NO_RADAR) &&
            vec_within(hazard->pos, world->view, RADAR_RANGE) &&
            hazard_wait(world, stage->mission, hazard) == 0)
            draw_blip(stage, &radar, hazard->pos, BLIP_GOAL, INK_CURRENT, 0);
    draw_ships(stage, &radar);
    FOR_EACH (marker, markers->items, markers->count) {
        const Ship *hull =
            marker->ship && marker->ship->part != NONE ? ship_find(world, marker->ship->parent) : NULL;
        if (!marker_is_one_of_a_crowd(stage, marker))
            draw_blip(stage, &radar, hull ? hull->pos : marker->pos, BLIP_GOAL, marker_ink(stage, marker), 0);
    }
    FOR_EACH_PLAYER (player, world)
        draw_blip(stage, &radar, player->pos, BLIP_PLAYER, INK_PLAYER,
                  coarse_angle(player->aim, PLAYER_ANGLES));
}
