/* The label that says what kind of thing an item is. */
#pragma once

#include "content/content.h"
#include "ui/ui.h"

typedef struct ItemKindTag {
    const char *text;
    Color color;
} ItemKindTag;

ItemKindTag item_kind_tag(const Ui *ui, const Content *content, const ItemDef *item);
