/* The options page that binds keys and buttons to the flying actions. */
#pragma once

#include "app/app.h"

/* Zeroed, it is waiting for nothing. */
typedef struct BindingsPage {
    bool waiting; /* for a press to put in this cell */
    Action action;
    Column column;
    bool clearing; /* the next cell that is pressed */
} BindingsPage;

void bindings_page_menu(BindingsPage *page, App *app, Rect area);
void bindings_page_draw(const BindingsPage *page, const App *app, Rect area);
