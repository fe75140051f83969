#include "scenes/fight/ship_art.h"

#include "scenes/fight/hull_art.h"

enum { STEAM_PUFFS = 5, STEAM_TICKS = 50, STEAM_FRAMES = 10 };
#define HURT_BELOW 0.5f
#define SHIELD_PICTURE_RADIUS 52.0f
#define SHADE_PICTURE_RADIUS 12.0f
#define WEAK_POINT_PICTURE_RADIUS 13.0f
#define WARP_PICTURE_RADIUS 44.0f
#define FLAME_PICTURE_RADIUS 7.5f
#define STEAM_PICTURE_RADIUS 12.0f
#define JET_FADE 0.3f    /* or a great flame would outshine the player */
#define JET_CORE 0.6f    /* of its width */
#define STEAM_REACH 5.0f /* in radii */
#define LARGE_RADIUS 60.0f
#define CLOAK_SHIMMER 0.1f
#define BAR_GAP 16.0f
#define BAR_FROM_HULL 8.0f /* smaller ships die too fast to need one */

/* In steps, so that few sizes of a picture are ever needed. */
static float scale_for(float radius, float picture_radius)
{
    return ceilf(4 * radius / picture_radius) / 4;
}

static bool is_large(const ShipDef *def)
{
    return ship_def_reach(def) > LARGE_RADIUS;
}

static Color flame_ink(const Ship *ship)
{
    return ship->team == TEAM_ALLY ? INK_ALLY : INK_GREEBLE;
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
                        .tint = flame_ink(ship),
                        .fade = JET_FADE,
                        .additive = true};
        lens_sprite(lens, flame);
        flame.scale = scale_for(JET_CORE * jet->radius, FLAME_PICTURE_RADIUS);
        flame.frame = view->ticks / 2 + i;
        flame.tint = color_alpha(ship->team == TEAM_ALLY ? INK_TIME : INK_LAMP, 0.55f);
        lens_sprite(lens, flame);
    }
}

/* A thread of light, with beads that run along it to `to`. */
static void draw_tether(const FightView *view, const Lens *lens, Vec2 to, Vec2 from, Color ink)
{
    enum { BEADS = 4, RUN_TICKS = 48 };
    lens_streak(lens, (LineEnd){from, 14, color_alpha(ink, 0.25f)},
                (LineEnd){to, 14, color_alpha(ink, 0.45f)});
    lens_streak(lens, (LineEnd){from, 3, color_alpha(ink, 0.7f)}, (LineEnd){to, 3, ink});
    for (int i = 0; i < BEADS; i++) {
        float t = (float)((view->ticks + i * RUN_TICKS / BEADS) % RUN_TICKS) / RUN_TICKS;
        lens_sprite(lens, (Sprite){view->art.fx[FX_DOT], vec_lerp(from, to, t), .scale = 1.25f,
                                   .tint = color_mix(ink, COLOR_WHITE, 0.5f), .additive = true});
    }
}

static void draw_aura(const FightView *view, const World *world, const Lens *lens, const Ship *ship)
{
    enum { PULL_TICKS = 50 };
    const Aura *aura = ship_aura(view->mission, ship);
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    const Ship *protector = ship->shielded ? ship_find(world, ship->protector) : NULL;
    if (protector)
        draw_tether(view, lens, at, lens_between(lens, protector->was, protector->pos), team_ink(ship->team));
    if (!aura || !lens_sees(lens, at, aura->radius))
        return;
    if (aura->kind == AURA_PULL) {
        float t = (float)(view->ticks % PULL_TICKS) / PULL_TICKS;
        lens_ring(lens, at, aura->radius * (aura->power >= 0 ? 1 - t : t), 2.5f,
                  color_alpha(INK_WARP, 2 * t * (1 - t)));
        FOR_EACH_PLAYER (player, world)
            if (aura->power > 0 && !player->pouncing && vec_within(player->pos, ship->pos, aura->radius) &&
                rect_contains(world_view(world), ship->pos))
                draw_tether(view, lens, at, lens_between(lens, player->was, player->pos), INK_WARP);
    }
}

