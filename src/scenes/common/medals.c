#include "scenes/common/medals.h"

#include "scenes/common/emblems.h"

const char *const MEDAL_TITLES[MEDAL_COUNT] = {"Optional", "No life lost", "Par time"};

static const char *const EARNED[MEDAL_COUNT] = {"ui/medal_optional", "ui/medal_unscathed", "ui/medal_par"};
static const char *const VACANT[MEDAL_COUNT] = {"ui/medal_optional_vacant", "ui/medal_unscathed_vacant",
                                                "ui/medal_par_vacant"};

void medals_preload(Canvas *canvas)
{
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        preload_picture(canvas, VACANT[medal]);
        preload_picture(canvas, EARNED[medal]);
    }
}

void paint_medal(const Ui *ui, int medal, bool earned, Rect box)
{
    paint_picture(ui, earned ? EARNED[medal] : VACANT[medal], box, COLOR_WHITE);
}

void paint_medals(const Ui *ui, Rect box, uint32_t medals)
{
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        paint_medal(ui, medal, medals >> medal & 1, column_of(box, medal, MEDAL_COUNT, 0));
}
