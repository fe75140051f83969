/* The ready-made widgets. Each returns whether the player pressed or changed it on this tick. */
#pragma once

#include "ui/ui.h"

bool ui_button(Ui *ui, Widget widget);
/* One of a family. True when it is not the selected one and the player has chosen it. */
bool ui_tab(Ui *ui, Widget widget);
/* Steps `*tab` round by the keys and shoulder buttons that are kept for that. */
bool ui_cycle_tabs(Ui *ui, int *tab, int count);

/* These three are rows: the label at the left, and the control at the right. */

typedef struct Span {
    int least, most, step;
} Span;

/* `*value` is shown as a percentage. */
bool ui_slider(Ui *ui, Widget widget, int *value, Span span);
bool ui_switch(Ui *ui, Widget widget, bool *on);
/* `widget.value` names the present choice. */
bool ui_choice(Ui *ui, Widget widget, int *choice, int count);
