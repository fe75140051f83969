/* Ships other than the players', with their shields, auras, health and warnings. */
#include "scenes/fight/view.h"

enum { FLAME_ANGLES = 48, STEAM_PUFFS = 5, STEAM_TICKS = 50, STEAM_FRAMES = 10 };
#define HURT_BELOW 0.5f
#define SHIELD_PICTURE_RADIUS 52.0f
#define GLOW_PICTURE_RADIUS 18.0f
#define WARP_PICTURE_RADIUS 44.0f
#define FLAME_PICTURE_RADIUS 7.5f
#define STEAM_PICTURE_RADIUS 12.0f
#define JET_CORE 0.6f    /* of its width */
#define STEAM_REACH 5.0f /* in radii */
#define LARGE_RADIUS 60.0f
#define CLOAK_SHIMMER 0.1f
#define BAR_FROM_HULL 8.0f /* smaller ships die too fast to need one */

/* In steps, so that few sizes of a picture are ever needed. */
static float scale_for(float radius, float picture_radius)
{
    return ceilf(4 * radius / picture_radius) / 4;
}

static float reach_of(const ShipDef *def)
{
    return def->radius + def->length / 2;
}

void engine_draw(const FightView *view, const Lens *lens, Vec2 nozzle, float angle, float thrust, Color color)
{
    lens_sprite(lens, (Sprite){view->art.fx[FX_FLAME], nozzle, coarse_angle(angle, FLAME_ANGLES), 1,
                               thrust > 1      ? 2.5f
                               : thrust > 0.4f ? 1.75f
                                               : 0.75f,
                               .frame = view->ticks / 2, .tint = color, .additive = true});
}

static void draw_steam(const FightView *view, const Lens *lens, Vec2 nozzle, float angle, float radius)
{
    for (int i = 0; i < STEAM_PUFFS; i++) {
        float t = (float)((view->ticks + i * STEAM_TICKS / STEAM_PUFFS) % STEAM_TICKS) / STEAM_TICKS;
        lens_sprite(lens, (Sprite){view->art.fx[FX_SMOKE],
                                   vec_add(nozzle, vec_polar(angle, t * STEAM_REACH * radius)),
                                   .scale = scale_for(radius, STEAM_PICTURE_RADIUS),
                                   .frame = (int)(t * STEAM_FRAMES), .tint = INK_TIME, .additive = true});
    }
}

/* Each jet is a frame ahead of the last, so that they do not flicker in step. */
static void draw_jets(const FightView *view, const Lens *lens, const Ship *ship, Vec2 at)
{
    const ShipDef *def = ship_def(view->mission, ship);
    for (int i = 0; i < def->jet_count; i++) {
        const Jet *jet = &def->jets[i];
        Vec2 nozzle = vec_add(at, vec_rotate(jet->at, ship->angle));
        float angle = ship->angle + jet->angle;
        if (jet->steam) {
            draw_steam(view, lens, nozzle, angle, jet->radius);
            continue;
        }
        Sprite flame = {view->art.fx[FX_FLAME],
                        nozzle,
                        coarse_angle(angle + PI, FLAME_ANGLES),
                        scale_for(jet->radius, FLAME_PICTURE_RADIUS),
                        .frame = view->ticks / 3 + i,
                        .tint = ship->team == TEAM_ALLY ? INK_ALLY : INK_GREEBLE,
                        .additive = true};
        lens_sprite(lens, flame);
        flame.scale = scale_for(JET_CORE * jet->radius, FLAME_PICTURE_RADIUS);
        flame.frame = view->ticks / 2 + i;
        flame.tint = INK_LAMP;
        lens_sprite(lens, flame);
    }
}

