#include "scenes/common/medals.h"

const char *const MEDAL_TITLES[MEDAL_COUNT] = {NC_("medal", "Optional"), NC_("medal", "No life lost"),
                                               NC_("medal", "Par time")};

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

const char *const BEST_TIME_LABELS[RANKING_COUNT] = {
    [RANKING_PLAIN] = N_("Best time"), [RANKING_ASSISTED] = N_("Best time, assisted")};

Ranking ranking_shown(const int ticks[RANKING_COUNT])
{
    return ticks[RANKING_ASSISTED] && !ticks[RANKING_PLAIN] ? RANKING_ASSISTED : RANKING_PLAIN;
}
