#include "scenes/fight/player_art.h"

#include "scenes/fight/hull_art.h"
#include "scenes/fight/module_art.h"

#define ENGINE_OFFSET vec(-30, 12)
#define MAW_PICTURE_RADIUS 68.0f
#define BELLY_RADIUS 78.0f
#define GAUGE_WIDTH 2.6f
#define SHADE_SCALE 1.75f
#define RECOIL 4.0f

Vec2 player_nozzle(Vec2 at, float aim, float size, int side)
{
    return vec_along(at, vec_rotate(vec(ENGINE_OFFSET.x, side ? ENGINE_OFFSET.y : -ENGINE_OFFSET.y), aim),
                     size);
}

static void draw_rope(const World *world, const Lens *lens, const Player *player, Vec2 at)
{
    const Ship *load = ship_find(world, player->tow);
    if (load)
        lens_beam(lens, at, lens_between(lens, load->was, load->pos), 8, INK_ALLY);
}

static void draw_wreck(const FightView *view, const Lens *lens, const Player *player, const ShipArt *art)
{
    lens_sprite(lens, (Sprite){art->hurt, player->pos, player->aim, .tint = color_hex(0x70788C)});
    lens_ring(lens, player->pos, REVIVE_RADIUS, 2,
              color_alpha(INK_ALLY, 0.4f + 0.4f * throb(view->ticks, 40)));
    lens_gauge(lens, player->pos, REVIVE_RADIUS, 6, (float)player->revive / REVIVE_TICKS, INK_CATNIP);
}

static void draw_shield(const FightView *view, const World *world, const Lens *lens, const Player *player,
                        Vec2 at, bool loaf)
{
    int left = max_int(player->shield, world->powerups[PICKUP_BUBBLE]);
    if ((left == 0 && !loaf) || world->cutscene != NONE)
        return;
    float fade = left == 0 ? 0.35f : left < TICKS_PER_SECOND ? 1 - (float)left / TICKS_PER_SECOND : 0;
    lens_sprite(lens, (Sprite){view->art.fx[FX_SHIELD], at, .tint = left > 0 ? INK_TIME : INK_GOLD,
                               .fade = fade, .additive = true});
}

static void draw_gauges(const World *world, const Lens *lens, const Player *player, Vec2 at, float reach)
{
    float ready = (float)player->pounce_charge / POUNCE_RECHARGE;
    /* The ring is as wide as a pounce eats, and turns white as the next gets ready. */
    float width = GAUGE_WIDTH / lens->zoom;
    lens_ring(lens, at, reach, 3 * width, color_alpha(INK_SHADE, 0.7f));
    lens_ring(lens, at, reach, width, ready < 1 ? INK_PLAYER : COLOR_WHITE);
    if (ready < 1)
        lens_gauge(lens, at, reach, width, ready, COLOR_WHITE);
    bool low = hull_is_low(world, player);
    if (player->hit_grace == 0 && !low)
        return;
    Vec2 under = lens_point(lens, vec(at.x, at.y + BELLY_RADIUS + 6));
    hull_bar_draw(lens->canvas, (Rect){under.x - 30, under.y, 60, 5},
                  (float)player->hull / world->kit.tracks[TRACK_HULL],
                  low ? low_hull_ink(world) : COLOR_WHITE);
}

/* The ship alone has a glow and a dark edge, which is how the eye finds it in a crowd or over a hull. */
static void draw_outline(const FightView *view, const Lens *lens, Sprite ship, Color ink)
{
    enum { COPIES = 5 };
    const float width = 2;
    Vec2 centre = ship.at;
    lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], centre, .scale = 2.125f / sqrtf(lens->zoom),
                               .tint = ink, .additive = true});
    ship.tint = color_alpha(INK_SHADE, 0.8f);
    ship.flash = 0;
    for (int i = 0; i < COPIES; i++) {
        ship.at = vec_add(centre, vec_polar(TAU * i / COPIES, width / lens->zoom));
        lens_sprite(lens, ship);
    }
}

