/* Solar flares, and the shadows that shelter from them. */
#include "scenes/fight/hazard_kinds.h"

#define FLARE_SPEED 1500.0f
#define PENUMBRA 56.0f

static const Color CORONA_TINT = HEX(0xC8806C); /* redder and duller than the player */

/* From 0 in the calm, up through the warning, to 1 while it burns; it dies down over a second. */
static float flare_heat(const World *world, const Mission *mission, const Hazard *flare)
{
    const Command *command = command_at(mission, flare->command);
    int wait = hazard_wait(world, mission, flare);
    float rising = wait < 12 ? 1 - 0.05f * wait : max_float(0, 0.4f * (1 - (float)wait / FLARE_WARNING));
    if (wait == 0 || wait == INT32_MAX || flare->age < TICKS_PER_SECOND)
        return rising;
    int since = command->every - command->duration - wait;
    return max_float(rising, 1 - (float)since / TICKS_PER_SECOND);
}

/* Fire parts round a shadow and closes in behind it, marking its edge against a dark sky. */
static void draw_slipstream(const FightView *view, const Lens *lens, Segment shadow, float radius,
                            float light)
{
    enum { WISPS = 14, JOINTS = 10 };
    const float joint_length = 16;
    float flank = vec_distance(shadow.from, shadow.to), angle = vec_angle(vec_sub(shadow.to, shadow.from));
    Rng rng = {WISPS};
    for (int i = 0; i < WISPS; i++) {
        int period = 110 + rng_below(&rng, 70);
        float t = (float)((view->ticks + rng_below(&rng, period)) % period) / period;
        float side = i % 2 ? 1 : -1, reach = radius + rng_between(&rng, 0, PENUMBRA / 3);
        LineEnd last = {0};
        for (int joint = 0; joint <= JOINTS; joint++) {
            float run = t * (flank + PI / 2 * radius) + joint_length * (joint - JOINTS / 2.0f);
            Vec2 out = vec_polar(angle + side * (PI / 2 - max_float(run - flank, 0) / radius), reach);
            LineEnd next = {
                vec_add(vec_lerp(shadow.from, shadow.to, min_float(run / flank, 1)), out), 7,
                color_alpha(INK_FIRE, light * throb(joint, JOINTS) * min_float(12 * t * (1 - t), 1))};
            if (joint > 0)
                lens_streak(lens, last, next);
            last = next;
        }
    }
}

/* The shelter ends halfway through the penumbra, so whatever looks dark is safe. */
static void draw_shadow(const FightView *view, const Lens *lens, const Hazard *flare, const Ship *ship,
                        float heat)
{
    Segment shadow = flare_shadow(view->mission, flare, ship);
    float radius = ship_def(view->mission, ship)->radius, warning = min_float(5 * heat, 1);
    if (!lens_sees(lens, ship->pos, (SHADOW_LENGTH + 1) * radius + PENUMBRA) ||
        !lens_spend_on_line(lens, shadow.from, shadow.to, 2 * radius + PENUMBRA))
        return;
    draw_capsule(
        lens->canvas,
        lens_end(lens, (LineEnd){shadow.from, 2 * radius, color_alpha(INK_SHADE, 0.62f + 0.16f * warning)}),
        lens_end(lens, (LineEnd){shadow.to, 2 * radius, color_alpha(INK_SHADE, 0.34f + 0.22f * warning)}),
        PENUMBRA * lens->zoom);
    draw_slipstream(view, lens, shadow, radius, 0.25f + 0.35f * warning);
}

/* Fire boils up along the sunward edge of the view, so that the warning also says which side to hide from. */
static void draw_corona(const FightView *view, const Lens *lens, float bearing, float heat)
{
    enum { TONGUES = 11 };
    Vec2 sunward = vec_heading(bearing), half = vec(lens->box.w / 2, lens->box.h / 2);
    float swell = min_float(0.35f + 1.8f * heat, 1);
    for (int i = 0; i < TONGUES; i++) {
        Vec2 out =
            vec_rotate(sunward, (i - (TONGUES - 1) / 2.0f) * 9 * DEGREE * (1 + 0.7f * fabsf(sunward.y)));
        float edge = 1 / max_float(fabsf(out.x) / half.x, fabsf(out.y) / half.y);
        float lick = throb(view->ticks + 37 * i, 70 + 9 * (i % 4));
        Vec2 at =
            vec_along(vec_along(rect_centre(lens->box), out, edge), sunward, 135 - (70 + 70 * lick) * swell);
        draw_sprite(lens->canvas,
                    &(Sprite){view->art.fx[FX_FLARE], at, PI * (i % 2), 1.5f, .tint = CORONA_TINT,
                              .fade = 1 - swell * (0.35f + 0.3f * lick), .additive = true});
    }
}

