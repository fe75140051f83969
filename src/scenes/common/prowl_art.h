/* The Prowl's things, as more than one screen shows them. */
#pragma once

#include "prowl/recipe.h"
#include "prowl/run.h"
#include "ui/ui.h"

typedef struct StopLook {
    const char *icon, *title;
    Color color;
} StopLook;
extern const StopLook STOP_LOOKS[STOP_KINDS];

/* Each of the recipe's twists, with what it does. They are cut from `rest`. */
void paint_twists(const Ui *ui, const ProwlData *data, const Recipe *recipe, Rect *rest);
/* In the digits that --seed takes. */
const char *format_seed(const Ui *ui, uint32_t seed);
