/* The star map: a system's planets in orbit, and the mission at the chosen one. */
#pragma once

#include "app/app.h"

typedef struct StarMap {
    int chosen; /* which also decides the system that is shown */
    int ticks;
    Vec2 ship, ship_was; /* the KIT-E, which flies to the chosen planet and circles it */
    float heading;
} StarMap;

void star_map_preload(App *app);
/* Chooses the campaign's next mission. */
void star_map_open(StarMap *map, App *app);
/* True when the player asks for the chosen planet's briefing. */
bool star_map_menu(StarMap *map, App *app);
void star_map_tick(StarMap *map, const Content *content);
void star_map_draw(const StarMap *map, const App *app, float blend);
int star_map_system(const StarMap *map, const Content *content);
