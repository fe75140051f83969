/* A save at a glance: where it is, how far along, and when it was made. */
#pragma once

#include "storage/slot_reader.h"
#include "ui/ui.h"

enum { SAVE_CARD_HEIGHT = 88 };

void paint_save_card(const Ui *ui, Rect box, const SaveSummary *save);
/* "The Allotment, 3 of 30 missions" */
const char *describe_progress(const Ui *ui, const SaveSummary *save);
