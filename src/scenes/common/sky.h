/* A system's nebula and stars, behind a menu. */
#pragma once

#include "app/app.h"

typedef struct Sky {
    int system;
    float ticks;       /* drift the stars. A still sky lets the app sleep */
    bool quiet;        /* darker, to go behind rows of text */
    Picture *backdrop; /* in place of the system's, or NULL */
} Sky;

void sky_preload(App *app, int system);
void sky_draw(const App *app, Sky sky);
