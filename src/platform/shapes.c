/* The smooth-edged shapes of draw.h, each as an outline and the way to paint it. */
#include <assert.h>

#include "platform/draw.h"
#include "platform/render/canvas_private.h"
#include "platform/render/outline.h"

static const float DEFAULT_GLOW_WIDTH = 12;

/* A soft falloff: how much of the colour is left at each share of the way out. */
static const struct {
    float distance, strength;
} FALLOFF[] = {{0, 1}, {0.25f, 0.52f}, {0.55f, 0.17f}, {1, 0}};

static_assert(COUNT_OF(FALLOFF) == ROUND_VERTICES && (int)STROKE_STOPS == ROUND_VERTICES,
              "halos and rings are round");

static Gradient solid(Pixel pixel)
{
    return (Gradient){pixel, pixel};
}

static float to_output(const Canvas *canvas, float length)
{
    return length * canvas->viewport.scale;
}

static GradientStop falloff_stop(int index, float from, float to, Pixel color)
{
    return (GradientStop){lerp(from, to, FALLOFF[index].distance),
                          solid(pixel_fade(color, FALLOFF[index].strength))};
}

static void paint_falloff(Canvas *canvas, const Outline *outline, float from, float to, Pixel color)
{
    GradientStop stops[COUNT_OF(FALLOFF)];
    for (int i = 0; i < COUNT_OF(stops); i++)
        stops[i] = falloff_stop(i, from, to, color);
    outline_paint(canvas, outline, stops, COUNT_OF(stops));
}

static void outline_of_box(Outline *outline, Box box)
{
    const Vec2 corners[] = {vec(box.left, box.top), vec(box.right, box.top), vec(box.right, box.bottom),
                            vec(box.left, box.bottom)};
    outline_of_polygon(outline, corners, COUNT_OF(corners));
}

static void outline_of_rounded_box(Outline *outline, Box box, float radius, int corner_steps)
{
    const Vec2 centres[] = {
        vec(box.right - radius, box.bottom - radius), vec(box.left + radius, box.bottom - radius),
        vec(box.left + radius, box.top + radius), vec(box.right - radius, box.top + radius)};
    outline_start(outline, true);
    for (int i = 0; i < COUNT_OF(centres); i++)
        outline_add_arc(outline, centres[i], radius, i * PI / 2, PI / 2, corner_steps);
}

static void paint_glow(Canvas *canvas, Box box, float radius, float width, Pixel color)
{
    Outline outline;
    outline_of_rounded_box(&outline, box, radius, outline_steps(radius + width / 4, PI / 2));
    paint_falloff(canvas, &outline, 0, width, color);
}

void draw_panel(Canvas *canvas, const Panel *panel)
{
    Box box = canvas_box(canvas, panel->rect);
    if (box_is_empty(box))
        return;
    float height = box.bottom - box.top, half = min_float(box.right - box.left, height) / 2;
    float border =
        clamp_float(whole_pixels(to_output(canvas, panel->border_width ? panel->border_width : 1)), 1, half);
    float radius = to_output(canvas, panel->radius);
    /* A corner tighter than its border would turn the border's inner edge inside out. */
    radius = radius >= 1 ? min_float(max_float(radius, panel->border.a ? border + 0.5f : 0), half) : 0;

    Outline outline;
    if (radius > 0)
        outline_of_rounded_box(&outline, box, radius, outline_steps(radius, PI / 2));
    else
        outline_of_box(&outline, box);
    FOR_EACH (point, outline.points, outline.count)
        point->blend = (point->at.y - box.top) / height;

    if (panel->glow.a)
        paint_glow(canvas, box, radius,
                   to_output(canvas, panel->glow_width > 0 ? panel->glow_width : DEFAULT_GLOW_WIDTH),
                   pixel_of(panel->glow));
    if (panel->fill.a || panel->fill_bottom.a)
        outline_fill(canvas, &outline,
                     (Gradient){pixel_of(panel->fill), pixel_of(color_or(panel->fill_bottom, panel->fill))});
    if (panel->border.a)
        outline_stroke(canvas, &outline, -border, 0, solid(pixel_of(panel->border)));
}

