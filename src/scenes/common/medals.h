/* The three medals of a mission. `medal` is the place of its bit in a set of Medal. */
#pragma once

#include "flight/flight.h"
#include "ui/paint.h"

enum { MEDAL_SIZE = 128 }; /* of their pictures */

extern const char *const MEDAL_TITLES[MEDAL_COUNT];

void medals_preload(Canvas *canvas);
/* One that is not earned is the hollow where it will go. */
void paint_medal(const Ui *ui, int medal, bool earned, Rect box);
/* All three in a row, filling the box. */
void paint_medals(const Ui *ui, Rect box, uint32_t medals);
