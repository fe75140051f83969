/* The options page that binds keys and buttons to the flying actions. */
#pragma once

#include "app/app.h"

/* Zeroed, it is waiting for nothing. */
typedef struct Rebinder {
    bool waiting; /* for a press to put in this cell */
    Action action;
    Column column;
    bool clearing; /* the next cell that is pressed */
} Rebinder;

void rebinder_menu(Rebinder *rebinder, App *app, Rect area);
void rebinder_draw(const Rebinder *rebinder, const App *app, Rect area);
