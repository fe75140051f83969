/* The three medals of a mission. `medal` is the place of its bit in a set of Medal. */
#pragma once

#include "campaign/campaign.h"
#include "flight/flight.h"
#include "ui/ui.h"

enum { MEDAL_SIZE = 128 }; /* of their pictures */

extern const char *const MEDAL_TITLES[MEDAL_COUNT];

void medals_preload(Canvas *canvas);
/* One that is not earned is the hollow where it will go. */
void paint_medal(const Ui *ui, int medal, bool earned, Rect box);
/* All three in a row, filling the box. */
void paint_medals(const Ui *ui, Rect box, uint32_t medals);

/* Which of a pair of best times to show: the assisted one only if there is no other. */
Ranking ranking_shown(const int ticks[RANKING_COUNT]);
extern const char *const BEST_TIME_LABELS[RANKING_COUNT];
