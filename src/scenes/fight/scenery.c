#include "scenes/fight/scenery.h"

enum { DAWN_TICKS = 45 }; /* in which a new sky comes up from black */
#define BACKDROP_DEPTH 0.03f
#define PLANET_DEPTH 0.1f
#define CROWDED_DIM 0.45f /* how far the sky gives way to a full screen */
#define BOUNDS_SIGHT 340.0f

static const Color PLANET_HAZE = HEX(0x8C94A8); /* so that ships stand out against it */

/* Specks that repeat across the sky, moving at `depth` of the camera's speed. */
typedef struct Stratum {
    Fx fx;
    int count;
    float depth, fade;
} Stratum;

static const Stratum FAR_STARS = {FX_STAR, 46, 0.08f, 0.45f};
static const Stratum NEAR_DUST[] = {
    {FX_DOT, 26, 0.35f, 0.72f}, {FX_DOT, 14, 0.7f, 0.6f}, {FX_MOTE, 4, 0.85f, 0.1f}};

static float wrap(float value, float size)
{
    return value - size * floorf(value / size);
}

static void draw_stratum(const FightView *view, const Lens *lens, const Stratum *stratum, float dim)
{
    Rect sky = rect_grow(canvas_area(lens->canvas), 60);
    Rng rng = {(uint32_t)stratum->count};
    for (int i = 0; i < stratum->count; i++) {
        float x = rng_between(&rng, 0, sky.w), y = rng_between(&rng, 0, sky.h);
        float depth = stratum->depth * rng_between(&rng, 0.8f, 1.2f);
        Vec2 at = vec(sky.x + wrap(x - lens->centre.x * depth, sky.w),
                      sky.y + wrap(y - lens->centre.y * depth, sky.h));
        draw_sprite(lens->canvas,
                    &(Sprite){view->art.fx[stratum->fx], at, .frame = i, .fade = lerp(stratum->fade, 1, dim),
                              .additive = stratum->fx != FX_MOTE});
    }
}

/* Each planet hangs in a place of its own, well off the middle of the screen. */
static Vec2 planet_place(const Mission *mission, const Lens *lens)
{
    uint32_t mark = (uint32_t)mission->name[0] + (uint32_t)mission->system;
    Vec2 corner = vec(mark & 1 ? -330 : 350, mark & 2 ? 130 : -110);
    float depth = min_float(PLANET_DEPTH, 600 / max_float(mission->arena.x, mission->arena.y));
    return vec_along(vec_add(rect_centre(lens->box), corner), lens->centre, -depth);
}

/* Along one axis, where the first copy that shows is, and how many do. */
typedef struct Copies {
    float first;
    int count;
} Copies;

static Copies find_copies(float place, float pitch, float least, float most)
{
    if (pitch == 0)
        return (Copies){place, place >= least && place <= most};
    float first = least + wrap(place - least, pitch);
    return (Copies){first, (int)floorf((most - first) / pitch) + 1};
}

/* Only what lies in the plane of the fight shrinks as the camera pulls back. */
static void draw_piece(const FightView *view, const Lens *lens, const SceneryPiece *piece, float seconds,
                       float dim)
{
    Lens layer = *lens;
    layer.zoom = piece->depth < 1 ? 1 : lens->zoom;
    layer.centre = vec_scale(vec_sub(lens->centre, piece->at), piece->depth * lens->zoom / layer.zoom);
    Sprite sprite = {art_named(&view->art, piece->art),
                     .angle = angle_wrap(piece->angle + piece->spin * seconds),
                     .scale = piece->scale,
                     .fade = piece->fade,
                     .tint = color_mix(color_of(piece->tint), COLOR_BLACK, dim),
                     .additive = piece->glows};
    Vec2 size = vec_scale(picture_size(lens->canvas, sprite.picture), piece->scale);
    size = sprite.angle == 0 ? size : vec(vec_length(size), vec_length(size));
    Rect seen = rect_around(layer.centre, vec_along(size, vec(lens->box.w, lens->box.h), 1 / layer.zoom));
    Vec2 place = vec_along(piece->offset, piece->drift, seconds);
    Copies across = find_copies(place.x, piece->repeat.x, seen.x, seen.x + seen.w);
    Copies down = find_copies(place.y, piece->repeat.y, seen.y, seen.y + seen.h);
    for (int y = 0; y < down.count; y++) {
        for (int x = 0; x < across.count && !lens_is_spent(lens); x++) {
            sprite.at = vec(across.first + x * piece->repeat.x, down.first + y * piece->repeat.y);
            lens_sprite(&layer, sprite);
        }
    }
}

