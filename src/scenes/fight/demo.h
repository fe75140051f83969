/* A silent fight under the autopilot, by the real rules: behind the title, and on the shop's firing range. */
#pragma once

#include "app/app.h"

typedef struct Demo Demo;

/* With NULL for `kit` it flies the mission's practice kit. */
Demo *demo_start(App *app, const Mission *mission, const Kit *kit);
void demo_tick(Demo *demo);
/* A box smaller than the screen shows the whole arena. */
void demo_draw(const Demo *demo, Rect box, float blend);
void demo_free(Demo *demo);
