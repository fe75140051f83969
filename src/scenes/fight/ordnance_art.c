#include "scenes/fight/ordnance_art.h"

#include "scenes/fight/gun_level.h"

enum {
    BLINK_TICKS = 3 * TICKS_PER_SECOND,
    FADE_TICKS = 6,
    FRAME_TICKS = 3,
    GROWTH_STEPS = 8,
    BLOOM_TICKS = 20,
    BALE_AMOUNT = 4,
    BEAM_SWELL_TICKS = 5,
    MOST_GLOWING = 700 /* shots; past this their glows would be one pink fog */
};

#define HOSTILE_SIZE 1.125f
#define TAIL_SECONDS 0.22f
#define LONGEST_TAIL 52.0f
#define DANGER_RANGE 200.0f /* an enemy shot this near a player is drawn over the HUD */
#define WIDEST_BEAM 32.0f
#define OWN_BEAM_SHARE 0.65f /* of the width: what cannot hurt the player gives way to what can */

static void draw_pickup(const FightView *view, const Lens *lens, const Pickup *pickup)
{
    Vec2 at = lens_moving(lens, pickup->pos, pickup->vel);
    Sprite sprite = {.at = vec(at.x, at.y + 5 * throb(pickup->age, 70))};
    sprite.picture = pickup->kind == PICKUP_CATNIP && pickup->amount >= BALE_AMOUNT
                         ? view->art.fx[FX_BALE]
                         : view->art.pickups[pickup->kind];
    if (PICKUP_RULES[pickup->kind].expires && pickup->age > PICKUP_LIFE - BLINK_TICKS)
        sprite.fade = lerp(0.55f, 0.8f * throb(pickup->age, 20), min_float(2 * view_flash(view), 1));
    if (PICKUP_RULES[pickup->kind].is_powerup) {
        float t = (float)(pickup->age % 45) / 45;
        lens_ring(lens, at, 22 + 26 * t, 3, color_alpha(INK_GOLD, 1 - t));
    }
    lens_sprite(lens, sprite);
}

void pickups_draw(const FightView *view, const World *world, const Lens *lens)
{
    FOR_EACH (pickup, world->pickups, world->pickup_count)
        if (lens_sees(lens, pickup->pos, 80))
            draw_pickup(view, lens, pickup);
}

static Sprite shot_sprite(const FightView *view, const World *world, const Lens *lens, const Shot *shot)
{
    const ShotDef *def = shot_def(view->mission, shot);
    const Player *anchor = shot_anchor(world, view->mission, shot);
    Vec2 vel = vec_scale(shot->vel, shot_tempo(world, shot));
    if (anchor)
        vel = vec_along(vel, vec_sub(anchor->pos, anchor->was), TICKS_PER_SECOND);
    /* What circles a player is renewed as it ends, so it neither fades nor starts its frames afresh. */
    bool fades = def->blast == 0 && def->burst == NONE && !anchor;
    float size = def->scale * roundf(GROWTH_STEPS * shot_growth(def, shot)) / GROWTH_STEPS;
    return (Sprite){art_named(&view->art, def->art),
                    shot->age > 0 ? lens_moving(lens, shot->pos, vel) : shot->pos,
                    def->spin != 0 ? angle_wrap(def->spin * shot->age * TICK_SECONDS) : vec_angle(shot->vel),
                    shot->team == TEAM_ALLY ? size : size * HOSTILE_SIZE * steady_size(view, world),
                    .frame = def->animated ? (anchor ? view->ticks : shot->age) / FRAME_TICKS
                                           : max_int(gun_level_of_shot(world, view->mission, shot), 0),
                    .fade = fades ? max_float(0, 1 - (float)(shot->life - shot->age) / FADE_TICKS) : 0};
}

/* Marks where a fused shot will end. */
static void draw_fuse_warning(const FightView *view, const Lens *lens, const Shot *shot)
{
    if (view->mission->catalog.shots[shot->def]->fused && shot->team != TEAM_ALLY)
        lens_sprite(lens, (Sprite){view->art.fx[FX_WARNING],
                                   vec_along(shot->pos, shot->vel, (shot->life - shot->age) * TICK_SECONDS),
                                   .fade = 0.25f});
}

/* The gun's bolts leave a longer wake with each level, and what the Hairball has caught trails catnip. */
static void draw_tail(const FightView *view, const World *world, const Lens *lens, const Shot *shot)
{
    int level = gun_level_of_shot(world, view->mission, shot);
    if (level == NONE && !shot->caught)
        return;
    Sprite head = shot_sprite(view, world, lens, shot);
    Vec2 tail = vec_scale(shot->vel, min_float(shot->age * TICK_SECONDS, 0.1f));
    Color ink = shot->caught
                    ? INK_CATNIP
                    : color_alpha(ink_or(view->mission->catalog.shots[shot->def]->colour, INK_PLAYER), 0.7f);
    lens_streak(lens, (LineEnd){head.at, shot->caught ? 18 : 14 + 4 * level, color_alpha(ink, 1 - head.fade)},
                (LineEnd){vec_sub(head.at, shot->caught ? tail : vec_limit(tail, 110 + 16 * level)), 3});
}

/* Its glow, and a tail that shows where it is going. They lie under all the shots, so that none covers a
 * neighbour. */
