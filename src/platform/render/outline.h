/* Turns outlines into meshes. Every shape is an outline painted with bands of colour at distances from it;
 * a band one pixel wide that fades to nothing is what smooths an edge. All in output pixels. */
#pragma once

#include "platform/canvas.h"
#include "platform/render/pixel.h"

enum { CURVE_STEPS_MAX = 256, OUTLINE_POINTS_MAX = CURVE_STEPS_MAX + 16, STROKE_STOPS = 4 };

typedef struct OutlinePoint {
    Vec2 at;
    Vec2 out;    /* the step that moves the outline outward by one pixel */
    float blend; /* from a gradient's first colour, 0, to its second, 1 */
} OutlinePoint;

/* Begin it with outline_start; the points need no clearing. */
typedef struct Outline {
    int count;
    bool closed;
    OutlinePoint points[OUTLINE_POINTS_MAX];
} Outline;

typedef struct Gradient {
    Pixel first, second;
} Gradient;

/* The colour at a distance outside the outline. */
typedef struct GradientStop {
    float distance;
    Gradient gradient;
} GradientStop;

void outline_start(Outline *outline, bool closed);
void outline_add(Outline *outline, OutlinePoint point);
/* How many straight pieces make `sweep` radians of a circle look round. */
int outline_steps(float radius, float sweep);
/* Adds `steps` + 1 points. */
void outline_add_arc(Outline *outline, Vec2 centre, float radius, float start, float sweep, int steps);
/* A closed outline with mitred corners. It has no points if the polygon has no area. */
void outline_of_polygon(Outline *outline, const Vec2 *corners, int count);

/* Shades from each stop to the next. */
void outline_paint(Canvas *canvas, const Outline *outline, const GradientStop *stops, int count);
/* The same, and all that is within the first stop of a convex outline. */
void outline_paint_inside(Canvas *canvas, const Outline *outline, const GradientStop *stops, int count);
/* A smooth-edged band between two distances: its stops, and the band itself. */
void stops_of_stroke(GradientStop stops[STROKE_STOPS], float inner, float outer, Gradient gradient);
void outline_stroke(Canvas *canvas, const Outline *outline, float inner, float outer, Gradient gradient);
/* The smooth-edged inside of a convex outline. */
void outline_fill(Canvas *canvas, const Outline *outline, Gradient gradient);