/* Fades an open outline out over one pixel more at an end, where `tip` is heading `along`. */
static OutlinePoint faded_tip(OutlinePoint tip, Vec2 along)
{
    return (OutlinePoint){vec_add(tip.at, along), tip.out, 1};
}

static void stroke_centred(Canvas *canvas, const Outline *outline, float width, Color color)
{
    float half = to_output(canvas, width) / 2;
    if (color.a && half > 0)
        outline_stroke(canvas, outline, -half, half, (Gradient){pixel_of(color), 0});
}

void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color)
{
    from = canvas_point(canvas, from);
    to = canvas_point(canvas, to);
    Vec2 along = vec_toward(from, to);
    float inset = min_float(vec_distance(from, to), 1) / 2;
    OutlinePoint first = {vec_along(from, along, inset), vec_perp(along)};
    OutlinePoint last = {vec_along(to, along, -inset), vec_perp(along)};
    Outline outline;
    outline_start(&outline, false);
    outline_add(&outline, faded_tip(first, vec_scale(along, -1)));
    outline_add(&outline, first);
    outline_add(&outline, last);
    outline_add(&outline, faded_tip(last, along));
    stroke_centred(canvas, &outline, width, color);
}

/* Its gradient runs from the first colour at `from` to the second at `to`. */
static void outline_of_capsule(Outline *outline, Vec2 from, float from_radius, Vec2 to, float to_radius,
                               int steps)
{
    float angle = vec_angle(vec_sub(to, from));
    outline_start(outline, true);
    outline_add_arc(outline, to, to_radius, angle - PI / 2, PI, steps);
    FOR_EACH (point, outline->points, outline->count)
        point->blend = 1;
    outline_add_arc(outline, from, from_radius, angle + PI / 2, PI, steps);
}

/* Half its alpha is dropped: it lights what is behind it, yet keeps its hue over something bright. */
static Pixel glow_of(Color color)
{
    return pixel_as_light(pixel_of(color)) | pixel_pack(0, 0, 0, color.a / 2);
}

void draw_beam(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color)
{
    /* As shares of the way from the middle to the edge. */
    const float core_ends = 0.14f, glow_starts = 0.36f;
    from = canvas_point(canvas, from);
    to = canvas_point(canvas, to);
    float half = max_float(to_output(canvas, width) / 2, 1.5f);
    if (!color.a || !(width > 0) || !isfinite(vec_distance(from, to)))
        return;
    Outline outline;
    outline_of_capsule(&outline, from, 0, to, 0, outline_steps(half / 2, PI));
    Pixel glow = glow_of(color);
    Gradient core = solid(pixel_scale(PIXEL_WHITE, color.a));
    const GradientStop stops[] = {{0, core}, {half * core_ends, core}, {half * glow_starts, solid(glow)}};
    outline_paint(canvas, &outline, stops, COUNT_OF(stops));
    paint_falloff(canvas, &outline, half * glow_starts, half, glow);
}

void draw_streak(Canvas *canvas, LineEnd from, LineEnd to)
{
    Vec2 aside = vec_perp(vec_toward(from.at, to.at));
    const LineEnd ends[] = {from, to};
    Vertex ribbon[3][COUNT_OF(ends)];
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Vec2 at = canvas_point(canvas, ends[i].at);
        float half = max_float(to_output(canvas, ends[i].width) / 2, 1);
        ribbon[0][i] = (Vertex){vec_along(at, aside, -half)};
        ribbon[1][i] = (Vertex){at, glow_of(ends[i].color)};
        ribbon[2][i] = (Vertex){vec_along(at, aside, half)};
    }
    if (from.color.a || to.color.a)
        canvas_record_mesh(canvas, DRAW_STREAK, (const Vertex *)ribbon, sizeof ribbon / sizeof(Vertex));
}