static bool shows_health(const FightView *view, const World *world, const Ship *ship)
{
    return shows_gauges(view, world) && ship->hull < ship->max_hull &&
           ship->max_hull >= BAR_FROM_HULL * view->mission->toughness &&
           view->ships[ship - world->ships].veil < 0.5f && !ship->disabled &&
           !ship_is(view->mission, ship, TRAIT_BOSS | TRAIT_ARMOURED);
}

Vec2 ship_top(const Lens *lens, const Ship *ship, const ShipDef *def)
{
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    return vec(at.x, at.y - def->radius - fabsf(vec_heading(ship->angle).y) * def->length / 2);
}

static void draw_health(const FightView *view, const World *world, const Lens *lens, const Ship *ship)
{
    if (!shows_health(view, world, ship))
        return;
    const ShipDef *def = ship_def(view->mission, ship);
    float width = clamp_float(1.6f * ship_def_reach(def), 36, 120) * lens->zoom;
    Vec2 top = lens_point(lens, ship_top(lens, ship, def));
    hull_bar_draw(lens->canvas, (Rect){top.x - width / 2, top.y - BAR_GAP * lens->zoom, width, 3},
                  ship->hull / ship->max_hull, ship->team == TEAM_ENEMY ? INK_GREEBLE : team_ink(ship->team));
}

static void draw_defences(const FightView *view, const Lens *lens, const Ship *ship, Vec2 at)
{
    const Mission *mission = view->mission;
    const ShipDef *def = ship_def(mission, ship);
    Sprite shield = {view->art.fx[FX_SHIELD],
                     at,
                     0,
                     scale_for(ship_def_reach(def) + 12, SHIELD_PICTURE_RADIUS),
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
}

static void draw_arrival(const FightView *view, const Lens *lens, const Ship *ship)
{
    if (ship->part != NONE)
        return;
    const ShipDef *def = ship_def(view->mission, ship);
    float wait = (float)ship->arriving / ARRIVAL_TICKS;
    if (ship_is(view->mission, ship, TRAIT_BOSS))
        lens_sprite(lens, (Sprite){art_of_ship(&view->art, ship)->whole, ship->pos, ship->angle, def->scale,
                                   .tint = team_ink(ship->team), .fade = wait, .additive = true});
    float scale = min_float(scale_for(ship_def_reach(def), WARP_PICTURE_RADIUS), 2);
    int frame = WARP_FLASH_FRAME * (ARRIVAL_TICKS - min_int(ship->arriving, ARRIVAL_TICKS)) / ARRIVAL_TICKS;
    lens_sprite(lens, (Sprite){view->art.fx[FX_WARP], ship->pos, 0, scale, .frame = frame,
                               .tint = team_ink(ship->team), .additive = true});
    lens_sprite(lens,
                (Sprite){view->art.fx[FX_WARP], ship->pos, 0, scale / 2, .frame = frame, .additive = true});
}

static bool is_capital(const Mission *mission, const Ship *ship)
{
    return ship_def(mission, ship)->part_count > 0 && ship_is(mission, ship, TRAIT_BOSS) && !ship->disabled;
}

/* What cannot be shot is dull, so that targets and fire stand out against it. A capital hull is painted dark
 * already. A large ally must not outshine the player. */
static Color tint_of(const Mission *mission, const Ship *ship)
{
    if (ship->team == TEAM_ALLY && is_large(ship_def(mission, ship)))
        return ship_is(mission, ship, TRAIT_IMMUNE) ? INK_DULL : INK_LARGE_ALLY;
    if (ship->team != TEAM_ENEMY || is_capital(mission, ship))
        return COLOR_WHITE;
    if (ship->shut)
        return INK_SHUT;
    if (ship->disabled)
        return INK_DULL;
    return ship_is(mission, ship, TRAIT_ARMOURED) ? color_mix(INK_DULL, COLOR_WHITE, 0.5f) : COLOR_WHITE;
}

/* A part that can be shot glows from beneath, and burns once it is badly hurt. */
static void draw_weak_point(const FightView *view, const Lens *lens, const Ship *ship, Vec2 at, bool hurt)
{
    if (ship->part == NONE || ship->team != TEAM_ENEMY || !ship_is_vulnerable(view->mission, ship))
        return;
    Sprite glow = {view->art.fx[FX_GLOW], at,
                   .scale =
                       scale_for(ship_def_reach(ship_def(view->mission, ship)), WEAK_POINT_PICTURE_RADIUS),
                   .tint = hurt ? INK_FIRE : INK_GREEBLE, .additive = true};
    lens_sprite(lens, glow);
    glow.fade = 0.2f + 0.7f * throb(view->ticks, 80);
    lens_sprite(lens, glow);
}

/* Gold leaf over an elite's own paint, which gleams now and then. */
static void draw_gilding(const FightView *view, const Lens *lens, Sprite hull)
{
    enum { GLEAM_TICKS = 70 };
    float veil = hull.fade;
    hull.tint = INK_GILT;
    hull.flash = 0;
    lens_sprite(lens, hull);
    lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], hull.at, .scale = 3 * hull.scale, .tint = INK_GILT,
                               .fade = lerp(0.25f + 0.3f * throb(view->ticks, GLEAM_TICKS), 1, veil),
                               .additive = true});
    hull.additive = true;
    hull.fade = lerp(0.4f, 1, veil);
    lens_sprite(lens, hull);
}

