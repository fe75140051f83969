/* The star map: a system's planets in orbit, and the mission at the chosen one. */
#pragma once

#include "app/app.h"

typedef struct Planets {
    int chosen; /* which also decides the system that is shown */
    int ticks;
    Vec2 ship, ship_was; /* the KIT-E, which flies to the chosen planet and circles it */
    float heading;
} Planets;

void planets_preload(App *app, int system);
/* Chooses the campaign's next mission. */
void planets_open(Planets *planets, App *app);
/* True when the player asks for the chosen planet's briefing. */
bool planets_menu(Planets *planets, App *app);
void planets_tick(Planets *planets, const Content *content);
void planets_draw(const Planets *planets, const App *app, float blend);
int planets_system(const Planets *planets, const Content *content);
