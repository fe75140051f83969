/* Ranks, from C to S, as the menus show them. */
#pragma once

#include "app/app.h"

Color rank_color(Rank rank);
const char *rank_title(Rank rank);
/* A row with the best rank on that difficulty: an assisted one only if there is no other. */
void paint_best_rank(const App *app, Rect row, const BestRanks ranks[RANKING_COUNT], Difficulty difficulty);
