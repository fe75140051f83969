/* The pages of a Prowl between its fights. The run's phase says which is showing. */
#pragma once

#include "app/app.h"

typedef struct MapPage {
    int chosen; /* a stop */
    Vec2 ship, ship_was;
} MapPage;

void map_page_open(MapPage *page, App *app);
SceneId map_page_menu(MapPage *page, App *app);
void map_page_tick(MapPage *page, const App *app);
void map_page_draw(const MapPage *page, const App *app, float ticks, float blend);

/* A draft or a shop. */
typedef struct DealPage {
    int swapping; /* the card that is waiting for a socket to be chosen, or NONE */
} DealPage;

/* These two return whether the run has moved on to another page, or other cards. */
bool deal_page_menu(DealPage *page, App *app);
bool encounter_page_menu(App *app);
void deal_page_draw(const DealPage *page, const App *app);
void encounter_page_draw(const App *app);

SceneId results_page_menu(App *app);
void results_page_draw(const App *app, const char *cause);
