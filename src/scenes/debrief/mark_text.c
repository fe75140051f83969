#include "scenes/debrief/mark_text.h"

const char *mark_title(MarkKind kind)
{
    /* TRANSLATORS: the average multiplier of the score. There is room for about 16 letters. */
    static const char CHAIN[] = N_("Average chain");
    static const char *const TITLES[MARK_COUNT] = {[MARK_LIVES] = N_("Lives lost"),
                                                   [MARK_PAR] = N_("Time"),
                                                   [MARK_FAIR_CHAIN] = CHAIN,
                                                   [MARK_FINE_CHAIN] = CHAIN,
                                                   [MARK_DAMAGE] = N_("Damage taken")};
    return kind == MARK_OPTIONAL ? tr_in("medal", "Optional") : tr(TITLES[kind]);
}

static const char *format_measure(const Ui *ui, MarkKind kind, int value)
{
    if (kind == MARK_PAR)
        return format_clock(ui, value);
    if (kind != MARK_FAIR_CHAIN && kind != MARK_FINE_CHAIN)
        return format_number(ui, value);
    return tr_format(ui->texts, "×{multiplier}",
                     value % 10 ? format_tenths(ui, value) : format_number(ui, value / 10));
}

const char *mark_text(const Ui *ui, const RankResult *rank, MarkKind kind)
{
    Mark mark = rank->marks[kind];
    /* A time that is late by less than a second must not read as par. */
    if (kind == MARK_PAR && !mark.met)
        mark.result = max_int(mark.result, mark.target + TICKS_PER_SECOND);
    /* TRANSLATORS: what the player did, and what was asked for, as in 2:50 / 1:34. */
    return tr_format(ui->texts, "{result} / {target}", format_measure(ui, kind, mark.result),
                     format_measure(ui, kind, mark.target));
}
