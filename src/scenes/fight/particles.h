/* Sparks, smoke, debris and explosions. They are only for show. */
#pragma once

#include "scenes/fight/art.h"
#include "scenes/fight/lens.h"

typedef enum Shape {
    SHAPE_ANIMATION, /* plays its frames once, from `frame` on */
    SHAPE_SPRITE,    /* one frame, fading */
    SHAPE_FLASH,     /* the same, as far as the flash setting allows */
    SHAPE_ECHO,      /* one frame, glowing, and cooling as it fades */
    SHAPE_PIECE,     /* the piece `frame` of a hull, which cools */
    SHAPE_SPARK,     /* a streak `scale` wide, as long as it is fast */
    SHAPE_LIGHTNING, /* from `pos` to `end`, with `frame` as the seed of its kinks */
    SHAPE_RAY,       /* likewise, but straight */
    SHAPE_WAKE, /* likewise, but soft, and `scale` wide at first; `pos` is `frame` ticks older than `end` */
    SHAPE_WISP, /* a streak `scale` wide that runs from `pos` to `end` */
    SHAPE_RING, /* a shock wave that grows to a radius of `scale` */
} Shape;

typedef struct Particle {
    Picture *picture;
    Shape shape;
    Vec2 pos, vel;
    int life;
    int age; /* below 0, it has yet to appear */
    float scale, angle, spin;
    float drag; /* the share of its speed lost on each tick */
    int frame;
    Color tint;
    bool additive;
    bool under; /* drawn beneath the ships */
    Vec2 end;   /* of a shape that is a line */
} Particle;

enum { MAX_PARTICLES = 8192 };

typedef struct Particles {
    int count;
    Particle items[MAX_PARTICLES];
} Particles;

/* Dropped if there is no room. */
void particles_add(Particles *particles, Particle particle);
/* Throws what is adrift near a blast away from it, at up to `speed`. */
void particles_push(Particles *particles, Vec2 from, float radius, float speed);
void particles_tick(Particles *particles);
/* `flash` is the setting: toward 0, blasts are dull and flashes of light are gone. */
void particles_draw(const Particles *particles, const Lens *lens, bool under, int flash);