static void draw_engines(const FightView *view, const Lens *lens, const Ship *ship, Vec2 at)
{
    const ShipDef *def = ship_def(view->mission, ship);
    float speed = vec_length(ship->vel) / max_float(ship_phase(view->mission, ship)->speed, 1);
    float thrust = ship->stance == STANCE_DASH ? 2 : min_float(speed, 1);
    FOR_EACH (engine, def->engines, def->engine_count)
        engine_draw(view, lens, vec_add(at, vec_rotate(*engine, ship->angle)), ship->angle, thrust,
                    flame_ink(ship));
}

/* A pool of shade parts a small enemy from a planet, and what explodes on touch wears the colour of enemy
 * fire, so that it cannot pass for a pickup. */
static void draw_enemy_halo(const FightView *view, const Lens *lens, const Ship *ship, Vec2 at, float fade)
{
    const ShipDef *def = ship_def(view->mission, ship);
    if (ship->part == NONE && !is_large(def))
        lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at,
                                   .scale = scale_for(ship_def_reach(def), SHADE_PICTURE_RADIUS),
                                   .tint = INK_SHADE, .fade = fade});
    if (!ship_is(view->mission, ship, TRAIT_FRAGILE | TRAIT_FODDER) || def->contact <= 0)
        return;
    float dimming = ship_is(view->mission, ship, TRAIT_FODDER) ? 0.1f : 0.45f * throb(ship->age, 36);
    lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at, .scale = 1.5f, .tint = INK_DANGER,
                               .fade = lerp(dimming, 1, fade), .additive = true});
}

static bool is_hurt(const World *world, const Mission *mission, const Ship *ship)
{
    return ship_health(world, mission, ship) < HURT_BELOW;
}

static Sprite hull_sprite(const FightView *view, const World *world, const Ship *ship, Vec2 at, float fade)
{
    const Mission *mission = view->mission;
    const ShipDef *def = ship_def(mission, ship);
    const ShipArt *art = art_of_ship(&view->art, ship);
    if (world->players[1].present && art->whole == view->art.players[1].whole)
        art = &view->art.wingmate_substitute;
    float flash = (float)min_int(ship->flash, FLASH_TICKS) / FLASH_TICKS * view_flash(view);
    /* These are under fire for a long time, and a full flash would keep them white. */
    bool sturdy = is_large(def) || ship->part != NONE || ship_is(mission, ship, TRAIT_BOSS);
    float size = ship_is(mission, ship, TRAIT_FODDER) ? steady_size(view, world) : 1;
    return (Sprite){is_hurt(world, mission, ship) ? art->hurt : art->whole,
                    at,
                    ship->angle,
                    def->scale * size,
                    .tint = tint_of(mission, ship),
                    .fade = fade,
                    .flash = flash * (sturdy ? 0.25f : 0.8f)};
}

static bool banks(const Mission *mission, const Ship *ship)
{
    const ShipDef *def = ship_def(mission, ship);
    return !is_large(def) && ship->part == NONE && def->facing != FACE_SPIN && def->facing != FACE_FIXED &&
           move_is_powered(ship_move(mission, ship));
}

