/* The campaign in numbers: its counters and charts, the best at each planet, and the bestiary. */
#pragma once

#include "scenes/intermission/bestiary.h"

/* Zeroed, it is on its first page. */
typedef struct StatsSection {
    int page;
    int ticks; /* since the page opened, while its charts grow */
    Scroll missions;
    Bestiary bestiary;
} StatsSection;

void stats_section_open(StatsSection *stats, App *app);
void stats_section_menu(StatsSection *stats, App *app);
void stats_section_tick(StatsSection *stats);
void stats_section_draw(const StatsSection *stats, const App *app);
