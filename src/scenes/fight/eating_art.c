#include "scenes/fight/eating_art.h"

#include "scenes/fight/spray.h"

enum {
    MORSEL_TICKS = 18,
    LEAF_EVERY = 3, /* a feast shows only some of its catnip, so as not to bury the ship */
    COLLAPSE_TICKS = 16,
    BALL_ANGLES = 60,
};
#define FEAST_HIT_STOP 0.05
#define HAIRBALL_PICTURE_RADIUS 100.0f
#define VORTEX_PICTURE_RADIUS 150.0f
#define BALL_SPIN 0.21f /* radians a tick */

static void add_leaf(FightView *view, Vec2 at, Vec2 vel)
{
    particles_add(&view->particles,
                  (Particle){view->art.pickups[PICKUP_CATNIP], SHAPE_SPRITE, at, vel, 34, .scale = 0.75f,
                             .spin = rng_between(&view->rng, -6, 6), .drag = 0.06f});
}

static void show_gulp(FightView *view, const World *world, const Event *event)
{
    const Player *player = &world->players[event->player];
    Vec2 across = vec_perp(vec_unit(player->vel));
    float side = vec_dot(vec_sub(event->pos, player->pos), across);
    Vec2 swing = vec_scale(across, 0.8f * side + copysignf(rng_between(&view->rng, 10, 60), side));
    PlayerShow *show = &view->players[event->player];
    show->eaten++;
    show->eaten_at = view->ticks;
    if (view->morsel_count < MAX_MORSELS)
        view->morsels[view->morsel_count++] =
            (Morsel){art_named(&view->art, view->mission->catalog.shots[event->shot]->art), event->pos, swing,
                     event->player};
    if (event->catnip > 0 && event->eaten % LEAF_EVERY == 1)
        add_leaf(view, event->pos, rng_vec(&view->rng, 80, 160));
    if (event->eaten % (2 * FEAST) == 0)
        spray_hit_stop(view, FEAST_HIT_STOP);
}

static void show_feast(FightView *view, const World *world, const Event *event)
{
    float radius = 150 + 25 * min_int(event->amount, 4);
    spray_hit_stop(view, FEAST_HIT_STOP);
    spray_ring(view, event->pos, radius, 20, INK_CATNIP, 0);
    spray_shock(view, event->pos, radius + 40, INK_CATNIP);
    spray_shake(view, world, event->pos, 0.4f);
}

/* In steps, so that few sizes of it are ever needed. */
static Sprite ball_sprite(const FightView *view, const Hairball *ball, Vec2 at)
{
    float grown = hairball_is_heaving(ball) ? (float)(HAIRBALL_TICKS - ball->ticks) / HEAVE_TICKS : 1;
    float collapse = ball->ticks > 0 ? max_float(0, 1 - (float)ball->ticks / COLLAPSE_TICKS) : 0;
    float scale =
        hairball_radius(ball) / HAIRBALL_PICTURE_RADIUS * grown * grown * (1 - 0.4f * collapse * collapse);
    return (Sprite){view->art.fx[FX_HAIRBALL], at,
                    coarse_angle(angle_wrap(BALL_SPIN * ball->ticks), BALL_ANGLES),
                    ceilf(16 * scale + 0.01f) / 16, .flash = collapse * collapse * view_flash(view)};
}

static Sprite vortex_sprite(const FightView *view, const Hairball *ball, Vec2 at, float blend)
{
    float opened = ease_out((float)(HAIRBALL_TICKS - ball->ticks) / (2 * HEAVE_TICKS));
    return (Sprite){view->art.fx[FX_VORTEX],
                    at,
                    angle_wrap(0.6f * BALL_SPIN * (ball->ticks - blend)),
                    (2 * hairball_radius(ball) + 90) / VORTEX_PICTURE_RADIUS,
                    .fade = 1 - 0.6f * opened,
                    .additive = true};
}

static void show_burst(FightView *view, const World *world, const Event *event)
{
    spray_hit_stop(view, 0.09);
    spray_pieces(view, ball_sprite(view, &world->hairball, event->pos), vec(0, 0), 1300);
    spray_pop(view, event->pos, event->radius, INK_CATNIP);
    Sprite vortex = vortex_sprite(view, &world->hairball, event->pos, 1);
    spray_picture(view, FX_VORTEX, event->pos, 16,
                  (Particle){.shape = SHAPE_SPRITE,
                             .scale = vortex.scale,
                             .spin = -9,
                             .tint = color_alpha(COLOR_WHITE, 0.6f),
                             .additive = true,
                             .under = true});
    spray_sparks(view, event->pos, 70, 2100, vec(0, 0), INK_PLAYER);
    spray_sparks(view, event->pos, 50, 1500, vec(0, 0), INK_CATNIP);
    for (int i = min_int(8 + event->eaten / 2, 50); i > 0; i--)
        add_leaf(view, event->pos, rng_vec(&view->rng, 400, 1500));
    spray_ring(view, event->pos, event->radius, 24, INK_GOLD, 0);
    spray_ring(view, event->pos, 2.2f * event->radius, 40, INK_CATNIP, 0);
    spray_shock(view, event->pos, 1.3f * event->radius, INK_CATNIP);
    spray_shake(view, world, event->pos, 1);
}

static void show_swallow(FightView *view, const World *world, const Event *event)
{
    const Hairball *ball = &world->hairball;
    spray_picture(view, FX_GULP, event->pos, 24, (Particle){.scale = 1.25f, .additive = true});
    if (ball->ticks > 0 && event->eaten % 2 == 0)
        add_leaf(view, event->pos, vec_scale(vec_perp(vec_toward(event->pos, ball->pos)), 700));
}