/* Flames and glows have a budget of their own, so that they cannot crowd out the ships. */
static void draw_ship(const FightView *view, const World *world, const Lens *lens, float *flame_budget,
                      const Ship *ship)
{
    const Mission *mission = view->mission;
    const ShipShow *show = &view->ships[ship - world->ships];
    float fade = show->veil;
    if (ship_is(mission, ship, TRAIT_CLOAK))
        fade *= 1 - CLOAK_SHIMMER * (0.5f + throb(view->ticks, 50));
    if (fade >= 1)
        return;

    Lens flames = lens_with_budget(lens, flame_budget);
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    bool in_sight = fade < 0.5f, large = is_large(ship_def(mission, ship));
    if (in_sight && !ship->disabled) {
        if (!ship->stunned)
            draw_engines(view, &flames, ship, at);
        draw_jets(view, &flames, ship, at);
    }
    if (ship->team == TEAM_ENEMY)
        draw_enemy_halo(view, &flames, ship, at, fade);
    draw_weak_point(view, &flames, ship, at, is_hurt(world, mission, ship));

    Sprite hull = hull_sprite(view, world, ship, at, fade);
    Sprite banked = sprite_banked(hull, banks(mission, ship) ? show->bank : 0);
    /* A large hull is lit in patches instead, by the lights that are drawn over it. */
    if (large)
        lens_sprite(lens, hull);
    else
        hull_draw(view, lens, banked);
    if (ship_is(mission, ship, TRAIT_ELITE))
        draw_gilding(view, lens, banked);
    if (ship->chilled)
        lens_sprite(lens, (Sprite){hull.picture, at, hull.angle, hull.scale, .tint = INK_TIME,
                                   .fade = lerp(large ? 0.75f : 0.4f, 1, fade), .flash = 1});
    if (in_sight)
        draw_defences(view, lens, ship, at);
}

typedef enum ShipLayer { SHIPS_LARGE, SHIPS_PARTS, SHIPS_SMALL } ShipLayer;

/* The Hairball is drawn between the large ships and the small, and must not hide an ace. */
static bool is_at_hairball(const World *world, const ShipDef *def, const Ship *ship)
{
    const Hairball *ball = &world->hairball;
    return ball->ticks > 0 && vec_within(ball->pos, ship->pos, hairball_radius(ball) + ship_def_reach(def));
}

static ShipLayer layer_of(const World *world, const Mission *mission, const Ship *ship)
{
    const ShipDef *def = ship_def(mission, ship);
    if (def->part_count > 0)
        return SHIPS_LARGE;
    if (ship->part != NONE)
        return SHIPS_PARTS;
    return (is_large(def) && !is_at_hairball(world, def, ship)) || ship->team == TEAM_NEUTRAL ? SHIPS_LARGE
                                                                                              : SHIPS_SMALL;
}

static void draw_layer(const FightView *view, const World *world, const Lens *lens, float *flame_budget,
                       ShipLayer layer)
{
    Lens hulls = LAYER_LENS(lens);
    FOR_EACH_SHIP (ship, world) {
        const ShipDef *def = ship_def(view->mission, ship);
        if (layer_of(world, view->mission, ship) != layer ||
            !lens_sees(lens, ship->pos, max_float(def->part_count ? 600 : 0, 2 * ship_def_reach(def) + 60)))
            continue;
        if (ship->arriving)
            draw_arrival(view, &hulls, ship);
        else
            draw_ship(view, world, &hulls, flame_budget, ship);
    }
}

void ships_draw_large(const FightView *view, const World *world, const Lens *lens)
{
    Lens auras = LAYER_LENS(lens);
    float flame_budget = LAYER_BUDGET / 2;
    FOR_EACH_SHIP (ship, world)
        draw_aura(view, world, &auras, ship);
    draw_layer(view, world, lens, &flame_budget, SHIPS_LARGE);
    lights_draw(&view->lights, lens, view_flash(view));
    draw_layer(view, world, lens, &flame_budget, SHIPS_PARTS);
}

void ships_draw_small(const FightView *view, const World *world, const Lens *lens)
{
    draw_layer(view, world, lens, &(float){LAYER_BUDGET / 2}, SHIPS_SMALL);
    FOR_EACH_SHIP (ship, world)
        draw_health(view, world, lens, ship);
}
