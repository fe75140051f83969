/* Gives each tick's input to the widgets as they are declared, and keeps track of the focus. */
#pragma once

#include "ui/state.h"

/* What the player did to a widget on this tick. */
typedef struct WidgetInput {
    bool focused;
    bool pressed; /* by a click or the accept key */
    bool clicked; /* by a click alone */
    bool chosen;  /* pressed, or reached by keys: a list should select it. Hovering does not count */
    bool dragged; /* the left button went down on it and is still held */
    int step;     /* -1 for left and 1 for right, if it is adjustable */
} WidgetInput;

WidgetInput ui_widget(Ui *ui, Widget widget);

/* Whether the action was pressed. If so, it spends this tick's input, so one press never does two things. */
bool ui_take(Ui *ui, MenuAction action);
/* The same for the back key or a right click, with its sound. */
bool ui_take_back(Ui *ui);
/* Drops what is left of this tick's input. */
void ui_spend_input(Ui *ui);
void ui_focus(Ui *ui, const char *id, int index);
bool ui_has_focus(const Ui *ui, const char *id, int index);
/* It has the focus, and the pointer that gave it that has not since left it. */
bool ui_is_looking_at(const Ui *ui, const Widget *widget);
/* Call it on showing different widgets: it fades the page in, and focuses the preferred one. */
void ui_turn_page(Ui *ui);
/* Call it when a fight gives way to a choice. A player who is still pressing away, to fire or pounce, then
 * chooses nothing until they have stopped for a moment. */
void ui_await_calm(Ui *ui);
void ui_sound(const Ui *ui, const char *name);

/* Notes this tick's click or accept, and drops it if it is one that ui_await_calm is against. */
void ui_sift_presses(Ui *ui);
/* The layer that input goes to. */
const Layer *ui_top_layer(const Ui *ui);
/* These enclose the declaration of one layer. */
void ui_begin_layer(Ui *ui, Layer *layer);
void ui_end_layer(Ui *ui);
/* The focus ring will appear at its next widget, and not glide there. */
void ui_drop_ring(Ui *ui);