void eating_show(FightView *view, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_POUNCE: {
        PlayerShow *show = &view->players[event->player];
        show->chained = world->players[event->player].pounce_chain;
        show->eaten = show->chained > 0 ? show->eaten : 0;
        break;
    }
    case EVENT_GULP:
        show_gulp(view, world, event);
        break;
    case EVENT_FEAST:
        show_feast(view, world, event);
        break;
    case EVENT_BELLY_FULL:
        spray_sparks(view, event->pos, 24, 520, vec(0, 0), INK_CATNIP);
        break;
    case EVENT_HEAVE:
        dust_blow(&view->dust, (Gust){event->pos, 700, -900, .ink = INK_CATNIP});
        break;
    case EVENT_HAIRBALL:
        view->players[event->player].recoil = 7;
        spray_hit_stop(view, 0.07);
        spray_sparks(view, event->pos, 36, 600, vec_scale(event->heading, 800), INK_PLAYER);
        spray_ring(view, event->pos, 340, 24, INK_PLAYER, 0);
        spray_shock(view, event->pos, 380, INK_PLAYER);
        spray_shake(view, world, event->pos, 0.8f);
        break;
    case EVENT_HAIRBALL_BOUNCE: {
        Vec2 wall = vec_along(event->pos, event->heading, -hairball_radius(&world->hairball));
        spray_sparks(view, wall, 30, 800, vec_scale(event->heading, 400), INK_PLAYER);
        spray_ring(view, wall, 280, 20, INK_PLAYER, 0);
        spray_shake(view, world, event->pos, 0.65f);
        break;
    }
    case EVENT_SWALLOW:
        show_swallow(view, world, event);
        break;
    case EVENT_HAIRBALL_BURST:
        show_burst(view, world, event);
        break;
    default:
        break;
    }
}

static void shed_fur(FightView *view, const Hairball *ball)
{
    float radius = hairball_radius(ball);
    for (int i = 0; i < 3; i++) {
        Vec2 out = vec_heading(rng_angle(&view->rng));
        spray_sparks(view, vec_along(ball->pos, out, radius), 1, 380, vec_scale(vec_perp(out), -620),
                     i ? INK_PLAYER : INK_GOLD);
    }
    particles_add(&view->particles, (Particle){NULL, SHAPE_WAKE, ball->was, .end = ball->pos, .life = 30,
                                               .age = -1, .scale = 1.9f * radius, .frame = 1,
                                               .tint = color_alpha(INK_FIRE, 0.6f), .under = true});
    dust_blow(&view->dust, (Gust){ball->pos, radius + 420, -70, -75, INK_CATNIP});
}

void eating_tick(FightView *view, const World *world)
{
    int kept = 0;
    FOR_EACH (morsel, view->morsels, view->morsel_count) {
        float *swell = &view->players[morsel->player].swell;
        if (++morsel->age < MORSEL_TICKS)
            view->morsels[kept++] = *morsel;
        else
            *swell = min_float(*swell + 0.3f, 1);
    }
    view->morsel_count = kept;
    if (world->hairball.ticks > 0 && !hairball_is_heaving(&world->hairball))
        shed_fur(view, &world->hairball);
}

/* It swings wide and then dives in, so that a mouthful is seen as many threads. */
static Vec2 morsel_place(const Morsel *morsel, Vec2 mouth, float age)
{
    float t = clamp_float(age / MORSEL_TICKS, 0, 1);
    return vec_along(vec_lerp(morsel->from, mouth, ease_in_out(t)), morsel->swing, 4 * t * (1 - t));
}

static void draw_morsel(const FightView *view, const World *world, const Lens *lens, const Morsel *morsel)
{
    enum { LINKS = 4 };
    const Player *player = &world->players[morsel->player];
    Vec2 mouth = lens_between(lens, player->was, player->pos);
    float age = morsel->age + lens->blend - 1, turned = clamp_float(age / 3 - 0.3f, 0, 1);
    Color ink = color_mix(INK_DANGER, INK_CATNIP, turned);
    LineEnd head = {morsel_place(morsel, mouth, age), 13, ink}, last = head;
    for (int i = 1; i <= LINKS; i++) {
        float left = 1 - (float)i / LINKS;
        LineEnd next = {morsel_place(morsel, mouth, age - 1.6f * i), 3 + 10 * left, color_alpha(ink, left)};
        lens_streak(lens, last, next);
        last = next;
    }
    lens_sprite(lens,
                (Sprite){view->art.fx[FX_GLOW], head.at, .scale = 0.625f, .tint = ink, .additive = true});
    lens_sprite(lens, (Sprite){view->art.fx[FX_DOT], head.at, .scale = 1.25f, .additive = true});
    lens_sprite(
        lens, (Sprite){morsel->picture, head.at, coarse_angle(vec_angle(morsel->swing), 16), .fade = turned});
}

void eating_draw_ground(const FightView *view, const World *world, const Lens *lens)
{
    const Hairball *ball = &world->hairball;
    if (ball->ticks > 0)
        lens_sprite(lens, vortex_sprite(view, ball, lens_between(lens, ball->was, ball->pos), lens->blend));
}

void eating_draw_hairball(const FightView *view, const World *world, const Lens *lens)
{
    const Hairball *ball = &world->hairball;
    if (ball->ticks > 0)
        lens_sprite(lens, ball_sprite(view, ball, lens_between(lens, ball->was, ball->pos)));
}

void eating_draw_morsels(const FightView *view, const World *world, const Lens *lens)
{
    FOR_EACH (morsel, view->morsels, view->morsel_count)
        draw_morsel(view, world, lens, morsel);
}
