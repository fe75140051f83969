/* A frame as a list of commands in output pixels: all that a back end needs to know how to draw. */
#pragma once

#include "platform/render/image.h"

typedef enum DrawKind {
    DRAW_FILL,   /* `bounds` in `color` */
    DRAW_SPRITE, /* `image` with its pivot `at`, times `color`, plus its silhouette times `flash` */
    DRAW_TILE,   /* an opaque `image` with its corner `at`, times `color` */
    DRAW_CELL,   /* a sprite that is cut off at `bounds`, with no soft edge, so that its like can adjoin it */
    DRAW_POLYGON, /* convex */
    DRAW_RIBBON,  /* a quadrilateral between each pair of vertices and the next pair */
    DRAW_STREAK,  /* a ribbon of three pairs: two straight sides that are transparent, and a line between */
    DRAW_ROUND,   /* a disc, ring or halo about `at`: its vertices give the shades along one radius */
} DrawKind;

/* Of a DRAW_ROUND. They lie to the right of its centre, run outward, and are shades of one colour. */
enum { ROUND_VERTICES = 4 };

typedef struct Vertex {
    Vec2 at;
    Pixel color;
} Vertex;

typedef struct DrawCommand {
    DrawKind kind;
    Box bounds; /* holds all that it touches, and lies within `clip` */
    Box clip;
    Pixel color;
    uint8_t flash;
    float angle;
    Vec2 at;
    Vec2 scale; /* output pixels to one of the image's, along its own axes */
    Image *image;
    int first_vertex, vertex_count;
} DrawCommand;

/* A zeroed Frame is empty. */
typedef struct Frame {
    int width, height; /* of the output */
    Box view;          /* the output without its bars */
    DrawCommand *commands;
    Vertex *vertices;
    int command_count, command_capacity;
    int vertex_count, vertex_capacity;
} Frame;

void frame_clear(Frame *frame);
void frame_free(Frame *frame);
size_t frame_bytes(const Frame *frame);
void frame_add(Frame *frame, const DrawCommand *command);
/* Copies the vertices and returns the index of the first. */
int frame_add_vertices(Frame *frame, const Vertex *vertices, int count);
