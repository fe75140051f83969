/* Nebulae, and the searchlights that they block. */
#include "scenes/fight/hazard_kinds.h"
#include "sim/walls.h"

#define CLOUD_SPACING 240.0f
#define CLOUD_ROWS 205.0f
#define MIST_STEP 0.015f  /* of its density, a tick */
#define CLOUD_GLOOM 0.36f /* keeps them darker than the ships in them */
#define CLOUD_REACH 180.0f

/* Whether a nebula listed before this one has clouds there already. */
static bool is_clouded(const FightView *view, const Mist *mist, Vec2 point)
{
    for (const Mist *other = view->mists; other < mist; other++)
        if (other->density >= mist->density &&
            vec_within(point, other->pos,
                       command_at(view->mission, other->command)->radius - CLOUD_REACH / 3))
            return true;
    return false;
}

/* Clouds thin out round a player: the hole is what that player can see. */
static void draw_cloud(const FightView *view, const World *world, const Lens *lens, Sprite cloud,
                       float density, float thinnest)
{
    const Player *player = player_nearest(world, cloud.at);
    float thinning = player ? 1.35f - vec_distance(player->pos, cloud.at) / (1.6f * NEBULA_SIGHT) : 0;
    cloud.picture = view->art.fx[FX_CLOUD];
    cloud.fade = lerp(1, clamp_float(thinning, 0.15f, thinnest), density);
    cloud.tint = color_mix(COLOR_WHITE, COLOR_BLACK, CLOUD_GLOOM + view->settings->backdrop_dim / 200.0f);
    if (cloud.fade < 0.95f)
        lens_sprite(lens, cloud);
}

/* A small nebula is one cloud cut to size, and a large one is a jittered lattice of them. */
static void draw_nebula(const FightView *view, const World *world, const Lens *lens, const Mist *mist)
{
    const Command *command = command_at(view->mission, mist->command);
    Vec2 centre = lens_moving(lens, mist->pos, command->velocity), middle = vec_sub(lens->centre, centre);
    if (command->radius < CLOUD_SPACING) {
        draw_cloud(view, world, lens,
                   (Sprite){.at = centre,
                            .scale = ceilf(10 * command->radius / CLOUD_REACH) / 8,
                            .frame = (int)(mist - view->mists)},
                   mist->density, 0.3f);
        return;
    }
    int column = (int)roundf(middle.x / CLOUD_SPACING), row = (int)roundf(middle.y / CLOUD_ROWS);
    Vec2 steps = lens_steps(lens, vec(CLOUD_SPACING, CLOUD_ROWS), CLOUD_REACH);
    for (int y = row - (int)steps.y; y <= row + (int)steps.y; y++)
        for (int x = column - (int)steps.x; x <= column + (int)steps.x; x++) {
            Rng rng = {hash_bits((uint32_t)(x * 131 + y * 7919))};
            Vec2 offset = vec((x + (y & 1) * 0.5f) * CLOUD_SPACING, y * CLOUD_ROWS);
            if (vec_length(offset) > command->radius + 1)
                continue;
            offset = vec_limit(vec_add(offset, rng_vec(&rng, 0, 36)), command->radius - 0.7f * CLOUD_REACH);
            Vec2 at = vec_add(centre, offset);
            Vec2 sway = vec_polar((float)(view->ticks % 1257) / 200 + rng_angle(&rng), 14);
            if (!is_clouded(view, mist, at))
                draw_cloud(view, world, lens, (Sprite){.at = vec_add(at, sway), .frame = rng_below(&rng, 3)},
                           mist->density, 1);
        }
}

/* Under searchlights it matters exactly where the cover ends. */
static void draw_cover(const FightView *view, const World *world, const Lens *lens, const Mist *mist)
{
    enum { DASHES = 18 };
    const Command *command = command_at(view->mission, mist->command);
    if (!lens_sees(lens, mist->pos, command->radius))
        return;
    const Player *player = player_nearest(world, mist->pos);
    bool inside = player && vec_within(player->pos, mist->pos, command->radius);
    Vec2 at = lens_point(lens, lens_moving(lens, mist->pos, command->velocity));
    for (int i = 0; i < DASHES; i++)
        draw_arc(lens->canvas, at, command->radius * lens->zoom, inside ? 3 : 2, TAU * i / DASHES,
                 0.5f * TAU / DASHES, color_alpha(INK_TIME, (inside ? 0.8f : 0.35f) * mist->density));
}

