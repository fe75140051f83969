/* Where things are: markers on objectives, arrows at the edge for what is out of view, and the radar. */
#include "scenes/stage/stage.h"
#include "sim/markers.h"
#include "ui/paint.h"

enum { ARROW_SECTORS = 36, FEW_ENEMIES = 3 };
enum { OFFER_RADIUS = 56, OFFER_WIDTH = 280, OFFER_PADDING = SPACE_S + 2 };
#define RADAR_RADIUS 66.0f
#define RADAR_RANGE 1700.0f
#define ZONE_PICTURE_RADIUS 124.0f

static Color ink_of(const Stage *stage, const Marker *marker)
{
    if (marker->kind == MARKER_PROTECT)
        return INK_ALLY;
    return marker->objective != NONE && stage->mission->objectives[marker->objective].optional ? THEME_TEXT
                                                                                               : INK_GOLD;
}

/* The icon that says what the ink says, for those who cannot tell the inks apart; or NULL. */
static const char *badge_of(const Stage *stage, const Marker *marker)
{
    if (marker->kind == MARKER_PROTECT)
        return "hull";
    return marker->objective != NONE && stage->mission->objectives[marker->objective].optional ? "star"
                                                                                               : NULL;
}

/* `taken` has a bit for each direction that has an arrow already. */
static void draw_edge_arrow(const Stage *stage, const Ui *ui, const Lens *lens, Vec2 point, Color ink,
                            float scale, const char *badge, uint64_t *taken)
{
    Vec2 middle = rect_centre(lens->box), out = vec_sub(lens_point(lens, point), middle);
    float angle = vec_angle(out);
    uint64_t sector = (uint64_t)1 << (int)((angle + PI) / TAU * ARROW_SECTORS);
    if (lens_sees(lens, point, 10) || *taken & sector)
        return;
    *taken |= sector;
    float reach = 1 / max_float(fabsf(out.x) / (middle.x - 26), fabsf(out.y) / (middle.y - 24));
    /* The corners belong to the rest of the HUD, so arrows keep to an oval within them. */
    float oval = 1 / vec_length(vec(out.x / (middle.x - 20), out.y / (middle.y - 18)));
    Vec2 at = vec_along(middle, out, min_float(reach, oval));
    draw_sprite(lens->canvas, &(Sprite){stage->view->art.fx[FX_ARROW], at, angle, scale, .tint = ink});
    if (badge)
        paint_icon(ui, badge, vec_sub(at, vec_polar(angle, SPACE_L + SPACE_XS)), ICON_S, ink);
}

static void draw_gate(const Stage *stage, const Lens *lens, const Route *route, int index, float radius,
                      float fade)
{
    Vec2 at = route->points[index % route->point_count];
    Vec2 before =
        index > 0 ? route->points[(index - 1) % route->point_count] : route->points[1 % route->point_count];
    Vec2 across = vec_scale(vec_perp(vec_heading(vec_angle(vec_sub(at, before)))), radius);
    lens_ring(lens, at, radius, fade > 0 ? 2 : 4, color_alpha(INK_GOLD, 0.9f - fade));
    for (int side = -1; side <= 1; side += 2)
        lens_sprite(lens, (Sprite){stage->view->art.fx[FX_GATE_POST], vec_along(at, across, (float)side),
                                   vec_angle(vec_scale(across, (float)-side)), .fade = fade});
}

static void draw_gates(const Stage *stage, const Lens *lens, const Marker *marker)
{
    const Route *route = &stage->mission->routes[stage->mission->objectives[marker->objective].route];
    const Objective *state = &stage->world->objectives[marker->objective];
    draw_gate(stage, lens, route, state->progress, marker->radius, 0);
    if (state->progress + 1 >= state->goal)
        return;
    draw_gate(stage, lens, route, state->progress + 1, marker->radius, 0.55f);
    Vec2 onward = vec_sub(route->points[(state->progress + 1) % route->point_count], marker->pos);
    lens_sprite(lens, (Sprite){stage->view->art.fx[FX_ARROW], marker->pos, vec_angle(onward), 1.5f,
                               .tint = INK_GOLD, .fade = 0.2f});
}

static bool is_one_of_a_crowd(const Stage *stage, const Marker *marker)
{
    return marker->kind == MARKER_ATTACK &&
           stage->mission->objectives[marker->objective].kind == OBJECTIVE_CLEAR;
}

