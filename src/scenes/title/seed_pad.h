/* A keypad on which any device can enter a run's seed. Digits may be typed too. */
#pragma once

#include "ui/ui.h"

typedef struct SeedPad {
    bool open;
    char digits[11]; /* "" leaves the seed to chance */
} SeedPad;

/* For a pad that has digits. */
uint32_t seed_pad_value(const SeedPad *pad);
/* While it is open, it is the whole page. */
void seed_pad_menu(SeedPad *pad, Ui *ui);
void seed_pad_draw(const SeedPad *pad, const Ui *ui);
