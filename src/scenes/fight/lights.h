/* The light of blasts, which falls on the sky and on the ships near them. */
#pragma once

#include "scenes/fight/lens.h"

enum { MAX_LIGHTS = 10 };

typedef struct Light {
    Vec2 pos;
    float radius;
    Color ink;
    int life, age;
} Light;

typedef struct Lights {
    Light items[MAX_LIGHTS];
} Lights;

/* It takes the place of the weakest light, unless it is weaker still. */
void lights_add(Lights *lights, Light light);
void lights_tick(Lights *lights);
/* The strongest light at a point, with its strength as the alpha. `flash` is from 0, no light, to 1. */
Color lights_at(const Lights *lights, Vec2 point, float flash);
void lights_draw(const Lights *lights, const Lens *lens, float flash);
