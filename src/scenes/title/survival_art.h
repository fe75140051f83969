/* A still from a survival run that is going badly, for a table with no scores in it yet. */
#pragma once

#include "app/app.h"

void survival_art_preload(App *app);
void survival_art_draw(const App *app, Rect box);
