/* A silent fight under the autopilot, by the real rules: behind the title, and on the shop's firing range. */
#pragma once

#include "app/app.h"

typedef struct Demo Demo;

/* With NULL for `kit` it flies the mission's practice kit, and at first preloads only its first frame. */
Demo *demo_start(App *app, const Mission *mission, const Kit *kit);
void demo_tick(Demo *demo);
/* The whole arena: beside the title's menu, or for the range shrunk to the box. */
void demo_draw(const Demo *demo, Rect box, float blend);
void demo_free(Demo *demo);
