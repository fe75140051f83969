#include "scenes/hud/markers.h"

#include "scenes/fight/ship_art.h"
#include "scenes/hud/radar.h"
#include "scenes/hud/target_marks.h"

typedef enum Arrow { ARROW_SOLID, ARROW_OPEN } Arrow; /* its frames */

enum { ARROW_SECTORS = 36, MARK_PULSE_TICKS = 50 };
#define SHIELD_GAP 36.0f /* clears a health bar */

/* The icon that says what the ink says, for those who cannot tell the inks apart; or NULL. */
static const char *badge_of(const Hud *hud, const Marker *marker)
{
    if (marker->kind == MARKER_PROTECT)
        return "hull";
    return hud->mission->objectives[marker->objective].optional ? "star" : NULL;
}

/* `taken` has a bit for each direction that has an arrow already. */
static void draw_edge_arrow(const Hud *hud, const Lens *lens, Vec2 point, Color ink, Arrow arrow,
                            const char *badge, uint64_t *taken)
{
    Vec2 half = vec(lens->box.w / 2, lens->box.h / 2), middle = rect_centre(lens->box),
         out = vec_sub(lens_point(lens, point), middle);
    float angle = vec_angle(out);
    uint64_t sector = (uint64_t)1 << (int)((angle + PI) / TAU * ARROW_SECTORS);
    if (lens_sees(lens, point, 10) || *taken & sector)
        return;
    *taken |= sector;
    float reach = 1 / max_float(fabsf(out.x) / (half.x - 26), fabsf(out.y) / (half.y - 24));
    /* The corners belong to the rest of the HUD, so arrows keep to an oval within them. */
    float oval = 1 / vec_length(vec(out.x / (half.x - 20), out.y / (half.y - 18)));
    Vec2 at = vec_along(middle, out, min_float(reach, oval));
    draw_sprite(lens->canvas, &(Sprite){hud->view->art.fx[FX_ARROW], at, angle,
                                        arrow == ARROW_SOLID ? 1 : 0.75f, .frame = (int)arrow, .tint = ink});
    if (badge)
        paint_icon(hud->ui, badge, vec_sub(at, vec_polar(angle, SPACE_L + SPACE_XS)), ICON_S, ink);
}

static void draw_gate(const Hud *hud, const Lens *lens, const Route *route, int index, float radius,
                      float fade)
{
    Vec2 at = route->points[index % route->point_count];
    Vec2 before =
        index > 0 ? route->points[(index - 1) % route->point_count] : route->points[1 % route->point_count];
    Vec2 across = vec_scale(vec_perp(vec_heading(vec_angle(vec_sub(at, before)))), radius);
    lens_ring(lens, at, radius, fade > 0 ? 2 : 4, color_alpha(INK_GOLD, 0.9f - fade));
    for (int side = -1; side <= 1; side += 2)
        lens_sprite(lens, (Sprite){hud->view->art.fx[FX_GATE_POST], vec_along(at, across, (float)side),
                                   vec_angle(vec_scale(across, (float)-side)), .fade = fade});
}

static void draw_gates(const Hud *hud, const Lens *lens, const Marker *marker)
{
    const Route *route = &hud->mission->routes[hud->mission->objectives[marker->objective].route];
    const Objective *state = &hud->world->objectives[marker->objective];
    draw_gate(hud, lens, route, state->progress, marker->radius, 0);
    if (state->progress + 1 >= state->goal)
        return;
    draw_gate(hud, lens, route, state->progress + 1, marker->radius, 0.55f);
    Vec2 onward = vec_sub(route->points[(state->progress + 1) % route->point_count], marker->pos);
    lens_sprite(lens, (Sprite){hud->view->art.fx[FX_ARROW], marker->pos, vec_angle(onward), 1.5f,
                               .tint = INK_GOLD, .fade = 0.2f});
}

/* A ring to be in, which fills as the stay there counts. */
static void draw_zone(const Hud *hud, const Lens *lens, const Marker *marker, Vec2 at, float pulse)
{
    const float gauge_width = 4;
    Color ink = marker_ink(hud, marker);
    float radius = max_float(marker->radius, 30) * lens->zoom;
    int dashes = clamp_int((int)(marker->radius / 9), 8, 48);
    for (int i = 0; i < dashes && lens_sees(lens, at, marker->radius + 30); i++)
        draw_arc(lens->canvas, lens_point(lens, at), radius, 2.5f, TAU * i / dashes, 0.6f * TAU / dashes,
                 color_alpha(ink, 0.95f - 0.3f * pulse));
    if (marker->progress <= 0)
        return;
    lens_gauge(lens, at, marker->radius, 3 * gauge_width, marker->progress, color_alpha(INK_CATNIP, 0.16f));
    lens_gauge(lens, at, marker->radius, gauge_width, marker->progress, INK_CATNIP);
    for (int end = 0; end < 2; end++)
        draw_disc(
            lens->canvas,
            lens_point(lens, vec_add(at, vec_polar(end * TAU * marker->progress - PI / 2, marker->radius))),
            gauge_width / (2 - end), end ? COLOR_WHITE : INK_CATNIP);
}

/* A small shield over it. */
static void draw_protect_marker(const Hud *hud, const Lens *lens, const Ship *ship, Color ink)
{
    Vec2 top = ship_top(lens, ship, ship_def(hud->mission, ship));
    lens_sprite(lens, (Sprite){hud->view->art.fx[FX_WARD], vec(top.x, top.y - SHIELD_GAP), .scale = 1.25f,
                               .tint = ink});
}

static void draw_marker(const Hud *hud, const Lens *lens, const Marker *marker)
{
    const Ship *ship = marker->ship;
    Vec2 at = ship ? lens_between(lens, ship->was, ship->pos) : marker->pos;
    Color ink = marker_ink(hud, marker);
    float pulse = throb(hud->view->ticks, MARK_PULSE_TICKS);
    if (marker->kind == MARKER_GATE) {
        draw_gates(hud, lens, marker);
    } else if (marker->kind == MARKER_ZONE || marker->kind == MARKER_FETCH) {
        draw_zone(hud, lens, marker, at, pulse);
    } else if (marker->kind == MARKER_PROTECT && ship) {
        draw_protect_marker(hud, lens, ship, color_mix(ink, COLOR_WHITE, 0.5f + 0.4f * pulse));
    }
}

void hud_draw_markers(const Hud *hud, const Lens *lens, const Markers *markers)
{
    uint64_t taken = 0;
    hud_draw_targets(hud, lens, markers);
    FOR_EACH (marker, markers->items, markers->count) {
        draw_marker(hud, lens, marker);
        if (!marker_is_one_of_a_crowd(hud, marker) || hud->world->enemies <= FEW_ENEMIES)
            draw_edge_arrow(hud, lens, marker->pos, marker_ink(hud, marker), ARROW_SOLID,
                            badge_of(hud, marker), &taken);
    }
    FOR_EACH_SHIP (ship, hud->world)
        if (ship->team == TEAM_ENEMY && radar_shows(hud, ship) &&
            vec_within(ship->pos, lens->centre, RADAR_RANGE))
            draw_edge_arrow(hud, lens, ship->pos, INK_WARP, ARROW_OPEN, NULL, &taken);
}