/* Chevrons lead a player who is out in the open to the nearest shadow, which may be out of view. */
static void draw_way_to_shade(const FightView *view, const World *world, const Lens *lens,
                              const Hazard *flare, const Player *player)
{
    enum { CHEVRONS = 3, PULSE_TICKS = 36 };
    Vec2 way = {0};
    FOR_EACH_SHIP (ship, world) {
        if (!ship_casts_shadow(view->mission, ship))
            continue;
        Segment shadow = flare_shadow(view->mission, flare, ship);
        Vec2 lee = vec_lerp(shadow.from, shadow.to, 1.5f / SHADOW_LENGTH);
        Vec2 to = vec_sub(segment_nearest(lee, shadow.to, player->pos), player->pos);
        if (vec_is_zero(way) || vec_length(to) < vec_length(way))
            way = to;
    }
    for (int i = 0; i < CHEVRONS && !vec_is_zero(way); i++) {
        Vec2 at = vec_along(lens_between(lens, player->was, player->pos), vec_unit(way), 62 + 24 * i);
        lens_sprite(lens, (Sprite){view->art.fx[FX_ARROW], at, vec_angle(way), 0.75f, .tint = INK_TIME,
                                   .fade = 0.7f * throb(view->ticks + (CHEVRONS - i) * 8, PULSE_TICKS)});
    }
}

void flare_draw(const FightView *view, const World *world, const Lens *lens, const Hazard *flare)
{
    /* The glare and the corona between them cover the view about twice. */
    if (!lens_spend(lens, 2 * VIEW_WIDTH * VIEW_HEIGHT / (lens->zoom * lens->zoom)))
        return;
    float heat = flare_heat(world, view->mission, flare);
    if (heat > 0)
        draw_rect(lens->canvas, lens->box, color_alpha(INK_GLARE, heat * 0.46f * view_flash(view)));
    draw_corona(view, lens, command_at(view->mission, flare->command)->from, heat);
    FOR_EACH_SHIP (ship, world)
        if (ship_casts_shadow(view->mission, ship))
            draw_shadow(view, lens, flare, ship, heat);
    if (hazard_wait(world, view->mission, flare) > FLARE_WARNING)
        return;
    FOR_EACH_PLAYER (player, world)
        if (!flare_shelters(world, view->mission, flare, player->pos))
            draw_way_to_shade(view, world, lens, flare, player);
}

/* Fire streams from the sun, and none of it enters a shadow. */
void flare_emit(FightView *view, const World *world, const Hazard *flare)
{
    enum { LIFE = 14, WISPS = 6 };
    Rect seen = view_shown(view, world);
    float heat = flare_heat(world, view->mission, flare);
    Vec2 wind = vec_polar(command_at(view->mission, flare->command)->from + PI, FLARE_SPEED * heat);
    for (int i = 0; i < (int)(WISPS * heat + 0.5f); i++) {
        float x = rng_between(&view->rng, -0.6f, 0.6f);
        Vec2 at = vec_add(world->view, vec(x * seen.w, rng_between(&view->rng, -0.6f, 0.6f) * seen.h));
        Vec2 end = vec_along(at, wind, LIFE * TICK_SECONDS);
        if (flare_shelters(world, view->mission, flare, at) ||
            flare_shelters(world, view->mission, flare, end) ||
            flare_shelters(world, view->mission, flare, vec_lerp(at, end, 0.5f)))
            continue;
        Particle wisp = {NULL,
                         SHAPE_WISP,
                         at,
                         .end = end,
                         .life = LIFE,
                         .scale = 3 + 2 * i,
                         .tint = color_alpha(INK_FIRE, 0.55f - 0.05f * i)};
        if (i == WISPS - 1)
            wisp = (Particle){view->art.fx[FX_FLARE],
                              SHAPE_SPRITE,
                              at,
                              wind,
                              LIFE * 2 / 3,
                              .tint = color_alpha(COLOR_WHITE, 0.45f),
                              .additive = true};
        wisp.under = true;
        particles_add(&view->particles, wisp);
    }
}
