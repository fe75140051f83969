#include "scenes/fight/hull_art.h"

void engine_draw(const FightView *view, const Lens *lens, Vec2 nozzle, float angle, float thrust, Color color)
{
    lens_sprite(lens, (Sprite){view->art.fx[FX_FLAME], nozzle, coarse_angle(angle, FLAME_ANGLES), 1,
                               thrust > 1      ? 2.5f
                               : thrust > 0.4f ? 1.75f
                                               : 0.75f,
                               .frame = view->ticks / 2, .tint = color, .additive = true});
}

Sprite sprite_banked(Sprite sprite, float bank)
{
    const float steps = 3, narrowest = 0.76f;
    float width = lerp(1, narrowest, roundf(steps * bank * bank) / steps);
    sprite.scale = (sprite.scale == 0 ? 1 : sprite.scale) * width;
    sprite.stretch = 1 / width;
    return sprite;
}

void hull_draw(const FightView *view, const Lens *lens, Sprite hull)
{
    lens_sprite(lens, hull);
    hull.tint = lights_at(&view->lights, hull.at, view_flash(view));
    hull.additive = true;
    hull.flash = 0;
    if (hull.tint.a > 0)
        lens_sprite(lens, hull);
}

void hull_bar_draw(Canvas *canvas, Rect bar, float share, Color ink)
{
    Rect frame = rect_grow(bar, 1.5f);
    draw_panel(canvas, &(Panel){frame, frame.h / 2, color_alpha(INK_SHADE, 0.85f)});
    draw_rect(canvas, bar, color_mix(INK_SHADE, ink, 0.28f));
    bar.w *= clamp_float(share, 0, 1);
    draw_rect(canvas, bar, ink);
    bar.h = 1;
    draw_rect(canvas, bar, color_mix(ink, COLOR_WHITE, 0.6f));
}