/* In steps, since each has the compositor draw the whole sky again. */
static float sky_dim(const FightView *view)
{
    return lerp(view->settings->backdrop_dim / 100.0f, 1, CROWDED_DIM * roundf(24 * view->crowding) / 24);
}

void scenery_draw_pieces(const FightView *view, const World *world, const Lens *lens, bool on_terrain)
{
    Lens layer = LAYER_LENS(lens);
    float seconds = ((float)world->tick + lens->blend) * TICK_SECONDS;
    FOR_EACH (piece, view->mission->scenery, view->mission->scenery_count)
        if (piece->on_terrain == on_terrain)
            draw_piece(view, &layer, piece, seconds, on_terrain ? 0 : sky_dim(view));
}

void scenery_draw(const FightView *view, const World *world, const Lens *lens)
{
    float dim = sky_dim(view);
    const char *sky = table_name(view->mission->tables, TABLE_SKY, world->sky);
    float dawn = sky ? min_float((float)(world->tick - world->sky_changed) / DAWN_TICKS, 1) : 1;
    draw_backdrop(lens->canvas, sky ? picture_find(lens->canvas, sky) : view->art.backdrop,
                  vec_scale(lens->centre, BACKDROP_DEPTH), lerp(1, dim, dawn));
    draw_stratum(view, lens, &FAR_STARS, dim);
    if (view->mission->scenery_count == 0)
        draw_sprite(lens->canvas, &(Sprite){view->art.planet, planet_place(view->mission, lens),
                                            .tint = color_mix(PLANET_HAZE, COLOR_BLACK, dim)});
    scenery_draw_pieces(view, world, lens, false);
    FOR_EACH (stratum, NEAR_DUST, COUNT_OF(NEAR_DUST))
        draw_stratum(view, lens, stratum, dim);
}

/* A honeycomb outside the arena, which shows only where a player is near it. */
static void draw_field(const FightView *view, const Lens *lens, Rect edge, Vec2 player)
{
    const float pitch = 34, rows = pitch * 0.866f, depth = 2.2f * pitch;
    if (rect_contains(rect_grow(edge, -BOUNDS_SIGHT), player))
        return;
    int across = (int)(BOUNDS_SIGHT / pitch), down = (int)(BOUNDS_SIGHT / rows);
    int column = (int)roundf(player.x / pitch), row = (int)roundf(player.y / rows);
    for (int y = row - down; y <= row + down; y++)
        for (int x = column - across; x <= column + across; x++) {
            Vec2 at = vec((x + (y & 1) * 0.5f) * pitch, y * rows);
            if (rect_contains(edge, at) || !rect_contains(rect_grow(edge, depth), at) ||
                terrain_is_solid(&view->mission->terrain, at))
                continue;
            float strength = (1 - vec_distance(at, player) / BOUNDS_SIGHT) *
                             (1 - vec_distance(at, rect_clamp(edge, at)) / depth);
            if (vec_within(at, player, BOUNDS_SIGHT) && strength > 0.03f)
                lens_sprite(lens, (Sprite){view->art.fx[FX_CELL], at, .tint = INK_CURRENT,
                                           .fade = 1 - strength, .additive = true});
        }
}

void scenery_draw_bounds(const FightView *view, const World *world, const Lens *lens)
{
    Rect edge = rect_grow(world->arena, PLAYER_BULK + 10);
    const Vec2 corners[] = {{edge.x, edge.y},
                            {edge.x + edge.w, edge.y},
                            {edge.x + edge.w, edge.y + edge.h},
                            {edge.x, edge.y + edge.h}};
    Color closing = color_alpha(INK_CURRENT, 0.6f);
    for (int i = 0; i < 4 && world->arena_ticks > 0; i++)
        lens_streak(lens, (LineEnd){corners[i], 10, closing}, (LineEnd){corners[(i + 1) % 4], 10, closing});
    FOR_EACH_PLAYER (player, world)
        draw_field(view, lens, rect_grow(edge, 10), player->pos);
}