static void draw_player(const FightView *view, const World *world, const Lens *lens, int number)
{
    const Player *player = &world->players[number];
    const PlayerShow *show = &view->players[number];
    const ShipArt *art = &view->art.players[number];
    Vec2 heading = vec_heading(player->aim), centre = lens_between(lens, player->was, player->pos);
    Vec2 at = vec_along(centre, heading, -RECOIL * show->recoil * view->settings->shake / 100);
    Color ink = player_ink(number);
    float size = steady_size(view, world);
    Build build = world_build(world, view->mission);
    float reach = gulp_radius(world_pounce(world, view->mission), &build);

    lens_sprite(lens,
                (Sprite){view->art.fx[FX_LAMP], centre, .scale = SHADE_SCALE * size, .tint = INK_SHADE});
    float thrust = player->pouncing ? 2 : min_float(vec_length(player->vel) / PLAYER_SPEED, 1);
    /* The engine on the inside of a slide idles. */
    for (int side = 0; side < 2; side++)
        engine_draw(view, lens, player_nozzle(at, player->aim, size, side), player->aim,
                    (side ? show->bank : -show->bank) > 0.6f && !player->pouncing ? 0 : thrust, ink);
    float flash = player->hit_grace ? 0.5f * throb(player->hit_grace, 12) : 0;
    bool heaving = hairball_is_heaving(&world->hairball) && world->hairball.player == number;
    Sprite sprite =
        sprite_banked((Sprite){2 * player->hull < world->kit.tracks[TRACK_HULL] ? art->hurt : art->whole, at,
                               player->aim, size * (1 + (heaving ? 3 : roundf(3 * show->swell)) / 16),
                               .flash = flash * view_flash(view)},
                      show->bank);
    modules_draw_extras(view, &build, lens, player, sprite);
    draw_outline(view, lens, sprite, ink);
    hull_draw(view, lens, sprite);
    modules_draw_parts(view, world, lens, number, sprite);
    sprite.picture = art_named(&view->art, view->mission->content->items[world->kit.gun].mount);
    lens_sprite(lens, sprite);
    if (player->pouncing > 0)
        lens_sprite(lens, (Sprite){view->art.fx[FX_MAW], centre, coarse_angle(vec_angle(player->vel), 32),
                                   reach / MAW_PICTURE_RADIUS, .frame = view->ticks / 2, .tint = INK_CATNIP,
                                   .fade = 1 - min_float(player->pouncing / 6.0f, 1), .additive = true});
    draw_shield(view, world, lens, player, centre, player_has_loaf(&build, player));
    if (shows_gauges(view, world))
        draw_gauges(world, lens, player, centre, reach);
}

/* A full belly shines, and its catnip circles the ship. */
static void draw_full_belly(const FightView *view, const Lens *lens, Vec2 at)
{
    enum { LEAVES = 3, LAP_TICKS = 96 };
    lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at, .scale = 2.5f, .tint = INK_CATNIP,
                               .fade = 0.15f + 0.3f * throb(view->ticks, LAP_TICKS), .additive = true});
    for (int i = 0; i < LEAVES; i++) {
        float angle = TAU * ((float)(view->ticks % LAP_TICKS) / LAP_TICKS + (float)i / LEAVES);
        lens_streak(lens, (LineEnd){vec_add(at, vec_polar(angle, BELLY_RADIUS)), 9, INK_CATNIP},
                    (LineEnd){vec_add(at, vec_polar(angle - 0.55f, BELLY_RADIUS)), 2});
    }
}

void players_draw_ground(const FightView *view, const World *world, const Lens *lens)
{
    FOR_EACH_PLAYER (player, world) {
        Vec2 at = lens_between(lens, player->was, player->pos);
        draw_rope(world, lens, player, at);
        if (hairball_is_ready(world) && shows_gauges(view, world))
            draw_full_belly(view, lens, at);
    }
}

void players_draw(const FightView *view, const World *world, const Lens *lens)
{
    for (int number = MAX_PLAYERS - 1; number >= 0; number--) {
        const Player *player = &world->players[number];
        if (player->present && !player->down)
            draw_player(view, world, lens, number);
        else if (player->present && world->outcome == OUTCOME_FLYING)
            draw_wreck(view, lens, player, &view->art.players[number]);
    }
}

void players_draw_hearts(const FightView *view, const World *world, const Lens *lens)
{
    Build build = world_build(world, view->mission);
    FOR_EACH_PLAYER (player, world)
        if (shows_gauges(view, world))
            lens_sprite(lens, (Sprite){view->art.fx[FX_HEART], lens_between(lens, player->was, player->pos),
                                       .scale = player_radius(&build) / PLAYER_RADIUS});
}
