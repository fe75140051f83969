#include "scenes/hud/radar.h"

#include "scenes/hud/panel.h"
#include "scenes/hud/target_marks.h"

/* The frames of FX_BLIP. */
typedef enum Blip { BLIP_SHIP, BLIP_LARGE, BLIP_ALLY, BLIP_GOAL, BLIP_PLAYER } Blip;

enum { PLAYER_ANGLES = 24 };
#define RADAR_RADIUS 66.0f
#define LARGE_RADIUS 44.0f
#define RIM 9.0f /* what is out of range is held this far inside the edge */

static const Color WALL_INK = {120, 140, 180, 90};

bool radar_shows(const Hud *hud, const Ship *ship)
{
    return !ship->hidden && ship->part == NONE && !ship_is(hud->mission, ship, TRAIT_MINOR | TRAIT_FODDER) &&
           !(hud->world->rules & RULE_NO_RADAR);
}

static void draw_blip(const Hud *hud, const Lens *radar, Vec2 point, Blip blip, Color ink, float angle)
{
    Vec2 offset = vec_limit(vec_scale(vec_sub(point, radar->centre), radar->zoom), RADAR_RADIUS - RIM);
    draw_sprite(radar->canvas, &(Sprite){hud->view->art.fx[FX_BLIP], vec_add(rect_centre(radar->box), offset),
                                         angle, .frame = (int)blip, .tint = ink});
}

static void draw_ships(const Hud *hud, const Lens *radar)
{
    FOR_EACH_SHIP (ship, hud->world) {
        bool counts = ship->team != TEAM_NEUTRAL || (ship_casts_shadow(hud->mission, ship) &&
                                                     vec_within(ship->pos, radar->centre, RADAR_RANGE));
        Blip blip = ship->team == TEAM_ALLY                               ? BLIP_ALLY
                    : ship_def(hud->mission, ship)->radius > LARGE_RADIUS ? BLIP_LARGE
                                                                          : BLIP_SHIP;
        if (counts && radar_shows(hud, ship))
            draw_blip(hud, radar, ship->pos, blip,
                      ship->team == TEAM_NEUTRAL ? THEME_FAINT : team_ink(ship->team), 0);
    }
}

/* A bar for each run of wall along a row. */
static void draw_walls(const Hud *hud, const Lens *radar)
{
    const Terrain *terrain = &hud->mission->terrain;
    const float reach = (RADAR_RADIUS - RIM / 2) / radar->zoom, half = TERRAIN_CELL / 2.0f;
    CellIndex first = terrain_cell_at(terrain, vec_sub(radar->centre, vec(reach, reach)));
    CellIndex last = terrain_cell_at(terrain, vec_add(radar->centre, vec(reach, reach)));
    for (CellIndex cell = first; terrain->cells && cell.y <= last.y; cell.y++) {
        int run = 0;
        for (cell.x = first.x; cell.x <= last.x + 1; cell.x++) {
            Vec2 middle = terrain_cell_middle(terrain, cell);
            if (terrain_cell(terrain, cell) != CELL_OPEN && vec_within(middle, radar->centre, reach)) {
                run++;
                continue;
            }
            Vec2 end = lens_point(radar, vec_sub(middle, vec(half, half)));
            float side = TERRAIN_CELL * radar->zoom;
            if (run > 0)
                draw_rect(radar->canvas, (Rect){end.x - run * side, end.y, run * side, side}, WALL_INK);
            run = 0;
        }
    }
}

Rect hud_radar_area(const Hud *hud)
{
    Rect area = rect_grow(hud_area(hud), -HUD_MARGIN), side = cut_right(&area, 2 * RADAR_RADIUS);
    return cut_bottom(&side, 2 * RADAR_RADIUS);
}

void hud_draw_radar(const Hud *hud, const Markers *markers)
{
    const World *world = hud->world;
    Lens radar = {hud->ui->canvas, hud_radar_area(hud), world->view, RADAR_RADIUS / RADAR_RANGE};
    Vec2 middle = rect_centre(radar.box);
    draw_sprite(hud->ui->canvas, &(Sprite){hud->view->art.fx[FX_RADAR], middle,
                                           .fade = lerp(0.35f, 0.8f, hud_intrusion(hud, radar.box))});
    draw_walls(hud, &radar);
    if (world->rules & RULE_NO_RADAR)
        paint_line(hud->ui, shifted(radar.box, 0, -SPACE_XL), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE),
                   tr("Jammed"));
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (hazard_kind(hud->mission, hazard) == HAZARD_WELL && !(world->rules & RULE_NO_RADAR) &&
            vec_within(hazard->pos, world->view, RADAR_RANGE) &&
            hazard_wait(world, hud->mission, hazard) == 0)
            draw_blip(hud, &radar, hazard->pos, BLIP_GOAL, INK_CURRENT, 0);
    draw_ships(hud, &radar);
    FOR_EACH (marker, markers->items, markers->count) {
        const Ship *hull =
            marker->ship && marker->ship->part != NONE ? ship_find(world, marker->ship->parent) : NULL;
        if (!marker_is_one_of_a_crowd(hud, marker))
            draw_blip(hud, &radar, hull ? hull->pos : marker->pos, BLIP_GOAL, marker_ink(hud, marker), 0);
    }
    FOR_EACH_PLAYER (player, world)
        draw_blip(hud, &radar, player->pos, BLIP_PLAYER, player_ink((int)(player - world->players)),
                  coarse_angle(player->aim, PLAYER_ANGLES));
}