/* Its edge is lit too, since it matters exactly where it ends. It flushes once it has found a player. */
static void draw_searchlight(const FightView *view, const World *world, const Lens *lens, const Ship *ship,
                             float radius)
{
    enum { OPEN_RAYS = 8, WALLED_RAYS = 24 };
    const Terrain *terrain = &view->mission->terrain;
    int rays = terrain->cells ? WALLED_RAYS : OPEN_RAYS;
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    Color light = world->seen > 0 ? INK_FIRE : INK_GREEBLE;
    Color beam = color_alpha(color_mix(light, COLOR_WHITE, 0.35f), 0.7f);
    float start = ship->angle - SCAN_HALF_ANGLE, step = 2 * SCAN_HALF_ANGLE / rays;
    const float rim = 0.2f;
    if (!terrain->cells)
        draw_cone(lens->canvas, lens_point(lens, at), radius * lens->zoom, start, rays * step, beam, rim);
    LineEnd lamp = {at, 5, color_mix(light, COLOR_WHITE, 0.6f)}, last = lamp;
    for (int i = 0; i <= rays; i++) {
        float wall = walls_meet(terrain, at, vec_add(at, vec_polar(start + i * step, radius)));
        float share = wall < 0 ? 1 : wall;
        LineEnd next = {vec_add(at, vec_polar(start + i * step, share * radius)), 9,
                        color_alpha(light, 0.3f)};
        if (i > 0 && terrain->cells) {
            float length = min_float(vec_distance(at, last.at), share * radius);
            draw_cone(lens->canvas, lens_point(lens, at), length * lens->zoom, start + (i - 1) * step, step,
                      beam, lerp(1, rim, length / radius));
        }
        lens_streak(lens, last, next);
        last = next;
    }
    lens_streak(lens, last, lamp);
    lens_sprite(lens, (Sprite){view->art.fx[FX_GLOW], at, .scale = 2, .tint = INK_LAMP, .additive = true});
}

/* Searchlights lie under the clouds, so that a cloud is seen to block them. */
void fog_draw(const FightView *view, const World *world, const Lens *lens)
{
    bool searching = false;
    FOR_EACH_SHIP (ship, world) {
        const Aura *aura = ship_aura(view->mission, ship);
        if (!aura || aura->kind != AURA_SCAN)
            continue;
        searching = true;
        if (lens_sees(lens, ship->pos, aura->radius) &&
            lens_spend_on_shape(lens, ship->pos, aura->radius, SCAN_HALF_ANGLE * aura->radius * aura->radius))
            draw_searchlight(view, world, lens, ship, aura->radius);
    }
    /* Clouds overlap deeply even in the campaign. */
    Lens clouds = lens_with_budget(lens, &(float){THICK_LAYER_BUDGET + LAYER_BUDGET});
    FOR_EACH (mist, view->mists, view->mist_count)
        draw_nebula(view, world, &clouds, mist);
    FOR_EACH (mist, view->mists, searching ? view->mist_count : 0)
        draw_cover(view, world, lens, mist);
}

static Mist *mist_of(FightView *view, const Hazard *nebula)
{
    FOR_EACH (mist, view->mists, view->mist_count)
        if (mist->lifting &&
            command_at(view->mission, mist->command) == command_at(view->mission, nebula->command) &&
            vec_within(mist->pos, nebula->pos, CLOUD_REACH))
            return mist;
    if (view->mist_count == MAX_HAZARDS)
        return NULL;
    view->mists[view->mist_count] = (Mist){nebula->command, .density = nebula->age * MIST_STEP};
    return &view->mists[view->mist_count++];
}

void mists_follow(FightView *view, const World *world)
{
    FOR_EACH (mist, view->mists, view->mist_count)
        mist->lifting = true;
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        Mist *mist = hazard_kind(view->mission, hazard) == HAZARD_NEBULA ? mist_of(view, hazard) : NULL;
        if (mist)
            *mist = (Mist){hazard->command, hazard->pos, min_float(mist->density + MIST_STEP, 1)};
    }
    int kept = 0;
    FOR_EACH (mist, view->mists, view->mist_count) {
        mist->density -= mist->lifting ? MIST_STEP : 0;
        if (mist->density > 0)
            view->mists[kept++] = *mist;
    }
    view->mist_count = kept;
}
