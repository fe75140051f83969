#include "platform/render/outline.h"

#include <assert.h>

#include "platform/render/canvas_private.h"

/* How far a straight piece may stray from the curve that it stands for. */
static const float CURVE_TOLERANCE = 0.2f;
/* Half the width of a smoothed edge. */
static const float FEATHER = 0.5f;
/* Keeps the mitre of a sharp corner from running away: it grows to about 1 / sqrt(this / 2) at most. */
static const float SHARPEST_CORNER = 0.2f;

void outline_start(Outline *outline, bool closed)
{
    outline->count = 0;
    outline->closed = closed;
}

void outline_add(Outline *outline, OutlinePoint point)
{
    assert(outline->count < OUTLINE_POINTS_MAX);
    outline->points[outline->count++] = point;
}

int outline_steps(float radius, float sweep)
{
    float whole_circle =
        clamp_float(PI * sqrtf(max_float(radius, 0) / (2 * CURVE_TOLERANCE)), 8, CURVE_STEPS_MAX);
    return max_int(1, whole_pixels(whole_circle * min_float(fabsf(sweep) / TAU, 1)));
}

void outline_add_arc(Outline *outline, Vec2 centre, float radius, float start, float sweep, int steps)
{
    Vec2 out = vec_heading(start), turn = vec_heading(sweep / steps);
    for (int i = 0; i < steps; i++, out = vec_turn(out, turn))
        outline_add(outline, (OutlinePoint){vec_along(centre, out, radius), out});
    /* Worked out afresh, so that rounding does not tilt a straight edge that follows. */
    out = vec_heading(start + sweep);
    outline_add(outline, (OutlinePoint){vec_along(centre, out, radius), out});
}

void outline_of_polygon(Outline *outline, const Vec2 *corners, int count)
{
    float area = 0;
    for (int i = 2; i < count; i++)
        area += vec_cross(vec_sub(corners[i - 1], corners[0]), vec_sub(corners[i], corners[0]));
    outline_start(outline, true);
    for (int i = 0; i < count && area != 0; i++) {
        Vec2 before = vec_perp(vec_toward(corners[(i + count - 1) % count], corners[i]));
        Vec2 after = vec_perp(vec_toward(corners[i], corners[(i + 1) % count]));
        float mitre = 1 / max_float(1 + vec_dot(before, after), SHARPEST_CORNER);
        outline_add(outline,
                    (OutlinePoint){corners[i], vec_scale(vec_add(before, after), area > 0 ? -mitre : mitre)});
    }
}

static Pixel gradient_at(Gradient gradient, float blend)
{
    if (gradient.first == gradient.second || blend <= 0)
        return gradient.first;
    uint32_t share = (uint32_t)(min_float(blend, 1) * 255 + 0.5f);
    return pixel_scale(gradient.first, 255 - share) + pixel_scale(gradient.second, share);
}

static Vertex vertex_at(const OutlinePoint *point, GradientStop stop)
{
    return (Vertex){vec_along(point->at, point->out, stop.distance),
                    gradient_at(stop.gradient, point->blend)};
}

void outline_paint(Canvas *canvas, const Outline *outline, const GradientStop *stops, int count)
{
    Vertex ribbon[2 * (OUTLINE_POINTS_MAX + 1)];
    int pairs = outline->count + outline->closed;
    for (const GradientStop *stop = stops; stop + 1 < stops + count && outline->count > 1; stop++) {
        if (stop[0].distance == stop[1].distance)
            continue;
        for (int i = 0; i < pairs; i++) {
            const OutlinePoint *point = &outline->points[i < outline->count ? i : 0];
            ribbon[2 * i] = vertex_at(point, stop[0]);
            ribbon[2 * i + 1] = vertex_at(point, stop[1]);
        }
        canvas_record_mesh(canvas, DRAW_RIBBON, ribbon, 2 * pairs);
    }
}

void stops_of_stroke(GradientStop stops[STROKE_STOPS], float inner, float outer, Gradient gradient)
{
    /* Thinner than a pixel, it is a pixel wide and fainter. */
    float width = outer - inner, middle = (inner + outer) / 2;
    float solid = max_float(width / 2 - FEATHER, 0);
    gradient = (Gradient){pixel_fade(gradient.first, width), pixel_fade(gradient.second, width)};
    stops[0] = (GradientStop){middle - solid - 2 * FEATHER};
    stops[1] = (GradientStop){middle - solid, gradient};
    stops[2] = (GradientStop){middle + solid, gradient};
    stops[3] = (GradientStop){middle + solid + 2 * FEATHER};
}

void outline_stroke(Canvas *canvas, const Outline *outline, float inner, float outer, Gradient gradient)
{
    GradientStop stops[STROKE_STOPS];
    stops_of_stroke(stops, inner, outer, gradient);
    outline_paint(canvas, outline, stops, STROKE_STOPS);
}

void outline_paint_inside(Canvas *canvas, const Outline *outline, const GradientStop *stops, int count)
{
    if (outline->count < 3)
        return;
    Vertex inside[OUTLINE_POINTS_MAX];
    for (int i = 0; i < outline->count; i++)
        inside[i] = vertex_at(&outline->points[i], stops[0]);
    canvas_record_mesh(canvas, DRAW_POLYGON, inside, outline->count);
    outline_paint(canvas, outline, stops, count);
}

void outline_fill(Canvas *canvas, const Outline *outline, Gradient gradient)
{
    const GradientStop edge[] = {{-FEATHER, gradient}, {FEATHER}};
    outline_paint_inside(canvas, outline, edge, COUNT_OF(edge));
}
