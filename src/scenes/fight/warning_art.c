#include "scenes/fight/warning_art.h"

#define PULSE_SPACING 150.0f
#define PULSE_LENGTH 70.0f
#define PULSE_SPEED 9.0f /* pixels a tick */

/* A thread in a haze that tightens as the shot nears, with pulses running the way that it will go. */
static void draw_sight_line(const FightView *view, const Lens *lens, Vec2 from, float angle, float length,
                            float warning)
{
    Vec2 along = vec_heading(angle), to = vec_along(from, along, length);
    float haze = lerp(34, 14, warning), strength = 0.35f + 0.65f * warning;
    lens_streak(lens, (LineEnd){from, haze, color_alpha(INK_DANGER, 0.45f * strength)},
                (LineEnd){to, haze, color_alpha(INK_DANGER, 0.15f * strength)});
    Color thread = color_mix(INK_DANGER, INK_ALARM, 0.5f + 0.5f * warning);
    lens_streak(lens, (LineEnd){from, 4, color_alpha(thread, strength)},
                (LineEnd){to, 4, color_alpha(thread, 0.45f * strength)});
    float first = fmodf(PULSE_SPEED * view->ticks, PULSE_SPACING);
    for (int i = 0; first + i * PULSE_SPACING < length; i++) {
        float head = first + i * PULSE_SPACING;
        lens_streak(lens, (LineEnd){vec_along(from, along, max_float(head - PULSE_LENGTH, 0))},
                    (LineEnd){vec_along(from, along, head), 8, color_alpha(thread, strength)});
    }
}

static void draw_sight(const FightView *view, const Lens *lens, const PatternDef *pattern, Vec2 from,
                       float aim, float warning)
{
    float length = pattern->shot != NONE ? view->mission->catalog.shots[pattern->shot]->length : 0;
    Color ink = color_alpha(INK_ALARM, 0.25f + 0.65f * warning);
    for (int i = 0; i < pattern->count && !lens_is_spent(lens); i++) {
        float angle = aim + pattern->angle + pattern_offset(pattern, i, pattern->count);
        Vec2 start = vec_add(from, vec_polar(aim + pattern->angle + PI / 2,
                                             pattern_across(pattern->width, i, pattern->count)));
        draw_sight_line(view, lens, start, angle, length > 0 ? length : lens->box.w / lens->zoom, warning);
        if (length > 0 && pattern->turn != 0)
            draw_arc(lens->canvas, lens_point(lens, start), 120 * lens->zoom, 3, angle,
                     clamp_float(pattern->turn, -PI, PI) * warning, ink);
    }
}

static void draw_gun_warnings(const FightView *view, const Lens *lens, const Ship *ship)
{
    const Phase *phase = ship_phase(view->mission, ship);
    for (int i = 0; i < phase->gun_count; i++) {
        float warning = gun_warning(view->mission, ship, i);
        if (warning == 0)
            continue;
        const PatternDef *pattern = view->mission->catalog.patterns[phase->guns[i].pattern];
        Vec2 at = gun_position(view->mission, ship, i);
        if (pattern->sight)
            draw_sight(view, lens, pattern, at, ship->guns[i].angle + phase->guns[i].angle, warning);
        lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at, .fade = 1 - warning, .tint = INK_DANGER,
                                   .additive = true});
        float radius = lerp(46, 8, warning), strength = min_float(2 * warning, 1);
        lens_ring(lens, at, radius, 5, color_alpha(INK_DANGER, 0.7f * strength));
        lens_ring(lens, at, radius, 1.5f, color_alpha(INK_ALARM, strength));
    }
}

static void draw_wind_up(const FightView *view, const Lens *lens, const Ship *ship)
{
    float radius = ship_def(view->mission, ship)->radius;
    if (ship_move(view->mission, ship) == MOVE_BLINK) {
        float t = min_float((float)ship->stance_ticks / BLINK_WIND_UP, 1);
        lens_ring(lens, ship->destination, radius * (2 - t), 3, color_alpha(INK_WARP, 0.3f + 0.7f * t));
        return;
    }
    float t = min_float((float)ship->stance_ticks / RAM_WIND_UP, 1);
    Vec2 end = vec_along(ship->pos, ship->dash, DASH_SPEED * DASH_TICKS * TICK_SECONDS);
    Vec2 aside = vec_scale(vec_perp(ship->dash), 0.7f * radius);
    float strength = 0.3f + 0.45f * t;
    Color ink = color_alpha(color_mix(INK_DANGER, INK_ALARM, 0.6f), strength);
    lens_streak(lens, (LineEnd){ship->pos, 2.4f * radius, color_alpha(INK_DANGER, 0.55f * strength)},
                (LineEnd){end, 2.4f * radius});
    for (int side = -1; side <= 1; side += 2)
        lens_streak(lens, (LineEnd){vec_along(ship->pos, aside, side), 4, ink},
                    (LineEnd){vec_along(end, aside, side), 4, color_alpha(ink, 0.2f)});
    /* Open chevrons, since a solid arrowhead would pass for a shot. */
    for (int i = 1; i <= (int)(6 * t); i++) {
        Vec2 tip = vec_lerp(ship->pos, end, (i + 0.5f) / 6.5f),
             back = vec_along(tip, ship->dash, -0.7f * radius);
        for (int side = -1; side <= 1; side += 2)
            lens_streak(lens, (LineEnd){tip, 6, ink},
                        (LineEnd){vec_along(back, aside, side), 4, color_alpha(ink, 0.6f)});
    }
}

void ships_draw_warnings(const FightView *view, const World *world, const Lens *lens)
{
    Lens layer = LAYER_LENS(lens);
    lens = &layer;
    FOR_EACH_SHIP (ship, world) {
        if (ship->team == TEAM_ALLY || ship->arriving)
            continue;
        draw_gun_warnings(view, lens, ship);
        if (ship->stance == STANCE_WIND_UP)
            draw_wind_up(view, lens, ship);
    }
}
