/* A still from a survival run that is going badly, for a table with no scores in it yet. */
#pragma once

#include "app/app.h"

void tableau_preload(App *app);
void tableau_draw(const App *app, Rect box);