static void draw_aura(const FightView *view, const World *world, const Lens *lens, const Ship *ship)
{
    enum { PULL_TICKS = 50 };
    const Aura *aura = ship_aura(view->mission, ship);
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    const Ship *protector = ship->shielded ? ship_find(world, ship->protector) : NULL;
    if (protector)
        lens_line(lens, at, lens_between(lens, protector->was, protector->pos), 2,
                  color_alpha(team_ink(ship->team), 0.6f));
    if (!aura || !lens_sees(lens, at, aura->radius))
        return;
    if (aura->kind == AURA_PULL) {
        float t = (float)(view->ticks % PULL_TICKS) / PULL_TICKS;
        lens_ring(lens, at, aura->radius * (aura->power >= 0 ? 1 - t : t), 2.5f,
                  color_alpha(INK_WARP, 2 * t * (1 - t)));
        FOR_EACH_PLAYER (player, world)
            if (aura->power > 0 && !player->pouncing && vec_within(player->pos, ship->pos, aura->radius) &&
                rect_contains(world_view(world), ship->pos))
                lens_line(lens, at, lens_between(lens, player->was, player->pos), 3,
                          color_alpha(INK_WARP, 0.7f));
    }
}

static void draw_health(const Lens *lens, const Ship *ship, const ShipDef *def, Vec2 at)
{
    float width = clamp_float(1.6f * reach_of(def), 36, 120) * lens->zoom;
    Vec2 top = lens_point(lens, vec(at.x, at.y - def->radius - 16));
    Rect bar = {top.x - width / 2, top.y, width, 4};
    draw_rect(lens->canvas, rect_grow(bar, 1), color_alpha(INK_SHADE, 0.8f));
    bar.w *= ship->hull / ship->max_hull;
    draw_rect(lens->canvas, bar, ship->team == TEAM_ENEMY ? INK_GREEBLE : team_ink(ship->team));
}

static void draw_defences(const FightView *view, const Lens *lens, const Ship *ship, Vec2 at)
{
    const Mission *mission = view->mission;
    const ShipDef *def = ship_def(mission, ship);
    Sprite shield = {view->art.fx[FX_SHIELD],
                     at,
                     0,
                     scale_for(reach_of(def) + 12, SHIELD_PICTURE_RADIUS),
                     .tint = team_ink(ship->team),
                     .additive = true};
    bool sealed = ship->team == TEAM_ENEMY && ship_is(mission, ship, TRAIT_IMMUNE) &&
                  def->radius < LARGE_RADIUS && !ship_is(mission, ship, TRAIT_SOLID);
    if ((ship->shielded && !ship->stunned) || sealed)
        lens_sprite(lens, shield);
    if (ship_is(mission, ship, TRAIT_SHIELD | TRAIT_MIRROR) && !ship->stunned) {
        shield.picture = view->art.fx[FX_SHIELD_ARC];
        shield.angle = ship->angle;
        shield.tint = ship_is(mission, ship, TRAIT_MIRROR) ? COLOR_WHITE : INK_GREEBLE;
        lens_sprite(lens, shield);
    }
    if (!view->bare && ship->hull < ship->max_hull && ship->max_hull >= BAR_FROM_HULL * mission->toughness &&
        !ship->disabled && !ship_is(mission, ship, TRAIT_BOSS | TRAIT_ARMOURED))
        draw_health(lens, ship, def, at);
}

static void draw_arrival(const FightView *view, const Lens *lens, const Ship *ship)
{
    if (ship->part != NONE)
        return;
    float scale = min_float(scale_for(reach_of(ship_def(view->mission, ship)), WARP_PICTURE_RADIUS), 3);
    int frame = WARP_FLASH_FRAME * (ARRIVAL_TICKS - min_int(ship->arriving, ARRIVAL_TICKS)) / ARRIVAL_TICKS;
    lens_sprite(lens, (Sprite){view->art.fx[FX_WARP], ship->pos, 0, scale, .frame = frame,
                               .tint = team_ink(ship->team), .additive = true});
}

static bool is_capital(const Mission *mission, const Ship *ship)
{
    return ship_def(mission, ship)->part_count > 0 && ship_is(mission, ship, TRAIT_BOSS) && !ship->disabled;
}

/* What cannot be shot is dull, so that targets and fire stand out against it. A capital hull is painted
 * dark already. */
