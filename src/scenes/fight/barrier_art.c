/* Barriers: arcs that leap between two terminals. */
#include "scenes/fight/hazard_kinds.h"

#define ARC_PICTURE_LENGTH 96.0f /* between its ends, which fade into its neighbours' */
#define HAZE_WIDTH (3.5f * BARRIER_REACH)

/* It crackles and has no white core, so that it is never taken for a beam. */
static void draw_arcs(const FightView *view, const Lens *lens, Segment line)
{
    enum { FRAME_TICKS = 4, STRETCH_STEPS = 32 };
    Vec2 span = vec_sub(line.to, line.from);
    int count = max_int(1, (int)(vec_length(span) / ARC_PICTURE_LENGTH + 0.5f));
    float stretch = roundf(STRETCH_STEPS * vec_length(span) / count / ARC_PICTURE_LENGTH) / STRETCH_STEPS;
    for (int i = 0; i < count; i++)
        lens_sprite(
            lens,
            (Sprite){view->art.fx[FX_ARC], vec_along(line.from, span, (i + 0.5f) / count), vec_angle(span),
                     .stretch = stretch,
                     .frame = (int)(hash_bits((uint32_t)(i + count * (view->ticks / FRAME_TICKS))) >> 1),
                     .additive = true});
}

void barrier_draw(const FightView *view, const Lens *lens, const Hazard *barrier, int wait)
{
    Segment line = barrier_segment(view->mission, barrier);
    if (wait == INT32_MAX || !lens_sees(lens, segment_nearest(line.from, line.to, lens->centre), VIEW_WIDTH))
        return;
    float charge = max_float(0, 1 - (float)wait / BARRIER_WARNING);
    float width = wait == 0 ? HAZE_WIDTH : 4 + 9 * charge;
    Color ink = color_alpha(INK_GREEBLE, wait == 0 ? 0.22f : 0.3f + 0.6f * charge);
    lens_streak(lens, (LineEnd){line.from, width, ink}, (LineEnd){line.to, width, ink});
    if (wait == 0)
        draw_arcs(view, lens, line);
}

void barrier_draw_terminals(const FightView *view, const Lens *lens, const Hazard *barrier, int wait)
{
    Segment line = barrier_segment(view->mission, barrier);
    for (int end = 0; end < 2 && wait != INT32_MAX; end++)
        lens_sprite(lens, (Sprite){view->art.fx[FX_TERMINAL], end ? line.to : line.from, .frame = wait == 0});
}
