/* A page for each kind of enemy, which opens once it has been met. */
#pragma once

#include "app/app.h"

/* Zeroed, it shows the first page. */
typedef struct Bestiary {
    int chosen; /* an index into BestiaryPages.ships */
    Scroll scroll;
} Bestiary;

void bestiary_preload(App *app);
void bestiary_menu(Bestiary *bestiary, App *app, Rect area);
void bestiary_draw(const Bestiary *bestiary, const App *app, Rect area);