static Color tint_of(const Mission *mission, const Ship *ship)
{
    if (ship->team != TEAM_ENEMY || is_capital(mission, ship))
        return COLOR_WHITE;
    if (ship->shut)
        return INK_SHUT;
    return ship->disabled || ship_is(mission, ship, TRAIT_ARMOURED) ? INK_DULL : COLOR_WHITE;
}

static void draw_ship(const FightView *view, const World *world, const Lens *lens, const Ship *ship)
{
    const ShipDef *def = ship_def(view->mission, ship);
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    float veil = view->veils[ship - world->ships];
    if (ship_is(view->mission, ship, TRAIT_CLOAK))
        veil *= 1 - CLOAK_SHIMMER * (0.5f + throb(view->ticks, 50));
    if (veil >= 1)
        return;
    float thrust = ship->stance == STANCE_DASH
                       ? 2
                       : vec_length(ship->vel) / max_float(ship_phase(view->mission, ship)->speed, 1);
    FOR_EACH (engine, def->engines, veil < 0.5f && !ship->stunned && !ship->disabled ? def->engine_count : 0)
        engine_draw(view, lens, vec_add(at, vec_rotate(*engine, ship->angle)), ship->angle,
                    ship->stance == STANCE_DASH ? 2 : min_float(thrust, 1),
                    ship->team == TEAM_ALLY ? INK_ALLY : INK_GREEBLE);
    if (veil < 0.5f && !ship->disabled)
        draw_jets(view, lens, ship, at);
    /* What explodes on touch wears the colour of enemy fire. */
    if (ship->team == TEAM_ENEMY && ship_is(view->mission, ship, TRAIT_FRAGILE))
        lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at, .scale = 1.25f, .tint = INK_DANGER,
                                   .fade = lerp(0.45f * throb(ship->age, 36), 1, veil), .additive = true});
    const ShipArt *art = &view->art.ships[ship->def];
    if (world->players[1].present && art->whole == view->art.players[1].whole)
        art = &view->art.understudy;
    float flash = (float)min_int(ship->flash, FLASH_TICKS) / FLASH_TICKS * view->settings->flash / 100;
    bool hurt = ship_health(world, view->mission, ship) < HURT_BELOW;
    /* These are under fire for a long time, and a full flash would keep them white. */
    bool sturdy =
        reach_of(def) > LARGE_RADIUS || ship->part != NONE || ship_is(view->mission, ship, TRAIT_BOSS);
    lens_sprite(lens, (Sprite){hurt ? art->hurt : art->whole, at, ship->angle, def->scale,
                               .tint = tint_of(view->mission, ship), .fade = veil,
                               .flash = flash * (sturdy ? 0.25f : 0.8f)});
    /* A hurt part is dark, and would be lost against its hull. */
    if (hurt && ship->part != NONE && !ship->shut)
        lens_sprite(lens,
                    (Sprite){view->art.fx[FX_GLOW], at, .scale = scale_for(def->radius, GLOW_PICTURE_RADIUS),
                             .tint = INK_FIRE, .fade = 0.5f * throb(ship->age, 30), .additive = true});
    if (veil < 0.5f)
        draw_defences(view, lens, ship, at);
}

/* Hulls lie under their parts, and large ships under small ones. */
static int layer_of(const Mission *mission, const Ship *ship)
{
    const ShipDef *def = ship_def(mission, ship);
    return def->part_count > 0 || (reach_of(def) > LARGE_RADIUS && ship->part == NONE) ? 0
           : ship->part != NONE                                                        ? 1
                                                                                       : 2;
}

void ships_draw(const FightView *view, const World *world, const Lens *lens)
{
    FOR_EACH_SHIP (ship, world)
        draw_aura(view, world, lens, ship);
    for (int layer = 0; layer < 3; layer++)
        FOR_EACH_SHIP (ship, world) {
            const ShipDef *def = ship_def(view->mission, ship);
            if (layer_of(view->mission, ship) != layer ||
                !lens_sees(lens, ship->pos, def->part_count ? 600 : 2 * reach_of(def) + 60))
                continue;
            if (ship->arriving)
                draw_arrival(view, lens, ship);
            else
                draw_ship(view, world, lens, ship);
        }
}

