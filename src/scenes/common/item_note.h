/* What one fitted thing does, at its present rank, in a note beside the build. */
#pragma once

#include "content/build.h"
#include "ui/ui.h"

typedef struct ItemNote {
    const Content *content;
    const Kit *kit;
    int item;
    const Combination *combination; /* in place of the item, or NULL */
} ItemNote;

Vec2 item_note_size(const Ui *ui, const ItemNote *note);
void paint_item_note(const Ui *ui, const ItemNote *note, Rect box);
