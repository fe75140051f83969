/* An item on offer, as a card: in Survival's offers, and in the Prowl's drafts and shops. */
#pragma once

#include "content/build.h"
#include "ui/ui.h"

enum { ITEM_CARD_WIDTH = 284, ITEM_CARD_HEIGHT = 470 };

typedef struct ItemCard {
    const Content *content;
    const Kit *kit; /* that it would go into */
    int item;
    int sockets;
    const char *change; /* what taking it would do, or NULL to work that out for an upgrade or equipment */
    int price;          /* or 0 */
    bool sold;
} ItemCard;

/* One of `count` cards side by side in the middle of `area`. */
Rect item_card_place(Rect area, int index, int count);
/* Gives a widget its label and its picture. */
Widget item_card_widget(const Ui *ui, Widget widget, ItemCard card);