static void draw_sight(const FightView *view, const Lens *lens, const PatternDef *pattern, Vec2 from,
                       float aim, float warning)
{
    float length = pattern->shot != NONE ? view->mission->catalog.shots[pattern->shot].length : 0;
    Color ink = color_alpha(INK_DANGER, 0.25f + 0.65f * warning);
    for (int i = 0; i < pattern->count; i++) {
        float angle = aim + pattern->angle + pattern_offset(pattern, i, pattern->count);
        Vec2 start = vec_add(from, vec_polar(aim + pattern->angle + PI / 2,
                                             pattern_across(pattern->width, i, pattern->count)));
        lens_line(lens, start, vec_add(start, vec_polar(angle, length > 0 ? length : VIEW_WIDTH)),
                  1 + 2.5f * warning * warning, ink);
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
        const PatternDef *pattern = &view->mission->catalog.patterns[phase->guns[i].pattern];
        Vec2 at = gun_position(view->mission, ship, i);
        if (pattern->sight)
            draw_sight(view, lens, pattern, at, ship->guns[i].angle + phase->guns[i].angle, warning);
        lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at, .fade = 1 - warning, .tint = INK_DANGER,
                                   .additive = true});
        lens_ring(lens, at, lerp(46, 8, warning), 2, color_alpha(INK_DANGER, warning));
    }
}

/* A strip that comes to a point just beyond `to`. */
static void draw_lane(const Lens *lens, Vec2 from, Vec2 to, float half_width, Color ink)
{
    Vec2 ahead = vec_scale(vec_toward(from, to), half_width), aside = vec_perp(ahead);
    Vec2 points[] = {vec_add(from, aside), vec_add(to, aside), vec_along(to, ahead, 1.5f), vec_sub(to, aside),
                     vec_sub(from, aside)};
    FOR_EACH (point, points, COUNT_OF(points))
        *point = lens_point(lens, *point);
    draw_polygon(lens->canvas, points, COUNT_OF(points), ink);
}

static void draw_wind_up(const FightView *view, const Lens *lens, const Ship *ship)
{
    float radius = ship_def(view->mission, ship)->radius;
    if (ship_move(view->mission, ship) == MOVE_BLINK) {
        float t = min_float((float)ship->stance_ticks / BLINK_WIND_UP, 1);
        lens_ring(lens, ship->goal, radius * (2 - t), 3, color_alpha(INK_WARP, 0.3f + 0.7f * t));
        return;
    }
    float t = min_float((float)ship->stance_ticks / RAM_WIND_UP, 1);
    Vec2 end = vec_along(ship->pos, ship->goal, DASH_SPEED * DASH_TICKS * TICK_SECONDS);
    Color ink = color_alpha(INK_DANGER, 0.07f + 0.11f * t);
    draw_lane(lens, ship->pos, end, 0.7f * radius, ink);
    draw_lane(lens, ship->pos, vec_lerp(ship->pos, end, max_float(t, 0.1f)), 0.4f * radius, ink);
    for (int i = 1; i <= (int)(6 * t); i++)
        lens_sprite(lens, (Sprite){view->art.fx[FX_ARROW], vec_lerp(ship->pos, end, (i + 0.5f) / 6.5f),
                                   vec_angle(ship->goal), 0.75f, .tint = INK_DANGER, .fade = 0.35f});
}

void ships_draw_warnings(const FightView *view, const World *world, const Lens *lens)
{
    FOR_EACH_SHIP (ship, world) {
        if (ship->team == TEAM_ALLY || ship->arriving)
            continue;
        draw_gun_warnings(view, lens, ship);
        if (ship->stance == STANCE_WIND_UP)
            draw_wind_up(view, lens, ship);
    }
}