static void draw_marker(const Stage *stage, const Lens *lens, const Marker *marker)
{
    const Ship *ship = marker->ship;
    Vec2 at = ship ? lens_between(lens, ship->was, ship->pos) : marker->pos;
    Color ink = ink_of(stage, marker);
    float pulse = throb(stage->view->ticks, 50);
    if (marker->kind == MARKER_GATE) {
        draw_gates(stage, lens, marker);
    } else if (marker->kind == MARKER_ZONE) {
        lens_sprite(lens, (Sprite){stage->view->art.fx[FX_ZONE], at, 0, marker->radius / ZONE_PICTURE_RADIUS,
                                   .tint = ink, .fade = 0.3f * pulse, .additive = true});
    } else if (marker->kind == MARKER_FETCH && marker->objective != NONE) {
        lens_ring(lens, at, max_float(marker->radius, 30) + 3 * pulse, 2, color_alpha(ink, 0.75f));
    } else if (marker->kind == MARKER_ATTACK && ship && !is_one_of_a_crowd(stage, marker) &&
               !(ship->hidden && ship_is(stage->mission, ship, TRAIT_CLOAK))) {
        lens_sprite(lens, (Sprite){stage->view->art.fx[FX_MARK],
                                   vec(at.x, at.y - marker->radius - 32 - 4 * pulse), .tint = ink});
    }
    lens_gauge(lens, at, marker->radius, 7, marker->progress, INK_CATNIP);
}

static const ItemDef *item_offered(const Stage *stage, const Pickup *pickup)
{
    return pickup->kind == PICKUP_ITEM && pickup->item != NONE ? &stage->mission->content->items[pickup->item]
                                                               : NULL;
}

static Pen offer_pen(float opacity)
{
    return PEN(TYPE_SMALL, color_alpha(THEME_TEXT, opacity), ALIGN_CENTRE);
}

/* A card fades as its offer leaves the view. */
static float offer_opacity(Vec2 at)
{
    float inside = min_float(min_float(at.x, VIEW_WIDTH - at.x), min_float(at.y, VIEW_HEIGHT - at.y));
    return clamp_float(1 + inside / OFFER_RADIUS, 0, 1);
}

/* The cards stand in one row, above the offers unless the top of the view or a corner of the HUD is in the
 * way, and slide together to stay in view. The result's x is that of a card for an offer at x = 0. */
static Rect place_offer_cards(const Stage *stage, const Ui *ui, const Lens *lens)
{
    const float gap = OFFER_RADIUS + SPACE_M, radar = 2 * RADAR_RADIUS + HUD_MARGIN + SPACE_S;
    const float margin = HUD_MARGIN + OFFER_WIDTH / 2.0f;
    const Vec2 corner = {304, 176};
    float left = VIEW_WIDTH, right = 0, level = 0, height = 0, slide = 0;
    FOR_EACH (pickup, stage->world->pickups, stage->world->pickup_count) {
        const ItemDef *item = item_offered(stage, pickup);
        if (!item)
            continue;
        Vec2 at = lens_point(lens, pickup->pos);
        height =
            max_float(height, pen_height(ui, offer_pen(1), OFFER_WIDTH - 2 * OFFER_PADDING, item->about));
        slide += offer_opacity(at) * (clamp_float(at.x, margin, VIEW_WIDTH - margin) - at.x);
        left = min_float(left, at.x);
        right = max_float(right, at.x);
        level = at.y;
    }
    height += LINE_HEIGHT + SPACE_M;
    Rect card = {slide - OFFER_WIDTH / 2.0f, level - gap - height, OFFER_WIDTH, height};
    float top = left + card.x < corner.x ? corner.y : HUD_MARGIN + SPACE_XL;
    if (card.y < top)
        card.y = top + height <= level - OFFER_RADIUS ? top : max_float(level + gap, top);
    else if (right + card.x + card.w > VIEW_WIDTH - radar)
        card.y = min_float(card.y, VIEW_HEIGHT - radar - card.h);
    return card;
}

static void draw_offers(const Stage *stage, const Ui *ui, const Lens *lens)
{
    Rect row = place_offer_cards(stage, ui, lens);
    FOR_EACH (pickup, stage->world->pickups, stage->world->pickup_count) {
        const ItemDef *item = item_offered(stage, pickup);
        if (!item)
            continue;
        Vec2 at = lens_point(lens, pickup->pos);
        float opacity = offer_opacity(at);
        lens_ring(lens, pickup->pos, OFFER_RADIUS, 3, INK_GOLD);
        if (opacity == 0)
            continue;
        Rect card = shifted(row, at.x, 0);
        Color gold = color_alpha(INK_GOLD, opacity);
        Vec2 hook = {clamp_float(at.x, card.x + SPACE_XL, card.x + card.w - SPACE_XL),
                     clamp_float(at.y, card.y, card.y + card.h)};
        draw_line(ui->canvas, vec_along(at, vec_toward(at, hook), OFFER_RADIUS * lens->zoom), hook, 2, gold);
        draw_panel(ui->canvas, &(Panel){card, RADIUS_S, color_alpha(HUD_GLASS, opacity),
                                        .border = color_alpha(gold, 0.6f)});
        card = inset(card, OFFER_PADDING, SPACE_XS);
        paint_line(ui, cut_top(&card, LINE_HEIGHT + 2), PEN(TYPE_STRONG, gold, ALIGN_CENTRE), item->title);
        paint_text(ui, card, offer_pen(opacity), item->about);
    }
}

