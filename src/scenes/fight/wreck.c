#include "scenes/fight/wreck.h"
#include "ui/theme.h"

enum { SHAFTS = 11, SLABS = 4, COURSES = 64, DRIFT_TICKS = 130, GLARE_TICKS = 22 };
#define MOST_LEAN vec(440, 220) /* leaves the player on the screen */
#define LEAN_RATE 0.08f

static bool is_showing(const Wreck *wreck)
{
    return wreck->hull && wreck->age < wreck->agony + DRIFT_TICKS;
}

/* While the player cannot be harmed, the view stays to watch a capital ship go. */
static void lean_toward(FightView *view, const World *world)
{
    Vec2 goal = vec(0, 0);
    bool safe = world->outcome == OUTCOME_WON || world->players[0].shield > 0;
    if (is_showing(&view->wreck) && view->wreck.reach > CAPITAL_REACH && safe && !world->players[1].present) {
        Vec2 gap = vec_sub(view->wreck.pos, world->players[0].pos);
        Vec2 held =
            vec(clamp_float(gap.x, -MOST_LEAN.x, MOST_LEAN.x), clamp_float(gap.y, -MOST_LEAN.y, MOST_LEAN.y));
        goal = vec_sub(vec_add(world->players[0].pos, held), world->view);
    }
    view->lean_was = view->lean;
    view->lean = vec_within(view->lean, goal, 0.5f) ? goal : vec_lerp(view->lean, goal, LEAN_RATE);
}

void wreck_tick(FightView *view, const World *world)
{
    Wreck *wreck = &view->wreck;
    lean_toward(view, world);
    if (!is_showing(wreck))
        return;
    wreck->age++;
    if (wreck->age <= wreck->agony && rect_contains(rect_grow(world_view(world), wreck->reach), wreck->pos))
        view->trauma = max_float(view->trauma, wreck->age == wreck->agony ? 1 : 0.45f);
}

/* The break before slab `seam`, which is ragged because each course of plates parts in a different place. */
static float break_at(int seam, int course, float extent)
{
    if (seam == 0 || seam == SLABS)
        return seam ? extent : -extent;
    Rng rng = {(uint32_t)(seam * COURSES + course)};
    float slant = (seam % 2 ? 0.3f : -0.22f) * (2.0f * course / COURSES - 1);
    float zigzag = 0.1f * throb(course + 5 * seam, 9 + 2 * seam) - 0.05f;
    return extent * (1.6f * seam / SLABS - 0.8f + slant + zigzag + rng_between(&rng, -0.014f, 0.014f));
}

static void draw_slabs(const Wreck *wreck, const Lens *lens, float spent)
{
    Vec2 size = picture_size(lens->canvas, wreck->hull);
    float extent = wreck->scale * max_float(size.x, size.y) / 2, pitch = 2 * extent / COURSES;
    Color tint = color_mix(INK_GOLD, INK_DULL, spent);
    for (int slab = 0; slab < SLABS; slab++) {
        Vec2 way = vec(slab - (SLABS - 1) / 2.0f, slab % 2 ? -0.6f : 0.6f);
        Vec2 at = vec_along(wreck->pos, way, (40 + 0.22f * extent) * (ease_out(spent) + 0.4f * spent));
        for (int course = 0; course < COURSES; course++) {
            float top = course * pitch - extent;
            Vec2 from = lens_point(lens, vec_add(at, vec(break_at(slab, course, extent), top)));
            Vec2 to = lens_point(lens, vec_add(at, vec(break_at(slab + 1, course, extent), top + pitch)));
            draw_push_clip(lens->canvas, (Rect){from.x, from.y, to.x - from.x, to.y - from.y});
            lens_sprite(lens, (Sprite){wreck->hull, at, wreck->angle, wreck->scale, .tint = tint,
                                       .fade = max_float(3 * spent - 2, 0)});
            draw_pop_clip(lens->canvas);
        }
    }
}

void wreck_draw_hull(const FightView *view, const Lens *lens)
{
    const Wreck *wreck = &view->wreck;
    if (!is_showing(wreck))
        return;
    if (wreck->age >= wreck->agony) {
        draw_slabs(wreck, lens, (float)(wreck->age - wreck->agony) / DRIFT_TICKS);
        return;
    }
    float heat = (float)wreck->age / wreck->agony;
    lens_sprite(lens, (Sprite){wreck->hull, wreck->pos, wreck->angle, wreck->scale,
                               .tint = color_mix(COLOR_WHITE, INK_GOLD, heat),
                               .flash = 0.4f * powf(heat, 8) * view->settings->flash / 100});
}

/* Slivers of light, one within another, so that it is brightest at the root and along the middle. */
static void draw_shaft(const Lens *lens, Vec2 root, float angle, float length, float strength)
{
    for (int layer = 3; layer > 0; layer--) {
        float reach = length * (0.4f + 0.2f * layer), spread = 0.03f * layer;
        const Vec2 points[] = {
            lens_point(lens, root),
            lens_point(lens, vec_add(root, vec_polar(angle - spread, 0.35f * reach))),
            lens_point(lens, vec_add(root, vec_polar(angle, reach))),
            lens_point(lens, vec_add(root, vec_polar(angle + spread, 0.35f * reach))),
        };
        draw_polygon(lens->canvas, points, COUNT_OF(points),
                     color_alpha(color_mix(COLOR_WHITE, INK_GOLD, (layer - 1) / 2.0f), strength / layer));
    }
}

void wreck_draw_light(const FightView *view, const Lens *lens)
{
    const Wreck *wreck = &view->wreck;
    if (!is_showing(wreck) || wreck->age >= wreck->agony + GLARE_TICKS)
        return;
    float glare = (float)max_int(wreck->age - wreck->agony, 0) / GLARE_TICKS;
    float strength = (1 - glare) * lerp(0.3f, 0.8f, view->settings->flash / 100.0f);
    Rng rng = {SHAFTS};
    for (int i = 0; i < SHAFTS; i++) {
        float grown = ease_out((wreck->age - wreck->agony * sqrtf((i + 0.3f) / SHAFTS)) / 10);
        float angle = 2.4f * i + 0.002f * wreck->age * (i % 2 ? 1 : -1);
        float length = (90 + wreck->reach) * rng_between(&rng, 0.9f, 1.5f) * (grown + glare);
        if (grown > 0)
            draw_shaft(lens, wreck->pos, angle, length, strength);
    }
    for (int side = 0; glare > 0 && side < 2; side++)
        draw_shaft(lens, wreck->pos, side * PI, 4 * wreck->reach * ease_out(2 * glare), strength);
}
