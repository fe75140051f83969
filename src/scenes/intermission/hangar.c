#include "scenes/intermission/hangar.h"

#include "scenes/common/ship_preview.h"

enum { PARKED_WIDTH = 190, HOIST_REACH = 38, CABLE_WIDTH = 2, SPREADER_RISE = 78, SPREADER_HEIGHT = 7 };
enum { SHADOW_LAYERS = 8, SHADOW_HEIGHT = 22 };

/* How far down the view of the hangar the ship hangs, and the pad lies. */
#define PARKED_DEPTH 0.55f
#define PAD_DEPTH 0.86f
#define SHADOW_ALPHA 0.13f /* of each layer */
static const Color HOIST_PAINT = HEX(0xB88838);

static const char HANGAR[] = "backdrops/hangar";

void hangar_preload(App *app)
{
    preload_picture(app->canvas, HANGAR);
    kite_preload_close(&app->ui, app->content);
}

static void draw_hoist(Canvas *canvas, Vec2 load, float roof)
{
    Vec2 hook = {load.x, load.y - SPREADER_RISE};
    for (int side = -1; side <= 1; side += 2) {
        float rope = load.x + side * SPACE_XS, sling = load.x + side * HOIST_REACH;
        draw_line(canvas, vec(rope, min_float(roof, hook.y)), vec(rope, hook.y), CABLE_WIDTH, THEME_FAINT);
        draw_line(canvas, vec(sling, hook.y), vec(sling, load.y), CABLE_WIDTH, THEME_DIM);
    }
    Rect spreader = inset((Rect){hook.x, hook.y, 0, SPREADER_HEIGHT}, -HOIST_REACH - SPACE_S, 0);
    draw_panel(canvas, &(Panel){spreader, CABLE_WIDTH, THEME_GOLD, HOIST_PAINT, THEME_NIGHT});
    draw_disc(canvas, hook, SPREADER_HEIGHT, HOIST_PAINT);
    draw_disc(canvas, hook, CABLE_WIDTH, THEME_NIGHT);
}

static void draw_shadow(Canvas *canvas, Vec2 centre)
{
    for (int layer = 0; layer < SHADOW_LAYERS; layer++) {
        float reach = (1 - layer / (2.0f * SHADOW_LAYERS)) / 2;
        Rect pool = inset((Rect){centre.x, centre.y, 0, 0}, -PARKED_WIDTH * reach, -SHADOW_HEIGHT * reach);
        draw_panel(canvas, &(Panel){pool, pool.h / 2, color_alpha(THEME_NIGHT, SHADOW_ALPHA)});
    }
}

void hangar_draw(const App *app, Rect box)
{
    float scale = max_float(box.w / VIEW_WIDTH, box.h / VIEW_HEIGHT);
    Vec2 centre = rect_centre(box);
    draw_push_clip(app->canvas, box);
    draw_sprite(app->canvas, &(Sprite){picture_find(app->canvas, HANGAR), centre, .scale = scale});
    Vec2 ship = {centre.x, box.y + box.h * PARKED_DEPTH};
    draw_shadow(app->canvas, vec(centre.x, box.y + box.h * PAD_DEPTH));
    draw_hoist(app->canvas, ship, box.y);
    paint_kite_parked(&app->ui, app->content, ship, PARKED_WIDTH);
    draw_pop_clip(app->canvas);
}