static bool is_on_radar(const Stage *stage, const Ship *ship)
{
    return !ship->hidden && ship->part == NONE && !ship_is(stage->mission, ship, TRAIT_MINOR) &&
           !(stage->world->rules & RULE_NO_RADAR);
}

void hud_draw_markers(const Stage *stage, const App *app, const Lens *lens)
{
    Markers markers;
    markers_find(&markers, stage->world, stage->mission);
    uint64_t taken = 0;
    FOR_EACH (marker, markers.items, markers.count) {
        draw_marker(stage, lens, marker);
        if (!is_one_of_a_crowd(stage, marker) || stage->world->enemies <= FEW_ENEMIES)
            draw_edge_arrow(stage, &app->ui, lens, marker->pos, ink_of(stage, marker), 1.25f,
                            badge_of(stage, marker), &taken);
    }
    FOR_EACH_SHIP (ship, stage->world)
        if (ship->team == TEAM_ENEMY && is_on_radar(stage, ship) &&
            vec_within(ship->pos, lens->centre, RADAR_RANGE))
            draw_edge_arrow(stage, &app->ui, lens, ship->pos, INK_WARP, 0.625f, NULL, &taken);
    draw_offers(stage, &app->ui, lens);
}

static void draw_blip(const Lens *radar, Vec2 point, float size, Color ink, bool square)
{
    Vec2 offset = vec_limit(vec_scale(vec_sub(point, radar->centre), radar->zoom), RADAR_RADIUS - 4);
    Vec2 at = vec_add(rect_centre(radar->box), offset);
    if (square)
        draw_rect(radar->canvas, rect_around(at, vec(size, size)), ink);
    else
        draw_ring(radar->canvas, at, size, 1.5f, ink);
}

void hud_draw_radar(const Stage *stage, const App *app)
{
    const World *world = stage->world;
    Vec2 middle = vec(VIEW_WIDTH - HUD_MARGIN - RADAR_RADIUS, VIEW_HEIGHT - HUD_MARGIN - RADAR_RADIUS);
    Lens radar = {app->canvas, rect_around(middle, vec(2 * RADAR_RADIUS, 2 * RADAR_RADIUS)), world->view,
                  RADAR_RADIUS / RADAR_RANGE};
    hud_draw_glass(stage, app->canvas,
                   (Panel){radar.box, RADAR_RADIUS, .border = THEME_LINE, .border_width = 2});
    draw_panel(app->canvas, &(Panel){rect_around(middle, vec_scale(vec(VIEW_WIDTH, VIEW_HEIGHT), radar.zoom)),
                                     2, .border = THEME_LINE});
    if (world->rules & RULE_NO_RADAR)
        paint_line(&app->ui, shifted(radar.box, 0, -32), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE), "Jammed");
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (hazard_kind(stage->mission, hazard) == HAZARD_WELL && !(world->rules & RULE_NO_RADAR) &&
            vec_within(hazard->pos, world->view, RADAR_RANGE) &&
            hazard_wait(world, stage->mission, hazard) == 0)
            draw_blip(&radar, hazard->pos, 4, INK_CURRENT, false);
    FOR_EACH_SHIP (ship, world) {
        bool counts = ship->team != TEAM_NEUTRAL || (ship_casts_shadow(stage->mission, ship) &&
                                                     vec_within(ship->pos, world->view, RADAR_RANGE));
        if (counts && is_on_radar(stage, ship))
            draw_blip(&radar, ship->pos, ship_def(stage->mission, ship)->radius > 44 ? 6 : 3,
                      ship->team == TEAM_NEUTRAL ? THEME_FAINT : team_ink(ship->team),
                      ship->team != TEAM_ALLY);
    }
    Markers markers;
    markers_find(&markers, world, stage->mission);
    FOR_EACH (marker, markers.items, markers.count)
        if (!is_one_of_a_crowd(stage, marker))
            draw_blip(&radar, marker->pos, 4, ink_of(stage, marker), false);
    FOR_EACH_PLAYER (player, world)
        draw_blip(&radar, player->pos, 5, INK_PLAYER, true);
}
