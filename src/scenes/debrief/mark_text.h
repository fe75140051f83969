/* The words for one of the marks that make a rank. */
#pragma once

#include "flight/rank.h"
#include "ui/ui.h"

const char *mark_title(MarkKind kind);
/* The result against the target, as "2:50 / 1:34". */
const char *mark_text(const Ui *ui, const RankResult *rank, MarkKind kind);
