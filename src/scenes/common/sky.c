#include "scenes/common/sky.h"

enum { STAR_COUNT = 110, STAR_SEED = 9 };
#define DRIFT 0.05f /* pixels a tick, for the nearest stars */
#define TWINKLE 0.03f
#define QUIET_LIGHT 0.45f

static Picture *nebula(const App *app, int system)
{
    return picture_find(app->canvas,
                        arena_format(app->ui.texts, "backdrops/%s", app->content->systems[system].name));
}

void sky_preload(App *app, int system)
{
    picture_preload(app->canvas, nebula(app, system));
}

static void draw_star(Canvas *canvas, Rng *rng, float ticks, float light)
{
    float nearness = rng_between(rng, 0.15f, 1);
    Rect area = canvas_area(canvas);
    float x = rng_between(rng, 0, area.w);
    float y = rng_between(rng, 0, area.h);
    float twinkle = 0.75f + 0.25f * sinf(rng_angle(rng) + ticks * TWINKLE);
    Vec2 at = {area.x + fmodf(x + ticks * DRIFT * nearness, area.w), area.y + y};
    draw_disc(canvas, at, lerp(0.5f, 1.3f, nearness * nearness),
              color_alpha(THEME_TEXT, nearness * twinkle * light));
}

void sky_draw(const App *app, Sky sky)
{
    Picture *backdrop = sky.backdrop ? sky.backdrop : nebula(app, sky.system);
    float light = (sky.quiet ? QUIET_LIGHT : 1) * (1 - app->game->settings.backdrop_dim / 100.0f);
    draw_backdrop(app->canvas, backdrop, vec(0, 0), 1 - light);
    Rng rng = {STAR_SEED + (uint32_t)sky.system};
    for (int i = 0; i < STAR_COUNT; i++)
        draw_star(app->canvas, &rng, sky.ticks, light);
}
