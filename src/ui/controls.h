/* The ready-made widgets. Each returns whether the player pressed or changed it on this tick. */
#pragma once

#include "ui/interaction.h"

typedef struct Tab {
    const char *id, *label; /* the label is in English */
} Tab;

bool ui_button(Ui *ui, Widget widget);
/* For ui_button: one of a column, which is cut from the top of `rest`. */
Widget column_button(Rect *rest, const char *label, const char *id, const char *icon, const char *help);
/* One of a group. True when it is not the selected one and the player has chosen it. */
bool ui_tab(Ui *ui, Widget widget);
/* A whole group of tabs side by side in `bar`. Returns whether `*tab` changed. */
bool ui_tab_row(Ui *ui, Rect bar, const Tab *tabs, int count, int *tab);
/* Steps `*tab` round by the keys and shoulder buttons that are kept for that. */
bool ui_cycle_tabs(Ui *ui, int *tab, int count);

/* A member of a list, whose group's selected index is `*chosen`. Accepting it by key, or stepping right out
 * of the list, moves the focus to the button whose id is `action`. Returns whether the selection changed. */
bool ui_pick(Ui *ui, Widget widget, int *chosen, const char *action);
/* A round place on a map, whose group's selected index is `*chosen`. True when the player asks to go there:
 * by the accept key, or by a click once it is selected. One that is not `open` can only be selected. */
bool ui_map_place(Ui *ui, Widget widget, int *chosen, bool open);

/* These three are rows: the label at the left, and the control at the right. */

typedef struct SliderRange {
    int least, most, step;
} SliderRange;

/* `*value` is shown as a percentage. */
bool ui_slider(Ui *ui, Widget widget, int *value, SliderRange range);
bool ui_switch(Ui *ui, Widget widget, bool *on);
/* `widget.value` names the present choice. */
bool ui_choice(Ui *ui, Widget widget, int *choice, int count);