void draw_capsule(Canvas *canvas, LineEnd from, LineEnd to, float blur)
{
    /* An eased falloff: at the edge of a straight one the eye sees a line. */
    static const float STRENGTHS[] = {1, 0.86f, 0.5f, 0.14f, 0};
    if (!isfinite(vec_distance(from.at, to.at) + from.width + to.width))
        return;
    float from_core = max_float(to_output(canvas, from.width - blur) / 2, 0);
    float to_core = max_float(to_output(canvas, to.width - blur) / 2, 0);
    Outline outline;
    outline_of_capsule(&outline, canvas_point(canvas, from.at), from_core, canvas_point(canvas, to.at),
                       to_core, outline_steps(max_float(from_core, to_core) / 2, PI));
    GradientStop stops[COUNT_OF(STRENGTHS)];
    for (int i = 0; i < COUNT_OF(stops); i++)
        stops[i] = (GradientStop){
            to_output(canvas, blur) * i / (COUNT_OF(stops) - 1),
            {pixel_fade(pixel_of(from.color), STRENGTHS[i]), pixel_fade(pixel_of(to.color), STRENGTHS[i])}};
    outline_paint_inside(canvas, &outline, stops, COUNT_OF(stops));
}

static void outline_of_ellipse(Outline *outline, Vec2 centre, Vec2 radii)
{
    outline_start(outline, true);
    outline_add_arc(outline, centre, 0, 0, TAU, outline_steps(max_float(radii.x, radii.y), TAU));
    outline->count--; /* the last point is the first again */
    FOR_EACH (point, outline->points, outline->count) {
        Vec2 unit = point->out;
        point->at = vec_add(centre, vec(unit.x * radii.x, unit.y * radii.y));
        point->out = vec_unit(vec(unit.x * radii.y, unit.y * radii.x));
    }
}

/* `stops` run outward, and are shades of one colour. */
static void paint_round(Canvas *canvas, Vec2 centre, const GradientStop stops[ROUND_VERTICES])
{
    centre = canvas_point(canvas, centre);
    Vertex vertices[ROUND_VERTICES];
    for (int i = 0; i < ROUND_VERTICES; i++)
        vertices[i] =
            (Vertex){vec(centre.x + max_float(stops[i].distance, 0), centre.y), stops[i].gradient.first};
    float radius = vertices[ROUND_VERTICES - 1].at.x - centre.x;
    if (!isfinite(centre.x + centre.y + radius))
        return;
    Box bounds = box_between(vec_sub(centre, vec(radius, radius)), vec_add(centre, vec(radius, radius)));
    canvas_record_vertices(canvas, &(DrawCommand){DRAW_ROUND, bounds, .at = centre}, vertices,
                           ROUND_VERTICES);
}

/* A smooth-edged band between two radii, in output pixels. */
static void paint_band(Canvas *canvas, Vec2 centre, float inner, float outer, Pixel color)
{
    GradientStop stops[STROKE_STOPS];
    stops_of_stroke(stops, inner, outer, solid(color));
    /* One that reaches across the centre is a disc, and has no inner edge. */
    if (stops[1].distance < 0)
        stops[0] = stops[1];
    paint_round(canvas, centre, stops);
}

void draw_disc(Canvas *canvas, Vec2 centre, float radius, Color color)
{
    const float smallest = 0.7f;
    radius = to_output(canvas, radius);
    /* A speck gets fainter instead of smaller, or it would flicker as it moved. */
    float drawn = max_float(radius, smallest);
    if (color.a && radius > 0)
        paint_band(canvas, centre, -drawn, drawn,
                   pixel_fade(pixel_of(color), radius * radius / (drawn * drawn)));
}