static void draw_glow(const FightView *view, const World *world, const Lens *lens, const Shot *shot)
{
    Sprite above = shot_sprite(view, world, lens, shot);
    float radius = view->mission->catalog.shots[shot->def]->radius;
    Vec2 tail =
        vec_limit(vec_scale(shot->vel, min_float(shot->age * TICK_SECONDS, TAIL_SECONDS)), LONGEST_TAIL);
    lens_streak(lens, (LineEnd){above.at, 18 * above.scale, color_alpha(INK_DANGER, 1 - above.fade)},
                (LineEnd){vec_sub(above.at, tail), 4, color_alpha(INK_DANGER, 0.2f * (1 - above.fade))});
    lens_sprite(lens,
                (Sprite){view->art.fx[FX_GLOW], above.at, .scale = (radius > 9 ? 1 : 0.7f) * above.scale,
                         .tint = INK_DANGER, .fade = lerp(0.1f, 1, above.fade), .additive = true});
}

/* Shots that leave a gun together overlap, and their dark edges would hide each other's cores. */
static void draw_bloom(const FightView *view, const World *world, const Lens *lens, const Shot *shot)
{
    Sprite light = shot_sprite(view, world, lens, shot);
    light.additive = true;
    light.fade = max_float(light.fade, lerp(0.4f, 1, (float)shot->age / BLOOM_TICKS));
    lens_sprite(lens, light);
}

static void draw_ripples(const FightView *view, const Lens *lens, const Beam *beam, float width, Color ink)
{
    const float spacing = 110, speed = 22;
    Vec2 along = vec_toward(beam->from, beam->to);
    float first = fmodf(speed * view->ticks, spacing), length = vec_distance(beam->from, beam->to);
    for (int i = 0; first + (i + 1) * spacing < length; i++) {
        Vec2 tail = vec_along(beam->from, along, first + i * spacing);
        LineEnd crest = {vec_along(tail, along, 0.7f * spacing), 1.7f * width, color_alpha(ink, 0.7f)};
        lens_streak(lens, (LineEnd){tail, width}, crest);
        lens_streak(lens, crest, (LineEnd){vec_along(tail, along, spacing), width});
    }
}

static void draw_beam_shot(const FightView *view, const World *world, const Lens *lens, const Beam *beam)
{
    const ShotDef *def = view->mission->catalog.shots[beam->def];
    bool own = beam->team == TEAM_ALLY;
    Color ink = own ? ink_or(def->colour, INK_FIRE) : INK_DANGER;
    /* A gun's beams follow each other without a break. */
    float swell =
        gun_level_of_kind(world, view->mission, beam->team, beam->def) != NONE
            ? 1
            : min_float((float)min_int(beam->age + 2, def->life - beam->age + 1) / BEAM_SWELL_TICKS, 1);
    float width = min_float(3.2f * def->radius, WIDEST_BEAM) +
                  6 * throb(view->ticks, 6) * min_float(2 * view_flash(view), 1);
    width *= max_float(swell, 0.2f) * (own ? OWN_BEAM_SHARE : 1);
    draw_ripples(view, lens, beam, width, ink);
    if (own) {
        /* A white core would say that it hurts. */
        lens_streak(lens, (LineEnd){beam->from, 1.5f * width, ink}, (LineEnd){beam->to, 1.5f * width, ink});
        Color core = color_mix(ink, INK_GOLD, 0.8f);
        lens_streak(lens, (LineEnd){beam->from, width / 2, core}, (LineEnd){beam->to, width / 2, core});
    } else {
        lens_beam(lens, beam->from, beam->to, width, ink);
    }
    for (int core = 0; core < 2; core++)
        lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], beam->from, .scale = core ? 0.75f : 1.5f,
                                   .tint = core ? COLOR_WHITE : ink, .additive = true});
}

static bool can_hurt(const Shot *shot)
{
    return shot->team != TEAM_ALLY && !shot->caught;
}

static ShotLayer layer_of(const World *world, const Shot *shot)
{
    if (shot->team == TEAM_ALLY)
        return SHOTS_OWN;
    FOR_EACH_PLAYER (player, world)
        if (!shot->caught && vec_within(shot->pos, player->pos, DANGER_RANGE))
            return SHOTS_IN_FRONT;
    return SHOTS_BEHIND;
}

static void draw_shot(const FightView *view, const World *world, const Lens *lens, const Shot *shot)
{
    Sprite sprite = shot_sprite(view, world, lens, shot);
    /* What the Hairball has caught is harmless, and must not look otherwise. */
    if (shot->caught)
        sprite = (Sprite){view->art.pickups[PICKUP_CATNIP], sprite.at, coarse_angle(sprite.angle, 16), 0.75f};
    lens_sprite(lens, sprite);
}

void shots_draw(const FightView *view, const World *world, const Lens *lens, ShotLayer layer)
{
    /* The shots themselves have a budget apart, so that no decoration can crowd them out. */
    Lens beams = LAYER_LENS(lens), shots = LAYER_LENS(lens), decorations = LAYER_LENS(lens);
    FOR_EACH (beam, world->beams, world->beam_count)
        if (layer == (beam->team == TEAM_ALLY ? SHOTS_OWN : SHOTS_BEHIND))
            draw_beam_shot(view, world, &beams, beam);
    FOR_EACH (shot, world->shots, world->shot_count) {
        if (!can_hurt(shot) && layer_of(world, shot) == layer)
            draw_tail(view, world, &decorations, shot);
        else if (can_hurt(shot) && layer == SHOTS_BEHIND && world->shot_count <= MOST_GLOWING)
            draw_glow(view, world, &decorations, shot);
    }
    FOR_EACH (shot, world->shots, world->shot_count) {
        if (layer_of(world, shot) != layer)
            continue;
        draw_fuse_warning(view, &decorations, shot);
        draw_shot(view, world, &shots, shot);
    }
    FOR_EACH (shot, world->shots, layer == SHOTS_OWN ? 0 : world->shot_count)
        if (shot->age < BLOOM_TICKS && can_hurt(shot) && layer_of(world, shot) == layer)
            draw_bloom(view, world, &decorations, shot);
}
