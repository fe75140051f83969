/* Sprites and anti-aliased shapes, between window_begin_frame and window_present.
 *
 * Coordinates are logical (see canvas_area), later calls cover earlier ones, and a member left
 * at zero has a sensible default. Whatever is out of view is dropped cheaply. Without a GPU the cost is
 * the area covered, and several times that for a sprite at an angle or scale it has not just had. */
#pragma once

#include "platform/color.h"
#include "platform/picture.h"

typedef struct Sprite {
    Picture *picture; /* NULL draws nothing */
    Vec2 at;          /* of its centre */
    float angle;
    float scale;   /* 0 means 1, so do not animate it all the way down */
    float stretch; /* further scale along its own x axis; 0 means 1 */
    int frame;     /* wraps round */
    Color tint;    /* multiplies it, alpha included; unset means white */
    float fade;    /* 0 solid to 1 invisible */
    float flash;   /* 0 as painted to 1 a white silhouette */
    bool additive;
    int piece; /* from 1 to SPRITE_PIECES, only that piece of it, with the centre of the piece at `at` */
} Sprite;

enum { SPRITE_PIECES = 6 };

void draw_sprite(Canvas *canvas, const Sprite *sprite);
/* Where the centre of the sprite's piece lies while the whole is at `at`. */
Vec2 sprite_piece_place(Canvas *canvas, const Sprite *sprite);
/* One cell of a grid of square frames. It fills its rect to the pixel, so that no seam shows. */
void draw_cell(Canvas *canvas, Picture *picture, int frame, Rect rect);
/* Covers the window with opaque tiles, moved left and up by `scroll`. `dim` runs from 0 to 1, black.
 * A frame that does not start with this or an opaque draw_fade starts black. */
void draw_backdrop(Canvas *canvas, Picture *picture, Vec2 scroll, float dim);

typedef struct Panel {
    Rect rect;
    float radius;       /* of the corners */
    Color fill;         /* unset means none */
    Color fill_bottom;  /* if set, the fill runs to this from top to bottom */
    Color border;       /* inside the rect; unset means none */
    float border_width; /* 0 means 1 */
    Color glow;         /* outside the rect; unset means none */
    float glow_width;   /* 0 means 12 */
} Panel;

/* Rects and panels snap to whole output pixels, so that their edges are crisp. */
void draw_rect(Canvas *canvas, Rect rect, Color color);
void draw_panel(Canvas *canvas, const Panel *panel);

void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);
/* A line of light with round ends: a white-hot core in a glow of `color`, `width` across in all. */
void draw_beam(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);
/* One end of a shape that changes along its length. */
typedef struct LineEnd {
    Vec2 at;
    float width;
    Color color;
} LineEnd;

/* A wisp of light, strongest along its middle and gone at its sides. Cheaper than a line. */
void draw_streak(Canvas *canvas, LineEnd from, LineEnd to);
/* A band with round ends, whose edge is blurred over `blur`, half of it outside the width. */
void draw_capsule(Canvas *canvas, LineEnd from, LineEnd to, float blur);

void draw_disc(Canvas *canvas, Vec2 centre, float radius, Color color);
/* Adds a round light that dies away from one radius to the other, outward or inward. */
void draw_halo(Canvas *canvas, Vec2 centre, float brightest, float gone, Color color);
/* Outlines are centred on their radius. */
void draw_ring(Canvas *canvas, Vec2 centre, float radius, float width, Color color);
/* From the angle `start` through `sweep`, which is clockwise if positive. */
void draw_arc(Canvas *canvas, Vec2 centre, float radius, float width, float start, float sweep, Color color);
/* A wedge of light, brightest at its point, with `rim` of that strength left at its end. */
void draw_cone(Canvas *canvas, Vec2 point, float length, float start, float sweep, Color color, float rim);
void draw_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, float width, Color color);

enum { POLYGON_POINTS_MAX = 64 };

/* Convex, and wound either way. */
void draw_polygon(Canvas *canvas, const Vec2 *points, int count, Color color);

/* Covers the whole window. */
void draw_fade(Canvas *canvas, Color color);
/* `color` at the edges of the window, gone `depth` inside them. Costs only that border. */
void draw_vignette(Canvas *canvas, float depth, Color color);

/* Confines drawing to `rect`, within any clip already in force, until the matching pop. */
void draw_push_clip(Canvas *canvas, Rect rect);
void draw_pop_clip(Canvas *canvas);