void draw_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, float width, Color color)
{
    if (!(radii.x > 0 && radii.y > 0))
        return;
    Outline outline;
    outline_of_ellipse(&outline, canvas_point(canvas, centre), vec_scale(radii, canvas->viewport.scale));
    stroke_centred(canvas, &outline, width, color);
}

void draw_halo(Canvas *canvas, Vec2 centre, float brightest, float gone, Color color)
{
    brightest = to_output(canvas, max_float(brightest, 0));
    gone = to_output(canvas, max_float(gone, 0));
    GradientStop stops[ROUND_VERTICES];
    for (int i = 0; i < ROUND_VERTICES; i++)
        stops[brightest < gone ? i : ROUND_VERTICES - 1 - i] =
            falloff_stop(i, brightest, gone, pixel_as_light(pixel_of(color)));
    if (color.a && brightest != gone)
        paint_round(canvas, centre, stops);
}

void draw_ring(Canvas *canvas, Vec2 centre, float radius, float width, Color color)
{
    if (!(radius > width / 2))
        draw_disc(canvas, centre, radius + width / 2, color);
    else if (color.a && width > 0)
        paint_band(canvas, centre, to_output(canvas, radius - width / 2),
                   to_output(canvas, radius + width / 2), pixel_of(color));
}

void draw_arc(Canvas *canvas, Vec2 centre, float radius, float width, float start, float sweep, Color color)
{
    if (fabsf(sweep) >= TAU) {
        draw_ring(canvas, centre, radius, width, color);
        return;
    }
    if (!(radius > 0) || sweep == 0 || !isfinite(start + sweep))
        return;
    start += min_float(sweep, 0);
    sweep = fabsf(sweep);
    radius = to_output(canvas, radius);
    Outline outline;
    outline_start(&outline, false);
    outline_add(&outline, (OutlinePoint){0}); /* the faded tip, once the arc says where it is */
    outline_add_arc(&outline, canvas_point(canvas, centre), radius, start, sweep,
                    outline_steps(radius + to_output(canvas, width) / 2, sweep));
    OutlinePoint first = outline.points[1], last = outline.points[outline.count - 1];
    outline.points[0] = faded_tip(first, vec_scale(vec_perp(first.out), -1));
    outline_add(&outline, faded_tip(last, vec_perp(last.out)));
    stroke_centred(canvas, &outline, width, color);
}

void draw_cone(Canvas *canvas, Vec2 point, float length, float start, float sweep, Color color, float rim)
{
    if (!(length > 0) || !isfinite(start + sweep))
        return;
    length = to_output(canvas, length);
    Outline outline;
    outline_start(&outline, false);
    outline_add_arc(&outline, canvas_point(canvas, point), 0, start, sweep, outline_steps(length / 4, sweep));
    GradientStop stops[COUNT_OF(FALLOFF)];
    for (int i = 0; i < COUNT_OF(stops); i++)
        stops[i] = (GradientStop){length * FALLOFF[i].distance,
                                  solid(pixel_fade(glow_of(color), lerp(rim, 1, FALLOFF[i].strength)))};
    outline_paint(canvas, &outline, stops, COUNT_OF(stops));
}

void draw_polygon(Canvas *canvas, const Vec2 *points, int count, Color color)
{
    assert(count <= POLYGON_POINTS_MAX);
    Vec2 corners[POLYGON_POINTS_MAX];
    if (count < 3 || !color.a)
        return;
    for (int i = 0; i < count; i++)
        corners[i] = canvas_point(canvas, points[i]);
    Outline outline;
    outline_of_polygon(&outline, corners, count);
    outline_fill(canvas, &outline, solid(pixel_of(color)));
}

void draw_vignette(Canvas *canvas, float depth, Color color)
{
    if (!color.a || !(depth > 0))
        return;
    Outline outline;
    outline_of_box(&outline, canvas->viewport.box);
    paint_falloff(canvas, &outline, 0, -to_output(canvas, min_float(depth, VIEW_HEIGHT / 2.0f)),
                  pixel_of(color));
}
