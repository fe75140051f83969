/* The scene beside the opening card. */
#pragma once

#include "scenes/stage/stage.h"

/* Its sky covers the whole view; the planet and the ship keep to the box. */
void opening_draw_scene(const Stage *stage, const App *app, Rect box);
