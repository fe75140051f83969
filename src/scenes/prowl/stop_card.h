/* What the map shows of a stop, which is an index into Prowl.stops. */
#pragma once

#include "app/app.h"

const char *stop_title(const App *app, int stop);
void stop_draw_picture(const App *app, int stop, Rect box, bool lit);
/* Its kind and its twist, pinned round its picture. */
void stop_draw_badges(const App *app, int index, Vec2 centre, float radius, bool is_ahead);
/* All that is known of it, and what it pays. */
void stop_draw_card(const App *app, int stop, Rect box);
