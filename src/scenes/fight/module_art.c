#include "scenes/fight/module_art.h"

#include "scenes/fight/spray.h"

/* On the ship, in pairs. */
static const Vec2 SOCKETS[MOST_SOCKETS] = {{-15, -37}, {-15, 37}, {-37, -25}, {-37, 25}, {12, -30}, {12, 30}};
static const Color SHADOW_INK = HEX(0x4A5A96);
#define CHARGE_OFFSET 46.0f

static void spray_snow(FightView *view, Vec2 at, int count, float speed)
{
    for (int i = 0; i < count; i++)
        spray_picture(view, FX_SNOWFLAKE, at, 34,
                      (Particle){.shape = SHAPE_SPRITE,
                                 .vel = rng_vec(&view->rng, speed / 4, speed),
                                 .drag = 0.07f,
                                 .spin = rng_between(&view->rng, -4, 4)});
}

void modules_show(FightView *view, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_MODULE:
        if (event->amount != NONE && event->amount < MOST_SOCKETS)
            view->players[event->player].glints[event->amount] = 1;
        break;
    case EVENT_RESTED:
        spray_sparks(view, event->pos, 8, 260, world->players[event->player].vel, INK_GOLD);
        break;
    case EVENT_IGNITE:
        spray_embers(view, event->pos, 3, 140, vec(0, 0), INK_FIRE);
        break;
    case EVENT_CHILL:
        spray_snow(view, event->pos, 3, 160 + event->radius);
        break;
    case EVENT_BLAST:
        if (view->mission->catalog.shots[event->shot]->chill > 0)
            spray_snow(view, event->pos, (int)(event->radius / 12), 4.5f * event->radius);
        break;
    default:
        break;
    }
}

void modules_draw_parts(const FightView *view, const World *world, const Lens *lens, int number, Sprite hull)
{
    const Content *content = view->mission->content;
    const Kit *kit = &world->kit;
    for (int socket = min_int(kit->module_count, MOST_SOCKETS) - 1; socket >= 0; socket--) {
        const Family *family = &content->families[content->items[kit->modules[socket]].family];
        Vec2 offset = vec_scale(vec(SOCKETS[socket].x * hull.stretch, SOCKETS[socket].y), hull.scale);
        Sprite part = {art_named(&view->art, family->parts[kit->raises[socket]]),
                       vec_add(hull.at, vec_rotate(offset, hull.angle)), hull.angle,
                       hull.scale * hull.stretch, .flash = hull.flash};
        float glint = view->players[number].glints[socket] * view_flash(view);
        lens_sprite(lens, part);
        if (glint > 0.1f)
            lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], part.at, .scale = 0.625f,
                                       .tint = color_of(family->colour), .fade = 1 - 0.8f * glint,
                                       .additive = true});
    }
}

void modules_draw_extras(const FightView *view, const Build *build, const Lens *lens, const Player *player,
                         Sprite hull)
{
    if (build->origins >> ORIGIN_SHADOW & 1) {
        Sprite shadow = hull;
        shadow.at = vec_add(hull.at, vec_sub(player->shadow, player->pos));
        shadow.flash = 0;
        shadow.tint = SHADOW_INK;
        lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], shadow.at, .scale = 1.75f, .tint = SHADOW_INK,
                                   .additive = true});
        lens_sprite(lens, shadow);
    }
    if (!(build->provisos & PROVISO_RESTED) || player->gun_rest < RESTED_TICKS / 4)
        return;
    Vec2 nose = vec_add(hull.at, vec_polar(hull.angle, CHARGE_OFFSET * hull.scale));
    float size = ceilf(4.0f * player->gun_rest / RESTED_TICKS) / 4;
    lens_sprite(lens,
                (Sprite){view->art.fx[FX_GLOW], nose, .scale = size, .tint = INK_GOLD, .additive = true});
    if (player->gun_rest == RESTED_TICKS)
        lens_sprite(lens, (Sprite){view->art.fx[FX_STAR], nose, coarse_angle(view->ticks % 60 * TAU / 60, 16),
                                   1.5f, .additive = true});
}
