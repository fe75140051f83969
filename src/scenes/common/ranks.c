#include "scenes/common/ranks.h"

Color rank_color(Rank rank)
{
    const Color colors[] = {[RANK_NONE] = THEME_FAINT,
                            [RANK_C] = THEME_DIM,
                            [RANK_B] = THEME_ALLY,
                            [RANK_A] = THEME_CATNIP,
                            [RANK_S] = THEME_GOLD};
    return colors[rank];
}

const char *rank_title(Rank rank)
{
    static const char *const TITLES[] = {[RANK_NONE] = NC_("rank", "None yet"),
                                         [RANK_C] = NC_("rank", "C"),
                                         [RANK_B] = NC_("rank", "B"),
                                         [RANK_A] = NC_("rank", "A"),
                                         [RANK_S] = NC_("rank", "S")};
    return tr_in("rank", TITLES[rank]);
}

void paint_best_rank(const App *app, Rect row, const BestRanks ranks[RANKING_COUNT], Difficulty difficulty)
{
    const Ui *ui = &app->ui;
    bool assisted = ranks[RANKING_PLAIN].on[difficulty] == RANK_NONE &&
                    ranks[RANKING_ASSISTED].on[difficulty] != RANK_NONE;
    Rank rank = ranks[assisted ? RANKING_ASSISTED : RANKING_PLAIN].on[difficulty];
    paint_line(ui, row, PEN(TYPE_SMALL, THEME_DIM),
               tr_format(ui->texts,
                         assisted ? N_("Assisted rank on {difficulty}") : N_("Rank on {difficulty}"),
                         tr(app->content->difficulties[difficulty].title)));
    paint_line(ui, row, PEN(TYPE_STRONG, rank_color(rank), ALIGN_RIGHT), rank_title(rank));
}
